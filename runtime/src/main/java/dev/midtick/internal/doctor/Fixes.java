package dev.midtick.internal.doctor;

import dev.midtick.internal.doctor.heap.Holder;
import dev.midtick.internal.doctor.heap.LibraryField;
import dev.midtick.internal.doctor.heap.LibraryFields;
import dev.midtick.internal.doctor.heap.Place;

/** The way to have a place saved, which depends on why it is not. */
final class Fixes {
  private Fixes() {}

  static String of(Place.Exit exit) {
    String path = exit.path().abridged();
    return switch (exit.holder()) {
      case STATIC -> "Mark the static field " + path + " @GameState.";
      case ENUM -> "Mark the enum of " + path + " @GameState, or move the field into the state.";
      case TRANSIENT -> "Remove transient from " + path + ", so that it is saved.";
      case SHARED ->
          path + " is shared. Remove @Shared, or move the part that changes into the state.";
      case CLOSURE ->
          "A lambda or an anonymous class holds it, at "
              + path
              + ". Keep it in a field of the state too, or build with -Amidtick.weave.";
      case SIMULATION -> "Only the simulation holds it. Move it into the state.";
      case LIBRARY_FIELD ->
          "Midtick does not save "
              + path
              + ". Keep what changes in a field of your own, or list all that class's state"
              + " in @LibraryRules(only = ...), which saves transient ones too."
              + LibraryFixes.RULE_REPLACES;
      case LIBRARY_STATIC -> ofLibrary(exit, path);
    };
  }

  static boolean isPools(Place.Exit exit) {
    return exit.holder() == Holder.LIBRARY_STATIC && exit.path().toString().startsWith("Pools.");
  }

  private static String ofLibrary(Place.Exit exit, String path) {
    if (isPools(exit)) {
      return "Add @GameState(include = Pools.class) to the root.";
    } else if (path.equals("MathUtils.random")) {
      return "Add @GameState(include = MathUtils.class) to the root.";
    }
    LibraryField field = LibraryFields.of(exit);
    return field == null
        ? "It belongs to a library's enum constant. Keep what changes in a field of your own."
        : "It is a library's static field. Save it with "
            + field.rule("statics")
            + ", and add that class to @GameState(include = ...)."
            + LibraryFixes.RULE_REPLACES;
  }
}
