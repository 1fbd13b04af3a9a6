package dev.midtick.internal.view;

import dev.midtick.internal.time.Clock;
import java.util.function.Consumer;

/** {@code FIXED} and {@code VARIABLE}: the state as it is. */
final class LastTickView<T> implements View<T> {
  private final Clock clock;
  private final PoseHistory poses;
  private final boolean ticksEachFrame;

  LastTickView(Clock clock, PoseHistory poses, boolean ticksEachFrame) {
    this.clock = clock;
    this.poses = poses;
    this.ticksEachFrame = ticksEachFrame;
  }

  @Override
  public void render(T state, double elapsed, Consumer<? super T> draw) {
    poses.shown.set(poses.live);
    draw.accept(state);
  }

  @Override
  public double lag() {
    return clock.seconds(clock.phase());
  }

  @Override
  public boolean isSmooth() {
    return ticksEachFrame;
  }
}
