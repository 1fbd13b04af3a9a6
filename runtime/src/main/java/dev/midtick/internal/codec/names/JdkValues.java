package dev.midtick.internal.codec.names;

import dev.midtick.internal.codec.file.CellType;
import dev.midtick.internal.platform.BinaryNames;
import dev.midtick.internal.platform.Classes;
import java.io.File;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.nio.file.Paths;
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
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Currency;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The JDK's immutable values, as the text that a save file has for each. */
public final class JdkValues {
  private static final List<Codec<?>> CODECS =
      withPath(
          new Codec<>(String.class, text -> text, String::intern),
          new Codec<>(
              BigInteger.class, number -> number.toString(16), text -> new BigInteger(text, 16)),
          plain(BigDecimal.class, BigDecimal::new),
          plain(MathContext.class, MathContext::new),
          plain(UUID.class, UUID::fromString),
          new Codec<>(Locale.class, JdkValues::textOf, JdkValues::locale),
          plain(Currency.class, Currency::getInstance),
          new Codec<>(
              OptionalInt.class,
              value -> value.isEmpty() ? "" : Integer.toString(value.getAsInt()),
              text ->
                  text.isEmpty() ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(text))),
          new Codec<>(
              OptionalLong.class,
              value -> value.isEmpty() ? "" : Long.toString(value.getAsLong()),
              text ->
                  text.isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(text))),
          new Codec<>(
              OptionalDouble.class,
              value -> value.isEmpty() ? "" : Double.toHexString(value.getAsDouble()),
              text ->
                  text.isEmpty()
                      ? OptionalDouble.empty()
                      : OptionalDouble.of(Double.parseDouble(text))),
          new Codec<>(
              Pattern.class, value -> value.flags() + " " + value.pattern(), JdkValues::pattern),
          plain(Duration.class, Duration::parse),
          plain(Period.class, Period::parse),
          plain(Instant.class, Instant::parse),
          plain(LocalDate.class, LocalDate::parse),
          plain(LocalTime.class, LocalTime::parse),
          plain(LocalDateTime.class, LocalDateTime::parse),
          plain(ZonedDateTime.class, ZonedDateTime::parse),
          plain(OffsetDateTime.class, OffsetDateTime::parse),
          plain(OffsetTime.class, OffsetTime::parse),
          plain(Year.class, text -> Year.of(Integer.parseInt(text))),
          new Codec<>(
              YearMonth.class,
              value -> value.atDay(1).toString(),
              text -> YearMonth.from(LocalDate.parse(text))),
          plain(MonthDay.class, MonthDay::parse),
          plain(ZoneId.class, ZoneId::of),
          plain(URI.class, URI::create),
          new Codec<>(File.class, JdkValues::withSlashes, File::new),
          plain(Charset.class, Charset::forName));

  private JdkValues() {}

  /**
   * The two directions for one type.
   *
   * @param <V> the type of the values
   */
  public record Codec<V>(Class<V> type, Function<V, String> printer, Function<String, V> parser) {
    /** Returns the text of a value of this type. */
    public String print(Object value) {
      return printer.apply(type.cast(value));
    }
  }

  private static List<Codec<?>> withPath(Codec<?>... others) {
    List<Codec<?>> codecs = new ArrayList<>(Arrays.asList(others));
    if (Classes.PATH != null) {
      codecs.add(new Codec<>(Path.class, JdkValues::withSlashes, Paths::get));
    }
    return codecs;
  }

  private static <V> Codec<V> plain(Class<V> type, Function<String, V> parser) {
    return new Codec<>(type, String::valueOf, parser);
  }

  private static String withSlashes(Object path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  /** No language tag stands for an ill-formed locale, such as {@code new Locale("en_US")}. */
  private static String textOf(Locale locale) {
    String tag = locale.toLanguageTag();
    return Locale.forLanguageTag(tag).equals(locale)
        ? tag
        : String.join("\n", locale.getLanguage(), locale.getCountry(), locale.getVariant());
  }

  private static Locale locale(String text) {
    String[] parts = text.split("\n", 3);
    return parts.length == 3
        ? new Locale(parts[0], parts[1], parts[2])
        : Locale.forLanguageTag(text);
  }

  private static Pattern pattern(String text) {
    int space = text.indexOf(' ');
    return Pattern.compile(text.substring(space + 1), Integer.parseInt(text.substring(0, space)));
  }

  /** Returns the codec for a value, or null. */
  public static @Nullable Codec<?> of(Object value) {
    for (Codec<?> codec : CODECS) {
      if (codec.type.isInstance(value)) {
        return codec;
      }
    }
    return named(BinaryNames.of(value.getClass()));
  }

  /** Returns the codec for the class of this name, or null. */
  public static @Nullable Codec<?> named(String name) {
    return name.equals(AwtColors.NAME)
        ? AwtColors.codec()
        : CODECS.stream()
            .filter(each -> BinaryNames.of(each.type).equals(name))
            .findFirst()
            .orElse(null);
  }

  /** Returns the classes of values and primitives, which any array may hold. */
  static List<Class<?>> classes() {
    List<Class<?>> classes = new ArrayList<>(List.of(Class.class, Enum.class));
    CODECS.forEach(codec -> classes.add(codec.type));
    for (CellType type : EnumSet.range(CellType.BOOLEAN, CellType.DOUBLE)) {
      classes.addAll(List.of(type.boxClass(), type.arrayClass()));
    }
    return classes;
  }
}
