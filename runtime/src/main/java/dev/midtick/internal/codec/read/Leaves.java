package dev.midtick.internal.codec.read;

import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.codec.names.Closure;
import dev.midtick.internal.codec.names.JdkValues;
import dev.midtick.internal.codec.names.Recipe;
import dev.midtick.internal.codec.names.Recipes;
import dev.midtick.internal.codec.names.SharedNames;
import dev.midtick.internal.platform.BinaryNames;
import dev.midtick.internal.type.ActionPools;
import dev.midtick.internal.type.Leaf;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds or makes the objects that a name or a text alone gives. */
final class Leaves {
  /** Reading these takes more than linear time, so their lengths count in squares. */
  private static final Set<Class<?>> COSTLY =
      Set.of(BigInteger.class, BigDecimal.class, Pattern.class);

  private static final int COST_DIVISOR = 16;

  private static final int DEEPEST_RECIPE = 4;

  private final Load load;
  private final WorkBudget budget;
  private final Map<StoredTable, JdkValues.Codec<?>> codecs = new HashMap<>();
  private int depth;

  Leaves(Load load, WorkBudget budget) {
    this.load = load;
    this.budget = budget;
  }

  Object of(int node) throws Misfit {
    StoredTable table = load.state.table(node);
    return switch (table.form()) {
      case BOX -> table.first().type().box(table.first().cell(load.state.row(node)));
      case TEXT -> value(table, load.state.text(node));
      case ENUM -> constant(table.name(), load.state.text(node));
      case SHARED -> shared(new SharedNames.Name(table.name(), load.state.text(node)));
      case KNOWN -> known(load.state.text(node));
      case MAP -> rebuilt(node, table.name().substring(Recipes.PREFIX.length()));
      default -> new Object();
    };
  }

  /** Returns the one object of a node that has to be of those forms, or null for node 0. */
  @Nullable Object objectOf(int node) throws Misfit {
    if (!load.isReady(node) && load.bindings.of(node).shape == Leaf.VALUE) {
      load.set(node, of(node));
    } else if (node != 0 && load.bindings.of(node).shape != Leaf.VALUE) {
      throw new Misfit("the file has state where only a shared object or a value can be.");
    }
    return load.find(node);
  }

  private Object rebuilt(int node, String name) throws Misfit {
    Recipe recipe = load.names.recipes().named(name);
    int[] items = load.state.items(node);
    if (recipe == null || items.length % 2 != 0 || depth == DEEPEST_RECIPE) {
      throw new Misfit("the file has a " + name + " in a form that this game cannot make.");
    }
    Map<String, @Nullable Object> parts = new HashMap<>();
    depth++;
    try {
      for (int slot = 0; slot < items.length; slot += 2) {
        parts.put(
            objectOf(items[slot]) instanceof String part ? part : "", objectOf(items[slot + 1]));
      }
      return recipe.make(parts);
    } catch (Misfit | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new Misfit("the file's " + name + " cannot be made again: " + e, e);
    } finally {
      depth--;
    }
  }

  private Object value(StoredTable table, String text) throws Misfit {
    if (table.name().equals(Class.class.getName())) {
      return classNamed(text);
    }
    JdkValues.Codec<?> codec =
        codecs.computeIfAbsent(table, unused -> JdkValues.named(table.name()));
    if (codec == null) {
      throw new Misfit(Bindings.classIsGone(table.name()));
    } else if (COSTLY.contains(codec.type())
        && !budget.spend((double) text.length() * text.length() / COST_DIVISOR)) {
      throw new Misfit("the file's numbers or patterns are so long that they would take too long.");
    }
    try {
      return codec.parser().apply(text);
    } catch (RuntimeException e) {
      throw new Misfit("the file has a " + table.name() + " that this JVM does not accept.", e);
    }
  }

  private Class<?> classNamed(String name) throws Misfit {
    Closure closure = Closure.isNamedBy(name) ? load.closure(name) : null;
    Class<?> type = closure != null ? closure.type() : load.nameable.find(name);
    if (type == null) {
      throw new Misfit(Bindings.classIsGone(name));
    }
    return type;
  }

  private Object constant(String enumName, String name) throws Misfit {
    Class<?> type = classNamed(enumName);
    Enum<?> constant = type.isEnum() ? load.names.classes().constant(type, name) : null;
    if (constant == null) {
      throw new Misfit(
          "the file has the constant "
              + name
              + ", which "
              + BinaryNames.of(type)
              + " no longer has. Put"
              + " @Formerly(\""
              + name
              + "\") on the constant that took its place.");
    }
    return constant;
  }

  private Object shared(SharedNames.Name name) throws Misfit {
    String start =
        "the file refers to the shared " + (name.type().isEmpty() ? "object" : name.type());
    Object object;
    try {
      object = load.names.shared().find(name);
    } catch (RuntimeException e) {
      throw new Misfit(
          start + " \"" + name.name() + "\", for which sharedBy's function threw " + e, e);
    }
    if (object == null) {
      throw new Misfit(
          start
              + " \""
              + name.name()
              + "\", and the SaveFormat has none of that name. Give it one with "
              + (name.type().isEmpty() ? "shared" : "sharedBy")
              + "(...) on its builder.");
    }
    return object;
  }

  /** One that a static initializer no longer creates gets an object of its own. */
  private Object closure(String name) throws Misfit {
    Closure closure = load.closure(name);
    Object object = closure == null ? null : closure.constant();
    if (closure != null && object == null && closure.hasNoFields()) {
      object = closure.index().create(closure.number(), new long[0], new Object[0]);
    }
    if (object == null || load.types.shapeOf(object).isNode()) {
      throw new Misfit(Bindings.classIsGone(name));
    }
    return object;
  }

  private Object known(String name) throws Misfit {
    Object pool = name.equals(ActionPools.NAME) ? ActionPools.newPool(load.types) : null;
    if (pool != null) {
      return pool;
    }
    Object object = SharedNames.findInJdk(name);
    try {
      object = object != null ? object : load.constantNamed(name);
    } catch (IOException e) {
      throw new Misfit(String.valueOf(e.getMessage()), e);
    }
    if (object == null && Closure.isNamedBy(name)) {
      return closure(name);
    }
    object = object != null ? object : load.names.constants().find(name);
    // Any other constant would be written into if it were taken for a leaf.
    if (object == null || load.types.shapeOf(object).isNode()) {
      throw new Misfit(
          "the file refers to "
              + name
              + ", which the game does not have in that form. Put it back.");
    }
    return object;
  }
}
