package dev.midtick.processor.diagnostic;

/**
 * The catalogue. In a text, {@code {path}} is the way from the root to the field, {@code {root}} is
 * the root's simple name, and {@code {0}}, {@code {1}} are the problem's own details.
 */
public enum Message {
  /** A field's type is a class that there is no code for. */
  UNKNOWN_STATE(
      "UnknownState",
      "Midtick cannot save {0}, reached by {path}",
      "If ticks never change it, mark the field @Shared.",
      "If it is game state, add it to @GameState(include = ...) on {root}.",
      "If it holds more of its library's classes, set @GameState(includePackages = \"{1}\") instead.",
      "If it has an adapter in a jar that was compiled without Midtick's processor, include the adapter.",
      "If you only need interpolation, set @GameState(interpolateOnly = true)."),

  /** The same for a field of a class from a jar, where the type may be one that nobody can name. */
  INSIDE_LIBRARY(
      "UnknownState",
      "Midtick cannot save {0}, reached by {path}",
      "It is inside a library. If that is game state, set @GameState(includePackages = \"{1}\") on {root}.",
      "To save this class alone, add it to include = ...; if ticks never change it, add it to share = ...",
      "If you only need interpolation, set @GameState(interpolateOnly = true)."),

  /** A class of an included package extends one whose fields cannot be saved. */
  LIBRARY_SUPERCLASS(
      "UnknownSuperclass",
      "Midtick cannot save what {0} inherits from {1}, reached by {path}",
      "If ticks never change it, mark the field @Shared.",
      "If it is game state, write an adapter for {0}: the JDK keeps the fields of {1} closed."),

  /** A name in {@code includePackages} that cannot be included. */
  BAD_PACKAGE(
      "BadPackage", "@GameState(includePackages = ...) on {root} names \"{0}\", {1}", "{2}"),

  /** A blended field in a class that is not state. */
  UNREACHED_BLEND(
      "UnreachedBlend",
      "{0}.{path} is marked @Interpolate, but no @GameState class reaches {0}, so it is never blended",
      "Hold it in a field of the state that is not @Shared, transient or static, or add it to @GameState(include = ...).",
      "If a library holds it, name the library in @GameState(includePackages = ...).",
      "If a root in another module reaches it, add @SuppressWarnings(\"UnreachedBlend\")."),

  /** Nothing reads the class files of a Kotlin module but the weaver. */
  UNWOVEN_KOTLIN(
      "UnwovenKotlin",
      "{root} is written in Kotlin and is not woven, so nothing saves what its lambdas capture, or warns when a tick changes an object's property",
      "Give kapt the option midtick.weave, and run the weaver on the class files.",
      "If the state holds no lambda and ticks change nothing outside it, add @Suppress(\"UnwovenKotlin\")."),

  /** A field's type is a JDK class whose insides cannot be reached. */
  UNSUPPORTED_JDK_TYPE(
      "UnknownState",
      "Midtick cannot save {0}, reached by {path}",
      "If ticks never change it, mark the field @Shared, or add the type to @GameState(share = ...) on {root}.",
      "If it is game state, keep it in a class of your own or a supported JDK type, or write an adapter: include cannot open the JDK.",
      "If you only need interpolation, set @GameState(interpolateOnly = true)."),

  /** A state class extends a class whose fields cannot be saved. */
  UNKNOWN_SUPERCLASS(
      "UnknownSuperclass",
      "Midtick cannot save what {0} inherits from {1}, reached by {path}",
      "If ticks never change the inherited state, add {1} to @GameState(share = ...) on {root}.",
      "If they do, hold that state in a field instead of inheriting it.",
      "If you only need interpolation, set @GameState(interpolateOnly = true)."),

  /** The same for a collection, where sharing the superclass would share all of its kind. */
  CONTAINER_SUPERCLASS(
      "UnknownSuperclass",
      "Midtick cannot save what {0} inherits from {1}, reached by {path}",
      "Hold the container in a field of {0} instead of inheriting from it.",
      "If ticks never change a {0}, mark the class @Shared.",
      "If you only need interpolation, set @GameState(interpolateOnly = true)."),

  /** A class extends one whose adapter does not serve subclasses. */
  ADAPTED_SUPERCLASS(
      "UnknownSuperclass",
      "Midtick cannot save what {0} inherits from {1}, which has an adapter, reached by {path}",
      "Give {0} an adapter of its own, or hold a {1} in a field instead of inheriting from it.",
      "If no subclass adds state, set @Adapts(subclasses = true) on the adapter."),

  /** An {@code @Adapts} that cannot be used. */
  BAD_ADAPTER("BadAdapter", "The adapter {0} is not valid: {1}", "{2}"),

  /** A {@code @LibraryRules} that does not suit its class. */
  BAD_RULE("BadRule", "A @LibraryRules on {0} is not valid: {1}", "{2}"),

  /** Two declarations for one class, neither of which is built in. */
  TYPE_CONFLICT(
      "TypeConflict",
      "Both {1} and {2} say how to save {0}",
      "A class can have one adapter or one rule. Remove one, or take its jar off the class path."),

