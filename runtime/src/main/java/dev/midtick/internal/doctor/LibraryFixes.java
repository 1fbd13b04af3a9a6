package dev.midtick.internal.doctor;

import dev.midtick.internal.doctor.heap.LibraryField;
import dev.midtick.internal.doctor.heap.LibraryFields;
import org.jspecify.annotations.Nullable;

/** Replaces advice to annotate a field, where a library declares that field. */
final class LibraryFixes {
  static final String RULE_REPLACES = "\n  Your rule replaces any that Midtick has for that class.";

  private final LibraryFields fields;

  LibraryFixes(Class<?> root) {
    fields = new LibraryFields(root);
  }

  /** Returns the fix for a fault in the field {@code name} of an object. */
  String of(Fault fault, ObjectReading owner, String name) {
    LibraryField field = fields.find(owner.object, name);
    // An array or a rectangle is blended by the field that holds it.
    if (fault == Fault.NOT_BLENDED && (field == null ? name.isEmpty() : field.isInPlainData())) {
      LibraryField holder =
          owner.parent == null ? null : fields.find(owner.parent.object, owner.holder);
      if (holder == null && field != null) {
        return field
            + " is a library's field. Mark the field that holds the object @Interpolate."
            + "\n  If a list holds it, wrap it in a class of your own that has such a field.";
      }
      field = holder;
    }
    String fix = field == null ? null : of(fault, field);
    return fix == null ? fault.fix : field + " is a library's field. " + fix;
  }

  private static @Nullable String of(Fault fault, LibraryField field) {
    return switch (fault) {
      case NOT_BLENDED ->
          "Add @GameState(interpolate = \""
              + (field.isInherited() ? field.name() : field)
              + "\") to the root.";
      case ANGLE_WRAPS ->
          "Say that it is an angle with "
              + field.rule("degrees")
              + ", or with radians."
              + RULE_REPLACES;
      case SIGN_FLIPS ->
          "Say that it is a scale with " + field.rule("scales") + "." + RULE_REPLACES;
      case ELEMENT_LEAPS ->
          "No rule gives it a stride, so copy it to an array of your own that has one.";
      case TELEPORT ->
          "No rule gives it snapAbove or wrap, so call loop.snap(object) in that tick."
              + "\n  If the object is reused, raise a @Generation field in the class that holds it.";
      case DRAW_WRITES ->
          "Move the write into the tick, or draw a copy of the object."
              + "\n  If the library computes it from other fields, add "
              + field.rule("caches")
              + "."
              + RULE_REPLACES;
      default -> null;
    };
  }
}
