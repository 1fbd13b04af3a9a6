package dev.midtick.internal.view;

import dev.midtick.internal.time.Clock;
import java.util.function.Consumer;

/** {@code INTERPOLATE}: from the tick before the last to the last. */
final class InterpolatedView<T> implements View<T> {
  private final Clock clock;
  private final Blends blends;

  InterpolatedView(Clock clock, Blends blends) {
    this.clock = clock;
    this.blends = blends;
  }

  @Override
  public void render(T state, double elapsed, Consumer<? super T> draw) {
    blends.shown.blend(blends.previous, blends.live, (float) clock.alpha());
    blends.draw(blends.shown, state, draw);
  }

  @Override
  public double lag() {
    return (1 - clock.alpha()) * clock.lastTickSeconds() + clock.seconds(clock.phase());
  }
}
