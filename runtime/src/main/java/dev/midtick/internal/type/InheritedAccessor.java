package dev.midtick.internal.type;

import static java.util.stream.Collectors.toList;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.CacheLog;
import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.Field;
import dev.midtick.internal.Layout;
import dev.midtick.internal.Links;
import dev.midtick.internal.array.Refs;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Runs the generated code of a class on objects of a subclass that has none. That code knows the
 * width of its own rows, so it works on narrow rows, which are copied to and from the subclass's.
 */
final class InheritedAccessor extends ClassAccessor {
  private final ClassShape parent;
  private final Layout wide;
  private final int addedLinks;
  private final Buffers narrow;
  private @Nullable Object[] narrowLinks = {};

  InheritedAccessor(ClassShape parent, OpenColumns own) {
    super(
        parent.fields().stream()
            .map(field -> moved(field, parent, own.links.size()))
            .collect(toList()),
        parent.blends());
    this.parent = parent;
    wide = own.layout();
    addedLinks = own.links.size();
    narrow = new Buffers(parent.layout());
  }

  /**
   * The columns of final parts follow the kept links, and so make way for those of the subclass.
   */
  private static Field moved(Field field, ClassShape parent, int addedLinks) {
    return field.kind().isLink() && field.column() >= parent.keptLinks()
        ? field.movedTo(field.column() + addedLinks)
        : field;
  }

  @Override
  public void track(@Nullable Object[] objects, int count, Links links) {
    int kept = parent.keptLinks();
    for (int row = 0; row < count; row++) {
      Object object = objects[row];
      for (int column = 0; object != null && column < kept; column++) {
        if (!parent.linkField(column).isFinal()) {
          links.see(row * (kept + addedLinks) + column, parent.link(object, column));
        }
      }
    }
  }

  @Override
  public void save(@Nullable Object[] objects, int count, Buffers out) {
    narrow.reserve(count);
    // Generated code leaves the columns of a missing part alone.
    narrow.clearPrimitives(0, count);
    parent.save(objects, count, narrow);
    for (int row = 0; row < count; row++) {
      if (objects[row] != null) {
        copyRow(row, narrow, parent.layout(), out, wide);
      }
    }
    Arrays.fill(narrow.refs, 0, count * parent.layout().refs(), null);
  }

  @Override
  public void restore(@Nullable Object[] objects, int count, Buffers in, @Nullable Object[] links) {
    int kept = parent.keptLinks();
    narrow.reserve(count);
    narrowLinks = Refs.reserve(narrowLinks, count * kept);
    for (int row = 0; row < count; row++) {
      copyRow(row, in, wide, narrow, parent.layout());
      System.arraycopy(links, row * (kept + addedLinks), narrowLinks, row * kept, kept);
    }
    parent.restore(objects, count, narrow, narrowLinks);
    Arrays.fill(narrow.refs, 0, count * parent.layout().refs(), null);
    Arrays.fill(narrowLinks, 0, count * kept, null);
  }

  @Override
  public void restoreFinals(@Nullable Object[] objects, int count, Buffers in) {
    narrow.reserve(count);
    for (int row = 0; row < count; row++) {
      copyRow(row, in, wide, narrow, parent.layout());
    }
    for (ClassAccessor slice : parent.slices()) {
      slice.restoreFinals(objects, count, narrow);
    }
    Arrays.fill(narrow.refs, 0, count * parent.layout().refs(), null);
  }

  private void copyRow(int row, Buffers in, Layout from, Buffers out, Layout to) {
    Layout own = parent.layout();
    System.arraycopy(in.ints, row * from.ints(), out.ints, row * to.ints(), own.ints());
    System.arraycopy(in.longs, row * from.longs(), out.longs, row * to.longs(), own.longs());
    System.arraycopy(in.floats, row * from.floats(), out.floats, row * to.floats(), own.floats());
    System.arraycopy(
        in.doubles, row * from.doubles(), out.doubles, row * to.doubles(), own.doubles());
    for (int column = 0; column < own.refs(); column++) {
      out.keep(row * to.refs() + column, in.refs[row * from.refs() + column]);
    }
  }

  @Override
  public void copy(Object[] sources, Object[] targets, int count) {
    for (ClassAccessor slice : parent.slices()) {
      slice.copy(sources, targets, count);
    }
  }

  @Override
  public void lerp(Object[] froms, Object[] tos, float alpha, Object[] outs, int first, int end) {
    for (ClassAccessor slice : parent.slices()) {
      slice.lerp(froms, tos, alpha, outs, first, end);
    }
  }

  @Override
  public void readPose(@Nullable Object[] objects, int count, Buffers out) {
    parent.readPose(objects, count, out);
  }

  @Override
  public void writePose(@Nullable Object[] objects, int count, Buffers in, boolean exact) {
    parent.writePose(objects, count, in, exact);
  }

  @Override
  public void keepCaches(Object object, CacheLog log) {
    for (ClassAccessor slice : parent.slices()) {
      slice.keepCaches(object, log);
    }
  }

  @Override
  public @Nullable Object link(Object object, int column) {
    return parent.link(object, inParent(column));
  }

  @Override
  public void setLink(Object object, int column, @Nullable Object target) {
    parent.setLink(object, inParent(column), target);
  }

  private int inParent(int column) {
    return column < parent.keptLinks() ? column : column - addedLinks;
  }

  @Override
  public @Nullable String differingFinal(Object a, Object b) {
    return parent.differingFinal(a, b);
  }

  @Override
  public @Nullable Object[] constants() {
    return Arrays.stream(parent.slices())
        .flatMap(slice -> Arrays.stream(slice.constants()))
        .toArray();
  }

  @Override
  public boolean renewed(Object a, Object b) {
    return parent.renewed(a, b);
  }

  @Override
  public boolean jumped(Object a, Object b) {
    return parent.jumped(a, b);
  }
}
