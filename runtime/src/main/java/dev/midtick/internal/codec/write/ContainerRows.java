package dev.midtick.internal.codec.write;

import dev.midtick.adapter.ContainerAdapter.Trait;
import dev.midtick.internal.array.Hashes;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.codec.names.ClassNames;
import dev.midtick.internal.copy.ArrayViews;
import dev.midtick.internal.snapshot.SavedContainers;
import dev.midtick.internal.track.Contents;
import dev.midtick.internal.type.AdaptedContainer;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.GlobalPools;
import dev.midtick.internal.type.UnsavableException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Moves containers and arrays of references from a snapshot into their tables. */
final class ContainerRows {
  private static final Class<?> FIXED_LIST = Arrays.asList().getClass();

  private final Draft draft;
  private final StoredState state;
  private final LeafNodes leaves;
  private final ObjectNodes objects;
  private final Map<Class<?>, StoredTable> arrayTables = new HashMap<>();
  private final Map<Class<?>, Boolean> nameableArrays = new HashMap<>();
  private final Map<StoredTable, ContainerShape> shapes = new LinkedHashMap<>();
  private final Map<List<Integer>, Boolean> creatable = new HashMap<>();
  private final List<SavedContainers> arraysAndFixedLists = new ArrayList<>();

  ContainerRows(Draft draft, LeafNodes leaves, ObjectNodes objects) {
    this.draft = draft;
    state = draft.state;
    this.leaves = leaves;
    this.objects = objects;
  }

  /** Gives containers their nodes. They stay empty until {@link #fill}. */
  void add(SavedContainers saved) {
    ContainerShape shape = (ContainerShape) saved.type().shape();
    if (shape.isArray() || shape == draft.types.adaptedShapeOf(FIXED_LIST)) {
      arraysAndFixedLists.add(saved);
    }
    StoredTable own = shape.isArray() ? null : tableOf(shape);
    saved.forEach(
        (live, id, row) ->
            draft.assign(id, state.add(own != null ? own : arrayTable(live.getClass()))));
  }

  void fill(SavedContainers saved) {
    saved.forEach(
        (live, id, row) -> {
          int node = draft.nodeOf(id);
          int[] items = itemsOf(saved.contents(row));
          state.setList(node, items);
          if (live instanceof IdentityHashMap && hasEqualKeys(items)) {
            draft.refusals.put(
                node,
                "two of its keys are equal values, which a file holds as one. Use a LinkedHashMap,"
                    + " or keys of a class that is no immutable record, string or box.");
          }
          if (saved.type().shape() instanceof AdaptedContainer shape) {
            setSettings(node, settingsOf(shape, live, state.table(node)));
          } else if (!nameableArrays.computeIfAbsent(live.getClass(), draft.nameable::knows)) {
            draft.refusals.put(node, leaves.unknownClass(live.getClass()));
          }
        });
  }

  private static boolean hasEqualKeys(int[] entries) {
    int keys = entries.length / 2;
    return IntStream.range(0, keys).map(i -> entries[2 * i]).distinct().count() < keys;
  }

  private StoredTable tableOf(ContainerShape shape) {
    StoredTable table =
        state.containers(
            shape.has(Trait.MAP) ? Form.MAP : Form.COLLECTION, draft.types.adapterName(shape));
    shapes.put(table, shape);
    GlobalPools pools = draft.types.globalPools();
    if ((shape.has(Trait.UNORDERED) && !shape.has(Trait.VIEW))
        || (pools != null && shape == pools.tableShape())) {
      draft.unorderedTables.put(table, shape.step());
    }
    return table;
  }

  private StoredTable arrayTable(Class<?> type) {
    return arrayTables.computeIfAbsent(
        type, unused -> state.containers(Form.ARRAY, ClassNames.nameOf(type)));
  }

  private int[] itemsOf(Contents contents) {
    int[] items = new int[contents.size()];
    for (int slot = 0; slot < items.length; slot++) {
      int edge = contents.edges()[slot];
      items[slot] = edge != 0 ? draft.nodeOf(edge) : leaves.nodeOf(contents.items()[slot], false);
    }
    return items;
  }

  private void setSettings(int container, int settings) {
    state.table(container).columns()[1].set(state.row(container), settings);
  }

