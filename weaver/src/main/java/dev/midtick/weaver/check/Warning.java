package dev.midtick.weaver.check;

import dev.midtick.weaver.flow.Field;
import dev.midtick.weaver.flow.Method;
import dev.midtick.weaver.flow.Program;
import dev.midtick.weaver.model.Finding;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Every warning from class files: its tag, its cause, and its fixes, one a line. */
@SuppressWarnings("checkstyle:JavadocVariable") // Each constant is its own description.
public enum Warning {
  STATIC_FIELD(
      "UnsavedStatic",
      "A tick changes %1$s, a static field that no snapshot saves, so each predicted tick changes it too",
      "If it is game state, mark the field @GameState.",
      "If no tick reads it, as with a log, guard the write with Tick.effectsAllowed() or move it into a tick.effect.",
      "If it is scratch space or a cache, add @SuppressWarnings(\"UnsavedStatic\") to the field."),
  KOTLIN_PROPERTY(
      "UnsavedStatic",
      "A tick changes %1$s, a property of an object, a companion or a file that no snapshot saves, so each predicted tick changes it too",
      "If it is game state, mark the property or its object @GameState.",
      "If no tick reads it, as with a log, guard the write with Tick.effectsAllowed() or move it into a tick.effect.",
      "If it is scratch space or a cache, mark the property @Transient."),

  UNNAMEABLE_PROPERTY(
      "UnsavedField",
      "%1$s is not saved, since kapt hides a property whose name Java does not allow",
      "Rename the property, or mark it @Transient if it is not state."),

  INTERFACE_DELEGATE(
      "UnsavedField",
      "%1$s delegates an interface to an object that is not saved or copied, since kapt hides its field",
      "Make that object a val of the constructor, as in class %1$s(private val inner: T) : T by inner.",
      "If the state never holds a %1$s that ticks change, mark the class @Shared."),

  LIBRARY_FIELD(
      "UnsavedStatic",
      "A tick changes %1$s, a static field of a library that no snapshot saves",
      "Change a copy of it, or keep an object of your own in the state.",
      "If no tick reads it, guard the write with Tick.effectsAllowed() or move it into a tick.effect."),
  GDX_RANDOM(
      "UnsavedStatic",
      "A tick draws from MathUtils.random, which no snapshot saves, so each predicted tick uses up numbers",
      "Add @GameState(include = MathUtils.class) to %1$s, or keep a GameRandom in the state.",
      "If the number is only for a sound or the like, guard it with Tick.effectsAllowed() or draw it in a tick.effect."),
  UNSEEDED_RANDOM(
      "UnsavedStatic",
      "A tick calls %1$s, whose seed no snapshot saves, so a prediction or a replay gets other numbers",
      "Keep a seeded GameRandom in the state, and draw from that.",
      "If the number is only for a sound or the like, guard it with Tick.effectsAllowed() or draw it in a tick.effect."),
  ENUM_FIELD(
      "UnsavedEnum",
      "A tick changes %1$s, a field of an enum that no snapshot saves, so each predicted tick changes it too",
      "Mark the enum %2$s @GameState, or move the field into a state class."),
  CONSTANT_FIELD(
      "UnsavedEnum",
      "A tick changes %1$s, which the body of one constant declares, so no snapshot saves it",
      "Declare the field in the enum %2$s itself, and mark that @GameState."),
  POOLS(
      "UnsavedPools",
      "A tick uses libGDX's global Pools, which no snapshot saves, so after a predicted tick they may hand out an object twice",
      "Add @GameState(include = Pools.class) to %1$s, or keep a Pool of your own in the state."),
  CHANGED_CAPTURE(
      "UnsavedClosure",
      "This %1$s is kept in %2$s and changes the %3$s that it captures, which is not saved unless the state holds it too",
      "Compile with -Amidtick.weave, or make it a named class with a field for the %3$s.",
      "If the state always holds that object, add @SuppressWarnings(\"UnsavedClosure\")."),
  CAPTURED_ITERATOR(
      "UnsavedClosure",
      "This %1$s is kept in %2$s and captures an %3$s, whose position no snapshot saves",
      "Keep the collection and an index in the state instead."),
  COPIED_CAPTURE(
      "UnsavedClosure",
      "This %1$s is kept in %2$s, and in a copy of the state it would still use the source's %3$s",
      "Compile with -Amidtick.weave, or make it a named class with a field for the %3$s.",
      "If no copy runs it, add @SuppressWarnings(\"UnsavedClosure\")."),
  SHARED_CAPTURE(
      "UnsavedClosure",
      "This %1$s is kept in %2$s and changes the %3$s that it captures, whose class is not state",
      "If it is game state, add it to @GameState(include = ...)%4$s.",
      "If no tick reads it, as with a screen, guard the change with Tick.effectsAllowed() or move it into a tick.effect."),
  LOCAL_CLASS(
      "UnsavedClosure",
      "This %1$s is kept in %2$s, and Midtick cannot save %3$s",
      "Compile with -Amidtick.weave, or make it a named top-level or nested class.",
      "If ticks never change what it holds, mark the field @Shared."),
  CONTAINER_SUBCLASS(
      "UnsavedClosure",
      "This %1$s is kept in %2$s, and Midtick cannot save a subclass of %3$s",
      "Hold a plain %3$s. In place of double braces, create it and then fill it.",
      "If ticks never change what it holds, mark the field @Shared."),
  GROWING_TABLE(
      "HashOrder",
      "Ticks add to this %1$s in %2$s. Once it has grown it cannot get its old order back, and a restore throws",
      "Use %3$s.",
      "If it never outgrows its first table, add @SuppressWarnings(\"HashOrder\")."),
  ITERATED_TABLE(
      "HashOrder",
      "Ticks iterate over this %1$s in %2$s, whose order can differ once it is loaded from a save file",
      "Use %3$s.",
      "If the order does not matter, add @SuppressWarnings(\"HashOrder\")."),
  IDENTITY_TABLE(
      "HashOrder",
      "Ticks iterate over this %1$s in %2$s, whose keys hash by identity, so its order differs between runs",
      "Use %3$s.",
      "If the order does not matter, add @SuppressWarnings(\"HashOrder\")."),
  NATIVE_STEP(
      "NativeMemory",
      "A tick steps a native physics world that %1$s does not hold, so the predicting modes are not refused, and each prediction moves it for good",
      "Keep the world in a field of a state class, so that those modes and history are refused.",
      "If you only need interpolation, set @GameState(interpolateOnly = true).");

