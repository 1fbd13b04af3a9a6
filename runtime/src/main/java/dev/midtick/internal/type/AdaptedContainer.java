package dev.midtick.internal.type;

import dev.midtick.adapter.ContainerAdapter;
import dev.midtick.adapter.ContainerAdapter.Trait;
import dev.midtick.internal.TypeTable;
import dev.midtick.internal.array.Refs;
import org.jspecify.annotations.Nullable;

/** The shape of the objects of a {@link ContainerAdapter}. */
public class AdaptedContainer extends ContainerShape {
  final ContainerAdapter<Object> adapter;

  private final ContainerAdapter.@Nullable Comparing<Object> comparing;
  private final @Nullable EditingAdapter<Object> editing;
  private final @Nullable HashTableAdapter<Object> table;
  private final ItemRange range = new ItemRange();

  @SuppressWarnings("unchecked") // The processor has checked the adapter's type argument.
  AdaptedContainer(TypeTable.ByContainerAdapter entry) {
    super(entry.name(), entry.traits().toArray(new Trait[0]));
    adapter = (ContainerAdapter<Object>) entry.adapter();
    comparing = adapter instanceof ContainerAdapter.Comparing<Object> fast ? fast : null;
    editing = adapter instanceof EditingAdapter<Object> editor ? editor : null;
    table = adapter instanceof HashTableAdapter<Object> hashed ? hashed : null;
  }

  /**
   * Returns the adapter. Test it with {@code instanceof}, or R8 may merge its class with another.
   */
  public final ContainerAdapter<?> adapter() {
    return adapter;
  }

  @Override
  public void read(Object container, Items out) {
    try {
      adapter.read(container, out);
    } catch (RuntimeException e) {
      throw UnsavableException.from(e, adapter, "read");
    }
  }

  @Override
  public final boolean holds(
      Object container, @Nullable Object[] items, int from, int size, Items scratch) {
    if (comparing == null) {
      return readsAs(container, items, from, size, scratch);
    }
    try {
      return comparing.holds(container, items, from, size);
    } catch (RuntimeException e) {
      throw UnsavableException.from(e, adapter, "holds");
    }
  }

  final boolean readsAs(
      Object container, @Nullable Object[] items, int from, int size, Items scratch) {
    try {
      read(container, scratch);
      return scratch.size() == size && same(scratch.array(), items, from, size);
    } finally {
      scratch.clear();
    }
  }

  /** Returns whether what was just read starts with a range of {@code items}. */
  boolean same(@Nullable Object[] read, @Nullable Object[] items, int from, int size) {
    return Refs.same(read, 0, items, from, size);
  }

  @Override
  public void write(Object container, @Nullable Object[] items, int from, int size) {
    try {
      adapter.write(container, range.over(items, from, size));
    } catch (RuntimeException e) {
      // Callers expect this of a view, and report it if the container behind does not settle it.
      boolean readOnly = e instanceof UnsupportedOperationException && has(Trait.VIEW);
      throw readOnly ? e : failure(e, "write");
    } finally {
      range.release();
    }
  }

  @Override
  public final Object create(Object source, @Nullable Object[] items) {
    return create(source, companion(source), items);
  }

  @Override
  public final Object createWith(Object source, Object companion) {
    return create(source, companion, new Object[0]);
  }

  Object create(Object source, @Nullable Object settings, @Nullable Object[] items) {
    return createFrom(settings, items);
  }

  /** Returns a new container with these settings, on the terms of {@link #create}. */
  public final Object createFrom(@Nullable Object settings, @Nullable Object[] items) {
    boolean takesItems = has(Trait.IMMUTABLE) || has(Trait.VIEW);
    try {
      return adapter.create(settings, range.over(items, 0, takesItems ? items.length : 0));
    } catch (RuntimeException e) {
      throw UnsavableException.from(e, adapter, "create");
    } finally {
      range.release();
    }
  }

  @Override
  public final boolean fits(Object source, Object target) {
    try {
      return adapter.fits(source, target) && bothOrNeitherAreViews(source, target);
    } catch (RuntimeException e) {
      throw UnsavableException.from(e, adapter, "fits");
    }
  }

  @Override
  public final @Nullable Object companion(Object container) {
    try {
      return adapter.settings(container);
    } catch (RuntimeException e) {
      throw UnsavableException.from(e, adapter, "settings");
    }
  }

  @Override
  public final boolean bothOrNeitherAreViews(Object a, Object b) {
    return isView(a) == isView(b);
  }

  /** Returns whether a container of a plain class shows a part of another. */
  public final boolean isView(Object container) {
    try {
      return adapter.isView(container);
    } catch (RuntimeException e) {
      throw UnsavableException.from(e, adapter, "isView");
    }
  }

  @Override
  public final int lostKeys(Object container, @Nullable Object[] items, int from, int size) {
    int lost = 0;
    try {
      for (int i = 0, step = step(); i < size; i += step) {
        if (!adapter.finds(container, items[from + i])) {
          lost = (31 * lost + i) << 1 | 1;
        }
      }
      return lost;
    } catch (RuntimeException e) {
      throw failure(e, "finds");
    }
  }

  @Override
  public final boolean edit(Object container, @Nullable Object[] items, int size) {
    if (editing == null) {
      return false;
    }
    try {
      editing.edit(container, range.over(items, 0, size));
    } catch (UnsupportedOperationException readOnlyView) {
      return false;
    } catch (RuntimeException e) {
      throw failure(e, "edit");
    } finally {
      range.release();
    }
    return true;
  }

  @Override
  public final boolean hasBuckets() {
    return table != null;
  }

  @Override
  public final int buckets(Object container) {
    return table == null ? 0 : table.buckets(container);
  }

  @Override
  public final boolean makesTrees(Object container) {
    return table != null && table.makesTrees(container);
  }

  /** Explains what a method that places or looks up keys threw. The JDK's calls the game's code. */
  UnsavableException failure(RuntimeException thrown, String method) {
    return isKeyed()
        ? UnsavableException.fromKeys(thrown, name())
        : UnsavableException.from(thrown, adapter, method);
  }
}
