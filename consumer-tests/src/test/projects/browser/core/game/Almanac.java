package game;

import java.io.File;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.MonthDay;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.regex.Pattern;

/** The JDK's values, most of which files and checksums know by their text. */
final class Almanac {
  private Object[] values = {};
  private OptionalDouble rain = OptionalDouble.empty();

  void turnTo(int day) {
    int sign = day % 2 == 0 ? 1 : -1;
    LocalDateTime time =
        LocalDateTime.of(1999, 9, 9, 9, 0).plusDays(day * 99L).plusNanos(day * 4_999_000_500L);
    ZoneOffset offset = ZoneOffset.ofTotalSeconds(sign * (day % 9) * 1800);
    rain = OptionalDouble.of(sign * (day % 3 == 0 ? Double.MIN_VALUE * day : day % 7 / 9.0));
    values =
        new Object[] {
          Instant.ofEpochSecond(sign * day * 99_991L, day * 9_000L),
          time,
          time.toLocalDate(),
          time.toLocalTime(),
          time.atZone(offset),
          time.atOffset(offset),
          time.toLocalTime().atOffset(offset),
          offset,
          Year.of(sign * day),
          YearMonth.from(time),
          MonthDay.from(time),
          Duration.ofMillis(sign * 99_999L * day),
          Duration.ofMillis(sign * day),
          Duration.ofMinutes(sign * 30L * (day % 5)),
          Period.of(day, -9, 9),
          BigInteger.valueOf(-day).shiftLeft(70),
          BigDecimal.valueOf(sign * day, day % 20 - 9),
          new MathContext(day % 9),
          UUID.fromString("f0000000-0000-4000-8000-00000000" + (1000 + day)),
          OptionalLong.of(-day),
          Pattern.compile("a{" + day + "}", Pattern.DOTALL),
          URI.create("level:" + day),
          new File("levels/" + day),
          StandardCharsets.UTF_8
        };
  }

  @Override
  public String toString() {
    return Arrays.toString(values) + Double.doubleToLongBits(rain.orElse(0));
  }
}
