package dev.midtick.weaver.check;

import dev.midtick.weaver.flow.Field;
import dev.midtick.weaver.flow.Method;
import dev.midtick.weaver.flow.Place;
import dev.midtick.weaver.flow.Program;
import dev.midtick.weaver.flow.Use;
import dev.midtick.weaver.model.Finding;
import dev.midtick.weaver.model.Kotlin;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;

/** Finds where ticks change a static field or an enum's field that is not saved. */
final class UnsavedWrites {
  private static final Pattern SCRATCH_NAME =
      Pattern.compile("(?i:tmp|scratch|cache)|^(?i:temp)(?![a-z])|(Temp|_TEMP)(?![a-z])");
  private static final List<String> SOUNDS =
      List.of("Lcom/badlogic/gdx/audio/", "Ljavax/sound/", "Ljavafx/scene/media/");

  private final Program program;
  private final TickCode ticks;

  UnsavedWrites(Program program, TickCode ticks) {
    this.program = program;
    this.ticks = ticks;
  }

  List<Finding> find() {
    List<Finding> findings = new ArrayList<>();
    for (Map.Entry<Field, List<TickCode.Located>> entry : ticks.uses().entrySet()) {
      Map<String, Boolean> isLost = new HashMap<>();
      Set<Method> warned = new HashSet<>();
      for (TickCode.Located write : entry.getValue()) {
        Use use = write.use();
        if (use.kind() == Use.Kind.WRITE
            && !isHarmless(use)
            && isLost.computeIfAbsent(use.path(), unused -> !isScratch(use, entry.getValue()))
            && warned.add(write.method())) {
          findings.add(warningOf(write.method(), use));
        }
      }
    }
    return findings;
  }

  private static boolean isHarmless(Use write) {
    Field field = write.field();
    return SOUNDS.stream().anyMatch(field.descriptor::startsWith)
        || (!write.path().isEmpty()
            && (field.aliasesState() || SCRATCH_NAME.matcher(field.name).find()));
  }

  /** Scratch space is read, but only after the same tick has overwritten it. */
  private boolean isScratch(Use write, List<TickCode.Located> uses) {
    boolean isRead = false;
    Map<Place, Set<Method>> readers = new HashMap<>();
    for (TickCode.Located other : uses) {
      Use use = other.use();
      boolean reads = use.kind() == Use.Kind.READ || use.kind() == Use.Kind.REREAD;
      if (reads && use.place().sees(write.place())) {
        isRead = true;
        if (use.kind() == Use.Kind.READ) {
          readers.computeIfAbsent(use.place(), unused -> new HashSet<>()).add(other.method());
        }
      }
    }
    for (Map.Entry<Place, Set<Method>> read : readers.entrySet()) {
      if (ticks.reachesWithout(read.getKey(), read.getValue())) {
        return false;
      }
    }
    return isRead;
  }

  private Finding warningOf(Method method, Use write) {
    Field field = write.field();
    String owner = field.owner;
    Warning warning;
    if (field.owner.equals(GlobalCalls.MATH_UTILS)) {
      return Warning.GDX_RANDOM.at(method, write.instruction(), null, "the root");
    } else if (field.owner.equals("kotlin/random/Random")) {
      return Warning.UNSEEDED_RANDOM.at(method, write.instruction(), null, "Random.Default");
    } else if (field.node == null) {
      warning = Warning.LIBRARY_FIELD;
    } else if (field.is(Opcodes.ACC_STATIC)) {
      warning = Kotlin.wrote(method.owner) ? Warning.KOTLIN_PROPERTY : Warning.STATIC_FIELD;
    } else {
      String parent = Objects.requireNonNull(program.build().find(field.owner)).outline().superName;
      boolean isOfEnum = parent.equals("java/lang/Enum");
      warning = isOfEnum ? Warning.ENUM_FIELD : Warning.CONSTANT_FIELD;
      owner = isOfEnum ? owner : parent;
    }
    return warning.at(
        method, write.instruction(), field, Warning.nameOf(field), Warning.nameOf(owner));
  }
}
