package dev.midtick.internal.doctor.heap;

/**
 * A field that a library declares, and that the game therefore cannot annotate.
 *
 * @param isInherited whether it was found in an object of one of the game's classes
 */
public record LibraryField(Class<?> declarer, String name, boolean isInherited) {
  /** Returns the rule that names the field in {@code element}, as source text. */
  public String rule(String element) {
    String type = declarer.getName().replace('$', '.');
    return "@LibraryRules(type = \"" + type + "\", " + element + " = \"" + name + "\")";
  }

  /** Returns whether the field is in a library's object of primitives, such as a rectangle. */
  public boolean isInPlainData() {
    return !isInherited && SlotFinder.hasOnlyPrimitives(declarer);
  }

  @Override
  public String toString() {
    return Values.nameOf(declarer) + "." + name;
  }
}
