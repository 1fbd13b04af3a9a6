package stars;

/** What the player can do. */
enum Action {
  LEFT,
  RIGHT
}