  private final String tag;

  private final String text;

  Warning(String tag, String... lines) {
    this.tag = tag;
    text = "[" + tag + "] " + String.join("\n", lines);
  }

  /** Returns the stable name that the message starts with, and that suppresses it. */
  public String tag() {
    return tag;
  }

  /** Places the warning at an instruction. A suppression on {@code field} silences it too. */
  Finding at(
      Method method, AbstractInsnNode instruction, @Nullable Field field, Object... details) {
    return new Finding(
        tag,
        text.formatted(details),
        new Finding.Site(
            method.owner.name, lineOf(instruction), formOf(instruction), nameIn(instruction)),
        field == null ? null : new Finding.Member(field.owner, field.name));
  }

  /** Returns {@code Door} for {@code game/World$Door}. An anonymous class goes by its host. */
  static String nameOf(String type) {
    if (type.startsWith("[")) {
      return "array";
    }
    String[] names = type.substring(type.lastIndexOf('/') + 1).split("\\$\\d*", -1);
    int last = names.length - 1;
    while (last > 0 && names[last].isEmpty()) {
      last--;
    }
    return names[last];
  }

  static String nameOf(Field field) {
    return nameOf(field.owner) + (field.name.isEmpty() ? "" : "." + field.name);
  }

  private static int lineOf(AbstractInsnNode instruction) {
    for (AbstractInsnNode at = instruction; at != null; at = at.getPrevious()) {
      if (at instanceof LineNumberNode line) {
        return line.line;
      }
    }
    return 0;
  }

  private static Finding.Form formOf(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode) {
      return Finding.Form.CALL;
    } else if (Program.targetOf(instruction) != null) {
      return Finding.Form.LAMBDA;
    }
    return instruction.getOpcode() == Opcodes.NEW ? Finding.Form.NEW : Finding.Form.ASSIGNMENT;
  }

  private static String nameIn(AbstractInsnNode instruction) {
    Handle target = Program.targetOf(instruction);
    if (instruction instanceof MethodInsnNode call) {
      return call.name;
    } else if (instruction instanceof FieldInsnNode access) {
      return access.name;
    } else if (instruction instanceof TypeInsnNode made) {
      return Character.isDigit(made.desc.charAt(made.desc.length() - 1)) ? "" : nameOf(made.desc);
    }
    if (target != null && target.getName().startsWith("lambda$")) {
      Type signature = (Type) ((InvokeDynamicInsnNode) instruction).bsmArgs[0];
      return String.valueOf(signature.getArgumentCount());
    }
    return target == null ? "" : target.getName();
  }
}
