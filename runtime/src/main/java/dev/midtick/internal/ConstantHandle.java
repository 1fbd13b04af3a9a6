package dev.midtick.internal;

import dev.midtick.internal.platform.HandleCalls;
import dev.midtick.internal.platform.Unportable;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/**
 * Reads a static final field that generated code cannot name. It looks the field up at its first
 * use, since that may initialize the class, which creating an {@code Ops} object must not do.
 */
@Unportable("A game with -Amidtick.portable has no handles.")
public final class ConstantHandle {
  private final MethodHandles.Lookup caller;
  private final Class<?> owner;
  private final String name;
  private final Class<?> type;
  private volatile @Nullable Object value;

  /** Takes what {@link Handles#staticField} does. */
  public ConstantHandle(MethodHandles.Lookup caller, Class<?> owner, String name, Class<?> type) {
    this.caller = caller;
    this.owner = owner;
    this.name = name;
    this.type = type;
  }

  /** Returns what the field holds. */
  public @Nullable Object get() {
    Object found = value;
    if (found == null) {
      found = HandleCalls.get(Handles.staticField(caller, owner, name, type));
      value = found;
    }
    return found;
  }
}
