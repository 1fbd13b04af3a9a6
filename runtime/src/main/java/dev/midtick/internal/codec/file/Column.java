package dev.midtick.internal.codec.file;

import java.util.Arrays;

/** One field of all rows of a {@link StoredTable}: a cell, or an array of cells, for each. */
public final class Column {
  private final String name;
  private final CellType type;
  private final boolean isList;

  // Only one of these is used.
  int[] ints = {};
  long[] longs = {};
  private Object[] lists = {};

  private Column(String name, CellType type, boolean isList) {
    this.name = name;
    this.type = type;
    this.isList = isList;
  }

  /** Returns a column with one cell in each row. */
  public static Column ofCells(String name, CellType type) {
    return new Column(name, type, false);
  }

  /** Returns a column with an array of {@link CellType#arrayClass} in each row. */
  public static Column ofLists(CellType type) {
    return new Column("", type, true);
  }

  /** Returns the name of the field, or an empty one. */
  public String name() {
    return name;
  }

  /** Returns what the cells hold. */
  public CellType type() {
    return type;
  }

  /** Returns whether each row has an array. */
  public boolean isList() {
    return isList;
  }

  /** Returns whether the cells are nodes. */
  public boolean holdsNodes() {
    return type == CellType.NODE;
  }

  /** Makes room for this many rows. */
  public void reserve(int rows) {
    if (isList) {
      lists = rows <= lists.length ? lists : Arrays.copyOf(lists, rows);
    } else if (type.isWide()) {
      longs = rows <= longs.length ? longs : Arrays.copyOf(longs, rows);
    } else {
      ints = rows <= ints.length ? ints : Arrays.copyOf(ints, rows);
    }
  }

  /** Returns the cells by row, unless they are wide. The array is replaced when rows are added. */
  public int[] ints() {
    return ints;
  }

  /** Returns the wide cells, on the same terms. */
  public long[] longs() {
    return longs;
  }

  /** Returns the cell of a row. */
  public long cell(int row) {
    return type.isWide() ? longs[row] : ints[row];
  }

  /** Sets the cell of a row. */
  public void set(int row, long cell) {
    if (type.isWide()) {
      longs[row] = cell;
    } else {
      ints[row] = (int) cell;
    }
  }

  /** Returns the array of a row. */
  public Object list(int row) {
    return lists[row];
  }

  /** Returns the array of a row, in a column of nodes. */
  public int[] nodes(int row) {
    return (int[]) lists[row];
  }

  /** Returns the array of a row, in a column of chars. */
  public String text(int row) {
    return new String((char[]) lists[row]);
  }

  /** Sets the array of a row. */
  public void setList(int row, Object list) {
    lists[row] = list;
  }
}
