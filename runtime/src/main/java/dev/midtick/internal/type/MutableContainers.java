package dev.midtick.internal.type;

import static dev.midtick.internal.type.ContainerShape.Trait.BOX;
import static dev.midtick.internal.type.ContainerShape.Trait.HASHED;
import static dev.midtick.internal.type.ContainerShape.Trait.SORTED;
import static dev.midtick.internal.type.ContainerShape.Trait.UNORDERED;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.UnaryOperator;

/** The table of the JDK's mutable containers. */
@SuppressWarnings("JdkObsolete") // Games hold these, so they must be saved.
final class MutableContainers {
  private final Map<Class<?>, Shape> shapes;

  private MutableContainers(Map<Class<?>, Shape> shapes) {
    this.shapes = shapes;
  }

  static void addTo(Map<Class<?>, Shape> shapes) {
    MutableContainers table = new MutableContainers(shapes);
    table.addSequences();
    table.addSets();
    table.addMaps();
    shapes.put(AtomicReference.class, new SpecialShapes.OfBox("AtomicReference", BOX));
    shapes.put(AtomicReferenceArray.class, new SpecialShapes.OfAtomicArray());
  }

  private void addSequences() {
    shapes.put(ArrayList.class, new ArrayListShape());
    shapes.put(Arrays.asList().getClass(), new SpecialShapes.OfFixedList());
    collection(LinkedList.class, source -> new LinkedList<>());
    collection(Vector.class, source -> new Vector<>());
    collection(Stack.class, source -> new Stack<>());
    collection(CopyOnWriteArrayList.class, source -> new CopyOnWriteArrayList<>());
    collection(ArrayDeque.class, source -> new ArrayDeque<>());
    collection(ConcurrentLinkedQueue.class, source -> new ConcurrentLinkedQueue<>());
    collection(ConcurrentLinkedDeque.class, source -> new ConcurrentLinkedDeque<>());
    collection(
        LinkedBlockingQueue.class,
        source -> new LinkedBlockingQueue<>(CollectionShape.capacity(source)));
    collection(
        LinkedBlockingDeque.class,
        source -> new LinkedBlockingDeque<>(CollectionShape.capacity(source)));
    collection(
        ArrayBlockingQueue.class,
        source -> new ArrayBlockingQueue<>(CollectionShape.capacity(source)));
    // Adding a heap's elements in array order rebuilds the same heap, ties included.
    collection(PriorityQueue.class, source -> new PriorityQueue<>(Comparators.of(source)), SORTED);
    collection(
        PriorityBlockingQueue.class,
        source -> new PriorityBlockingQueue<>(1, Comparators.of(source)),
        SORTED);
  }

  private void addSets() {
    shapes.put(TreeSet.class, new SpecialShapes.OfTreeSet());
    collection(HashSet.class, source -> new HashSet<>(), HASHED, UNORDERED);
    collection(LinkedHashSet.class, source -> new LinkedHashSet<>(), HASHED);
    collection(CopyOnWriteArraySet.class, source -> new CopyOnWriteArraySet<>(), HASHED);
    collection(
        ConcurrentHashMap.KeySetView.class,
        source -> ConcurrentHashMap.newKeySet(),
        HASHED,
        UNORDERED);
    collection(
        ConcurrentSkipListSet.class,
        source -> new ConcurrentSkipListSet<>(Comparators.of(source)),
        SORTED);
  }

  private void addMaps() {
    shapes.put(EnumMap.class, new SpecialShapes.OfEnumMap());
    map(HashMap.class, source -> new HashMap<>(), HASHED, UNORDERED);
    // A clone keeps the choice between insertion order and access order.
    map(LinkedHashMap.class, source -> ((LinkedHashMap<?, ?>) source).clone(), HASHED);
    shapes.put(Hashtable.class, new SpecialShapes.OfHashtable());
    shapes.put(IdentityHashMap.class, new SpecialShapes.OfIdentityMap());
    map(ConcurrentHashMap.class, source -> new ConcurrentHashMap<>(), HASHED, UNORDERED);
    map(TreeMap.class, source -> new TreeMap<>(Comparators.of(source)), SORTED);
    map(
        ConcurrentSkipListMap.class,
        source -> new ConcurrentSkipListMap<>(Comparators.of(source)),
        SORTED);
  }

  private void collection(
      Class<?> type, UnaryOperator<Object> create, ContainerShape.Trait... traits) {
    shapes.put(
        type,
        new CollectionShape(type.getSimpleName(), (source, items) -> create.apply(source), traits));
  }

  private void map(Class<?> type, UnaryOperator<Object> create, ContainerShape.Trait... traits) {
    shapes.put(
        type, new MapShape(type.getSimpleName(), (source, items) -> create.apply(source), traits));
  }
}
