package dev.midtick.internal.snapshot;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Field;
import dev.midtick.internal.Kind;
import dev.midtick.internal.Layout;
import dev.midtick.internal.array.Pool;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.track.ClassTable;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ActionPools;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.TypeRegistry;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The saved fields of all objects of one class. */
public final class SavedObjects extends SavedTable {
  private static final PrimitivePage[] NO_PRIMITIVES = {};
  private static final ValuePage[] NO_VALUES = {};

  private final Store store;
  private final ClassShape shape;
  private @Nullable PrimitivePage[] primitives = NO_PRIMITIVES;

  /** Empty for a class with no field that holds a value or a shared object. */
  private @Nullable ValuePage[] values = NO_VALUES;

  static final class Store extends TableStore {
    final ClassTable classes;
    final TypeInfo type;
    final int valueWidth;
    final Pool<PrimitivePage> primitivePool;
    final Pool<ValuePage> valuePool;

    // The page that is being saved, whose values are copied when the first of them differs.
    private @Nullable ValuePage[] valuePages = NO_VALUES;
    private int page;
    final Supplier<@Nullable Object[]> ownValues = this::ownValues;

    private final @Nullable ActionPools actionPools;
    private final Predicate<Object> isSaved;

    Store(ClassTable table) {
      super(table);
      classes = table;
      type = TypeInfo.of(table.shape());
      actionPools = ActionPools.of(table.shape().type());
      isSaved = table::isInGraph;
      Layout layout = table.shape().layout();
      valueWidth = layout.refs();
      primitivePool =
          new Pool<>(Table.PAGE_ROWS, (home, rows) -> new PrimitivePage(home, rows, layout));
      valuePool =
          new Pool<>(Table.PAGE_ROWS, (home, rows) -> new ValuePage(home, rows, layout.refs()));
    }

    @Override
    void prepare(TypeRegistry types, Object root) {
      for (int row = 0; actionPools != null && row < table.count(); row++) {
        Object action = table.objects()[row];
        if (action != null) {
          actionPools.detach(action, isSaved);
        }
      }
    }

    private @Nullable Object[] ownValues() {
      ValuePage shared = Pages.get(valuePages, page);
      ValuePage own = Pages.writable(valuePages, page, valuePool, shared.rows);
      System.arraycopy(shared.refs, 0, own.refs, 0, shared.rows * valueWidth);
      own.rows = shared.rows;
      return own.refs;
    }

    @Override
    SavedTable newSavedTable() {
      return new SavedObjects(this);
    }

    @Override
    void clear() {
      super.clear();
      primitivePool.clear();
      valuePool.clear();
    }
  }

  private SavedObjects(Store store) {
    super(store);
    this.store = store;
    shape = store.classes.shape();
  }

  /** Returns the class. */
  public ClassShape shape() {
    return shape;
  }

  @Override
  public TypeInfo type() {
    return store.type;
  }

  /** Returns how many edges each of the {@link #rows} has. */
  public int edgeWidth() {
    return store.classes.edgeWidth();
  }

  /** Returns false if the part in this link is there in every row. */
  public boolean mayLackPart(int column) {
    return column < shape.keptLinks()
        ? store.classes.hadNullPart()
        : store.classes.hadNullFinalPart();
  }

  /** Returns the fields of a page, other than links. Ask again after reading another snapshot. */
  public Buffers buffers(int page) {
    Buffers buffers = Pages.get(primitives, page).buffers;
    if (store.valueWidth > 0) {
      buffers.borrowRefs(Pages.get(values, page).refs, null);
    }
    return buffers;
  }

  /** Returns what a link of a row of the whole table pointed at. */
  public @Nullable Object link(int row, int column) {
    if (column < shape.keptLinks()) {
      return rows(pageOf(row)).links[inPage(row) * shape.keptLinks() + column];
    }
    Object holder = object(row);
    return holder == null ? null : shape.link(holder, column);
  }

  @Override
  public void addAnyOrderTables(Set<Object> out) {
    for (int page = 0; page < pageCount(); page++) {
      AnyOrderTables.add(shape, rows(page).objects, rows(page).count, out);
    }
  }

  @Override
  void resize(int pages) {
    super.resize(pages);
    primitives = Pages.resize(primitives, pages);
    values = Pages.resize(values, store.valueWidth > 0 ? pages : 0);
  }

