package dev.midtick.internal.type.jdk;

import static dev.midtick.adapter.ContainerAdapter.Trait.BOX;
import static dev.midtick.adapter.ContainerAdapter.Trait.SORTED;

import dev.midtick.adapter.Adapts;
import dev.midtick.adapter.ContainerAdapter;
import dev.midtick.adapter.ItemSink;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Stack;
import java.util.Vector;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The adapters of the JDK's mutable lists, queues and references. */
@SuppressWarnings({"JdkObsolete", "NonApiType"}) // Games hold exactly these classes.
public final class Sequences {
  private Sequences() {}

  /** Adapts {@link ArrayList}, which is common enough to deserve its own loops. */
  @Adapts(ArrayList.class)
  public static final class OfArrayList extends CollectionAdapter<ArrayList<@Nullable Object>>
      implements ContainerAdapter.Comparing<ArrayList<@Nullable Object>> {
    /** For generated code. */
    public OfArrayList() {
      super(settings -> new ArrayList<>());
    }

    @Override
    public boolean holds(
        ArrayList<@Nullable Object> list, @Nullable Object[] items, int from, int size) {
      if (list.size() != size) {
        return false;
      }
      for (int i = 0; i < size; i++) {
        if (list.get(i) != items[from + i]) {
          return false;
        }
      }
      return true;
    }

    @Override
    public void write(ArrayList<@Nullable Object> list, List<@Nullable Object> items) {
      int size = items.size();
      while (list.size() > size) {
        list.remove(list.size() - 1);
      }
      int kept = list.size();
      for (int i = 0; i < kept; i++) {
        Object item = items.get(i);
        if (list.get(i) != item) {
          list.set(i, item);
        }
      }
      list.ensureCapacity(size);
      for (int i = kept; i < size; i++) {
        list.add(items.get(i));
      }
    }
  }

  /** Adapts the result of {@code Arrays.asList}: its elements can change, but not its size. */
  @Adapts(byName = "java.util.Arrays$ArrayList", name = "Arrays.asList")
  public static final class OfFixedList extends CollectionAdapter<List<@Nullable Object>> {
    /** For generated code. */
    public OfFixedList() {
      super(size -> Arrays.asList(new Object[Settings.number(size)]));
    }

    @Override
    public Object settings(List<@Nullable Object> list) {
      return list.size();
    }

    @Override
    public void write(List<@Nullable Object> list, List<@Nullable Object> items) {
      for (int i = 0; i < items.size(); i++) {
        list.set(i, items.get(i));
      }
    }
  }

  /** Adapts {@link LinkedList}. */
  @Adapts(LinkedList.class)
  public static final class OfLinkedList extends CollectionAdapter<LinkedList<@Nullable Object>> {
    /** For generated code. */
    public OfLinkedList() {
      super(settings -> new LinkedList<>());
    }
  }

  /** Adapts {@link Vector}. */
  @Adapts(Vector.class)
  public static final class OfVector extends CollectionAdapter<Vector<@Nullable Object>> {
    /** For generated code. */
    public OfVector() {
      super(settings -> new Vector<>());
    }
  }

  /** Adapts {@link Stack}. */
  @Adapts(Stack.class)
  public static final class OfStack extends CollectionAdapter<Stack<@Nullable Object>> {
    /** For generated code. */
    public OfStack() {
      super(settings -> new Stack<>());
    }
  }

  /** Adapts {@link CopyOnWriteArrayList}. */
  @Adapts(CopyOnWriteArrayList.class)
  public static final class OfCopyOnWriteArrayList
      extends CollectionAdapter<CopyOnWriteArrayList<@Nullable Object>> {
    /** For generated code. */
    public OfCopyOnWriteArrayList() {
      super(settings -> new CopyOnWriteArrayList<>());
    }
  }

  /** Adapts {@link ArrayDeque}. */
  @Adapts(ArrayDeque.class)
  public static final class OfArrayDeque extends CollectionAdapter<ArrayDeque<@Nullable Object>> {
    /** For generated code. */
    public OfArrayDeque() {
      super(settings -> new ArrayDeque<>());
    }
  }

  /** Adapts {@link ConcurrentLinkedQueue}. */
  @Adapts(ConcurrentLinkedQueue.class)
  public static final class OfConcurrentLinkedQueue
      extends CollectionAdapter<ConcurrentLinkedQueue<@Nullable Object>> {
    /** For generated code. */
    public OfConcurrentLinkedQueue() {
      super(settings -> new ConcurrentLinkedQueue<>());
    }
  }

