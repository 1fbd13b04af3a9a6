package dev.midtick.teavm;

/** The methods of {@link Class} that the runtime needs and TeaVM lacks or gets wrong. */
abstract class ClassMethods {
  abstract String getName();

  abstract boolean isSynthetic();

  abstract boolean isArray();

  abstract Class<?> getComponentType();

  /** Goes by the name, since TeaVM's own throws for some arrays. */
  public String getSimpleName() {
    if (isArray()) {
      return getComponentType().getSimpleName().concat("[]");
    }
    String name = getName();
    int own = nameAfterNumber();
    int outer = isSynthetic() ? -1 : name.lastIndexOf('$');
    return name.substring(
        own >= 0 ? name.length() - own : Math.max(name.lastIndexOf('.'), outer) + 1);
  }

  /** Goes by the name, in which a compiler gives such a class only a number. */
  public boolean isAnonymousClass() {
    return nameAfterNumber() == 0;
  }

  /** Goes by the name, in which a compiler puts a number before the class's own. */
  public boolean isLocalClass() {
    return nameAfterNumber() > 0;
  }

  /** Returns how much of the name follows the compiler's number, or -1 if it has none. */
  private int nameAfterNumber() {
    String name = getName();
    int start = name.lastIndexOf('$') + 1;
    int end = start;
    while (end < name.length() && name.charAt(end) >= '0' && name.charAt(end) <= '9') {
      end++;
    }
    return end == start || isSynthetic() || isArray() ? -1 : name.length() - end;
  }
}
