package dev.midtick.weaver.flow;

import dev.midtick.weaver.model.State;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Guesses from its name what a library's method does. Only containers, numbers, geometry and state
 * classes count as changed, so playing a sound or writing a log does not.
 */
public final class LibraryCalls {
  /** What a call does to the object that it is for. */
  public enum Effect {
    /** It leaves the object as it was. */
    READS,
    /** It changes the object, and keeps some of what was there. */
    UPDATES,
    /** It replaces what the object held. */
    FILLS
  }

  private static final List<String> KNOWN_LIBRARIES =
      List.of(
          "java",
          "com/badlogic/gdx/",
          "org/joml/",
          "com/jme3/",
          "kotlin/",
          "dev/midtick/internal/");
  private static final List<String> DATA =
      List.of(
          "java/util/",
          "java/lang/StringBu",
          "java/awt/geom/",
          "java/awt/Point",
          "java/awt/Rectangle",
          "java/awt/Polygon",
          "java/awt/Dimension",
          "com/badlogic/gdx/math/",
          "com/badlogic/gdx/utils/",
          "com/badlogic/gdx/graphics/Color",
          "kotlin/collections/ArrayDeque",
          "kotlin/properties/",
          "kotlin/random/",
          "org/joml/",
          "com/jme3/math/");
  private static final List<String> NOT_DATA =
      List.of(
          "java/util/logging/",
          "java/util/prefs/",
          "java/util/regex/",
          "java/util/stream/",
          "java/util/function/",
          "java/util/Comparator",
          "java/util/Enumeration",
          "java/util/Timer",
          "com/badlogic/gdx/utils/Logger",
          "com/badlogic/gdx/utils/Json",
          "com/badlogic/gdx/utils/viewport/");
  private static final Set<String> ADDING =
      Set.of("add", "put", "offer", "push", "insert", "merge", "compute");
  private static final Set<String> IGNORING_ORDER =
      Set.of(
          "contains", "remove", "retain", "disjoint", "frequency", "unmodifiable", "synchronized");
  private static final Set<String> FILLING = Set.of("set", "clear", "idt", "identity", "zero");
  private static final Set<String> UPDATING =
      Set.of(
          ("remove retain pop poll take drain append delete replace sort shuffle reverse swap flip"
                  + " truncate increment decrement accumulate compare update obtain free sub scl"
                  + " mul div nor normalize negate rotate translate scale lerp slerp limit clamp"
                  + " move grow step act reset")
              .split(" "));

  private static final Set<String> UPDATING_IN_KOTLIN =
      Set.of("add", "fill", "put", "remove", "retain", "reverse", "shuffle", "sort");

  private LibraryCalls() {}

  /** Returns whether a class is of a library that is known not to use Midtick's annotations. */
  static boolean isWellKnown(String type) {
    return startsWithAny(type, KNOWN_LIBRARIES);
  }

  /** Returns whether the objects of a library's class hold what a game's state may be made of. */
  public static boolean isData(String type, State state) {
    return (startsWithAny(type, DATA) && !startsWithAny(type, NOT_DATA))
        || state.isSaved(type)
        || state.isIncluded(type);
  }

  /** Returns what an instance method does to its receiver. */
  public static Effect effectOf(String owner, String name, State state) {
    String verb = verbOf(name);
    if (!isData(owner, state) || name.equals("computeIfAbsent") || name.equals("compareTo")) {
      return Effect.READS;
    } else if (owner.contains("Random")) {
      return name.equals("setSeed") || name.equals("setState")
          ? Effect.FILLS
          : updatesIf(verb.equals("next") || name.endsWith("s"));
    } else if (FILLING.contains(verb)) {
      boolean setsOneItem = name.equals("set") && !isGeometry(owner) && !owner.contains("Atomic");
      return setsOneItem ? Effect.UPDATES : Effect.FILLS;
    } else if (owner.startsWith("com/jme3/math/")) {
      return updatesIf(name.endsWith("Local"));
    }
    return updatesIf(ADDING.contains(verb) || UPDATING.contains(verb) || name.startsWith("getAnd"));
  }

  static boolean isContainer(String type) {
    return type.startsWith("java/util/")
        || type.startsWith("com/badlogic/gdx/utils/")
        || type.startsWith("kotlin/properties/")
        || type.equals("kotlin/collections/ArrayDeque");
  }

  private static Effect updatesIf(boolean updates) {
    return updates ? Effect.UPDATES : Effect.READS;
  }

  private static boolean isGeometry(String type) {
    return type.contains("/math/")
        || type.startsWith("org/joml/")
        || type.startsWith("java/awt/")
        || type.endsWith("/Color");
  }

  /** Returns the argument that a call writes its result into, a receiver being 0; or -1. */
  static int destinationOf(MethodInsnNode call) {
    if (call.owner.startsWith("org/joml/") && call.getOpcode() != Opcodes.INVOKESTATIC) {
      // JOML takes what it only reads as an interface, and returns the destination.
      Type[] parameters = Type.getArgumentTypes(call.desc);
      Type result = Type.getReturnType(call.desc);
      return parameters.length > 0
              && result.getSort() == Type.OBJECT
              && result.equals(parameters[parameters.length - 1])
          ? parameters.length
          : -1;
    } else if (call.name.equals("arraycopy")) {
      return 2;
    } else if (call.owner.startsWith("kotlin/collections/") && call.name.startsWith("copyInto")) {
      return 1;
    }
    return isUtility(call) && (call.name.equals("fill") || call.name.equals("setAll")) ? 0 : -1;
  }