  @Override
  void saveValues(@Nullable SavedTable other) {
    SavedObjects like = (SavedObjects) other;
    for (int page = 0; page < pageCount(); page++) {
      SavedRows rows = rows(page);
      PrimitivePage own = Pages.writable(primitives, page, store.primitivePool, rows.count);
      own.start(rows, rows.hasEmptyRows || store.classes.hadNullPart());
      if (store.valueWidth > 0) {
        lendValues(page, like == null ? null : Pages.orNull(like.values, page), own.buffers);
      }
      shape.save(rows.objects, rows.count, own.buffers);
      // A page that has changed mostly differs at once, so the comparison costs it nothing.
      PrimitivePage earlier = like == null ? null : Pages.orNull(like.primitives, page);
      if (earlier != null && earlier.matches(own)) {
        Pages.share(primitives, page, earlier);
      }
    }
  }

  /** Starts from values that were saved before, since storing a reference is slow. */
  private void lendValues(int page, @Nullable ValuePage earlier, Buffers buffers) {
    SavedRows rows = rows(page);
    if (earlier != null && earlier.rows == rows.count) {
      Pages.share(values, page, earlier);
    }
    ValuePage start = values[page];
    if (start == null || start.rows != rows.count) {
      start = Pages.writable(values, page, store.valuePool, rows.count);
      start.forget();
      start.rows = rows.count;
    }
    boolean shared = !start.isWritable(rows.count);
    if (shared) {
      store.valuePages = values;
      store.page = page;
    }
    buffers.borrowRefs(start.refs, shared ? store.ownValues : null);
    if (rows.hasEmptyRows && start.version != rows.version) {
      for (int row = 0; row < rows.count; row++) {
        for (int i = 0; rows.ids[row] == 0 && i < store.valueWidth; i++) {
          buffers.keep(row * store.valueWidth + i, null);
        }
      }
    }
    Pages.get(values, page).version = rows.version;
  }

  @Override
  public void restore(ContainerRestorer containers) {
    for (int page = 0; page < pageCount(); page++) {
      SavedRows rows = rows(page);
      shape.restore(rows.objects, rows.count, buffers(page), rows.links);
    }
  }

  @Override
  boolean surelySameValues(SavedTable table, int page) {
    SavedObjects other = (SavedObjects) table;
    PrimitivePage mine = Pages.get(primitives, page);
    PrimitivePage theirs = Pages.get(other.primitives, page);
    int rows = rows(page).count;
    if (mine != theirs && !mine.buffers.samePrimitives(theirs.buffers, rows)) {
      return false;
    }
    return store.valueWidth == 0
        || values[page] == other.values[page]
        || Refs.same(
            Pages.get(values, page).refs,
            0,
            Pages.get(other.values, page).refs,
            0,
            rows * store.valueWidth);
  }

  @Override
  boolean sameRow(int row, SavedTable other, int otherRow) {
    return same(store.type.fields(), row, (SavedObjects) other, otherRow);
  }

  private boolean same(List<Field> fields, int row, SavedObjects other, int otherRow) {
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      boolean same =
          field.kind().isReference()
              ? value(row, field) == other.value(otherRow, field)
                  && same(field.inner(), row, other, otherRow)
              : bits(row, field) == other.bits(otherRow, field);
      if (!same && (field.isCompared() || field.kind() == Kind.SHARED)) {
        return false;
      }
    }
    return true;
  }

  @Override
  int size(int row) {
    return store.type.fields().size() + (store.type.hasContents() ? 1 : 0);
  }

  @Override
  Kind kind(int row, int slot) {
    return slot < store.type.fields().size() ? store.type.fields().get(slot).kind() : Kind.LINK;
  }

  @Override
  long bits(int row, int slot) {
    return bits(row, store.type.fields().get(slot));
  }

  /** Reads a field of the class, or of one of its parts. */
  long bits(int row, Field field) {
    return Pages.get(primitives, pageOf(row))
        .buffers
        .bits(field.kind(), inPage(row), field.column());
  }

  @Override
  @Nullable Object value(int row, int slot) {
    return slot < store.type.fields().size() ? value(row, store.type.fields().get(slot)) : null;
  }

  private @Nullable Object value(int row, Field field) {
    return field.kind().isLink()
        ? link(row, field.column())
        : Pages.get(values, pageOf(row)).refs[inPage(row) * store.valueWidth + field.column()];
  }

  @Override
  int edge(int row, int slot) {
    Field field = store.type.fields().get(slot);
    return field.kind().isLink() && field.column() < edgeWidth()
        ? rows(pageOf(row)).edges[inPage(row) * edgeWidth() + field.column()]
        : 0;
  }
}
