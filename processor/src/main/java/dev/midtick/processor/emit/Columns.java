package dev.midtick.processor.emit;

import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.Piece;
import dev.midtick.processor.model.SavedField;
import dev.midtick.processor.model.StateClass;
import dev.midtick.processor.model.Storage;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.type.TypeKind;

/** Gives each field of a class, or each piece of its pose, its place in a row of the buffers. */
final class Columns {
  private record Cell(String buffer, int column) {}

  private final IdentityHashMap<Object, Cell> cells = new IdentityHashMap<>();
  private final Map<String, Integer> widths = new HashMap<>();

  private Columns() {}

  static Columns ofSnapshot(StateClass type) {
    Columns columns = new Columns();
    for (SavedField field : type.fields()) {
      if (!isFinalPart(field)) {
        columns.add(field, field.storage(), 1);
      }
      field.inner().forEach(inner -> columns.add(inner, inner.storage(), 1));
    }
    // No row keeps these, since the object has them. Their columns follow the end of the row.
    String links = Storage.PART.buffer();
    int column = columns.widths.getOrDefault(links, 0);
    for (SavedField field : type.fields()) {
      if (isFinalPart(field)) {
        columns.cells.put(field, new Cell(links, column++));
      }
    }
    return columns;
  }

  private static boolean isFinalPart(SavedField field) {
    return field.storage() == Storage.PART && field.member().isFinal();
  }

  static Columns ofPose(StateClass type) {
    Columns columns = new Columns();
    type.blends().stream()
        .flatMap(blend -> blend.piece().flatten())
        // An array takes one column for itself and one for the copy of its numbers.
        .forEach(
            piece ->
                columns.add(piece, storageOf(piece), piece.role() == Piece.Role.ARRAY ? 2 : 1));
    return columns;
  }

  static Storage storageOf(Piece piece) {
    return piece.role() == Piece.Role.NUMBER
        ? Storage.of(piece.member().type().element())
        : Storage.VALUE;
  }

  private void add(Object key, Storage storage, int width) {
    cells.put(
        key,
        new Cell(storage.buffer(), widths.merge(storage.buffer(), width, Integer::sum) - width));
  }

  int column(Object key) {
    return cell(key).column;
  }

  /** Returns the index of a cell in its buffer, for the object in {@code row}. */
  String index(Code code, Object key, int offset) {
    int width = widths.getOrDefault(cell(key).buffer, 0);
    int column = column(key) + offset;
    return code.format(
        width == 1 ? "@row" : column == 0 ? "@row * #" : "@row * # + #", width, column);
  }

  /** Returns a cell of the buffers named {@code buffers}, such as {@code out.floats[row * 2]}. */
  String cell(Code code, String buffers, Object key) {
    return code.format("#.#[#]", code.variable(buffers), cell(key).buffer, index(code, key, 0));
  }

  private Cell cell(Object key) {
    return Objects.requireNonNull(cells.get(key));
  }

  /** Writes the statement that stores a primitive in its cell of {@code out}. */
  void store(Code code, Object key, Member member, String value) {
    boolean isBoolean = member.type().element() == TypeKind.BOOLEAN;
    code.line(isBoolean ? "# = # ? 1 : 0;" : "# = #;", cell(code, "out", key), value);
  }

  /** Returns a cell of {@code in} as the primitive that it stands for. */
  String load(Code code, Object key, Member member) {
    TypeKind kind = member.type().element();
    String cell = cell(code, "in", key);
    return switch (kind) {
      case BOOLEAN -> code.format("# != 0", cell);
      case BYTE, SHORT, CHAR -> code.format("(#) #", Imports.primitive(kind), cell);
      default -> cell;
    };
  }
}
