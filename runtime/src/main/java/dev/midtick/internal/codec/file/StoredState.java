package dev.midtick.internal.codec.file;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * A state as a file has it: numbered nodes in tables, with names in place of classes. Every object
 * is a node, be it a part, a value or a shared one. Node 0 is null.
 *
 * <p>A table takes its numbers a block at a time, so that a node costs no memory of its own here.
 * Some numbers below {@link #limit} are therefore no nodes.
 */
public final class StoredState {
  static final int BLOCK_BITS = 4;
  static final int BLOCK = 1 << BLOCK_BITS;

  private final List<StoredTable> tables = new ArrayList<>();
  private final Map<String, StoredTable> byName = new HashMap<>();

  // By block. The first has only null.
  private int[] tableOf = new int[1];
  private int[] firstRowOf = new int[1];

  private int blocks = 1;
  private int root;

  /** Creates a state with no tables. */
  public StoredState() {}

  /** Returns the table of this form and name, which gets {@code columns} if it is new. */
  public StoredTable table(Form form, String name, Supplier<List<Column>> columns) {
    return byName.computeIfAbsent(
        form.code + name,
        unused -> {
          tables.add(new StoredTable(tables.size(), form, name, columns.get()));
          return tables.get(tables.size() - 1);
        });
  }

  /** Returns the table of a node. */
  public StoredTable table(int node) {
    return tables.get(tableIndex(node));
  }

  /** Returns the tables. */
  public List<StoredTable> tables() {
    return tables;
  }

  /** Returns the index of a node's table. */
  public int tableIndex(int node) {
    return tableOf[node >> BLOCK_BITS];
  }

  /** Returns the row of a node. */
  public int row(int node) {
    return firstRowOf[node >> BLOCK_BITS] + (node & (BLOCK - 1));
  }

  /** Returns whether a node is in the row after that of {@code node - 1}, in the same table. */
  public boolean continues(int node) {
    return (node & (BLOCK - 1)) != 0 || (node > BLOCK && tableIndex(node) == tableIndex(node - 1));
  }

  /** Returns a number above every node. */
  public int limit() {
    return blocks << BLOCK_BITS;
  }

  /** Adds a row to a table, and returns its node. */
  public int add(StoredTable table) {
    table.reserve(1);
    return table.node(addRows(table, 1));
  }

  /**
   * Adds rows to a table, and returns the first. If they are all that it has, their nodes follow
   * each other. The columns get no room for them until they or the table {@code reserve} it.
   */
  public int addRows(StoredTable table, int count) {
    int first = table.count();
    int most = blocks + (count >> BLOCK_BITS) + 1;
    if (most > tableOf.length) {
      tableOf = Arrays.copyOf(tableOf, Math.max(most, 2 * blocks));
      firstRowOf = Arrays.copyOf(firstRowOf, tableOf.length);
    }
    for (int row = (first + BLOCK - 1) & -BLOCK; row < first + count; row += BLOCK) {
      table.addBlock(limit());
      tableOf[blocks] = table.index();
      firstRowOf[blocks++] = row;
    }
    table.setCount(first + count);
    return first;
  }

  /** Adds a node of a form that has one text. */
  public int addText(Form form, String tableName, String text) {
    return addList(
        table(form, tableName, () -> List.of(Column.ofLists(CellType.CHAR))), text.toCharArray());
  }

  /** Adds a row to a table whose first column has lists, and returns its node. */
  public int addList(StoredTable table, Object list) {
    int node = add(table);
    setList(node, list);
    return node;
  }

  /** Adds a node for a primitive in its box. */
  public int addBox(CellType type, long cell) {
    int node = add(table(Form.BOX, type.toString(), () -> List.of(Column.ofCells("", type))));
    table(node).first().set(row(node), cell);
    return node;
  }

  /** Returns the table for arrays of a primitive. */
  public StoredTable numbers(CellType type) {
    return table(Form.NUMBERS, type.toString(), () -> List.of(Column.ofLists(type)));
  }

  /** Returns the table for a form that {@linkplain Form#hasItems has items}. */
  public StoredTable containers(Form form, String name) {
    Column items = Column.ofLists(CellType.NODE);
    return table(
        form,
        name,
        () ->
            form == Form.ARRAY
                ? List.of(items)
                : List.of(items, Column.ofCells("", CellType.NODE)));
  }

  /** Returns the array in the first column of a node's row. */
  public Object list(int node) {
    return table(node).first().list(row(node));
  }

  /** Sets the array in the first column of a node's row. */
  public void setList(int node, Object list) {
    table(node).first().setList(row(node), list);
  }

  /** Returns the items of a container or of an array of references. */
  public int[] items(int node) {
    return table(node).first().nodes(row(node));
  }

  /** Returns the node of a container's settings, or 0 for any other node. */
  public int settings(int node) {
    StoredTable table = table(node);
    return table.form() == Form.COLLECTION || table.form() == Form.MAP
        ? table.columns()[1].ints[row(node)]
        : 0;
  }

  /** Returns the text of a node of a form that has one. */
  public String text(int node) {
    return table(node).first().text(row(node));
  }

  /** Returns whether a node is not null, and has this form. */
  public boolean is(int node, Form form) {
    return node != 0 && table(node).form() == form;
  }

  /** Returns the node of the state's root. */
  public int root() {
    return root;
  }

  /** Sets the node of the state's root. */
  public void setRoot(int node) {
    root = node;
  }

  /** Returns the tables of one form, sorted by name. */
  public List<StoredTable> tablesOf(Form form) {
    return tables.stream()
        .filter(table -> table.form() == form)
        .sorted(Comparator.comparing(StoredTable::name))
        .collect(toList());
  }
}
