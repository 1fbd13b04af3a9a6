package bricks;

/** What the player can do. */
enum Action {
  LEFT,
  RIGHT,
  SERVE
}
