package dev.midtick.internal.codec.names;

import dev.midtick.internal.ClosureIndex;
import dev.midtick.internal.OpenFields;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.Shape;
import dev.midtick.internal.type.TypeRegistry;
import dev.midtick.internal.type.open.WovenFields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The woven closures that a save file may name. It loads an index when a name first needs it. */
public final class ClosureNames {
  private static final String INDEX = "$$Closures";

  /** The name of a top-level class may have dollar signs of its own. */
  private static final int MOST_DOLLARS = 4;

  private final TypeRegistry types;
  private final UnaryOperator<String> present;

  // By the name of a top-level class.
  private final Map<String, Supplier<ClosureIndex>> listed = new TreeMap<>();
  private final Map<String, List<Closure>> loaded = new HashMap<>();

  private final Map<Class<?>, Closure> byClass = new HashMap<>();
  private final Map<Closure, Shape> shapes = new HashMap<>();

  /** Takes the function that gives a name as it is after all renamings of classes. */
  ClosureNames(List<ClosureIndex.Table> tables, TypeRegistry types, UnaryOperator<String> present) {
    this.types = types;
    this.present = present;
    for (ClosureIndex.Table table : tables) {
      String host;
      for (int i = 0; (host = table.host(i)) != null; i++) {
        int number = i;
        listed.put(host, () -> table.index(number));
      }
    }
  }

  /** Returns the closure of a woven object, or null if no index has it. */
  public @Nullable Closure of(OpenFields object) {
    Closure known = byClass.get(object.getClass());
    return known != null
        ? known
        : of(object.getClass(), WovenFields.nameIn(object.midtickFields()));
  }

  /** Returns the closure of a woven class with this name, or null if no index has it. */
  public @Nullable Closure of(Class<?> type, String name) {
    return byClass.computeIfAbsent(
        type,
        unused ->
            beside(name).stream()
                .filter(each -> each.name().equals(name) && each.type().isAssignableFrom(type))
                .findFirst()
                .orElse(null));
  }

  /** Returns the closure of a woven class of which no object is at hand, or null. */
  public @Nullable Closure ofClass(Class<?> type) {
    return beside(type.getName()).stream()
        .filter(each -> each.type() == type)
        .findFirst()
        .orElse(null);
  }

  /**
   * Returns the closure for a name in a file, or null. One with the same code will do wherever it
   * now stands in its class. Else it must have the same name, and must not resemble another.
   */
  public @Nullable Closure find(String inFile) {
    String name = present.apply(Closure.nameIn(inFile));
    Closure found = null;
    for (Closure each : beside(name)) {
      boolean isNamed = each.name().equals(name);
      if (each.hasCodeOf(inFile) && (isNamed || found == null || !found.hasCodeOf(inFile))) {
        found = each;
      } else if (found == null && isNamed && each.succeeds(inFile)) {
        found = each;
      }
    }
    return found;
  }

  /** Returns the code for a closure, or null if it extends a class that cannot be saved. */
  public @Nullable ClassShape shapeOf(Closure closure) {
    Shape shape =
        shapes.computeIfAbsent(closure, each -> types.shapeOfClosure(each.index(), each.number()));
    return shape instanceof ClassShape code ? code : null;
  }

  /** Returns the top-level classes whose indexes the generated code has. */
  Set<String> hosts() {
    return listed.keySet();
  }

  /** Returns the closures of the top-level class with which a name starts. */
  private List<Closure> beside(String name) {
    List<Closure> closures = new ArrayList<>();
    int end = name.indexOf('$');
    for (int i = 0; i < MOST_DOLLARS && end >= 0 && closures.isEmpty(); i++) {
      closures.addAll(in(name.substring(0, end)));
      end = name.indexOf('$', end + 1);
    }
    return closures;
  }

  List<Closure> in(String host) {
    List<Closure> closures = loaded.get(host);
    ClosureIndex index = closures == null ? indexOf(host) : null;
    if (index == null) {
      return closures == null ? List.of() : closures;
    }
    closures = new ArrayList<>();
    for (String fields; (fields = index.fields(closures.size())) != null; ) {
      closures.add(new Closure(index, closures.size(), WovenFields.nameIn(fields)));
    }
    loaded.put(host, closures);
    return closures;
  }

  private @Nullable ClosureIndex indexOf(String host) {
    Supplier<ClosureIndex> index = listed.get(host);
    try {
      return index != null ? index.get() : lookUp(host);
    } catch (LinkageError goneOrHiddenByItsModule) {
      return lookUp(host);
    }
  }

  /** Serves the modules that the generated code could not see, such as those that depend on it. */
  private @Nullable ClosureIndex lookUp(String host) {
    Class<?> type = types.load(host + INDEX);
    Object[] constants =
        type != null && ClosureIndex.class.isAssignableFrom(type) ? type.getEnumConstants() : null;
    return constants == null ? null : (ClosureIndex) constants[0];
  }
}
