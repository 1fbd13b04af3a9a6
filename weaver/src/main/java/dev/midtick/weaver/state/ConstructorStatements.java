package dev.midtick.weaver.state;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Finds the {@link Initializer}s among the statements of a class's constructors. */
final class ConstructorStatements {
  private ConstructorStatements() {}

  /** Returns, by field and in their order, the initializers that all constructors agree on. */
  static Map<String, Initializer> agreedIn(ClassNode type, Predicate<FieldInsnNode> isWanted) {
    Map<String, Initializer> common = null;
    for (MethodNode method : type.methods) {
      if (UnsavedFields.isUsersConstructor(method) && !callsAnother(type, method)) {
        Map<String, Initializer> own = initializersIn(type, method, isWanted);
        if (common == null) {
          common = own;
        }
        common
            .entrySet()
            .removeIf(
                entry -> {
                  Initializer other = own.get(entry.getKey());
                  return other == null || !other.matches(entry.getValue());
                });
      }
    }
    return common == null ? Map.of() : common;
  }

  private static Map<String, Initializer> initializersIn(
      ClassNode type, MethodNode constructor, Predicate<FieldInsnNode> isWanted) {
    Map<String, Initializer> found = new LinkedHashMap<>();
    List<String> written = new ArrayList<>();
    for (AbstractInsnNode instruction : constructor.instructions) {
      if (instruction instanceof FieldInsnNode write
          && write.getOpcode() == Opcodes.PUTFIELD
          && isWanted.test(write)) {
        Initializer initializer = Initializer.endingIn(write, type.name, constructor);
        if (initializer == null || written.contains(write.name)) {
          found.remove(write.name);
        } else {
          found.put(write.name, initializer);
        }
        written.add(write.name);
      }
    }
    return found;
  }

  /** Returns whether a constructor calls {@code this(...)}, which no {@code new} goes with. */
  static boolean callsAnother(ClassNode type, MethodNode constructor) {
    int calls = 0;
    for (AbstractInsnNode instruction : constructor.instructions) {
      if (instruction instanceof MethodInsnNode call) {
        calls += call.owner.equals(type.name) && call.name.equals(Members.CONSTRUCTOR) ? 1 : 0;
      } else if (instruction instanceof TypeInsnNode made && made.getOpcode() == Opcodes.NEW) {
        calls -= made.desc.equals(type.name) ? 1 : 0;
      }
    }
    return calls > 0;
  }
}
