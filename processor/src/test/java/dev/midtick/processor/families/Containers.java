package dev.midtick.processor.families;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingDeque;

/** Makes an empty JDK container, of any class that suits a declared type and its keys. */
@SuppressWarnings("JdkObsolete") // Games hold these.
final class Containers {
  private Containers() {}

  static Object create(Class<?> declared, Class<?> key, Random random) {
    List<Object> choices = new ArrayList<>();
    if (declared == PriorityQueue.class) {
      Collections.addAll(
          choices, new PriorityQueue<>(), new PriorityQueue<>(Collections.reverseOrder()));
    } else if (declared == EnumSet.class) {
      choices.add(ofEnum(key, false));
    } else if (declared == Set.class || declared == Map.class) {
      addKeyed(choices, key);
    } else {
      Collections.addAll(
          choices,
          new ArrayList<>(),
          new ArrayList<>(),
          new LinkedList<>(),
          new Vector<>(),
          new Stack<>(),
          new CopyOnWriteArrayList<>(),
          new ArrayDeque<>(),
          new ConcurrentLinkedDeque<>(),
          new ConcurrentLinkedQueue<>(),
          new LinkedBlockingDeque<>());
    }
    choices.removeIf(choice -> !declared.isInstance(choice));
    return choices.get(random.nextInt(choices.size()));
  }

  private static void addKeyed(List<Object> choices, Class<?> key) {
    Collections.addAll(
        choices,
        new HashSet<>(),
        new LinkedHashSet<>(),
        ConcurrentHashMap.newKeySet(),
        new HashMap<>(),
        new LinkedHashMap<>(),
        new Hashtable<>(),
        new ConcurrentHashMap<>());
    if (key.isEnum()) {
      Collections.addAll(choices, ofEnum(key, false), ofEnum(key, true));
    }
    if (Walk.isPlain(key)) {
      Collections.addAll(
          choices,
          new TreeSet<>(),
          new ConcurrentSkipListSet<>(),
          new TreeMap<>(Collections.reverseOrder()),
          new ConcurrentSkipListMap<>());
    } else {
      choices.add(new IdentityHashMap<>());
    }
  }

  @SuppressWarnings("unchecked") // The caller passes an enum.
  private static <E extends Enum<E>> Object ofEnum(Class<?> key, boolean map) {
    return map ? new EnumMap<E, Object>((Class<E>) key) : EnumSet.noneOf((Class<E>) key);
  }

  /** Returns an immutable container with the same items, or the same one if it has no such form. */
  static Object frozen(Object container, Class<?> declared) {
    if (declared == Map.class) {
      return Map.copyOf((Map<?, ?>) container);
    } else if (declared == Set.class) {
      return Set.copyOf((Collection<?>) container);
    }
    return declared == List.class ? List.copyOf((Collection<?>) container) : container;
  }
}
