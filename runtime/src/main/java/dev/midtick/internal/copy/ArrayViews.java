package dev.midtick.internal.copy;

import static java.util.stream.Collectors.toList;

import dev.midtick.internal.track.Graph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds which results of {@code Arrays.asList} show which arrays. Such a list does not give its
 * array away. So where a list and an array hold the same items, one item is changed for a moment to
 * see whether it changes in both.
 */
public final class ArrayViews {
  private static final Class<?> FIXED_LIST = Arrays.asList().getClass();
  private static final Object MARK = new Object();

  private final IntFunction<Object> objects;

  /**
   * For the id of each list that is not alone with its elements, the id of one that shares them.
   */
  private final Map<Integer, Integer> shown = new HashMap<>();

  /** Lists of nothing but null, beside an array that they may show. Only null fits in all types. */
  private final Set<Integer> doubtful = new LinkedHashSet<>();

  /** Examines the objects that stand for the ids of {@code source}: its own, or their copies. */
  ArrayViews(SourceIndex source, IntFunction<Object> objects) {
    this(idsOf(source, true), () -> idsOf(source, false), objects);
  }

  /** Examines the lists with these ids, and the arrays if there are any lists. */
  public ArrayViews(
      List<Integer> lists, Supplier<List<Integer>> arrays, IntFunction<Object> objects) {
    this.objects = objects;
    if (lists.isEmpty()) {
      return;
    }
    Set<Integer> sizes = new HashSet<>();
    Map<Long, List<Integer>> alike = new HashMap<>();
    for (int id : lists) {
      sizes.add(items(id).size());
      alike.computeIfAbsent(signature(id), unused -> new ArrayList<>()).add(id);
    }
    for (int id : arrays.get()) {
      List<Integer> group = sizes.contains(items(id).size()) ? alike.get(signature(id)) : null;
      if (group != null) {
        group.add(id);
      }
    }
    alike.values().forEach(this::examine);
  }

  private static List<Integer> idsOf(SourceIndex source, boolean lists) {
    List<Integer> ids = new ArrayList<>();
    for (Batch batch : source.batches) {
      Object first = batch.objects[0];
      if (lists ? first.getClass() == FIXED_LIST : first instanceof Object[]) {
        Arrays.stream(batch.ids).forEach(ids::add);
      }
    }
    return ids;
  }

  @SuppressWarnings("unchecked") // An item that is set is put back before anyone reads it.
  private List<@Nullable Object> items(int id) {
    Object object = objects.apply(id);
    return object instanceof Object[] array
        ? Arrays.asList(array)
        : (List<@Nullable Object>) object;
  }

  private long signature(int id) {
    long hash = 1;
    for (Object item : items(id)) {
      hash = hash * 0x9E3779B97F4A7C15L + System.identityHashCode(item) + 1;
    }
    return hash;
  }

  private void examine(List<Integer> group) {
    List<@Nullable Object> first = items(group.get(0));
    if (group.size() < 2 || first.isEmpty()) {
      return;
    }
    for (int slot = 0; slot < first.size(); slot++) {
      if (first.get(slot) != null) {
        separate(group, slot, null);
        return;
      }
    }
    List<Integer> untyped = new ArrayList<>();
    List<Integer> typedLists = new ArrayList<>();
    boolean anyTypedArray = false;
    for (int id : group) {
      if (takesAnyObject(id)) {
        untyped.add(id);
      } else if (isList(id)) {
        typedLists.add(id);
      } else {
        anyTypedArray = true;
      }
    }
    separate(untyped, 0, MARK);
    if (anyTypedArray) {
      doubtful.addAll(typedLists);
    }
  }

  private boolean takesAnyObject(int id) {
    if (!isList(id)) {
      return objects.apply(id).getClass() == Object[].class;
    }
    try {
      items(id).set(0, items(id).set(0, MARK));
      return true;
    } catch (ArrayStoreException typed) {
      return false;
    }
  }

  private boolean isList(int id) {
    return objects.apply(id) instanceof List;
  }

  /** Marks half of the lists, and goes on with those that changed and with those that did not. */
  private void separate(List<Integer> group, int slot, @Nullable Object mark) {
    List<Integer> lists = group.stream().filter(this::isList).collect(toList());
    if (group.size() < 2 || lists.isEmpty()) {
      return;
    }
    List<Integer> marked = changedWith(lists.subList(0, (lists.size() + 1) / 2), group, slot, mark);
    if (marked.size() == group.size() || lists.size() == 1) {
      marked = changedWith(lists.subList(0, 1), group, slot, mark);
      // The group has its arrays last.
      int last = marked.get(marked.size() - 1);
      marked.stream().filter(id -> id != last).forEach(id -> shown.put(id, last));
    } else {
      separate(marked, slot, mark);
    }
    Set<Integer> done = new HashSet<>(marked);
    separate(group.stream().filter(id -> !done.contains(id)).collect(toList()), slot, mark);
  }

  @SuppressWarnings("ReferenceEquality") // Items are compared by identity.
  private List<Integer> changedWith(
      List<Integer> lists, List<Integer> group, int slot, @Nullable Object mark) {
    List<@Nullable Object> before = lists.stream().map(id -> items(id).get(slot)).collect(toList());
    try {
      lists.forEach(id -> items(id).set(slot, mark));
      return group.stream().filter(id -> items(id).get(slot) == mark).collect(toList());
    } finally {
      for (int i = 0; i < lists.size(); i++) {
        items(lists.get(i)).set(slot, before.get(i));
      }
    }
  }

  /** Returns whether some list shows an array of the graph, or what another list shows. */
  boolean exist() {
    return !shown.isEmpty();
  }

  /** Returns the id of the array that the object with this id shows, or 0. */
  public int arrayOf(int id) {
    int other = shown.isEmpty() ? 0 : shown.getOrDefault(id, 0);
    return other != 0 && !isList(other) ? other : 0;
  }

  /** Returns whether a list may share its elements with something that is no array of the graph. */
  public boolean isUnclear(int id) {
    return doubtful.contains(id) || (shown.containsKey(id) && arrayOf(id) == 0);
  }

  /** Throws if it cannot be told what a list shows, unless a constructor makes its copy too. */
  void requireCertain(SourceIndex source) {
    for (int id : doubtful) {
      if (source.finalHolders[id] == 0) {
        throw failure(
            source.graph,
            id,
            "it holds only nulls, so Midtick cannot tell whether it shows an array that is state too.");
      }
    }
  }

  /** Throws unless the copies share their elements exactly as these objects do. */
  void requireSame(ArrayViews copies, Graph graph) {
    Set<Integer> ids = new HashSet<>(shown.keySet());
    ids.addAll(copies.shown.keySet());
    for (int id : ids) {
      if (!shown.getOrDefault(id, 0).equals(copies.shown.getOrDefault(id, 0))) {
        throw failure(
            graph,
            id,
            "it is a view of an array, and its copy would not show the copy of that array.");
      }
    }
  }

  private static IllegalStateException failure(Graph graph, int id, String cause) {
    return CopyErrors.at(
        graph,
        id,
        "",
        cause + " Hold only the array, or let the constructor put both in final fields.",
        null);
  }
}
