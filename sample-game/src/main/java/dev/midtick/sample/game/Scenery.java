package dev.midtick.sample.game;

/** What the rules ask of the picture. Nothing behind it is state, and no tick reads it. */
public interface Scenery {
  /** Throws sparks from a place, around a direction. */
  void addSparks(Object key, float x, float y, float angle, Hue hue);

  /** Removes the sparks that were added under an equal key, because their cause never happened. */
  void removeSparks(Object key);

  /** Has a body that is new in this tick drawn moving on from where it is now. */
  void startHere(Body body);
}
