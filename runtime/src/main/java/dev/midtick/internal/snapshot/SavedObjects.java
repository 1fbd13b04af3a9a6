package dev.midtick.internal.snapshot;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Field;
import dev.midtick.internal.Kind;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.track.ClassTable;
import dev.midtick.internal.type.ClassShape;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The saved fields of all objects of one class. */
public final class SavedObjects extends SavedTable {
  private final ClassTable table;
  private final ClassShape shape;
  private @Nullable Object[] links = {};
  private long version = -1;

  SavedObjects(ClassTable table) {
    super(table.shape().layout());
    this.table = table;
    shape = table.shape();
  }

  /** Returns the class. */
  public ClassShape shape() {
    return shape;
  }

  /** Returns what a link pointed at. */
  public @Nullable Object link(int row, int slot) {
    if (slot < shape.keptLinks()) {
      return links[row * shape.keptLinks() + slot];
    }
    Object holder = roster.objects()[row];
    return holder == null ? null : shape.link(holder, slot);
  }

  @Override
  void save() {
    if (version != table.version()) {
      int before = roster.count() * shape.keptLinks();
      roster.follow(table);
      int now = roster.count() * shape.keptLinks();
      links = Refs.reserve(links, now);
      Refs.update(table.links(), 0, links, 0, now);
      Arrays.fill(links, Math.min(now, before), before, null);
      version = table.version();
    }
    shape.save(roster.objects(), roster.count(), roster.buffers());
  }

  @Override
  void saveStrays() {
    int width = shape.keptLinks();
    links = Refs.reserve(links, roster.count() * width);
    Arrays.fill(links, null);
    for (int i = 0; i < roster.count() * width; i++) {
      links[i] = shape.link(roster.objects()[i / width], i % width);
    }
    shape.save(roster.objects(), roster.count(), roster.buffers());
  }

  @Override
  void restore() {
    shape.restore(roster.objects(), roster.count(), roster.buffers(), links);
  }

  @Override
  boolean quicklySame(SavedTable sheet) {
    SavedObjects other = (SavedObjects) sheet;
    Buffers mine = roster.buffers();
    Buffers theirs = other.roster.buffers();
    int rows = roster.count();
    return mine.samePrimitives(theirs, rows)
        && Refs.same(mine.refs, 0, theirs.refs, 0, rows * shape.layout().refs())
        && (version == other.version
            || Refs.same(links, 0, other.links, 0, rows * shape.keptLinks()));
  }

  @Override
  boolean sameRow(SavedTable other, int row) {
    return same(shape.fields(), (SavedObjects) other, row);
  }

  private boolean same(List<Field> fields, SavedObjects other, int row) {
    Buffers mine = roster.buffers();
    Buffers theirs = other.roster.buffers();
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      int column = field.column();
      boolean same;
      if (field.kind().isLink()) {
        Object target = link(row, column);
        same =
            target == other.link(row, column)
                && (target == null || same(field.inner(), other, row));
      } else if (field.kind().isReference()) {
        same = mine.ref(row, column) == theirs.ref(row, column);
      } else {
        same = mine.bits(field.kind(), row, column) == theirs.bits(field.kind(), row, column);
      }
      if (!same && (field.isCompared() || field.kind() == Kind.SHARED)) {
        return false;
      }
    }
    return true;
  }
}
