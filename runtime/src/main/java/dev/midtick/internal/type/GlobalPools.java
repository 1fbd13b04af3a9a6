package dev.midtick.internal.type;

import dev.midtick.adapter.ContainerAdapter;
import dev.midtick.adapter.ContainerAdapter.Trait;
import dev.midtick.adapter.ItemSink;
import dev.midtick.adapter.UnsupportedStateException;
import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.Handles;
import dev.midtick.internal.TypeTable;
import dev.midtick.internal.platform.BinaryNames;
import dev.midtick.internal.platform.Classes;
import dev.midtick.internal.platform.HandleCalls;
import dev.midtick.internal.platform.Unportable;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The static state of libGDX's {@code Pools}: the pool of each state class. The other pools serve
 * fonts, menus and actions, which keep what they obtain, so a restore must leave those alone. No
 * checksum covers a pool, since what it holds depends on all that ran before the game.
 */
public final class GlobalPools extends ClassAccessor {
  static final String NAME = "com.badlogic.gdx.utils.Pools";

  final Table table;

  GlobalPools(Class<?> pools, Predicate<Class<?>> isState) {
    super(NAME + ": statics;typePools: LINK 0, final #0, derived;", pools);
    try {
      table = new Table(pools, isState);
    } catch (ReflectiveOperationException e) {
      throw LibraryCalls.failure(NAME, e);
    }
  }

  @Override
  public Object link(Object object, int column) {
    return table;
  }

  /** Returns the shape of the map from classes to pools. */
  public Shape tableShape() {
    return table.shape;
  }

  /** Shows {@code out} each saved pool with its name in files. */
  public void forEach(BiConsumer<String, Object> out) {
    Items items = new Items();
    table.read(table, items);
    for (int i = 0; i < items.size(); i += 2) {
      Class<?> type = (Class<?>) Objects.requireNonNull(items.array()[i]);
      out.accept(
          NAME + "[" + BinaryNames.of(type) + "]", Objects.requireNonNull(items.array()[i + 1]));
    }
  }

  /** Returns the pool that has a name in a file, as the game's first use would make it; or null. */
  public @Nullable Object find(String name, Function<String, @Nullable Class<?>> classes) {
    Class<?> type =
        name.startsWith(NAME + "[") && name.endsWith("]")
            ? classes.apply(name.substring(NAME.length() + 1, name.length() - 1))
            : null;
    try {
      return table.isSaved(type) ? table.poolOf(type) : null;
    } catch (Throwable e) {
      throw LibraryCalls.failure(NAME, e);
    }
  }

  /** Stands for those pools as a map from class to pool, and is its own adapter. */
  @Unportable("The pools are private, which -Amidtick.portable rules out.")
  static final class Table implements ContainerAdapter<Object> {
    final Shape shape =
        new AdaptedContainer(new TypeTable.ByContainerAdapter("Pools", this, Set.of(Trait.MAP)));

    private final Predicate<Class<?>> isState;
    private final Map<Object, Boolean> savedKeys = new HashMap<>();
    private final Object map;
    private final Function<Object, @Nullable Object> keys;
    private final Function<Object, @Nullable Object> values;
    private final MethodHandle get;
    private final BiConsumer<@Nullable Object, @Nullable Object> put;
    private final BiConsumer<Object, @Nullable Object> remove;

    Table(Class<?> pools, Predicate<Class<?>> isState) throws ReflectiveOperationException {
      this.isState = isState;
      GlobalPools.class.getModule().addReads(pools.getModule());
      MethodHandles.Lookup lookup = MethodHandles.lookup();
      Class<?> objectMap = Classes.load(pools, "com.badlogic.gdx.utils.ObjectMap");
      map =
          Objects.requireNonNull(
              HandleCalls.get(Handles.staticField(lookup, pools, "typePools", objectMap)));
      keys = HandleCalls.getter(Handles.field(lookup, objectMap, "keyTable", Object[].class));
      values = HandleCalls.getter(Handles.field(lookup, objectMap, "valueTable", Object[].class));
      Class<?> pool = Classes.load(pools, "com.badlogic.gdx.utils.Pool");
      get =
          MethodHandles.publicLookup()
              .findStatic(pools, "get", MethodType.methodType(pool, Class.class));
      put =
          HandleCalls.consumer(
              lookup.findVirtual(objectMap, "put", MethodType.genericMethodType(2)).bindTo(map));
      remove =
          HandleCalls.consumer(
              lookup.findVirtual(objectMap, "remove", MethodType.genericMethodType(1)));
    }

    private Object[] array(Function<Object, @Nullable Object> field) {
      return (Object[]) Objects.requireNonNull(field.apply(map));
    }

    private Object poolOf(@Nullable Class<?> type) throws Throwable {
      return get.invokeWithArguments(type);
    }

    private boolean isSaved(@Nullable Object key) {
      if (!(key instanceof Class<?> type)) {
        return false;
      }
      Boolean saved = savedKeys.get(type);
      if (saved == null) {
        saved = isState.test(type) && ActionPools.actionAbove(type) == null;
        savedKeys.put(type, saved);
      }
      return saved;
    }

    @Override
    public void read(Object self, ItemSink out) {
      Object[] classes = array(keys);
      Object[] pools = array(values);
      for (int i = 0; i < classes.length; i++) {
        if (isSaved(classes[i])) {
          out.accept(classes[i], pools[i]);
        }
      }
    }

    @Override
    public void write(Object self, List<@Nullable Object> items) {
      for (int i = 0; i < items.size(); i += 2) {
        if (!isSaved(items.get(i)) || !get.type().returnType().isInstance(items.get(i + 1))) {
          throw new UnsupportedStateException("Only the pool of a state class can be put there.");
        }
      }
      try {
        // Removing a key moves others, so go through a copy.
        for (Object key : array(keys).clone()) {
          if (isSaved(key) && !items.contains(key)) {
            remove.accept(map, key);
          }
        }
        for (int i = 0; i < items.size(); i += 2) {
          put.accept(items.get(i), items.get(i + 1));
        }
      } catch (Throwable e) {
        throw LibraryCalls.failure(NAME, e);
      }
    }

    @Override
    public Object create(@Nullable Object settings, List<@Nullable Object> items) {
      throw new UnsupportedOperationException("Copies leave static state alone");
    }
  }
}
