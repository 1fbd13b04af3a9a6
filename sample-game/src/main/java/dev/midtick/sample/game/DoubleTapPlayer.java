package dev.midtick.sample.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The ship of version 2 of the rules, which also dashes when a direction is tapped twice.
 *
 * <p>Its fields are state, so that they are undone with a predicted tick. They stand in a subclass
 * because a field added to {@link Player} would change the checksums in replays of version 1.
 */
final class DoubleTapPlayer extends Player {
  /** Clockwise from the right, as angles are. */
  private static final List<Action> DIRECTIONS =
      List.of(Action.RIGHT, Action.DOWN, Action.LEFT, Action.UP);

  private @Nullable Action firstTap;
  private float waitLeft;

  DoubleTapPlayer(Arena arena) {
    super(arena);
  }

  @Override
  void update(World world, Controls controls, Effects effects, float dt) {
    for (Action press : controls.presses()) {
      if (DIRECTIONS.contains(press)) {
        tap(press, effects);
      }
    }
    waitLeft = Math.max(0, waitLeft - dt);
    super.update(world, controls, effects, dt);
  }

  @Override
  void respawn(Arena arena) {
    super.respawn(arena);
    firstTap = null;
  }

  private void tap(Action direction, Effects effects) {
    if (direction == firstTap && waitLeft > 0) {
      dash(DIRECTIONS.indexOf(direction) * Angles.QUARTER_TURN, effects);
    }
    firstTap = direction;
    waitLeft = DOUBLE_TAP_TIME;
  }
}
