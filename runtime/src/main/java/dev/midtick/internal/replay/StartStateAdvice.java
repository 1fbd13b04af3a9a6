package dev.midtick.internal.replay;

import dev.midtick.internal.Field;
import dev.midtick.internal.loop.Engine;
import dev.midtick.internal.platform.Classes;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SavedTable;
import dev.midtick.internal.track.FieldPath;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.TypeRegistry;
import dev.midtick.internal.type.open.ClassFile;
import dev.midtick.internal.type.open.ClassStatics;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Names what most likely makes a start state differ from a replay's. Most hold only a checksum of
 * it, so this goes by what the state's class files show.
 */
final class StartStateAdvice {
  private static final int MOST_LISTED = 4;
  private static final String MATH_UTILS = "com.badlogic.gdx.math.MathUtils";
  private static final Pattern COUNTER_OR_GENERATOR =
      Pattern.compile("L.*(/Atomic(Integer|Long)|Random\\w*);");
  private static final Pattern LIKE_AN_ID =
      Pattern.compile("(?i).*\\.\\w*(ids?$|next|count|serial|seq|random|rng).*");

  private StartStateAdvice() {}

  /** Returns the message for a {@code call} that found another state than the timeline's. */
  static String of(Engine<?> engine, Timeline timeline, String call, boolean hasSaveFormat) {
    if (timeline.hasStartState()) {
      return "The replay starts from another state, which it carries. Call "
          + call
          + "(replay, saves) with the game's SaveFormat, to load it.";
    }
    return "The replay was recorded from a different start state. "
        + (hasSaveFormat
            ? "It does not carry that state, since record() was given no SaveFormat. "
            : "")
        + "Build the state as the recording game did, from Replay.settings() and with the same"
        + " state classes, and run no tick before "
        + call
        + "(). "
        + causes(engine, timeline.header());
  }

  private static String causes(Engine<?> engine, Header header) {
    TypeRegistry types = engine.taker().types();
    SavedState state = new SavedState();
    engine.taker().capture(engine.state(), state);
    Set<String> saved = savedStatics(types);
    List<String> unsaved = new ArrayList<>(changingStatics(state));
    unsaved.removeAll(saved);
    unsaved.sort(Comparator.comparing(name -> !LIKE_AN_ID.matcher(name).matches()));

    List<String> causes = new ArrayList<>();
    long ticks = engine.clock().ticks();
    if (ticks != header.clock().ticks()) {
      causes.add(
          "This loop is at tick "
              + ticks
              + ", and the recording began at tick "
              + header.clock().ticks()
              + ".");
    }
    if (!unsaved.isEmpty()) {
      causes.add(
          "An unsaved static field, such as an id counter, keeps its value from earlier games: "
              + list(unsaved)
              + ". Reset it before you build the state, and mark it @GameState if ticks change it.");
    }
    if (!saved.isEmpty()) {
      causes.add(
          "Saved static fields are a part of the start state, so reset those too: "
              + list(List.copyOf(saved))
              + ".");
    }
    causes.add("A state class may have changed, or its seed come from a clock.");
    return "Likely causes:\n  " + String.join("\n  ", causes);
  }

  private static Set<String> savedStatics(TypeRegistry types) {
    Set<String> names = new LinkedHashSet<>();
    for (Object statics : types.statics()) {
      if (types.shapeOf(statics) instanceof ClassShape shape) {
        for (Field field : shape.fields()) {
          names.add(nameOf(shape.name(), field.name()));
        }
      }
    }
    return names;
  }

  /** Looks at the game's classes in the state, and at those of its classes that they use. */
  private static Set<String> changingStatics(SavedState state) {
    Class<?> root = state.root().getClass();
    Set<String> classes = new LinkedHashSet<>();
    for (SavedTable table : state.tables()) {
      Class<?> type = table.type().shape() instanceof ClassShape shape ? shape.type() : null;
      for (; type != null && isOfGame(type.getName(), root); type = type.getSuperclass()) {
        ClassStatics file = ClassStatics.read(root, type.getName());
        classes.addAll(file == null ? List.of() : file.usedClasses());
      }
    }
    Set<String> names = new LinkedHashSet<>();
    for (String name : classes) {
      ClassStatics file = isOfGame(name, root) ? ClassStatics.read(root, name) : null;
      if (file != null) {
        file.fields().stream()
            .filter(StartStateAdvice::mayCount)
            .forEach(field -> names.add(nameOf(name, field.name())));
      } else if (name.equals(MATH_UTILS)) {
        names.add(nameOf(name, "random"));
      }
    }
    return names;
  }

  private static boolean mayCount(ClassFile.Member field) {
    return !field.isSynthetic()
        && ((!field.isFinal() && field.descriptor().length() == 1)
            || COUNTER_OR_GENERATOR.matcher(field.descriptor()).matches());
  }

  /** Takes a class for the game's if its package starts as the root's does. */
  private static boolean isOfGame(String name, Class<?> root) {
    String[] words = Classes.packageOf(root).split("\\.", -1);
    String prefix = words.length > 2 ? words[0] + "." + words[1] : words[0];
    return prefix.isEmpty()
        ? !name.contains(".")
        : name.startsWith(prefix + ".")
            && !name.startsWith("com.badlogic.gdx.")
            && !name.contains("_Midtick");
  }

  private static String nameOf(String owner, String field) {
    return FieldPath.ofStatics(owner).field(field).toString();
  }

  private static String list(List<String> names) {
    int more = names.size() - MOST_LISTED;
    return names.stream().limit(MOST_LISTED).collect(Collectors.joining(", "))
        + (more > 0 ? " and " + more + " more" : "");
  }
}