  private int settingsOf(AdaptedContainer shape, Object live, StoredTable table) {
    Object settings = shape.companion(live);
    if (live instanceof ConcurrentHashMap.KeySetView<?, ?> keys) {
      boolean isView = shape.isView(live) || objects.nodeOf(keys.getMap()) != 0;
      return isView ? draft.addEmpty(Form.SUPPLIED) : 0;
    } else if (shape.isView(live)) {
      return draft.addEmpty(Form.SUPPLIED);
    } else if (settings instanceof EnumMap<?, ?> empty) {
      return keyClassOf(empty);
    }
    int node = leaves.settingsOf(settings);
    boolean mayRefuse = shape.has(Trait.VIEW) || live instanceof ThreadLocal;
    return !mayRefuse
            || creatable.computeIfAbsent(
                List.of(table.index(), node), unused -> canCreate(shape, settings))
        ? node
        : draft.addEmpty(Form.SUPPLIED);
  }

  private static boolean canCreate(AdaptedContainer shape, @Nullable Object settings) {
    try {
      shape.createFrom(settings, new Object[0]);
      return true;
    } catch (UnsavableException onlyItsHolderCan) {
      return false;
    }
  }

  /** An empty map shows the class of its keys only by refusing those of any other. */
  @SuppressWarnings("unchecked") // The map is a clone, and checks each key.
  private int keyClassOf(EnumMap<?, ?> empty) {
    for (Class<?> type : draft.names.classes().enums()) {
      try {
        for (Object key : type.getEnumConstants()) {
          ((Map<Object, @Nullable Object>) (Map<?, ?>) empty).put(key, null);
          return leaves.nodeOf(type, false);
        }
      } catch (ClassCastException otherEnum) {
        // Try the next.
      }
    }
    return draft.addEmpty(Form.SUPPLIED);
  }

  /** Gives each of these views the list that it shows. */
  void attach(Map<Integer, Integer> views) {
    views.forEach(this::setSettings);
  }

  /** Gives each result of {@code Arrays.asList} that shows an array of the state that array. */
  void findArrayViews() {
    if (arraysAndFixedLists.size() < 2) {
      return;
    }
    Map<Integer, Object> live = new HashMap<>();
    List<Integer> lists = new ArrayList<>();
    List<Integer> arrays = new ArrayList<>();
    for (SavedContainers saved : arraysAndFixedLists) {
      saved.forEach(
          (object, id, row) -> {
            live.put(draft.nodeOf(id), object);
            (object instanceof List ? lists : arrays).add(draft.nodeOf(id));
          });
    }
    ArrayViews views =
        new ArrayViews(lists, () -> arrays, node -> Objects.requireNonNull(live.get(node)));
    for (int list : lists) {
      if (views.arrayOf(list) != 0) {
        setSettings(list, views.arrayOf(list));
      } else if (views.isUnclear(list)) {
        setSettings(list, draft.addEmpty(Form.SUPPLIED));
      }
    }
  }

  /**
   * A view that may be showing another container of the state must come from a constructor, since
   * nothing tells which one that is.
   */
  void findAttachedViews() {
    if (shapes.values().stream().noneMatch(shape -> shape.has(Trait.VIEW))) {
      return;
    }
    Set<Long> signatures = new HashSet<>();
    shapes.forEach(
        (table, shape) -> {
          boolean canChange = !shape.has(Trait.VIEW) && !shape.has(Trait.IMMUTABLE);
          for (int row = 0; canChange && row < table.count(); row++) {
            int[] items = table.first().nodes(row);
            signatures.add(signature(items, 0, 1));
            signatures.add(signature(items, 0, shape.step()));
            signatures.add(signature(items, shape.step() - 1, shape.step()));
          }
        });
    shapes.forEach(
        (table, shape) -> {
          for (int row = 0; shape.has(Trait.VIEW) && row < table.count(); row++) {
            if (!state.is(state.settings(table.node(row)), Form.COLLECTION)
                && signatures.contains(signature(table.first().nodes(row), 0, 1))) {
              setSettings(table.node(row), draft.addEmpty(Form.SUPPLIED));
            }
            // What such a view holds follows from its container, in whose order it comes.
            if (shape.has(Trait.UNORDERED)
                && state.is(state.settings(table.node(row)), Form.SUPPLIED)) {
              int[] items = table.first().nodes(row);
              draft.unorderedArrays.put(table.node(row), Entries.of(items, shape.step()));
            }
          }
        });
  }

  private static long signature(int[] items, int first, int step) {
    long sum = 0;
    for (int slot = first; slot < items.length; slot += step) {
      sum += Hashes.mix(0, items[slot]);
    }
    return sum;
  }
}
