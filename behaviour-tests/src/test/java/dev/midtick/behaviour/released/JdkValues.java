package dev.midtick.behaviour.released;

import dev.midtick.annotation.GameState;
import java.awt.Color;
import java.io.File;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.regex.Pattern;

/** Immutable objects, in fields of their own type, in an {@code Object} field and in a list. */
@GameState
final class JdkValues {
  Object value;
  final List<Object> listed = new ArrayList<>();
  String text = "text";
  Integer boxed = 1000;
  Float boxedFloat = -0f;
  Rank rank = Rank.HIGH;
  BigDecimal money = new BigDecimal("1.50");
  Duration played = Duration.ofMillis(1500);
  Color colour = Color.ORANGE;
  Path path = Path.of("saves", "one");
  Label label = new Label(1, "one", Rank.LOW, 0.5);
  Chain chain = new Chain(label, new Chain(label, null));

  enum Rank {
    LOW,
    HIGH {
      @Override
      public String toString() {
        return "a constant with a body";
      }
    }
  }

  record Label(int number, String text, Rank rank, double weight) {}

  record Chain(Label head, Chain tail) {}

  static void addTo(Fixtures fixtures) {
    add(fixtures, "null", null, "");
    add(fixtures, "String", "n\u00e9 \ud83d\ude00".repeat(40), "Aa");
    add(fixtures, "Strings with one hash code", "Aa", "BB");
    add(fixtures, "Boolean", true, false);
    add(fixtures, "Byte", (byte) -1, (byte) 1);
    add(fixtures, "Short", (short) -1, (short) 1);
    add(fixtures, "Character", 'a', 'b');
    add(fixtures, "Integer", -1, 1000);
    add(fixtures, "Long", -1L, 1L << 40);
    add(fixtures, "Integer and Long", 1, 1L);
    add(fixtures, "Float", 0f, -0f);
    add(fixtures, "Float NaN", Float.NaN, Float.intBitsToFloat(0x7fc00123));
    add(fixtures, "Double", 0.1, Double.NaN);
    add(fixtures, "enum", Rank.LOW, Rank.HIGH);
    add(fixtures, "JDK enum", DayOfWeek.MONDAY, DayOfWeek.FRIDAY);
    add(fixtures, "Class", String.class, int[].class);
    add(fixtures, "BigInteger", BigInteger.TEN.pow(30), BigInteger.ONE.negate());
    add(fixtures, "BigDecimal", new BigDecimal("1.0"), new BigDecimal("1.00"));
    add(fixtures, "MathContext", MathContext.DECIMAL32, MathContext.UNLIMITED);
    add(fixtures, "UUID", new UUID(1, 2), new UUID(2, 1));
    add(fixtures, "Locale", Locale.CANADA_FRENCH, Locale.JAPAN);
    add(fixtures, "Currency", Currency.getInstance("EUR"), Currency.getInstance("JPY"));
    add(fixtures, "Charset", StandardCharsets.UTF_8, StandardCharsets.US_ASCII);
    add(fixtures, "OptionalInt", OptionalInt.empty(), OptionalInt.of(0));
    add(fixtures, "OptionalLong", OptionalLong.empty(), OptionalLong.of(0));
    add(fixtures, "OptionalDouble", OptionalDouble.empty(), OptionalDouble.of(0.5));
    add(fixtures, "Pattern", Pattern.compile("a+"), Pattern.compile("a+", Pattern.DOTALL));
    add(fixtures, "URI", URI.create("level:one"), URI.create("level:two#top"));
    add(fixtures, "File", new File("one"), new File("two"));
    add(fixtures, "Path", Path.of("one"), Path.of("two"));
    add(fixtures, "Color", new Color(1, 2, 3, 4), new Color(1, 2, 3, 5));
    addTimes(fixtures);
    addRecords(fixtures);
  }

  private static void addTimes(Fixtures fixtures) {
    LocalDateTime noon = LocalDateTime.of(2001, 2, 3, 12, 0, 5, 6);
    ZoneOffset east = ZoneOffset.ofHours(2);
    add(fixtures, "Duration", Duration.ZERO, Duration.ofNanos(-1));
    add(fixtures, "Instant", Instant.EPOCH, Instant.ofEpochSecond(1, 1));
    add(fixtures, "LocalDate", noon.toLocalDate(), LocalDate.MAX);
    add(fixtures, "LocalTime", noon.toLocalTime(), LocalTime.NOON);
    add(fixtures, "LocalDateTime", noon, noon.plusDays(1));
    add(fixtures, "Offset times", OffsetDateTime.of(noon, east), OffsetTime.MIN);
    add(fixtures, "ZonedDateTime", ZonedDateTime.of(noon, east), noon.atZone(ZoneId.of("UTC")));
    add(fixtures, "zones", east, ZoneId.of("Europe/Paris"));
    add(fixtures, "Period and Year", Period.of(1, 2, 3), Year.of(2001));
    add(fixtures, "YearMonth and MonthDay", YearMonth.of(2001, 2), MonthDay.of(2, 3));
  }

  private static void addRecords(Fixtures fixtures) {
    Label label = new Label(2, null, null, Double.NaN);
    Label other = new Label(2, "two", Rank.HIGH, -0.0);
    add(fixtures, "record", label, other);
    add(fixtures, "records of two classes", label, new Chain(label, null));
    add(fixtures, "nested records", chain(3, label, label), chain(3, label, other));
    fixtures.add(
        "value long chain of records",
        new JdkValuesOps(),
        JdkValues::new,
        values -> values.chain = new Chain(label, values.chain));
    fixtures.add(
        "value very long chain of records",
        new JdkValuesOps(),
        () -> Fixtures.with(new JdkValues(), values -> values.chain = chain(20_000, label, other)),
        values -> values.boxed = null);
  }

  private static Chain chain(int length, Label each, Label last) {
    Chain chain = new Chain(last, null);
    for (int i = 1; i < length; i++) {
      chain = new Chain(each, chain);
    }
    return chain;
  }

  private static void add(Fixtures fixtures, String name, Object before, Object after) {
    fixtures.add(
        "value " + name,
        new JdkValuesOps(),
        () ->
            Fixtures.with(
                new JdkValues(),
                values -> {
                  values.value = before;
                  values.listed.add(after);
                }),
        values -> values.value = after);
  }
}
