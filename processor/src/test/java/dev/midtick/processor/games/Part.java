package dev.midtick.processor.games;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One way of keeping state, as a class of a game with a method {@code long tick(World, float)}.
 *
 * @param needsWeaving whether the manual promises a plain run's state only for a woven game
 * @param template the body of the class, where {@code <<a~b>>} is a user's mistake and its fix
 */
record Part(Kind kind, boolean needsWeaving, String template) {
  private static final Pattern MISTAKE = Pattern.compile("<<([^<~]*)~([^>]*)>>");

  enum Kind {
    CLOSURES("UnsavedClosure|HashOrder"),
    COMPARATORS("UnsavedClosure"),
    STATICS("UnsavedStatic"),
    ENUMS("UnsavedEnum"),
    HASH_CONTAINERS("HashOrder"),
    JAR("UnsavedClosure");

    /** Matches the tags of the warnings that bear on such a part. */
    final String tags;

    Kind(String tags) {
      this.tags = tags;
    }
  }

  /** The mistake with a jar is to leave out {@code includePackages}, which is on the root. */
  boolean allowsMistake() {
    return kind == Kind.JAR || MISTAKE.matcher(template).find();
  }

  String members(boolean hasMistake) {
    return MISTAKE
        .matcher(template)
        .replaceAll(choice -> Matcher.quoteReplacement(choice.group(hasMistake ? 1 : 2)));
  }
}