  /** The class path has no runtime of this release. */
  NO_RUNTIME(
      "NoRuntime",
      "Midtick cannot find the rules that midtick-runtime carries",
      "Put midtick-runtime on the class path, at the same version as midtick-processor."),

  /** A class in the unnamed package is named as the first part of a package that Midtick needs. */
  HIDDEN_PACKAGE(
      "NoRuntime",
      "The class {0} hides the packages below {0} from Midtick, because it is in no package",
      "Rename the class, or move it into a package."),

  /** A container whose order may change in a restore. */
  HASH_ORDER(
      "HashOrder",
      "{path} is a {0}, whose order can change when a snapshot is restored and between runs",
      "Use {1}, or {2} if the keys are enums.",
      "To keep it, add @SuppressWarnings(\"HashOrder\"): a restore that loses the order then throws."),

  /** A library's hash table whose order follows from identity hashes. */
  IDENTITY_ORDER(
      "HashOrder",
      "{path} hashes its keys by identity, so its order differs between runs, modes and copies",
      "Use {0}, or give the keys a hashCode that depends on their fields.",
      "If no tick iterates over it, add @SuppressWarnings(\"HashOrder\")."),
  /** A type that has no blend. */
  NOT_BLENDABLE(
      "NotBlendable",
      "Midtick cannot blend {path}: {0}",
      "@Interpolate takes float, double, integers, arrays of them, and classes or records made only of those.",
      "Annotate the numbers inside instead, or give a function with @Interpolate(using = ...)."),

  /** A blended number or record that cannot be written. */
  FINAL_BLEND(
      "FinalBlend",
      "Midtick cannot blend {path}: {0} is final",
      "Remove final. For a record's component, put @Interpolate on the field that holds the record."),

  /** Options of {@code @Interpolate} that do not suit the field or each other. */
  BAD_BLEND_OPTION("BadBlendOption", "The @Interpolate on {path} is not valid: {0}", "{1}"),

  /** A {@code using} class without the right method. */
  BAD_BLEND_FUNCTION(
      "BadBlendFunction",
      "{0} has no blend function for {path}",
      "Give it exactly one method `static {1} name({1} from, {1} to, float alpha)`, with no checked exception.",
      "The method and its class must be visible from the state class's package."),

  /** A generation that cannot be compared. */
  BAD_GENERATION(
      "BadGeneration",
      "{path} cannot be a @Generation: {0}",
      "Use a counter, an enum or a String that is not blended, and change it when the object is reused."),

  /** A {@code @Formerly} that no save file could make use of. */
  BAD_FORMERLY("BadFormerly", "The @Formerly on {0} has no effect: {1}", "{2}"),

  /** An annotation on a field that is not state. */
  NOT_STATE("NotState", "{path} is marked {0}, but it is {1}", "Remove one of the two."),

  /** A name in {@code interpolate} that is no field. */
  UNKNOWN_FIELD(
      "UnknownField",
      "@GameState(interpolate = ...) on {root} names \"{0}\", but no state class inherits such a field",
      "Use the name of the field in the library's source, or put @Interpolate on a field of your own."),

  /** {@code @GameState} where it means nothing. */
  MISPLACED_GAME_STATE("MisplacedGameState", "@GameState cannot be on {0}", "{1}"),

  /** A member that needs a VarHandle in a portable build. */
  NOT_PORTABLE(
      "NotPortable",
      "{path} needs a VarHandle, which -Amidtick.portable rules out: {0}",
      "If its class is in this module, pass -Amidtick.weave too.",
      "If it is in another of yours, make it visible in its package (public, if it is used from another), and make inner classes static.",
      "If it is a library's, give the class of the object an adapter.",
      "If it is not state, make it transient, or name it in the ignore of a @LibraryRules."),

  /** The same for an included package, whose classes the user cannot change. */
  LIBRARY_NOT_PORTABLE(
      "NotPortable",
      "{path} leads into an included package, whose hidden fields need VarHandles, which -Amidtick.portable rules out",
      "Build without that option, or give the library's classes adapters instead of including their packages."),

  /** A type that no processor generated. */
  UNRESOLVED_TYPE(
      "UnresolvedType",
      "Midtick cannot find the type {0}, reached by {path}",
      "Import it, or add the library that has it to the class path."),

  /** A generated file that could not be written. */
  CANNOT_WRITE(
      "CannotWrite",
      "Midtick cannot generate {0}: {1}",
      "If a class of that name exists, rename it or the @GameState class. Otherwise rebuild from clean.");

  private final String tag;
  private final String text;

  Message(String tag, String headline, String... fixes) {
    this.tag = tag;
    text = "[" + tag + "] " + headline + "\n" + String.join("\n", fixes);
  }

  /** Returns the stable name that the message starts with. */
  public String tag() {
    return tag;
  }

  /** Returns whether the build may go on. */
  public boolean isWarning() {
    return this == HASH_ORDER
        || this == IDENTITY_ORDER
        || this == UNREACHED_BLEND
        || this == UNWOVEN_KOTLIN;
  }

  String text() {
    return text;
  }
}
