package dev.midtick.sample.game;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * All that the start of a game depends on.
 *
 * @param seed decides where and when enemies appear
 * @param practice whether to play in a small yard where nothing hurts
 */
public record Settings(long seed, boolean practice) {
  private static final Pattern FORM = Pattern.compile("seed=(-?[0-9]+)( practice)?");

  /**
   * Reads what {@link #toString} wrote.
   *
   * @throws IllegalArgumentException if the text has another form
   */
  public static Settings parse(String text) {
    Matcher matcher = FORM.matcher(text);
    if (!matcher.matches()) {
      throw new IllegalArgumentException("Not this game's settings, which look like seed=7");
    }
    return new Settings(Long.parseLong(matcher.group(1)), matcher.group(2) != null);
  }

  @Override
  public String toString() {
    return "seed=" + seed + (practice ? " practice" : "");
  }
}
