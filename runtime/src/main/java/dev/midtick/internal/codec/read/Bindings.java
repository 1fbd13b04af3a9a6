package dev.midtick.internal.codec.read;

import dev.midtick.adapter.ContainerAdapter.Trait;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.codec.names.ClassNames;
import dev.midtick.internal.codec.names.Closure;
import dev.midtick.internal.codec.names.Recipes;
import dev.midtick.internal.type.Adapter;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Leaf;
import dev.midtick.internal.type.Shape;
import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Binds each table of a file when a node of it is first reached. */
final class Bindings {
  private final Load load;
  private final Predicate<Class<?>> isMigrated;
  private @Nullable Binding[] byTable = {};

  Bindings(Load load, Predicate<Class<?>> isMigrated) {
    this.load = load;
    this.isMigrated = isMigrated;
  }

  Binding of(int node) {
    int index = load.state.tableIndex(node);
    if (index >= byTable.length) {
      byTable = Arrays.copyOf(byTable, load.state.tables().size());
    }
    Binding binding = byTable[index];
    if (binding == null) {
      binding = bind(load.state.table(node));
      byTable[index] = binding;
    }
    return binding;
  }

  private Binding bind(StoredTable table) {
    ClassNames classes = load.names.classes();
    return switch (table.form()) {
      case FIELDS -> ofClass(table, shapeNamed(table.name()));
      case STATICS -> ofClass(table, classes.statics(table.name()));
      case ARRAY -> ofArray(table, load.nameable.find(table.name()));
      case NUMBERS -> ofArray(table, table.first().type().arrayClass());
      case COLLECTION, MAP, ADAPTED ->
          table.form() == Form.MAP && table.name().startsWith(Recipes.PREFIX)
              ? new Binding(table, Leaf.VALUE, Object.class, true)
              : ofAdapter(table);
      case BOX, TEXT, ENUM, SHARED, KNOWN, PLAIN ->
          new Binding(table, Leaf.VALUE, Object.class, true);
      case SUPPLIED, CONSTANTS -> new Binding(table, "the file has no object here.");
    };
  }

  private @Nullable ClassShape shapeNamed(String name) {
    if (!Closure.isNamedBy(name)) {
      return load.names.classes().shape(name);
    }
    Closure closure = load.closure(name);
    return closure == null ? null : load.names.classes().closures().shapeOf(closure);
  }

  private Binding ofClass(StoredTable table, @Nullable ClassShape shape) {
    return shape == null
        ? gone(table)
        : new ClassBinding(load, table, shape, isMigrated.test(shape.type()));
  }

  private Binding ofArray(StoredTable table, @Nullable Class<?> type) {
    Shape shape = type == null || !type.isArray() ? null : load.types.adaptedShapeOf(type);
    return type != null
            && shape != null
            && (shape instanceof ContainerShape) == table.form().hasItems()
        ? new Binding(table, shape, type, true)
        : gone(table);
  }

  private Binding ofAdapter(StoredTable table) {
    String name = load.names.classes().present(table.name());
    Adapter adapter = load.types.adapterNamed(name);
    Form form = Form.ADAPTED;
    if (adapter != null && adapter.shape() instanceof ContainerShape container) {
      form = container.has(Trait.MAP) ? Form.MAP : Form.COLLECTION;
    }
    if (adapter == null || form != table.form()) {
      return new Binding(
          table,
          "the file has a "
              + table.name()
              + " from an adapter, and the game now has no such adapter."
              + " Put it back, or drop the field.");
    }
    Class<?> type = load.types.load(name);
    return new Binding(
        table,
        adapter.shape(),
        type == null ? Object.class : type,
        type != null && adapter.hasOneClass());
  }

  private static Binding gone(StoredTable table) {
    return new Binding(table, classIsGone(table.name()));
  }

  static String classIsGone(String name) {
    if (Closure.isNamedBy(name)) {
      return "the file has the lambda or anonymous class "
          + Closure.nameIn(name)
          + ", which the game does not have in that form. Put it back as it was, anywhere in its"
          + " class. Keep code that may change in a method that it calls, or in a named class.";
    }
    return "the file has a "
        + name
        + ", which is no class of this state. If it was renamed, moved or replaced, put @Formerly(\""
        + name.replace("[]", "")
        + "\") on the class that took its place.";
  }
}
