package dev.midtick.internal.view;

import dev.midtick.internal.time.Clock;
import java.util.function.Consumer;

/** {@code INTERPOLATE}: from the tick before the last to the last. */
final class InterpolatedView<T> implements View<T> {
  private final Clock clock;
  private final PoseHistory poses;

  InterpolatedView(Clock clock, PoseHistory poses) {
    this.clock = clock;
    this.poses = poses;
  }

  @Override
  public void render(T state, double elapsed, Consumer<? super T> draw) {
    poses.shown.blend(poses.previous, poses.live, (float) clock.alpha());
    poses.draw(poses.shown, state, draw);
  }

  @Override
  public double lag() {
    return (1 - clock.alpha()) * clock.lastTickSeconds() + clock.seconds(clock.phase());
  }
}
