package dev.midtick.internal.track;

import dev.midtick.internal.platform.BinaryNames;
import dev.midtick.internal.platform.Classes;
import dev.midtick.internal.type.TypeRegistry;

/**
 * Signals an object that no shape covers. {@link Graph#track} turns it into a message with a path.
 */
final class UnknownObjectException extends RuntimeException {
  private static final long serialVersionUID = 1;

  final transient Object object;

  UnknownObjectException(Object object) {
    this.object = object;
  }

  /** It is caught at once, so a stack trace would only cost time. */
  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }

  IllegalStateException explain(TypeRegistry types, Object root) {
    Class<?> type = object.getClass();
    String advice = types.openingAdvice(object);
    LibraryAdvice library = LibraryAdvice.about(types, root, object);
    String fix;
    if (Classes.packageOf(type).equals("com.badlogic.gdx.scenes.scene2d.actions")) {
      fix =
          "An action may change any field of its actor, so remove Actor from @GameState(share = ...), or use Mode.INTERPOLATE.";
    } else if (types.isNativeHandle(object)) {
      fix =
          "It keeps its contents in native memory, which no snapshot can hold. To blend without"
              + " snapshots, set @GameState(interpolateOnly = true) on "
              + types.rootName()
              + ". If it is game state, write an adapter for it. If ticks never change it, "
              + (library == null ? "mark the field @Shared" : library.toLeaveAlone())
              + ".";
    } else if (library != null && (advice == null || types.isIncluded(BinaryNames.of(type)))) {
      fix = library.forUnknownClass();
    } else if (advice != null) {
      fix =
          library == null
              ? advice
              : advice + " If the class is not yours, do as follows. " + library.forUnknownClass();
    } else if (BinaryNames.of(type).startsWith("java.awt.")) {
      fix =
          "If it is one of the AWT shapes that Midtick supports, add it to @GameState(include = ...) on "
              + types.rootName()
              + ". Mark the field @Shared if ticks never change it.";
    } else if (BinaryNames.isOfJdk(type) || BinaryNames.of(type).startsWith("javax.")) {
      fix =
          "Use one of the JDK types that Midtick supports, or mark the field @Shared if ticks never change it.";
    } else {
      fix =
          "The processor did not see this class. Add it to @GameState(include = ...) on "
              + types.rootName()
              + ", or to share = ... if ticks never change it. If the class is new, rebuild from clean.";
    }
    return new IllegalStateException(
        "Midtick cannot save "
            + BinaryNames.of(type)
            + ", reached by "
            + Paths.to(types, root, object)
            + ". "
            + fix);
  }
}
