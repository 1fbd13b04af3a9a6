package dev.midtick.teavm;

import java.time.Period;
import java.time.format.DateTimeParseException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a {@link Period}, as a save file has it. TeaVM's parser knows no 9. */
final class PeriodMethods {
  private PeriodMethods() {}

  public static Period parse(CharSequence text) {
    String form = "([-+]?)P(?=.)([-+]?\\d+Y)?([-+]?\\d+M)?([-+]?\\d+W)?([-+]?\\d+D)?";
    Matcher parts = Pattern.compile(form, Pattern.CASE_INSENSITIVE).matcher(text);
    if (!parts.matches()) {
      throw new DateTimeParseException("Text cannot be parsed to a Period", text, 0);
    }
    int days = Math.addExact(Math.multiplyExact(7, count(parts.group(4))), count(parts.group(5)));
    Period period = Period.of(count(parts.group(2)), count(parts.group(3)), days);
    return "-".equals(parts.group(1)) ? period.negated() : period;
  }

  private static int count(@Nullable String part) {
    return part == null ? 0 : Integer.parseInt(part.substring(0, part.length() - 1));
  }
}
