package dev.midtick.internal.type;

import java.util.Collection;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A list, set or queue that is written by clearing it and adding the items in order. */
class CollectionShape extends ContainerShape {
  private final BiFunction<Object, @Nullable Object[], Object> factory;

  CollectionShape(
      String name, BiFunction<Object, @Nullable Object[], Object> factory, Trait... traits) {
    super(name, traits);
    this.factory = factory;
  }

  @SuppressWarnings("unchecked") // Items only go back into a collection like the one they left.
  static Collection<@Nullable Object> collection(Object container) {
    return (Collection<@Nullable Object>) container;
  }

  @Override
  public void read(Object container, Items out) {
    out.fill((Collection<?>) container);
  }

  @Override
  public void write(Object container, @Nullable Object[] items, int from, int size) {
    Collection<@Nullable Object> collection = collection(container);
    collection.clear();
    for (int i = from; i < from + size; i++) {
      collection.add(items[i]);
    }
  }

  @Override
  public Object create(Object source, @Nullable Object[] items) {
    return factory.apply(source, items);
  }

  @Override
  public boolean fits(Object source, Object target) {
    return Comparators.same(source, target)
        && capacity(source) == capacity(target)
        && ContainerSettings.bothOrNeitherAreViews(source, target);
  }

  static int capacity(Object container) {
    return container instanceof BlockingQueue<?> queue && !(queue instanceof PriorityBlockingQueue)
        ? queue.size() + queue.remainingCapacity()
        : Integer.MAX_VALUE;
  }
}
