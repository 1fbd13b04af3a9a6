package dev.midtick.internal.codec.read;

import static java.util.stream.Collectors.toList;

import dev.midtick.internal.array.Refs;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredPaths;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.codec.names.CapturedTypes;
import dev.midtick.internal.codec.names.Closure;
import dev.midtick.internal.codec.names.ConstantNames;
import dev.midtick.internal.codec.names.Vocabulary;
import dev.midtick.internal.type.AdaptedValue;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.GlobalPools;
import dev.midtick.internal.type.Leaf;
import dev.midtick.internal.type.Shape;
import dev.midtick.internal.type.TypeRegistry;
import dev.midtick.internal.type.UnsavableException;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the steps of reading one file share. */
final class Load {
  final StoredState state;
  final Vocabulary names;
  final CapturedTypes nameable;
  final TypeRegistry types;
  final Bindings bindings;
  final RegistryMerge registries;
  final Set<String> changes = new LinkedHashSet<>();

  /** The nodes whose objects the program had before. */
  final BitSet lasting = new BitSet();

  /** Those of them that belong to a constant, and not to a saved static field. */
  final BitSet constant = new BitSet();

  /** The collections that were made from one of another type, and so may be of any class. */
  final BitSet converted = new BitSet();

  /** By node, how many references to it were met: none, one, or 2 for more. */
  private byte[] holders;

  private final Map<Integer, Object> blobs = new HashMap<>();
  private final Map<Class<?>, Object> instances = new HashMap<>();
  private final Map<Class<?>, List<Object>> firstTwo = new HashMap<>();
  private @Nullable Object[] objects;

  Load(
      StoredState state,
      Vocabulary names,
      RegistryMerge registries,
      Predicate<Class<?>> isMigrated) {
    this.state = state;
    this.names = names;
    nameable = new CapturedTypes(names.classes(), state);
    this.registries = registries;
    types = names.types();
    bindings = new Bindings(this, isMigrated);
    objects = new Object[state.limit()];
    holders = new byte[objects.length];
  }

  boolean isReached(int node) {
    return node < holders.length && holders[node] > 0;
  }

  boolean isAliased(int node) {
    return holders[node] > 1;
  }

  void countHolder(int node) {
    holders()[node] = (byte) Math.min(2, holders()[node] + 1);
  }

  /**
   * Returns the counts of references by node, in an array that is replaced when nodes are added.
   */
  byte[] holders() {
    if (holders.length < state.limit()) {
      holders = Arrays.copyOf(holders, Refs.grow(holders.length, state.limit()));
    }
    return holders;
  }

  /** Returns the object of a node, or null if there is none yet. */
  @Nullable Object find(int node) {
    return node < objects.length ? objects[node] : null;
  }

  Object object(int node) {
    return Objects.requireNonNull(objects[node]);
  }

  /** Returns the objects by node, in an array that is replaced only when nodes are added. */
  @Nullable Object[] objects() {
    return objects;
  }

  /** Returns the first node from {@code first} on that has no object, or else {@code end}. */
  int nextWithoutObject(int first, int end) {
    int node = first;
    while (node < end && find(node) != null) {
      node++;
    }
    return node;
  }

  /** Returns whether a node is null or has its object. */
  boolean isReady(int node) {
    return node == 0 || find(node) != null;
  }

  void set(int node, Object object) {
    if (node >= objects.length) {
      objects = Refs.reserve(objects, state.limit());
    }
    objects[node] = object;
  }

  /** Returns the objects of a container's items. Those that are not ready are null. */
  @Nullable Object[] itemsOf(int node) {
    int[] items = state.items(node);
    @Nullable Object[] found = new Object[items.length];
    for (int slot = 0; slot < items.length; slot++) {
      found[slot] = find(items[slot]);
    }
    return found;
  }

  /** Returns the closure for a name in the file, or null, and notes if its code has changed. */
  @Nullable Closure closure(String inFile) {
    Closure closure = names.classes().closures().find(inFile);
    if (closure != null && !closure.hasCodeOf(inFile)) {
      changes.add("The code of " + closure.name() + " has changed, and the new code runs.");
    }
    return closure;
  }

  /** Returns the object of the program that has this name in the file, or null. */
  @Nullable Object constantNamed(String name) throws IOException {
    GlobalPools pools = types.globalPools();
    Object registered = registries.find(name);
    if (registered == null && pools != null) {
      registered = pools.find(name, names.classes()::find);
    }
    return registered != null ? registered : ConstantNames.find(names.classes(), name);
  }

  /** Returns the saved form of an adapted value. */
  Object blobOf(int node, AdaptedValue adapter) {
    return blobs.computeIfAbsent(node, unused -> adapter.fromBytes((byte[]) state.list(node)));
  }

  /** Returns one of the objects so far that is of a type, or null. */
  @Nullable Object anyInstanceOf(Class<?> type) {
    return instances.computeIfAbsent(
        type, unused -> Arrays.stream(objects).filter(type::isInstance).findFirst().orElse(null));
  }

  /** Returns the first two objects of a type. Call it once all of them have been made. */
  List<Object> twoInstancesOf(Class<?> type) {
    return firstTwo.computeIfAbsent(
        type, unused -> Arrays.stream(objects).filter(type::isInstance).limit(2).collect(toList()));
  }

  /** Returns whether only its holder's constructor can make the object of a node. */
  boolean needsHolder(int node) {
    return bindings.of(node).needsHolder || state.is(state.settings(node), Form.SUPPLIED);
  }

  /** Returns whether a live object is what the file has, which a value need only equal. */
  @SuppressWarnings("ReferenceEquality") // Other objects go by identity.
  boolean isSame(@Nullable Object live, @Nullable Object wanted) {
    return live == wanted || (wanted != null && isValue(wanted) && wanted.equals(live));
  }

  boolean isValue(Object object) {
    Shape shape = types.shapeOf(object);
    return shape == Leaf.VALUE || (shape instanceof ClassShape && !shape.isNode());
  }

  String pathOf(int node) {
    return StoredPaths.to(state, types.rootName(), node);
  }

  /** Returns the path of a node by way of a container that holds it. */
  String pathOf(int container, int item) {
    return StoredPaths.toItem(state, types.rootName(), container, item);
  }

  /** Returns the exception for a node, given the rest of a sentence that starts with its path. */
  IOException refusal(int node, String reason) {
    return new IOException(pathOf(node) + ": " + reason);
  }

  /** Returns the exception for a field of a node. */
  IOException refusal(int node, String field, String reason) {
    return new IOException(pathOf(node) + "." + field + ": " + reason);
  }

  /** Returns the exception for what the game's or an adapter's code threw. */
  IOException failure(int node, String what, Throwable thrown) {
    if (thrown instanceof Error error) {
      throw error;
    }
    String reason =
        thrown instanceof UnsavableException ? thrown.getMessage() : what + " threw " + thrown;
    return new IOException(pathOf(node) + ": " + reason, thrown);
  }
}
