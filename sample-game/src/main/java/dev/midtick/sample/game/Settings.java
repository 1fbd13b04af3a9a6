package dev.midtick.sample.game;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * All that the course of a game depends on, apart from its input.
 *
 * @param seed decides where and when enemies appear
 * @param practice whether to play in a small yard where nothing hurts
 * @param rules the version of the rules, so that a replay keeps those that it was played by
 */
public record Settings(long seed, boolean practice, int rules) {
  /** Version 2 reads input by its events, and dashes on a double tap. */
  public static final int LATEST_RULES = 2;

  private static final Pattern FORM =
      Pattern.compile("seed=(-?[0-9]+)( practice)?(?: rules=([0-9]+))?");

  /** Refuses a version of the rules that this game does not have. */
  public Settings {
    if (rules < 1 || rules > LATEST_RULES) {
      throw new IllegalArgumentException("rules must be 1 to " + LATEST_RULES + ", not " + rules);
    }
  }

  /** Creates the settings of a new game. */
  public Settings(long seed, boolean practice) {
    this(seed, practice, LATEST_RULES);
  }

  /**
   * Reads what {@link #toString} wrote. Text that names no rules is from version 1.
   *
   * @throws IllegalArgumentException if the text has another form
   */
  public static Settings parse(String text) {
    Matcher matcher = FORM.matcher(text);
    if (!matcher.matches()) {
      throw new IllegalArgumentException("Not this game's settings, which look like seed=7");
    }
    int rules = matcher.group(3) == null ? 1 : Integer.parseInt(matcher.group(3));
    return new Settings(Long.parseLong(matcher.group(1)), matcher.group(2) != null, rules);
  }

  @Override
  public String toString() {
    return "seed=" + seed + (practice ? " practice" : "") + " rules=" + rules;
  }
}
