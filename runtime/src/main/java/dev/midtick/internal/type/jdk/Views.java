package dev.midtick.internal.type.jdk;

import static dev.midtick.adapter.ContainerAdapter.Trait.MAP;
import static dev.midtick.adapter.ContainerAdapter.Trait.READ_ONLY;
import static dev.midtick.adapter.ContainerAdapter.Trait.UNORDERED;
import static dev.midtick.adapter.ContainerAdapter.Trait.VIEW;

import dev.midtick.adapter.Adapts;
import dev.midtick.adapter.ContainerAdapter;
import dev.midtick.adapter.ItemSink;
import dev.midtick.adapter.UnsupportedStateException;
import dev.midtick.internal.platform.BinaryNames;
import dev.midtick.internal.type.EditingAdapter;
import dev.midtick.internal.type.HashTableAdapter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The adapters of the wrappers that {@link Collections} makes. */
public final class Views {
  private static final String UNMODIFIABLE = "java.util.Collections$Unmodifiable";
  private static final String SYNCHRONIZED = "java.util.Collections$Synchronized";

  private Views() {}

  /** A wrapper, whose setting is the name of its class. */
  private abstract static class OfCollection
      implements ContainerAdapter<Collection<@Nullable Object>> {
    @Override
    public void read(Collection<@Nullable Object> view, ItemSink out) {
      out.acceptAll(view);
    }

    @Override
    public void write(Collection<@Nullable Object> view, List<@Nullable Object> items) {
      CollectionAdapter.refill(view, items);
    }

    @Override
    public Object settings(Collection<@Nullable Object> view) {
      return BinaryNames.of(view.getClass());
    }

    @Override
    public Collection<@Nullable Object> create(
        @Nullable Object className, List<@Nullable Object> items) {
      return switch (String.valueOf(className)) {
        case UNMODIFIABLE + "List", UNMODIFIABLE + "RandomAccessList" ->
            Collections.unmodifiableList(new ArrayList<>(items));
        case SYNCHRONIZED + "List", SYNCHRONIZED + "RandomAccessList" ->
            Collections.synchronizedList(new ArrayList<>(items));
        case UNMODIFIABLE + "Set", UNMODIFIABLE + "SequencedSet" ->
            Collections.unmodifiableSet(new LinkedHashSet<>(items));
        case UNMODIFIABLE + "Collection", UNMODIFIABLE + "SequencedCollection" ->
            Collections.unmodifiableCollection(new ArrayList<>(items));
        default -> throw cannotCreate();
      };
    }
  }

  /** The same for a map. */
  private abstract static class OfMap
      implements ContainerAdapter<Map<@Nullable Object, @Nullable Object>> {
    @Override
    public void read(Map<@Nullable Object, @Nullable Object> view, ItemSink out) {
      view.forEach(out);
    }

    @Override
    public void write(Map<@Nullable Object, @Nullable Object> view, List<@Nullable Object> items) {
      MapAdapter.refill(view, items);
    }

    @Override
    public Object settings(Map<@Nullable Object, @Nullable Object> view) {
      return BinaryNames.of(view.getClass());
    }

    @Override
    public Map<@Nullable Object, @Nullable Object> create(
        @Nullable Object className, List<@Nullable Object> items) {
      return switch (String.valueOf(className)) {
        case UNMODIFIABLE + "Map", UNMODIFIABLE + "SequencedMap" ->
            Collections.unmodifiableMap(MapAdapter.refill(new LinkedHashMap<>(), items));
        default -> throw cannotCreate();
      };
    }
  }

  private static UnsupportedStateException cannotCreate() {
    return new UnsupportedStateException(
        "it wraps a container whose kind cannot be seen. Hold the container itself, or make the"
            + " field final and set it in a no-arg constructor.");
  }

  /** Adapts unmodifiable lists. */
  @Adapts(
      byName = {UNMODIFIABLE + "List", UNMODIFIABLE + "RandomAccessList"},
      name = "list view",
      traits = {VIEW, READ_ONLY})
  public static final class ReadOnlyList extends OfCollection {
    /** For generated code. */
    public ReadOnlyList() {}
  }

  /** Adapts synchronized lists. */
  @Adapts(
      byName = {SYNCHRONIZED + "List", SYNCHRONIZED + "RandomAccessList"},
      name = "list view",
      traits = VIEW)
  public static final class WritableList extends OfCollection {
    /** For generated code. */
    public WritableList() {}
  }

  /** Adapts the other unmodifiable collections, but for entry sets, which make new entries. */
  @Adapts(
      byName = {
        UNMODIFIABLE + "Collection",
        UNMODIFIABLE + "SequencedCollection",
        UNMODIFIABLE + "Set",
        UNMODIFIABLE + "SequencedSet",
        UNMODIFIABLE + "SortedSet",
        UNMODIFIABLE + "NavigableSet",
        UNMODIFIABLE + "NavigableSet$EmptyNavigableSet"
      },
      name = "collection view",
      traits = {VIEW, READ_ONLY, UNORDERED})
  public static final class ReadOnlyCollection extends OfCollection {
    /** For generated code. */
    public ReadOnlyCollection() {}
  }

  /** Adapts the other synchronized collections, and the sets made from maps. */
  @Adapts(
      byName = {
        SYNCHRONIZED + "Collection",
        SYNCHRONIZED + "Set",
        SYNCHRONIZED + "SortedSet",
        SYNCHRONIZED + "NavigableSet",
        "java.util.Collections$SetFromMap"
      },
      name = "collection view",
      traits = {VIEW, UNORDERED})
  public static final class WritableCollection extends OfCollection
      implements HashTableAdapter<Collection<@Nullable Object>> {
    /** For generated code. */
    public WritableCollection() {}

    @Override
    public int buckets(Collection<@Nullable Object> view) {
      return Buckets.behind(view);
    }

    @Override
    public boolean makesTrees(Collection<@Nullable Object> view) {
      return Buckets.makesTrees(view);
    }
  }

  /** Adapts unmodifiable maps. */
  @Adapts(
      byName = {
        UNMODIFIABLE + "Map",
        UNMODIFIABLE + "SequencedMap",
        UNMODIFIABLE + "SortedMap",
        UNMODIFIABLE + "NavigableMap",
        UNMODIFIABLE + "NavigableMap$EmptyNavigableMap"
      },
      name = "map view",
      traits = {MAP, VIEW, READ_ONLY, UNORDERED})
  public static final class ReadOnlyMap extends OfMap {
    /** For generated code. */
    public ReadOnlyMap() {}
  }

  /** Adapts synchronized maps. */
  @Adapts(
      byName = {SYNCHRONIZED + "Map", SYNCHRONIZED + "SortedMap", SYNCHRONIZED + "NavigableMap"},
      name = "map view",
      traits = {MAP, VIEW, UNORDERED})
  public static final class WritableMap extends OfMap
      implements EditingAdapter<Map<@Nullable Object, @Nullable Object>>,
          HashTableAdapter<Map<@Nullable Object, @Nullable Object>> {
    private final InPlaceEditor editor = new InPlaceEditor();

    /** For generated code. */
    public WritableMap() {}

    @Override
    public void edit(Map<@Nullable Object, @Nullable Object> view, List<@Nullable Object> items) {
      editor.editValues(view, items);
    }

    @Override
    public int buckets(Map<@Nullable Object, @Nullable Object> view) {
      return Buckets.behind(view.keySet());
    }

    @Override
    public boolean makesTrees(Map<@Nullable Object, @Nullable Object> view) {
      return Buckets.makesTrees(view.keySet());
    }
  }
}
