package dev.midtick.behaviour.save;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.codec.file.BodyReader;
import dev.midtick.internal.codec.file.BodyWriter;
import dev.midtick.internal.codec.file.CellType;
import dev.midtick.internal.codec.file.Envelope;
import dev.midtick.internal.codec.file.FileOrder;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.SaveHeader;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.codec.file.StoredTable;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Makes files with right checksums that no game would write, starting from a {@link Realm}. */
final class Forge {
  final StoredState state;

  Forge() throws IOException {
    state = BodyReader.read(bodyOf(Saves.bytes(Realm.format(), Realm.settled())));
  }

  static byte[] bodyOf(byte[] file) throws IOException {
    ByteArrayInputStream in = new ByteArrayInputStream(file);
    return Envelope.read(in).readBody(in);
  }

  static byte[] fileOf(byte[] body) throws IOException {
    Sink bytes = new Sink();
    bytes.append(body, 0, body.length);
    return fileOf(bytes);
  }

  private static byte[] fileOf(Sink body) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Envelope.write(new SaveHeader(1, "", null), body, out);
    return out.toByteArray();
  }

  long get(int node, String field) {
    return state.table(node).column(field).cell(state.row(node));
  }

  void set(int node, String field, long cell) {
    state.table(node).column(field).set(state.row(node), cell);
  }

  int number(int value) {
    return state.addBox(CellType.INT, value);
  }

  int text(String text) {
    return state.addText(Form.TEXT, String.class.getName(), text);
  }

  /** Adds an object of the same class as another. */
  int sibling(int node) {
    return state.add(state.table(node));
  }

  /** Adds a container of the JDK, whose name is given without {@code java.util}. */
  int container(Form form, String name, int settings, int... items) {
    StoredTable table = state.containers(form, "java.util." + name);
    int node = state.add(table);
    table.first().setList(state.row(node), items);
    table.columns()[1].set(state.row(node), settings);
    return node;
  }

  static int[] many(int count, IntUnaryOperator item) {
    return IntStream.range(0, count).map(item).toArray();
  }

  /** Returns the file in which the realm's list of things has these items. */
  byte[] withThings(int... items) throws IOException {
    return with("things", container(Form.COLLECTION, "ArrayList", 0, items));
  }

  /** Returns the file in which a field of the realm holds a node. */
  byte[] with(String field, int node) throws IOException {
    set(state.root(), field, node);
    FileOrder all = new FileOrder(state);
    for (StoredTable table : state.tables()) {
      IntStream.range(0, table.count()).forEach(row -> all.add(table.node(row), 1));
    }
    return fileOf(BodyWriter.write(state, all));
  }
}
