package dev.midtick.sample.game;

import dev.midtick.Tick;

/** A tick's way to the scenery. A tick may run many times, but each of its sparks flies once. */
record Effects(Tick tick, Scenery scenery) {
  /** Throws sparks from a body. {@code key} must be equal in each run of the tick. */
  void sparks(Object key, Body source, float angle, Hue hue) {
    tick.effect(
        key,
        same -> scenery.addSparks(same, source.x(), source.y(), angle, hue),
        scenery::removeSparks);
  }

  void startHere(Body body) {
    scenery.startHere(body);
  }
}