  /** Adapts {@link ConcurrentLinkedDeque}. */
  @Adapts(ConcurrentLinkedDeque.class)
  public static final class OfConcurrentLinkedDeque
      extends CollectionAdapter<ConcurrentLinkedDeque<@Nullable Object>> {
    /** For generated code. */
    public OfConcurrentLinkedDeque() {
      super(settings -> new ConcurrentLinkedDeque<>());
    }
  }

  /** A queue whose setting is its capacity. */
  private abstract static class Bounded<Q extends BlockingQueue<@Nullable Object>>
      extends CollectionAdapter<Q> {
    Bounded(IntFunction<Q> factory) {
      super(capacity -> factory.apply(Settings.number(capacity)));
    }

    @Override
    public Object settings(Q queue) {
      return queue.size() + queue.remainingCapacity();
    }
  }

  /** Adapts {@link LinkedBlockingQueue}. */
  @Adapts(LinkedBlockingQueue.class)
  public static final class OfLinkedBlockingQueue
      extends Bounded<LinkedBlockingQueue<@Nullable Object>> {
    /** For generated code. */
    public OfLinkedBlockingQueue() {
      super(LinkedBlockingQueue::new);
    }
  }

  /** Adapts {@link LinkedBlockingDeque}. */
  @Adapts(LinkedBlockingDeque.class)
  public static final class OfLinkedBlockingDeque
      extends Bounded<LinkedBlockingDeque<@Nullable Object>> {
    /** For generated code. */
    public OfLinkedBlockingDeque() {
      super(LinkedBlockingDeque::new);
    }
  }

  /** Adapts {@link ArrayBlockingQueue}. */
  @Adapts(ArrayBlockingQueue.class)
  public static final class OfArrayBlockingQueue
      extends Bounded<ArrayBlockingQueue<@Nullable Object>> {
    /** For generated code. */
    public OfArrayBlockingQueue() {
      super(ArrayBlockingQueue::new);
    }
  }

  /** Adding a heap's elements in array order rebuilds the same heap, ties included. */
  @Adapts(value = PriorityQueue.class, traits = SORTED)
  public static final class OfPriorityQueue extends SortedAdapter<PriorityQueue<@Nullable Object>> {
    /** For generated code. */
    public OfPriorityQueue() {
      super(order -> new PriorityQueue<>(11, order), PriorityQueue::comparator);
    }
  }

  /** Adapts {@link PriorityBlockingQueue}. */
  @Adapts(value = PriorityBlockingQueue.class, traits = SORTED)
  public static final class OfPriorityBlockingQueue
      extends SortedAdapter<PriorityBlockingQueue<@Nullable Object>> {
    /** For generated code. */
    public OfPriorityBlockingQueue() {
      super(order -> new PriorityBlockingQueue<>(1, order), PriorityBlockingQueue::comparator);
    }
  }

  /** Adapts {@link AtomicReference}. */
  @Adapts(value = AtomicReference.class, traits = BOX)
  public static final class OfAtomicReference
      implements ContainerAdapter<AtomicReference<@Nullable Object>> {
    /** For generated code. */
    public OfAtomicReference() {}

    @Override
    public void read(AtomicReference<@Nullable Object> box, ItemSink out) {
      out.accept(box.get());
    }

    @Override
    public void write(AtomicReference<@Nullable Object> box, List<@Nullable Object> items) {
      box.set(items.get(0));
    }

    @Override
    public AtomicReference<@Nullable Object> create(
        @Nullable Object settings, List<@Nullable Object> items) {
      return new AtomicReference<>();
    }
  }

  /** Adapts {@link AtomicReferenceArray}. */
  @Adapts(AtomicReferenceArray.class)
  public static final class OfAtomicArray
      implements ContainerAdapter<AtomicReferenceArray<@Nullable Object>> {
    /** For generated code. */
    public OfAtomicArray() {}

    @Override
    public void read(AtomicReferenceArray<@Nullable Object> array, ItemSink out) {
      for (int i = 0; i < array.length(); i++) {
        out.accept(array.get(i));
      }
    }

    @Override
    public void write(AtomicReferenceArray<@Nullable Object> array, List<@Nullable Object> items) {
      for (int i = 0; i < items.size(); i++) {
        array.set(i, items.get(i));
      }
    }

    @Override
    public Object settings(AtomicReferenceArray<@Nullable Object> array) {
      return array.length();
    }

    @Override
    public AtomicReferenceArray<@Nullable Object> create(
        @Nullable Object length, List<@Nullable Object> items) {
      return new AtomicReferenceArray<>(Settings.number(length));
    }
  }
}
