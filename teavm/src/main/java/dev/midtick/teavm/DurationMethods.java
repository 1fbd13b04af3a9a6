package dev.midtick.teavm;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of a {@link Duration}, which save files and checksums hold. */
abstract class DurationMethods {
  abstract long getSeconds();

  abstract int getNano();

  /** TeaVM's own gives a negative one a fraction of the other sign. */
  @Override
  public String toString() {
    boolean borrows = getSeconds() < 0 && getNano() > 0;
    long whole = borrows ? getSeconds() + 1 : getSeconds();
    int nanos = borrows ? getNano() - 1_000_000_000 : getNano();
    StringBuilder text = new StringBuilder("PT");
    if (whole / 3_600 != 0) {
      text.append(whole / 3_600).append('H');
    }
    if (whole / 60 % 60 != 0) {
      text.append(whole / 60 % 60).append('M');
    }
    if (nanos != 0) {
      BigDecimal seconds = BigDecimal.valueOf(whole % 60 * 1_000_000_000 + nanos, 9);
      text.append(seconds.stripTrailingZeros().toPlainString()).append('S');
    } else if (whole % 60 != 0 || whole == 0) {
      text.append(whole % 60).append('S');
    }
    return text.toString();
  }

  /** TeaVM's own knows no 9 and no fraction. */
  public static Duration parse(CharSequence text) {
    String form =
        "([-+]?)P(?=.)(?:([-+]?\\d+)D)?"
            + "(?:T(?=.)(?:([-+]?\\d+)H)?(?:([-+]?\\d+)M)?(?:([-+]?\\d+(?:[.,]\\d{0,9})?)S)?)?";
    Matcher parts = Pattern.compile(form, Pattern.CASE_INSENSITIVE).matcher(text);
    if (!parts.matches()) {
      throw new DateTimeParseException("Text cannot be parsed to a Duration", text, 0);
    }
    long[] units = {86_400, 3_600, 60, 1};
    BigDecimal seconds = BigDecimal.ZERO;
    for (int i = 0; i < units.length; i++) {
      String part = parts.group(i + 2);
      if (part != null) {
        BigDecimal count = new BigDecimal(part.replace(',', '.'));
        seconds = seconds.add(count.multiply(BigDecimal.valueOf(units[i])));
      }
    }
    long whole = seconds.longValue();
    long nanos = seconds.subtract(BigDecimal.valueOf(whole)).movePointRight(9).longValue();
    Duration duration = Duration.ofSeconds(whole, nanos);
    return "-".equals(parts.group(1)) ? duration.negated() : duration;
  }
}
