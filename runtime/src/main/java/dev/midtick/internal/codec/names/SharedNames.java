package dev.midtick.internal.codec.names;

import static java.util.stream.Collectors.toList;

import dev.midtick.internal.platform.BinaryNames;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The names that a game gives to the objects that its state refers to but does not hold. */
public final class SharedNames {
  /** The JDK's objects that games use as they are. */
  private static final Map<String, Object> OF_JDK =
      Map.of(
          "Comparator.naturalOrder()", Comparator.<String>naturalOrder(),
          "Comparator.reverseOrder()", Comparator.<String>reverseOrder(),
          "String.CASE_INSENSITIVE_ORDER", String.CASE_INSENSITIVE_ORDER,
          "Function.identity()", Function.identity(),
          "UnaryOperator.identity()", UnaryOperator.identity(),
          "IntUnaryOperator.identity()", IntUnaryOperator.identity(),
          "LongUnaryOperator.identity()", LongUnaryOperator.identity(),
          "DoubleUnaryOperator.identity()", DoubleUnaryOperator.identity(),
          "Map.Entry.comparingByKey()", Map.Entry.<String, String>comparingByKey(),
          "Map.Entry.comparingByValue()", Map.Entry.<String, String>comparingByValue());

  private final Map<String, Object> objects = new HashMap<>();
  private final IdentityHashMap<Object, String> names = new IdentityHashMap<>();
  private final Map<String, ByType> byType = new LinkedHashMap<>();

  private record ByType(
      Class<?> type, Function<Object, @Nullable String> nameOf, Function<String, ?> find) {}

  /**
   * A shared object in a file.
   *
   * @param type the class whose functions gave the name, or empty
   */
  public record Name(String type, String name) {}

  /** Creates names for nothing yet. */
  public SharedNames() {}

  /** Creates a copy that later additions to {@code source} leave alone. */
  public SharedNames(SharedNames source) {
    objects.putAll(source.objects);
    names.putAll(source.names);
    byType.putAll(source.byType);
  }

  /** Names an object. If it has several names, files get the first and may use any. */
  @SuppressWarnings("ReferenceEquality") // Shared objects go by identity.
  public void add(String name, Object object) {
    if (objects.computeIfAbsent(name, unused -> object) != object) {
      throw new IllegalArgumentException("The name \"" + name + "\" is given to two objects");
    }
    names.putIfAbsent(object, name);
  }

  /** Names the objects of a type through two functions. */
  public <S> void add(
      Class<S> type, Function<? super S, @Nullable String> nameOf, Function<String, ?> find) {
    ByType functions = new ByType(type, object -> nameOf.apply(type.cast(object)), find);
    if (byType.putIfAbsent(BinaryNames.of(type), functions) != null) {
      throw new IllegalArgumentException("sharedBy was already called for " + BinaryNames.of(type));
    }
  }

  /** Returns the types that have functions. */
  public List<Class<?>> types() {
    return byType.values().stream().<Class<?>>map(ByType::type).collect(toList());
  }

  /** Returns the name that the game gives to an object, or null. */
  public @Nullable Name nameOf(Object object) {
    String own = names.get(object);
    if (own != null) {
      return new Name("", own);
    }
    for (ByType each : byType.values()) {
      String name = each.type.isInstance(object) ? each.nameOf.apply(object) : null;
      if (name != null) {
        return new Name(BinaryNames.of(each.type), name);
      }
    }
    return null;
  }

  /** Returns the object with a name, or null. */
  public @Nullable Object find(Name name) {
    ByType functions = byType.get(name.type);
    if (functions != null) {
      return functions.type.cast(functions.find.apply(name.name));
    }
    return name.type.isEmpty() ? objects.get(name.name) : null;
  }

  /** Returns the name of one of the JDK's own objects, or null. */
  @SuppressWarnings("ReferenceEquality") // They are singletons.
  public static @Nullable String jdkNameOf(Object object) {
    for (Map.Entry<String, Object> entry : OF_JDK.entrySet()) {
      if (entry.getValue() == object) {
        return entry.getKey();
      }
    }
    return null;
  }

  /** Returns the JDK's object with this name, or null. */
  public static @Nullable Object findInJdk(String name) {
    return OF_JDK.get(name);
  }
}