  /** Returns whether a static method changes its first argument, as {@code Arrays.sort} does. */
  static boolean updatesFirstArgument(MethodInsnNode call) {
    if (call.owner.startsWith("kotlin/collections/")) {
      return UPDATING_IN_KOTLIN.contains(verbOf(call.name));
    }
    return isUtility(call)
        && (call.name.equals("addAll") || UPDATING.contains(call.name))
        && !call.name.equals("compare");
  }

  private static boolean isUtility(MethodInsnNode call) {
    return call.owner.equals("java/util/Arrays") || call.owner.equals("java/util/Collections");
  }

  /** Returns whether a call may write a result into an argument, as {@code getCenter} does. */
  static boolean mayFillArguments(MethodInsnNode call) {
    String verb = verbOf(call.name);
    return !call.owner.startsWith("java")
        && !call.owner.startsWith("kotlin/")
        && (verb.equals("get") || verb.equals("intersect") || verb.equals("query"));
  }

  /** Returns whether a call is one of the checks for null that Kotlin puts in. */
  static boolean onlyChecks(MethodInsnNode call) {
    return call.owner.equals("kotlin/jvm/internal/Intrinsics") && call.name.startsWith("check");
  }

  /** Returns whether a call draws from an argument, as Kotlin's {@code list.random(dice)} does. */
  static boolean drawsFrom(Type parameter) {
    return parameter.getDescriptor().equals("Lkotlin/random/Random;");
  }

  /** Returns whether a call adds an item to a container. */
  static boolean adds(String name) {
    return ADDING.contains(verbOf(name));
  }

  /** Returns whether the receiver holds on to the arguments. */
  static boolean keepsArguments(String name) {
    return (adds(name) && !takesFunction(name)) || verbOf(name).equals("set");
  }

  /** Returns whether a map holds on to what its last argument, a function, returns. */
  static boolean takesFunction(String name) {
    return name.startsWith("compute") || name.equals("merge");
  }

  /** Returns whether the result depends on the order of the receiver's items. */
  static boolean iterates(String name) {
    return switch (name) {
      case "iterator", "spliterator", "stream", "parallelStream", "keys", "elements" -> true;
      case "forEach", "removeIf", "replaceAll", "toArray", "toString" -> true;
      default -> false;
    };
  }

  /** Returns whether a call may go through an argument in its order, as {@code addAll} does. */
  static boolean iteratesArgument(MethodInsnNode call, Type parameter) {
    return switch (parameter.getInternalName()) {
      case "java/lang/Iterable", "java/util/Collection", "java/util/Set", "java/util/Map" ->
          !IGNORING_ORDER.contains(verbOf(call.name));
      case "java/lang/Object" -> call.owner.startsWith("java/lang/String");
      default -> false;
    };
  }

  /** Returns whether a call runs its function on the receiver's items. */
  static boolean visitsItems(MethodInsnNode call) {
    return switch (call.name) {
      case "forEach", "forEachRemaining", "removeIf", "replaceAll", "ifPresent" -> true;
      case "collect", "reduce" -> false;
      default -> isStream(call.owner);
    };
  }

  /** Returns whether the result's items are what the last argument, a function, returns. */
  static boolean mapsItems(MethodInsnNode call) {
    return switch (call.name) {
      case "map", "generate", "iterate" -> isStream(call.owner);
      case "mapToObj" -> call.owner.startsWith("java/util/stream/");
      default -> false;
    };
  }

  /** Returns whether a class is one of the JDK's interfaces for iterators. */
  public static boolean isIterator(String type) {
    return type.startsWith("java/util/") && type.contains("Iterator");
  }

  private static boolean isStream(String type) {
    return type.equals("java/util/stream/Stream") || type.equals("java/util/Optional");
  }

  /** Returns whether the result stands for the receiver: the same object, or a view of it. */
  static boolean returnsReceiver(MethodInsnNode call) {
    return switch (call.name) {
      case "keySet", "values", "entrySet", "subList", "iterator", "listIterator", "stream" -> true;
      default -> call.desc.endsWith(")L" + call.owner + ";");
    };
  }

  /** Returns whether the result is a new object, which says nothing of the receiver. */
  static boolean returnsCopy(MethodInsnNode call) {
    return switch (call.name) {
      case "cpy", "copy", "clone", "toArray", "obtain" -> true;
      case "flatMap", "mapMulti", "reduce" -> isStream(call.owner);
      default ->
          call.owner.startsWith("com/jme3/math/")
              && !call.name.endsWith("Local")
              && !call.name.startsWith("set");
    };
  }

  /**
   * Returns whether the result may hold the arguments, as with {@code List.of} or {@code andThen}.
   */
  static boolean wrapsArguments(MethodInsnNode call) {
    return call.getOpcode() == Opcodes.INVOKESTATIC
        || call.name.equals("collect")
        || ((call.owner.startsWith("java/util/function/")
                || call.owner.equals("java/util/Comparator"))
            && !call.desc.endsWith(")Ljava/lang/Object;"));
  }

  /** Returns the first word of a name in camel case. */
  public static String verbOf(String name) {
    int end = 0;
    while (end < name.length() && Character.isLowerCase(name.charAt(end))) {
      end++;
    }
    return name.substring(0, end);
  }

  private static boolean startsWithAny(String type, List<String> prefixes) {
    for (String prefix : prefixes) {
      if (type.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }
}
