package dev.midtick.internal.blend;

import dev.midtick.internal.array.PrimitiveArrays;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The single elements of blended arrays that must not be blended. */
final class SnappedElements {
  /** Some elements of one array. Those of a nested array are numbered row after row. */
  private static final class Entry {
    final BitSet elements = new BitSet();
    int table;
    int row;
    int column;
  }

  private final List<Entry> entries = new ArrayList<>();
  private int size;

  /** Adds the elements in which two arrays differ. Returns false if their lengths do. */
  boolean addChanged(int table, int row, int column, @Nullable Object a, @Nullable Object b) {
    if (!sameLengths(a, b)) {
      return false;
    }
    if (size == entries.size()) {
      entries.add(new Entry());
    }
    Entry entry = entries.get(size++);
    entry.table = table;
    entry.row = row;
    entry.column = column;
    entry.elements.clear();
    mark(a, b, entry.elements, 0);
    return true;
  }

  /** Copies those elements from one pose to another. */
  void copy(Pose source, Pose target) {
    for (int i = 0; i < size; i++) {
      Entry entry = entries.get(i);
      PoseRows from = source.rows(entry.table);
      PoseRows to = target.rows(entry.table);
      if (to.shares(from, entry.row)) {
        Object a = from.buffers().ref(entry.row, entry.column);
        Object b = to.buffers().ref(entry.row, entry.column);
        if (sameLengths(a, b)) {
          copy(a, b, entry.elements, 0);
        }
      }
    }
  }

  /** Returns the number of the element after the array's last. */
  private static int copy(@Nullable Object a, @Nullable Object b, BitSet elements, int first) {
    if (a instanceof Object[] rows && b instanceof Object[] others) {
      for (int i = 0; i < rows.length; i++) {
        first = copy(rows[i], others[i], elements, first);
      }
      return first;
    } else if (a == null || b == null) {
      return first;
    }
    int end = first + PrimitiveArrays.length(a);
    for (int i = first; i < end; i++) {
      if (elements.get(i)) {
        System.arraycopy(a, i - first, b, i - first, 1);
      }
    }
    return end;
  }

  boolean isEmpty() {
    return size == 0;
  }

  void clear() {
    size = 0;
  }

  private static int mark(@Nullable Object a, @Nullable Object b, BitSet elements, int first) {
    if (a instanceof Object[] rows && b instanceof Object[] others) {
      for (int i = 0; i < rows.length; i++) {
        first = mark(rows[i], others[i], elements, first);
      }
      return first;
    } else if (a == null || b == null) {
      return first;
    }
    int length = PrimitiveArrays.length(a);
    for (int i = 0; i < length; i++) {
      if (PrimitiveArrays.bits(a, i) != PrimitiveArrays.bits(b, i)) {
        elements.set(first + i);
      }
    }
    return first + length;
  }

  private static boolean sameLengths(@Nullable Object a, @Nullable Object b) {
    if (a == null || b == null) {
      return a == b;
    }
    boolean same = PrimitiveArrays.length(a) == PrimitiveArrays.length(b);
    if (a instanceof Object[] rows && b instanceof Object[] others) {
      for (int i = 0; same && i < rows.length; i++) {
        same = sameLengths(rows[i], others[i]);
      }
    }
    return same;
  }
}
