package dev.midtick.libraries;

/** A small game on a library. Its hero moves along x at {@link #SPEED} and meets nothing. */
public interface Game {
  float SPEED = 2;

  /** Moves the game on. */
  void update(float dt);

  /** Reads the game as draw code would, with the library's iterators, and returns the hero's x. */
  float draw();

  /** Returns all that the library's own API shows of the game, with no help from Midtick. */
  String describe();

  /** Returns how often the rarest kind of event has reached the game's listeners. */
  int fewestEvents();
}
