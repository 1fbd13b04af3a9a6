package dev.midtick.internal.codec.names;

import dev.midtick.internal.Catalog;
import dev.midtick.internal.Field;
import dev.midtick.internal.Schema;
import dev.midtick.internal.codec.file.CellType;
import dev.midtick.internal.platform.BinaryNames;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists what the save files of a state can hold, in lines that do not depend on source order. */
public final class SchemaText {
  private SchemaText() {}

  /** Returns the text for a root at the game's {@code version}. */
  public static String of(Schema schema, ClassNames names, int version) {
    Set<String> blocks = new TreeSet<>();
    for (Catalog.Entry entry : schema.catalog().classes()) {
      boolean isStatics = !entry.name().equals(BinaryNames.of(entry.type()));
      if (!isStatics || names.statics(entry.name()) != null) {
        blocks.add(
            block(
                (isStatics ? "statics " : "class ") + entry.name(),
                entry.slices().stream().flatMap(slice -> slice.fields().stream())));
      }
    }
    for (Class<?> type : names.enums()) {
      blocks.add(
          Arrays.stream(type.getEnumConstants())
              .map(constant -> "  " + ((Enum<?>) constant).name() + "\n")
              .sorted()
              .collect(Collectors.joining("", "enum " + BinaryNames.of(type) + "\n", "")));
    }
    LikelyClosures.of(schema.catalog(), names.closures())
        .forEach(
            (closure, shape) ->
                blocks.add(block("closure " + closure.nameInSchema(), shape.fields().stream())));
    return "version "
        + version
        + "\nroot "
        + BinaryNames.of(names.root())
        + "\n"
        + String.join("", blocks);
  }

  /** A captured object has two fields of one name. */
  private static String block(String title, Stream<Field> fields) {
    return fields
        .map(SchemaText::line)
        .distinct()
        .sorted()
        .collect(Collectors.joining("", title + "\n", ""));
  }

  private static String line(Field field) {
    return "  " + field.name() + ": " + typeOf(field) + "\n";
  }

  /** Returns the type of a field as the source has it. */
  public static String typeOf(Field field) {
    return field.kind().isReference() ? field.declared().toString() : CellType.of(field).toString();
  }
}
