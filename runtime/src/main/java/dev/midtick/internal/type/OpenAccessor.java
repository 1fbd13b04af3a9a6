package dev.midtick.internal.type;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.Field;
import dev.midtick.internal.Kind;
import dev.midtick.internal.Links;
import dev.midtick.internal.type.OpenColumns.Column;
import dev.midtick.internal.type.open.OpenClass;
import dev.midtick.internal.type.open.OpenField;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Does for a list of fields what generated code does for a class, one field at a time. */
final class OpenAccessor extends ClassAccessor {
  private final OpenClass type;
  private final @Nullable ClassShape parent;
  private final OpenColumns columns;
  private final Column[] links;
  private final Column[] values;
  private final Predicate<Object> followsCaptured;

  /** Takes the test for a captured object that goes in a link, and so is not shared. */
  OpenAccessor(
      OpenClass type,
      @Nullable ClassShape parent,
      OpenColumns columns,
      Predicate<Object> followsCaptured) {
    super(columns.fields, List.of());
    this.type = type;
    this.parent = parent;
    this.columns = columns;
    this.followsCaptured = followsCaptured;
    links = columns.links.toArray(new Column[0]);
    values = columns.values.toArray(new Column[0]);
  }

  /** Returns the object in a column, which is null if a captured one is in its other column. */
  private @Nullable Object read(Column column, Object holder) {
    Object object = column.source().object(holder);
    boolean isElsewhere =
        object != null
            && column.source().isCaptured()
            && followsCaptured.test(object) != column.field().kind().isLink();
    return isElsewhere ? null : object;
  }

  /** A null leaves a captured field alone while the object in it belongs to its other column. */
  private void write(Column column, Object holder, @Nullable Object object) {
    if (differ(read(column, holder), object)) {
      column.source().set(holder, 0, object);
    }
  }

  private int index(Field field, int row) {
    int width = field.kind().isLink() ? columns.keptLinks() : columns.layout().width(field.kind());
    return row * width + field.column();
  }

  @Override
  public void track(@Nullable Object[] objects, int count, Links seen) {
    for (int row = 0; row < count; row++) {
      Object holder = objects[row];
      for (Column column : links) {
        if (holder != null && !column.field().isFinal()) {
          seen.see(index(column.field(), row), read(column, holder));
        }
      }
    }
  }

  @Override
  public void save(@Nullable Object[] objects, int count, Buffers out) {
    for (int row = 0; row < count; row++) {
      Object holder = objects[row];
      for (int i = 0; holder != null && i < values.length; i++) {
        OpenField source = values[i].source();
        int index = index(values[i].field(), row);
        switch (values[i].field().kind()) {
          case BOOLEAN, CHAR, INT -> out.ints[index] = (int) source.bits(holder);
          case LONG -> out.longs[index] = source.bits(holder);
          case FLOAT -> out.floats[index] = Float.intBitsToFloat((int) source.bits(holder));
          case DOUBLE -> out.doubles[index] = Double.longBitsToDouble(source.bits(holder));
          case VALUE, SHARED, LINK, PART -> out.keep(index, read(values[i], holder));
        }
      }
    }
  }

  @Override
  public void restore(@Nullable Object[] objects, int count, Buffers in, @Nullable Object[] saved) {
    for (int row = 0; row < count; row++) {
      Object holder = objects[row];
      for (int i = 0; holder != null && i < links.length; i++) {
        if (!links[i].field().isFinal()) {
          write(links[i], holder, saved[index(links[i].field(), row)]);
        }
      }
      for (int i = 0; holder != null && i < values.length; i++) {
        if (!values[i].field().isFinal()) {
          restore(values[i], holder, in, index(values[i].field(), row));
        }
      }
    }
  }

  private void restore(Column column, Object holder, Buffers in, int index) {
    if (column.field().kind().isReference()) {
      write(column, holder, in.refs[index]);
    } else {
      column.source().set(holder, rawBits(column.field(), in, index), null);
    }
  }

  @Override
  public void copy(Object[] sources, Object[] targets, int count) {
    for (Column column : values) {
      for (int i = 0; !column.field().isFinal() && i < count; i++) {
        if (column.field().kind() == Kind.SHARED) {
          write(column, targets[i], read(column, sources[i]));
        } else {
          column.source().set(targets[i], column.source().bits(sources[i]), null);
        }
      }
    }
  }

  @Override
  public @Nullable Object link(Object object, int column) {
    return read(links[column - columns.firstLink], object);
  }

  @Override
  public void setLink(Object object, int column, @Nullable Object target) {
    write(links[column - columns.firstLink], object, target);
  }

  @Override
  public @Nullable String differingFinal(Object a, Object b) {
    for (Column column : values) {
      if (column.field().isFinal()
          && (column.field().kind() == Kind.SHARED
              ? differ(read(column, a), read(column, b))
              : column.source().bits(a) != column.source().bits(b))) {
        return column.field().name();
      }
    }
    return null;
  }

  @Override
  public @Nullable Object create(Object source, @Nullable Object[] copies) throws Throwable {
    Object made =
        make(
            source, copies, column -> column.source().bits(source), column -> read(column, source));
    if (made != null && parent != null) {
      for (ClassAccessor slice : parent.slices()) {
        slice.copyFinals(source, made);
      }
    }
    return made;
  }

  @Override
  public @Nullable Object load(Buffers in, int row, @Nullable Object[] targets) throws Throwable {
    return make(
        null,
        targets,
        column -> rawBits(column.field(), in, index(column.field(), row)),
        column -> in.ref(row, column.field().column()));
  }

  private static long rawBits(Field field, Buffers in, int index) {
    return switch (field.kind()) {
      case LONG -> in.longs[index];
      case FLOAT -> Float.floatToRawIntBits(in.floats[index]);
      case DOUBLE -> Double.doubleToRawLongBits(in.doubles[index]);
      default -> in.ints[index];
    };
  }

  @Override
  public @Nullable Object blank() {
    try {
      return type.loading() == OpenClass.Loading.BLANK
          ? type.factory().create(null, new long[0], new Object[0])
          : null;
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable checked) {
      throw new IllegalStateException("Midtick cannot create a " + type.name(), checked);
    }
  }

  @Override
  public boolean initialize(@Nullable Object object, String field) {
    return parent != null && parent.slices()[0].initialize(object, field);
  }

  private @Nullable Object make(
      @Nullable Object source,
      @Nullable Object[] targets,
      ToLongFunction<Column> bitsOf,
      Function<Column, @Nullable Object> sharedOf)
      throws Throwable {
    long[] bits = new long[columns.fieldCount];
    @Nullable Object[] objects = new Object[columns.fieldCount];
    if (type.isImmutable()) {
      for (Column column : links) {
        objects[column.number()] = targets[column.field().column()];
      }
      for (Column column : values) {
        if (column.field().kind() != Kind.SHARED) {
          bits[column.number()] = bitsOf.applyAsLong(column);
        } else if (objects[column.number()] == null) {
          objects[column.number()] = sharedOf.apply(column);
        }
      }
    }
    return type.factory().create(source, bits, objects);
  }

  @Override
  public boolean finds(Object table, Object key) {
    return Objects.requireNonNull(parent).slices()[0].finds(table, key);
  }
}
