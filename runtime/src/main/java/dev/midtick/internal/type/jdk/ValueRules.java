package dev.midtick.internal.type.jdk;

import dev.midtick.adapter.LibraryRules;
import dev.midtick.adapter.LibraryRules.As;

/** The JDK's immutable types. */
@LibraryRules(
    type = {
      "java.lang.String",
      "java.lang.Boolean",
      "java.lang.Byte",
      "java.lang.Short",
      "java.lang.Character",
      "java.lang.Integer",
      "java.lang.Long",
      "java.lang.Float",
      "java.lang.Double",
      "java.lang.Class",
      "java.lang.Enum",
      "java.math.BigInteger",
      "java.math.BigDecimal",
      "java.math.MathContext",
      "java.util.UUID",
      "java.util.Locale",
      "java.util.Currency",
      "java.util.OptionalInt",
      "java.util.OptionalLong",
      "java.util.OptionalDouble",
      "java.util.regex.Pattern",
      "java.time.Duration",
      "java.time.Period",
      "java.time.Instant",
      "java.time.LocalDate",
      "java.time.LocalTime",
      "java.time.LocalDateTime",
      "java.time.ZonedDateTime",
      "java.time.OffsetDateTime",
      "java.time.OffsetTime",
      "java.time.Year",
      "java.time.YearMonth",
      "java.time.MonthDay",
      "java.time.ZoneId",
      "java.time.ZoneOffset",
      "java.net.URI",
      "java.io.File",
      "java.nio.file.Path",
      "java.nio.charset.Charset",
      "java.awt.Color"
    },
    as = As.VALUE)
final class ValueRules {

  private ValueRules() {}
}
