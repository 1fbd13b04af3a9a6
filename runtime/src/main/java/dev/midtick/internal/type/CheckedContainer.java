package dev.midtick.internal.type;

import dev.midtick.adapter.ContainerAdapter.Trait;
import dev.midtick.internal.TypeTable;
import org.jspecify.annotations.Nullable;

/**
 * The shape of a container whose adapter is not one of Midtick's for the JDK. It checks that the
 * adapter keeps its contract, and lets it box primitives anew each time that it reads them.
 */
final class CheckedContainer extends AdaptedContainer {
  private final Items written = new Items();

  CheckedContainer(TypeTable.ByContainerAdapter entry) {
    super(entry);
  }

  @Override
  public void read(Object container, Items out) {
    super.read(container, out);
    if (has(Trait.MAP) ? out.size() % 2 != 0 : has(Trait.BOX) && out.size() != 1) {
      throw UnsavableException.misuse(
          adapter,
          "read",
          "gave "
              + out.size()
              + " items. Give a value with each key of a MAP, and exactly one item for a BOX.");
    }
  }

  @Override
  boolean same(@Nullable Object[] read, @Nullable Object[] items, int from, int size) {
    for (int i = 0; i < size; i++) {
      if (!same(read[i], items[from + i])) {
        return false;
      }
    }
    return true;
  }

  @SuppressWarnings("ReferenceEquality") // Items are compared by identity.
  private static boolean same(@Nullable Object a, @Nullable Object b) {
    return a == b || (a != null && isBox(a) && a.equals(b));
  }

  private static boolean isBox(Object item) {
    return item instanceof Integer
        || item instanceof Long
        || item instanceof Float
        || item instanceof Double
        || item instanceof Short
        || item instanceof Character;
  }

  @Override
  public void write(Object container, @Nullable Object[] items, int from, int size) {
    super.write(container, items, from, size);
    // The others may take several passes, after which the caller checks them.
    boolean settlesAtOnce = !isKeyed() && !has(Trait.UNORDERED) && !has(Trait.VIEW);
    if (settlesAtOnce && !readsAs(container, items, from, size, written)) {
      throw UnsavableException.misuse(
          adapter,
          "write",
          "left the "
              + name()
              + " with other items than it was given, or in another order. It must replace all"
              + " items, and read must give the same objects each time. If the container hashes or"
              + " sorts them, say so in @Adapts(traits = ...).");
    }
  }

  @Override
  UnsavableException failure(RuntimeException thrown, String method) {
    return UnsavableException.from(thrown, adapter, method);
  }

  @Override
  Object create(Object source, @Nullable Object settings, @Nullable Object[] items) {
    Object made = super.create(source, settings, items);
    // These may have several forms, and share an empty object.
    return (has(Trait.IMMUTABLE) || has(Trait.VIEW)) && made != null
        ? made
        : UnsavableException.requireNew(made, source, adapter);
  }
}
