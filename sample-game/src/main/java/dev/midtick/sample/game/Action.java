package dev.midtick.sample.game;

/** Everything that a player can tell the game. */
public enum Action {
  /** Move up. */
  UP,
  /** Move left. */
  LEFT,
  /** Move down. */
  DOWN,
  /** Move right. */
  RIGHT,
  /** Dash, through enemies and their bullets. */
  DASH,
  /** Shoot. */
  FIRE,
  /** While down, the gun shoots at the nearest enemy. For players with no mouse. */
  AUTO_FIRE,
  /** An axis: the cursor's x in the arena. */
  AIM_X,
  /** An axis: the cursor's y in the arena. */
  AIM_Y
}
