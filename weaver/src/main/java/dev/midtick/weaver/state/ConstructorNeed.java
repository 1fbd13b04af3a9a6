package dev.midtick.weaver.state;

import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Finds out whether a class's constructors do something for unsaved fields that repeating their
 * initializers would not. It follows the calls that they make into the game's own classes.
 */
final class ConstructorNeed {
  /** How much a copy depends on a constructor of the user's. */
  enum Level {
    NONE,
    /**
     * The constructor may adjust what such a field holds, or set one in an object that it makes.
     */
    LIKELY,
    /** Without the constructor, such a field of the object would stay empty. */
    CERTAIN
  }

  private record Call(String owner, String name, String descriptor) {}

  /** What one method calls, and the classes whose unsaved fields it reads and writes. */
  private record Effects(List<Call> calls, Set<String> read, Set<String> written) {}

  private final Build build;
  private final UnsavedFields unsaved;
  private final boolean anyHasUnsavedField;
  private final Map<Call, Effects> effects = new HashMap<>();

  ConstructorNeed(Build build, UnsavedFields unsaved) {
    this.build = build;
    this.unsaved = unsaved;
    anyHasUnsavedField = build.classes().stream().anyMatch(unsaved::hasAny);
  }

  Level of(ClassFile type) {
    if (!anyHasUnsavedField
        && WovenMarks.gameLineage(build, type.name()).stream().noneMatch(unsaved::hasAny)) {
      return Level.NONE;
    }
    Set<String> lineage = namesInLineage(type.name());
    Set<String> made = new HashSet<>();
    Set<String> read = new HashSet<>();
    Set<String> written = new HashSet<>();
    Set<Call> seen = new HashSet<>();
    Deque<Call> pending = new ArrayDeque<>();
    for (MethodNode method : type.outline().methods) {
      if (UnsavedFields.isUsersConstructor(method)) {
        pending.add(new Call(type.name(), method.name, method.desc));
      }
    }
    while (!pending.isEmpty()) {
      Call call = pending.remove();
      if (!seen.add(call)) {
        continue;
      }
      if (call.name.equals(Members.CONSTRUCTOR)) {
        made.add(call.owner);
      } else if (lineage.contains(call.owner)) {
        // A superclass's constructor may call an override.
        pending.add(new Call(type.name(), call.name, call.descriptor));
      }
      Effects done = effects.computeIfAbsent(call, this::findEffects);
      pending.addAll(done.calls);
      read.addAll(done.read);
      written.addAll(done.written);
    }
    if (!Collections.disjoint(written, lineage)) {
      return Level.CERTAIN;
    }
    return Collections.disjoint(read, lineage) && Collections.disjoint(written, made)
        ? Level.NONE
        : Level.LIKELY;
  }

  private Set<String> namesInLineage(String name) {
    Set<String> names = new HashSet<>();
    WovenMarks.gameLineage(build, name).forEach(step -> names.add(step.name()));
    return names;
  }

  private Effects findEffects(Call call) {
    Effects found = new Effects(new ArrayList<>(), new HashSet<>(), new HashSet<>());
    for (ClassFile step : WovenMarks.gameLineage(build, call.owner)) {
      MethodNode method = Members.method(step.node(), call.name, call.descriptor);
      if (method != null) {
        method.instructions.forEach(instruction -> note(instruction, step, method, found));
        break;
      }
    }
    return found;
  }

  private void note(
      AbstractInsnNode instruction, ClassFile file, MethodNode method, Effects found) {
    if (instruction instanceof MethodInsnNode call) {
      found.calls.add(new Call(call.owner, call.name, call.desc));
    } else if (instruction instanceof FieldInsnNode field) {
      String owner = unsaved.ownerIfUnsaved(field);
      boolean writes = field.getOpcode() == Opcodes.PUTFIELD;
      if (owner != null && writes && !unsaved.isRepeated(file, method, field)) {
        found.written.add(owner);
      } else if (owner != null && !writes && field.desc.length() > 1) {
        found.read.add(owner);
      }
    }
  }
}
