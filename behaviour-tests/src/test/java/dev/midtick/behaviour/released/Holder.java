package dev.midtick.behaviour.released;

import dev.midtick.StateOps;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Adds fixtures whose root holds one object in an {@code Object} field. */
record Holder<T>(
    Fixtures fixtures,
    String family,
    StateOps<T> ops,
    Function<Object, T> wrap,
    Function<T, Object> unwrap) {

  @SuppressWarnings("unchecked") // The root holds what create returned.
  <V> void add(String name, Supplier<V> create, Consumer<V> change) {
    fixtures.add(
        family + " " + name,
        ops,
        () -> wrap.apply(create.get()),
        root -> change.accept((V) unwrap.apply(root)));
  }

  /** Adds a fixture that is named after the class of its object. */
  <V> void add(Supplier<V> create, Consumer<V> change) {
    add(create.get().getClass().getName().replaceFirst(".*[.]", ""), create, change);
  }
}
