package dev.midtick.internal.type.jdk;

import dev.midtick.adapter.Adapts;
import dev.midtick.adapter.ContainerAdapter;
import dev.midtick.adapter.ItemSink;
import dev.midtick.adapter.UnsupportedStateException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Saves what the loop's thread sees in a {@link ThreadLocal}, where libraries keep their pools. */
@Adapts(value = ThreadLocal.class, subclasses = true, traits = ContainerAdapter.Trait.BOX)
public final class ThreadLocalAdapter implements ContainerAdapter<ThreadLocal<@Nullable Object>> {
  /** For generated code. */
  public ThreadLocalAdapter() {}

  @Override
  public void read(ThreadLocal<@Nullable Object> local, ItemSink out) {
    out.accept(local.get());
  }

  @Override
  public void write(ThreadLocal<@Nullable Object> local, List<@Nullable Object> items) {
    local.set(items.get(0));
  }

  @Override
  public ThreadLocal<@Nullable Object> create(
      @Nullable Object settings, List<@Nullable Object> items) {
    throw new UnsupportedStateException(
        "a new ThreadLocal would lack its initial value. Let the constructor put it in a final"
            + " field, or add ThreadLocal.class to @GameState(share = ...).");
  }
}
