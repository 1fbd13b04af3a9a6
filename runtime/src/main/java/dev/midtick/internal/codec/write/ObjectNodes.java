package dev.midtick.internal.codec.write;

import dev.midtick.internal.codec.file.CellType;
import dev.midtick.internal.codec.file.Column;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.codec.names.ConstantNames;
import dev.midtick.internal.snapshot.SavedObjects;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SavedTable;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.GlobalPools;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the nodes of live objects where a snapshot has no edge to them, and names constants. */
final class ObjectNodes {
  private final Draft draft;
  private final SavedState saved;
  private final IdentityHashMap<Object, String> constants = new IdentityHashMap<>();
  private final Set<Class<?>> asked = new HashSet<>();
  private final IdentityHashMap<Object, Integer> nodes = new IdentityHashMap<>();
  private final Set<Class<?>> indexed = new HashSet<>();
  private final IdentityHashMap<Object, String> registered;
  private final Set<String> registeredNames = new HashSet<>();

  /** Takes the names of the objects that libraries' registries hold. */
  ObjectNodes(Draft draft, SavedState saved, IdentityHashMap<Object, String> registered) {
    this.draft = draft;
    this.saved = saved;
    this.registered = registered;
    GlobalPools pools = saved.types().globalPools();
    if (pools != null) {
      pools.forEach((name, pool) -> constants.put(pool, name));
    }
  }

  /** Notes the constants of a class that the state has objects of, and so is initialized. */
  void noteConstants(ClassShape shape) {
    if (asked.add(shape.type())) {
      ConstantNames.forEach(
          shape,
          (name, constant) ->
              constants.merge(constant, name, (a, b) -> a.compareTo(b) <= 0 ? a : b));
      // A closure has no code of its own that would name those of the class that it extends.
      ClassShape parent = saved.types().parentOf(shape.type().getSuperclass());
      if (parent != null) {
        noteConstants(parent);
      }
    }
  }

  Set<Object> constants() {
    return constants.keySet();
  }

  /** Makes constants of the registries' objects that are nodes of the state. */
  void noteRegistered() {
    for (Object value : registered.keySet()) {
      String name = nodeOf(value) != 0 ? registeredName(value) : null;
      if (name != null) {
        constants.put(value, name);
      }
    }
  }

  /** Returns the name of a registry's object, or null, and notes that the file uses it. */
  @SuppressWarnings("ReferenceEquality") // A value that is written by itself is no reference to it.
  @Nullable String registeredName(Object object) {
    String name = registered.isEmpty() || object == saved.root() ? null : registered.get(object);
    if (name != null) {
      registeredNames.add(name);
    }
    return name;
  }

  Set<String> registeredNames() {
    return registeredNames;
  }

  /** Returns the name of a constant, or null. */
  @Nullable String constantName(Object object) {
    return constants.get(object);
  }

  /** Returns the node of an object that has a row in the snapshot, or else 0. */
  int nodeOf(Object object) {
    Class<?> type = object.getClass();
    if (indexed.add(type)) {
      for (SavedTable table : saved.tables()) {
        if (!(table instanceof SavedObjects rows) || rows.shape().type().isAssignableFrom(type)) {
          table.forEach(
              (each, id, row) -> {
                if (each.getClass() == type) {
                  nodes.put(each, draft.nodeOf(id));
                }
              });
        }
      }
    }
    return nodes.getOrDefault(object, 0);
  }

  /** Adds a row for each constant that is a node. A loaded game always gets a root of its own. */
  void addConstants(PartRows parts) {
    constants.forEach(
        (constant, name) -> {
          int node = parts.find(constant) != 0 ? parts.find(constant) : nodeOf(constant);
          if (node != 0 && node != draft.state.root()) {
            StoredTable table =
                draft.state.table(
                    Form.CONSTANTS,
                    "",
                    () ->
                        List.of(Column.ofLists(CellType.CHAR), Column.ofCells("", CellType.NODE)));
            int row = draft.state.row(draft.state.add(table));
            table.first().setList(row, name.toCharArray());
            table.links()[0].set(row, node);
          }
        });
  }
}
