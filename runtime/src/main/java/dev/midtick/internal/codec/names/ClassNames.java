package dev.midtick.internal.codec.names;

import dev.midtick.internal.Catalog;
import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.FieldType;
import dev.midtick.internal.Schema;
import dev.midtick.internal.platform.BinaryNames;
import dev.midtick.internal.platform.Classes;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.TypeRegistry;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The classes that a save file may name. No name from a file leads to any other. */
public final class ClassNames {
  private static final int MOST_DIMENSIONS = 255;

  private final TypeRegistry types;
  private final Class<?> root;
  private final Map<String, Class<?>> classes = new HashMap<>();
  private final Map<String, ClassShape> statics = new HashMap<>();
  private final Map<String, Object> staticsHolders = new HashMap<>();
  private final Map<String, ClassAccessor> constantOwners = new HashMap<>();
  private final List<Class<?>> enums;
  private final Map<Class<?>, Catalog.Constants> constants;
  private final ClosureNames closures;

  /** By a former name, with dots for dollar signs, the present one. */
  private final Map<String, String> renamed = new HashMap<>();

  /** By canonical name, the binary one. */
  private final Map<String, String> binaryNames = new HashMap<>();

  /** Lists the classes of a root, and {@code others} that the format names. */
  public ClassNames(Schema schema, TypeRegistry types, Collection<Class<?>> others) {
    this.types = types;
    root = schema.rootType();
    Catalog catalog = schema.catalog();
    enums = catalog.enums();
    constants = catalog.constants();
    for (Object holder : types.statics()) {
      ClassShape shape = (ClassShape) types.shapeOf(holder);
      statics.put(shape.name(), shape);
      staticsHolders.put(shape.name(), holder);
      binaryNames.put(dotted(shape.name()), shape.name());
    }
    for (Catalog.Entry entry : catalog.classes()) {
      if (entry.name().equals(BinaryNames.of(entry.type()))) {
        add(entry.type());
      }
      for (ClassAccessor slice : entry.slices()) {
        slice.fields().forEach(field -> add(field.declared()));
        slice.constantNames().forEach(name -> constantOwners.putIfAbsent(name, slice));
      }
    }
    Stream.of(List.of(root), enums, catalog.shared(), others, JdkValues.classes())
        .flatMap(Collection::stream)
        .forEach(this::add);
    catalog.formerNames().forEach(this::addFormer);
    closures = new ClosureNames(catalog.closures(), types, this::present);
  }

  private void add(FieldType type) {
    add(type.erasure());
    type.arguments().forEach(this::add);
  }

  private void add(@Nullable Class<?> type) {
    if (type != null && type.isArray()) {
      add(type.getComponentType());
    } else if (type != null && classes.put(BinaryNames.of(type), type) == null) {
      binaryNames.put(dotted(BinaryNames.of(type)), BinaryNames.of(type));
      add(type.getSuperclass());
      Arrays.stream(type.getInterfaces()).forEach(this::add);
    }
  }

  private void addFormer(Catalog.FormerName name) {
    int hash = name.present().indexOf('#');
    String former = name.present().substring(0, hash + 1) + name.former();
    String other = renamed.put(dotted(former), dotted(name.present()));
    if (other != null && !other.equals(dotted(name.present()))) {
      throw new IllegalArgumentException(
          "Both "
              + other
              + " and "
              + name.present()
              + " have @Formerly(\""
              + name.former()
              + "\"), so a save file could mean either. Keep it on one, or write its package too.");
    }
  }

  private static String dotted(String name) {
    return name.replace('$', '.');
  }

  /** Returns the registry of the state. */
  public TypeRegistry types() {
    return types;
  }

  /** Returns the woven closures. */
  public ClosureNames closures() {
    return closures;
  }

  /** Returns the root class. */
  public Class<?> root() {
    return root;
  }

  /** Returns the enums that the state's fields lead to. */
  public List<Class<?>> enums() {
    return enums;
  }

  /** Returns the name of a class in a file, such as {@code game.Tile[][]}. */
  public static String nameOf(Class<?> type) {
    return BinaryNames.ofType(type);
  }

  /** Returns whether a file may name a class. */
  public boolean knows(Class<?> type) {
    return find(nameOf(type)) == type;
  }

  /** Returns the class that has or once had this name, or null. */
  public @Nullable Class<?> find(String name) {
    int end = name.length();
    while (name.startsWith("[]", end - 2)) {
      end -= 2;
    }
    int dimensions = (name.length() - end) / 2;
    Class<?> type = dimensions > MOST_DIMENSIONS ? null : element(present(name.substring(0, end)));
    for (int i = 0; type != null && i < dimensions; i++) {
      type = Classes.arrayOf(type);
    }
    return type;
  }

  private @Nullable Class<?> element(String name) {
    Class<?> type = classes.get(name);
    return type == null && (types.isIncluded(name) || types.adapterNamed(name) != null)
        ? types.load(name)
        : type;
  }

  /** Returns a name as it is now: with its longest beginning that was renamed replaced. */
  public String present(String name) {
    if (renamed.isEmpty() || classes.containsKey(name) || statics.containsKey(name)) {
      return name;
    }
    String dotted = dotted(name);
    for (int end = name.length(); end > 0; end = name.lastIndexOf('$', end - 1)) {
      String start = renamed.get(dotted.substring(0, end));
      if (start != null) {
        String whole = start + dotted.substring(end);
        return binaryNames.getOrDefault(
            whole, binaryNames.getOrDefault(start, start) + name.substring(end));
      }
    }
    return name;
  }

  /** Returns the code for the class that has or once had this name, or null. */
  public @Nullable ClassShape shape(String name) {
    Class<?> type = find(name);
    return type == null ? null : types.shapeOfClass(type);
  }

  /** Returns the code for the saved static fields of the class with this name, or null. */
  public @Nullable ClassShape statics(String name) {
    return statics.get(present(name));
  }

  /** Returns, by the name of their class, the objects that stand for saved static fields. */
  public Map<String, Object> staticsHolders() {
    return staticsHolders;
  }

  /** Returns, by the name of a static final field, the code that reads it. */
  Map<String, ClassAccessor> constantOwners() {
    return constantOwners;
  }

  /** Returns the constants of a shared type that generated code can read, or null. */
  Catalog.@Nullable Constants sharedConstants(Class<?> owner) {
    return constants.get(owner);
  }

  /** Returns the constant of an enum that has or once had this name, or null. */
  public @Nullable Enum<?> constant(Class<?> type, String name) {
    String prefix = dotted(BinaryNames.of(type)) + "#";
    String present = renamed.get(prefix + dotted(name));
    Enum<?> renamedTo = null;
    for (Object each : type.getEnumConstants()) {
      Enum<?> constant = (Enum<?>) each;
      if (constant.name().equals(name)) {
        return constant;
      } else if (dotted(prefix + constant.name()).equals(present)) {
        renamedTo = constant;
      }
    }
    return renamedTo;
  }
}
