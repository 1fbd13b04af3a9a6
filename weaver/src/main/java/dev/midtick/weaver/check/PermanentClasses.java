package dev.midtick.weaver.check;

import dev.midtick.weaver.flow.Field;
import dev.midtick.weaver.flow.Method;
import dev.midtick.weaver.flow.Program;
import dev.midtick.weaver.flow.Store;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * The classes whose objects never leave the state: roots, and those that are only ever created for
 * a field of such a class, which keeps them.
 */
final class PermanentClasses {
  private final Program program;
  private final Map<AbstractInsnNode, Field> assignedTo = new HashMap<>();
  private final Map<String, Boolean> known = new HashMap<>();

  /** All methods must have been analyzed. */
  PermanentClasses(Program program) {
    this.program = program;
    for (Method method : program.methods()) {
      for (Store store : method.stores) {
        if (store.isAssigned()) {
          assignedTo.putIfAbsent(store.creation().instruction, store.field());
        }
      }
    }
  }

  boolean contains(String type) {
    if (program.build().state().isRoot(type)) {
      return true;
    }
    Boolean answer = known.get(type);
    if (answer == null) {
      // A class that holds its own kind is not kept by that.
      known.put(type, false);
      answer = program.find(type) != null && isAlwaysKept(type);
      known.put(type, answer);
    }
    return answer;
  }

  private boolean isAlwaysKept(String type) {
    boolean isCreated = false;
    for (Method method : program.methods()) {
      for (AbstractInsnNode instruction : method.node.instructions) {
        Handle target = Program.targetOf(instruction);
        if (target != null
            && target.getTag() == Opcodes.H_NEWINVOKESPECIAL
            && program.ancestry(target.getOwner()).contains(type)) {
          return false;
        } else if (instruction.getOpcode() == Opcodes.NEW) {
          Set<String> types = program.ancestry(((TypeInsnNode) instruction).desc);
          if (types.contains(type) && !isKept(instruction, types)) {
            return false;
          }
          isCreated |= types.contains(type);
        }
      }
    }
    return isCreated;
  }

  private boolean isKept(AbstractInsnNode creation, Set<String> types) {
    Field field = assignedTo.get(creation);
    // A field of another type holds a container, from which the object may be removed.
    return field != null
        && !field.isReassigned()
        && types.stream().anyMatch(type -> field.descriptor.equals("L" + type + ";"))
        && contains(field.owner);
  }
}
