package dev.midtick.internal.type;

import dev.midtick.adapter.ContainerAdapter;
import dev.midtick.internal.TypeTable;
import dev.midtick.internal.array.Refs;
import org.jspecify.annotations.Nullable;

/** The shape of the objects of a {@link ContainerAdapter}. */
class AdaptedContainer extends ContainerShape {
  final ContainerAdapter<Object> adapter;

  private final ContainerAdapter.@Nullable Comparing<Object> comparing;
  private final ItemRange range = new ItemRange();

  @SuppressWarnings("unchecked") // The processor has checked the adapter's type argument.
  AdaptedContainer(TypeTable.ByContainerAdapter entry) {
    super(entry.name(), entry.traits().stream().map(AdaptedContainer::of).toArray(Trait[]::new));
    adapter = (ContainerAdapter<Object>) entry.adapter();
    comparing = adapter instanceof ContainerAdapter.Comparing<Object> fast ? fast : null;
  }

  private static Trait of(ContainerAdapter.Trait trait) {
    return Trait.valueOf(trait.name());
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
      throw readOnly ? e : UnsavableException.from(e, adapter, "write");
    } finally {
      range.release();
    }
  }

  @Override
  public Object create(Object source, @Nullable Object[] items) {
    Object settings = companion(source);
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
    try {
      return adapter.isView(a) == adapter.isView(b);
    } catch (RuntimeException e) {
      throw UnsavableException.from(e, adapter, "isView");
    }
  }

  @Override
  public final boolean findsAll(Object container, @Nullable Object[] items, int from, int size) {
    int step = has(Trait.MAP) ? 2 : 1;
    try {
      for (int i = from; i < from + size; i += step) {
        if (!adapter.finds(container, items[i])) {
          return false;
        }
      }
      return true;
    } catch (RuntimeException e) {
      throw UnsavableException.from(e, adapter, "finds");
    }
  }
}
