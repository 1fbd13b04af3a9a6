package dev.midtick.internal.type.jdk;

import java.util.Collection;
import java.util.Comparator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A collection whose setting is its comparator, which a copy shares.
 *
 * @param <C> the adapted class
 */
abstract class SortedAdapter<C extends Collection<@Nullable Object>> extends CollectionAdapter<C> {
  private final Function<C, @Nullable Object> comparator;

  SortedAdapter(
      Function<@Nullable Comparator<@Nullable Object>, C> factory,
      Function<C, @Nullable Object> comparator) {
    super(settings -> factory.apply(Settings.comparator(settings)));
    this.comparator = comparator;
  }

  @Override
  public @Nullable Object settings(C container) {
    return comparator.apply(container);
  }

  @Override
  public boolean fits(C source, C target) {
    return Settings.maySortAlike(settings(source), settings(target));
  }

  /** It remembers nothing of its members but their order, which is checked anyway. */
  @Override
  public boolean finds(C container, @Nullable Object key) {
    return true;
  }
}
