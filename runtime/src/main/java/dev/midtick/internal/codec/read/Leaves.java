package dev.midtick.internal.codec.read;

import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.codec.names.Closure;
import dev.midtick.internal.codec.names.ConstantNames;
import dev.midtick.internal.codec.names.JdkValues;
import dev.midtick.internal.codec.names.SharedNames;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds or makes the objects that a name or a text alone gives. */
final class Leaves {
  /** Reading these takes more than linear time, so their lengths count in squares. */
  private static final Set<Class<?>> COSTLY =
      Set.of(BigInteger.class, BigDecimal.class, Pattern.class);

  private static final int COST_DIVISOR = 16;

  private final Load load;
  private final WorkBudget budget;
  private final Map<StoredTable, JdkValues.Codec<?>> codecs = new HashMap<>();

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
      default -> new Object();
    };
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
    Class<?> type = load.nameable.find(name);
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
              + type.getName()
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
    if (Closure.isNamedBy(name)) {
      return closure(name);
    }
    Object object = SharedNames.findInJdk(name);
    object = object != null ? object : ConstantNames.find(load.names.classes(), name);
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
