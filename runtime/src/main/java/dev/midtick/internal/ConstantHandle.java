package dev.midtick.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * Reads a static final field that generated code cannot name. It looks the field up at its first
 * use, since that may initialize the class, which creating an {@code Ops} object must not do.
 */
public final class ConstantHandle {
  private final MethodHandles.Lookup caller;
  private final Class<?> owner;
  private final String name;
  private final Class<?> type;
  private volatile @Nullable VarHandle handle;

  /** Takes what {@link Handles#staticField} does. */
  public ConstantHandle(MethodHandles.Lookup caller, Class<?> owner, String name, Class<?> type) {
    this.caller = caller;
    this.owner = owner;
    this.name = name;
    this.type = type;
  }

  /** Returns what the field holds. */
  public @Nullable Object get() {
    VarHandle found = handle;
    if (found == null) {
      found = Handles.staticField(caller, owner, name, type);
      handle = found;
    }
    return (Object) found.get();
  }
}
