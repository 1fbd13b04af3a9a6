package dev.midtick.processor.emit;

import dev.midtick.processor.model.TypeRef;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.type.TypeKind;

/**
 * Decides what one generated file calls each class. It imports wherever it can, {@code java.lang}
 * too, since any class of the user's can hide a package or another class of the same name.
 */
final class Imports {
  private static final Map<String, String> KNOWN = new HashMap<>();

  static {
    know("java.lang", "Object", "String", "SuppressWarnings", "Throwable");
    know("java.lang.invoke", "MethodHandle", "MethodHandles", "VarHandle");
    know("java.util", "Objects");
    know("dev.midtick.adapter", "UnsupportedStateException");
    know(Names.INTERNAL, "Buffers", "Catalog", "ClassAccessor", "Covers", "Curve", "Handles");
    know(Names.INTERNAL, "CacheLog", "Lerp", "Links", "NumberArrays", "PoseColumn", "StandIn");
    know(Names.INTERNAL, "ConstantHandle", "FieldHandle", "Weaving");
  }

  private final String home;

  /** The constant of the file from which its handles get their access. */
  private final String lookup;

  /** The package of the class that each simple name stands for. */
  private final Map<String, String> packages = new HashMap<>();

  private final Set<String> typeNames = new HashSet<>();
  private final Set<String> imported = new TreeSet<>();
  private final Map<String, String> names = new HashMap<>();
  private boolean usesLookup;

  /** Starts a file in the package {@code home}, whose methods name the classes {@code expected}. */
  Imports(String home, String className, List<TypeRef> expected) {
    this.home = home;
    // A class in the unnamed package has no other name than its simple one.
    Set<String> simpleOnly = new HashSet<>();
    for (TypeRef type : expected) {
      if (home.isEmpty() && type.packageName().isEmpty()) {
        simpleOnly.add(type.names().get(0));
      }
    }
    lookup = new UniqueNames(simpleOnly).next("LOOKUP");
    typeNames.add(lookup);
    reserve(home, className);
    simpleOnly.forEach(name -> reserve("", name));
    KNOWN.forEach((name, packageName) -> reserve(packageName, name));
    for (TypeRef type : expected) {
      if (canName(type, home)) {
        reserve(type.packageName(), type.names().get(0));
      }
    }
  }

  private static void know(String packageName, String... classes) {
    for (String name : classes) {
      KNOWN.put(name, packageName);
    }
  }

  /** Returns whether code in a package can name a type. */
  static boolean canName(TypeRef type, String from) {
    return type.element().isPrimitive()
        || (type.isVisibleFrom(from) && (from.isEmpty() || !type.packageName().isEmpty()));
  }

  /** Returns whether the simple name stands for this class. */
  private boolean reserve(String packageName, String name) {
    packages.putIfAbsent(name, packageName);
    boolean isSimple = packageName.equals(packages.get(name)) && !name.equals(lookup);
    int dot = packageName.indexOf('.');
    typeNames.add(isSimple ? name : dot < 0 ? packageName : packageName.substring(0, dot));
    return isSimple;
  }

  String home() {
    return home;
  }

  /** Returns the first word of each class's name in this file, which no variable may hide. */
  Set<String> typeNames() {
    return typeNames;
  }

  /** Returns the name of a class of the runtime or the JDK. */
  String known(String name) {
    return name(Objects.requireNonNull(KNOWN.get(name), name), name);
  }

  private String name(String packageName, String name) {
    boolean isFirstChoice = packageName.equals(packages.get(name));
    String written = isFirstChoice ? names.get(name) : null;
    if (written != null) {
      return written;
    }
    String canonical = packageName.isEmpty() ? name : String.join(".", packageName, name);
    if (!reserve(packageName, name)) {
      return canonical;
    } else if (!packageName.equals(home)) {
      imported.add(canonical);
    }
    names.put(name, name);
    return name;
  }

  /** Imports a generated class or static method, whose name is unique in its family. */
  void add(String declaration) {
    imported.add(declaration);
  }

  /** Returns the erased type, as a class literal or a constructor needs it. */
  String erased(TypeRef type) {
    return withArguments(type, "");
  }

  /** Returns the type with a wildcard for each parameter, or {@code Object} if it is hidden. */
  String usable(TypeRef type) {
    if (!canName(type, home)) {
      return known("Object");
    }
    return type.typeParameters() <= 0
        ? erased(type)
        : withArguments(
            type, "<" + String.join(", ", Collections.nCopies(type.typeParameters(), "?")) + ">");
  }

  private String withArguments(TypeRef type, String arguments) {
    List<String> nested = type.names();
    StringBuilder name =
        new StringBuilder(
            nested.isEmpty() ? primitive(type.element()) : name(type.packageName(), nested.get(0)));
    for (int i = 1; i < nested.size(); i++) {
      name.append('.').append(nested.get(i));
    }
    return name.append(arguments).append("[]".repeat(type.dimensions())).toString();
  }

  static String primitive(TypeKind kind) {
    return kind.name().toLowerCase(Locale.ROOT);
  }

  /** Returns an expression for the class, whether or not this file can name it. */
  String classLiteral(TypeRef type) {
    return canName(type, home)
        ? erased(type).concat(".class")
        : known("Handles") + ".type(" + lookup() + ", " + Code.quote(type.descriptor()) + ")";
  }

  /** Returns the name of the file's {@code MethodHandles.Lookup}. */
  String lookup() {
    usesLookup = true;
    return lookup;
  }

  boolean usesLookup() {
    return usesLookup;
  }

  /** Returns what follows {@code import} in each declaration. */
  Set<String> declarations() {
    return imported;
  }
}
