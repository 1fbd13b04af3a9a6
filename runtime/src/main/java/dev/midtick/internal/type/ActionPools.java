package dev.midtick.internal.type;

import dev.midtick.internal.platform.Classes;
import dev.midtick.internal.platform.HandleCalls;
import dev.midtick.internal.platform.Unportable;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Keeps scene2d's saved actions out of libGDX's global pools. A finished action would go back to
 * its pool, which might hand it to a menu, and a restore would then bring it back to the game as
 * well. So a saved action is given a pool with no room, which resets it and lets it go.
 */
public final class ActionPools {
  /** What a save file calls the pool with no room. */
  public static final String NAME = "no pool";

  /** Those that are in use. A pool hashes by identity. */
  private static final Set<Object> WITHOUT_ROOM =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  private static final String POOL = "com.badlogic.gdx.utils.ReflectionPool";
  private static final String ACTION = "com.badlogic.gdx.scenes.scene2d.Action";

  private final Function<Object, @Nullable Object> getPool;
  private final BiConsumer<Object, @Nullable Object> setPool;
  private final Object noRoom;

  @Unportable("Actions have private fields, which -Amidtick.portable rules out.")
  private ActionPools(Class<?> action) throws Throwable {
    MethodHandles.Lookup lookup = MethodHandles.publicLookup();
    Class<?> pool = Classes.load(action, "com.badlogic.gdx.utils.Pool");
    getPool =
        HandleCalls.function(lookup.findVirtual(action, "getPool", MethodType.methodType(pool)));
    setPool =
        HandleCalls.consumer(
            lookup.findVirtual(action, "setPool", MethodType.methodType(void.class, pool)));
    noRoom =
        lookup
            .findConstructor(
                Classes.load(action, POOL),
                MethodType.methodType(void.class, Class.class, int.class, int.class))
            .invokeWithArguments(Object.class, 0, 0);
    WITHOUT_ROOM.add(noRoom);
  }

  /** Returns whether an object is a pool that {@link #detach} has given to an action. */
  public static boolean isOne(Object object) {
    return object.getClass().getName().equals(POOL) && WITHOUT_ROOM.contains(object);
  }

  /** Returns such a pool, or null if the game has no actions. */
  public static @Nullable Object newPool(TypeRegistry types) {
    Class<?> action = types.load(ACTION);
    ActionPools pools = action == null ? null : of(action);
    return pools == null ? null : pools.noRoom;
  }

  /** Returns an instance for a class of action, or null for any other class. */
  public static @Nullable ActionPools of(Class<?> type) {
    Class<?> action = actionAbove(type);
    try {
      return action == null ? null : new ActionPools(action);
    } catch (Throwable e) {
      throw LibraryCalls.failure(ACTION, e);
    }
  }

  static @Nullable Class<?> actionAbove(@Nullable Class<?> type) {
    return type == null || type.getName().equals(ACTION) ? type : actionAbove(type.getSuperclass());
  }

  /** Takes an action away from its pool, unless that pool is saved with it. */
  @SuppressWarnings("ReferenceEquality") // Pools have no other equality.
  public void detach(Object action, Predicate<Object> isSaved) {
    try {
      Object pool = getPool.apply(action);
      if (pool != null && pool != noRoom && !isSaved.test(pool)) {
        setPool.accept(action, noRoom);
      }
    } catch (Throwable e) {
      throw LibraryCalls.failure(ACTION, e);
    }
  }
}
