package dev.midtick.weaver.flow;

import dev.midtick.weaver.model.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Finds the methods of the build that an instruction may run. */
final class Callees {
  private static final Callee NONE = new Callee(List.of());

  private final Map<String, ClassNode> classes;
  private final Map<String, Method> methods = new LinkedHashMap<>();
  private final Map<String, List<ClassNode>> subtypes = new HashMap<>();
  private final Map<String, Callee> known = new HashMap<>();

  Callees(Map<String, ClassNode> classes, State state) {
    this.classes = classes;
    for (ClassNode type : classes.values()) {
      for (MethodNode method : type.methods) {
        methods.put(key(type.name, method.name, method.desc), new Method(type, method));
      }
      for (String above : ancestry(type.name)) {
        // The game has many a Runnable, and a tick is likely to meet only those in the state.
        if (classes.containsKey(above) || state.isSaved(type.name)) {
          subtypes.computeIfAbsent(above, unused -> new ArrayList<>()).add(type);
        }
      }
    }
  }

  List<Method> all() {
    return List.copyOf(methods.values());
  }

  /** Returns a type and its supertypes, up to the first ones outside the build. */
  Set<String> ancestry(String name) {
    Set<String> names = new LinkedHashSet<>();
    addAncestry(name, names);
    return names;
  }

  private void addAncestry(@Nullable String name, Set<String> names) {
    ClassNode type = name != null && names.add(name) ? classes.get(name) : null;
    if (type != null) {
      addAncestry(type.superName, names);
      for (String role : type.interfaces) {
        addAncestry(role, names);
      }
    }
  }

  /** Returns what a call runs, or what the closure that an instruction creates may run. */
  Callee of(AbstractInsnNode instruction) {
    Handle target = Program.targetOf(instruction);
    if (instruction instanceof MethodInsnNode call) {
      int opcode = call.getOpcode();
      boolean isVirtual = opcode == Opcodes.INVOKEVIRTUAL || opcode == Opcodes.INVOKEINTERFACE;
      return of(call.owner, call.name, call.desc, isVirtual);
    } else if (target != null) {
      int tag = target.getTag();
      boolean isVirtual = tag == Opcodes.H_INVOKEVIRTUAL || tag == Opcodes.H_INVOKEINTERFACE;
      return of(target.getOwner(), target.getName(), target.getDesc(), isVirtual);
    } else if (instruction.getOpcode() == Opcodes.NEW) {
      return ofLocalClass(classes.get(((TypeInsnNode) instruction).desc));
    }
    return NONE;
  }

  private Callee of(String owner, String name, String descriptor, boolean isVirtual) {
    if (!subtypes.containsKey(owner)) {
      return NONE;
    }
    String key = key(owner, name, descriptor) + isVirtual;
    Callee callee = known.get(key);
    if (callee == null) {
      Set<Method> found = new LinkedHashSet<>();
      if (isVirtual) {
        for (ClassNode type : subtypes.get(owner)) {
          addInherited(type.name, name, descriptor, found);
        }
      } else {
        addInherited(owner, name, descriptor, found);
      }
      callee = new Callee(List.copyOf(found));
      known.put(key, callee);
    }
    return callee;
  }

  private void addInherited(String owner, String name, String descriptor, Set<Method> found) {
    for (String above : ancestry(owner)) {
      Method method = methods.get(key(above, name, descriptor));
      if (method != null && method.node.instructions.size() > 0) {
        found.add(method);
        return;
      }
    }
  }

  private Callee ofLocalClass(@Nullable ClassNode type) {
    if (type == null || !Program.isLocal(type)) {
      return NONE;
    }
    Callee callee = known.get(type.name);
    if (callee == null) {
      List<Method> found = new ArrayList<>();
      for (MethodNode method : type.methods) {
        if ((method.access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC)) == 0
            && !method.name.startsWith("<")) {
          found.add(methods.get(key(type.name, method.name, method.desc)));
        }
      }
      callee = new Callee(found);
      known.put(type.name, callee);
    }
    return callee;
  }

  private static String key(String owner, String name, String descriptor) {
    return owner + '.' + name + descriptor;
  }
}
