package dev.midtick.processor.emit;

/**
 * Makes names for generated code out of users' names. Those of classes and constants start with a
 * letter from A to Z and those of variables never do, so a variable hides neither.
 */
final class Identifiers {
  /** How many columns of a user's name are kept, so that a line has room for several names. */
  private static final int LONGEST = 40;

  private static final int ESCAPE_WIDTH = 6;

  private Identifiers() {}

  /** Returns {@code npcBrain} for {@code NPCBrain}, or {@code fromPos} for a prefix and a name. */
  static String variable(String prefix, String userName, String suffix) {
    StringBuilder name = usable(userName);
    if (!prefix.isEmpty()) {
      name.setCharAt(0, upper(name.charAt(0)));
    } else if (!Character.isJavaIdentifierStart(name.codePointAt(0))) {
      name.insert(0, '_');
    }
    for (int i = 0; prefix.isEmpty() && i < name.length() && isUpper(name.charAt(i)); i++) {
      if (i == 0 || i + 1 == name.length() || !isLower(name.charAt(i + 1))) {
        name.setCharAt(i, Character.toLowerCase(name.charAt(i)));
      }
    }
    return name.insert(0, prefix).append(suffix).toString();
  }

  /** Returns {@code MAX_SPEED} for {@code maxSpeed}. */
  static String constant(String userName, String suffix) {
    StringBuilder name = usable(userName);
    for (int i = name.length() - 1; i >= 0; i--) {
      boolean startsWord = i > 0 && isUpper(name.charAt(i)) && isLower(name.charAt(i - 1));
      name.setCharAt(i, upper(name.charAt(i)));
      name.insert(i, startsWord ? "_" : "");
    }
    return name.insert(0, isUpper(name.charAt(0)) ? "" : "FIELD_").append(suffix).toString();
  }

  /** Returns the name of a generated class. */
  static String type(String userName, String suffix) {
    StringBuilder name = usable(userName);
    name.setCharAt(0, upper(name.charAt(0)));
    return name.insert(0, isUpper(name.charAt(0)) ? "" : "Class_").append(suffix).toString();
  }

  /** Shortens a name, and replaces what only a class file can have in one. */
  private static StringBuilder usable(String userName) {
    StringBuilder name = new StringBuilder();
    int width = 0;
    for (int i = 0; i < userName.length() && width < LONGEST; ) {
      int c = userName.codePointAt(i);
      boolean isAllowed = Character.isJavaIdentifierPart(c) && !Character.isIdentifierIgnorable(c);
      name.appendCodePoint(isAllowed ? c : '_');
      width += c < 0x7f ? 1 : ESCAPE_WIDTH * Character.charCount(c);
      i += Character.charCount(c);
    }
    return name;
  }

  private static char upper(char c) {
    return isLower(c) ? Character.toUpperCase(c) : c;
  }

  private static boolean isUpper(char c) {
    return c >= 'A' && c <= 'Z';
  }

  private static boolean isLower(char c) {
    return c >= 'a' && c <= 'z';
  }
}
