package dev.midtick.internal.codec.names;

import dev.midtick.internal.Field;
import dev.midtick.internal.platform.Classes;
import dev.midtick.internal.platform.Unportable;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.TypeRegistry;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The shared objects that a library makes for itself, so that no game has a name for them. */
public final class Recipes {
  /** What comes before the name of a recipe in that of its table. */
  public static final String PREFIX = "new ";

  private static final String GDX = "com.badlogic.gdx.";
  private static final String JDK_LOGGER = "java.util.logging.Logger";
  private static final String SLF4J_LOGGER = "org.slf4j.Logger";

  /** These say in full what they stand for, so it does not matter who holds them. */
  private static final List<String> SELF_NAMING =
      List.of(
          "java.lang.reflect.Constructor",
          "java.lang.reflect.Field",
          "java.lang.reflect.Method",
          GDX + "utils.reflect.Constructor",
          GDX + "utils.reflect.Field",
          GDX + "utils.reflect.Method",
          JDK_LOGGER);

  /** A game that holds one of these may mean that very object, and so has to name it. */
  private static final List<String> ONLY_IN_LIBRARIES =
      List.of(
          "java.util.concurrent.locks.ReentrantLock",
          "java.util.concurrent.locks.ReentrantReadWriteLock",
          GDX + "utils.Logger",
          GDX + "graphics.g2d.TextureRegion",
          GDX + "scenes.scene2d.utils.TextureRegionDrawable");

  private final TypeRegistry types;
  private final Map<String, Optional<Recipe>> recipes = new HashMap<>();
  private final Map<Field, Boolean> librarysFields = new HashMap<>();

  Recipes(TypeRegistry types) {
    this.types = types;
  }

  /** Returns whether a library declares a field. */
  public boolean isLibrarys(ClassShape holder, Field field) {
    return librarysFields.computeIfAbsent(
        field,
        unused ->
            Classes.lineage(holder.type()).stream().map(Class::getName).anyMatch(this::isLibrarys)
                && isLibrarys(types.declarerOf(holder, field.name())));
  }

  private boolean isLibrarys(String className) {
    return className.startsWith(GDX) || types.isIncluded(className);
  }

  /** Returns the name of the recipe for an object, or null. */
  public @Nullable String nameFor(Object object, boolean isInLibrary) {
    String name = object.getClass().getName();
    if (SELF_NAMING.contains(name) || (isInLibrary && ONLY_IN_LIBRARIES.contains(name))) {
      return name;
    }
    Class<?> logger = types.load(SLF4J_LOGGER);
    return logger != null && logger.isInstance(object) ? SLF4J_LOGGER : null;
  }

  /** Returns the recipe of this name, or null. */
  public @Nullable Recipe named(String name) {
    boolean isListed =
        SELF_NAMING.contains(name) || ONLY_IN_LIBRARIES.contains(name) || name.equals(SLF4J_LOGGER);
    return isListed
        ? recipes.computeIfAbsent(name, unused -> Optional.ofNullable(create(name))).orElse(null)
        : null;
  }

  private @Nullable Recipe create(String name) {
    Class<?> type = types.load(name);
    if (type == null) {
      return null;
    } else if (type == ReentrantLock.class) {
      return new Lock(lock -> ((ReentrantLock) lock).isFair(), ReentrantLock::new);
    } else if (type == ReentrantReadWriteLock.class) {
      return new Lock(
          lock -> ((ReentrantReadWriteLock) lock).isFair(), ReentrantReadWriteLock::new);
    } else if (name.startsWith("java.lang.reflect.")) {
      return types.bypassesConstructors() ? new MemberRecipe(type) : null;
    } else if (name.startsWith(GDX)) {
      return FieldsRecipe.of(type);
    }
    Class<?> factory = name.equals(JDK_LOGGER) ? type : types.load(name + "Factory");
    return factory == null ? null : new Logger(type, factory);
  }

  /** No lock is held between two ticks. */
  private record Lock(Predicate<Object> isFair, Function<Boolean, Object> create)
      implements Recipe {
    @Override
    public Map<String, @Nullable Object> partsOf(Object lock) {
      return new HashMap<>(Map.of("fair", isFair.test(lock)));
    }

    @Override
    public Object make(Map<String, @Nullable Object> parts) {
      return create.apply((Boolean) Objects.requireNonNull(parts.get("fair")));
    }
  }

  /** It goes by handles, since a game need not have the module or the jar. */
  @Unportable("Loggers need a name there.")
  private record Logger(Class<?> type, Class<?> factory) implements Recipe {
    @Override
    public @Nullable Map<String, @Nullable Object> partsOf(Object logger) throws Throwable {
      Object name =
          lookup()
              .findVirtual(type, "getName", MethodType.methodType(String.class))
              .invokeWithArguments(logger);
      return name == null ? null : new HashMap<>(Map.of("name", name));
    }

    @Override
    public Object make(Map<String, @Nullable Object> parts) throws Throwable {
      return lookup()
          .findStatic(factory, "getLogger", MethodType.methodType(type, String.class))
          .invokeWithArguments(parts.get("name"));
    }

    private MethodHandles.Lookup lookup() {
      Recipes.class.getModule().addReads(type.getModule());
      return MethodHandles.lookup();
    }
  }
}
