package dev.midtick.sample.game;

import dev.midtick.annotation.Interpolate;

/** An explosion. It is state like the rest, so it slows, pauses and rewinds with the game. */
public final class Burst extends Body {
  private final Hue hue;
  private final int points;
  @Interpolate private float progress;

  Burst(Body source, float radius, Hue hue, int points) {
    super(source.x(), source.y(), radius);
    this.hue = hue;
    this.points = points;
    face(source.heading());
  }

  /** Returns its colour. */
  public Hue hue() {
    return hue;
  }

  /** Returns what it scored, or 0. */
  public int points() {
    return points;
  }

  /** Returns how far it has spread, from 0 to 1. */
  public float progress() {
    return progress;
  }

  /** Returns whether it is over. Big bursts last longer. */
  boolean update(float dt) {
    progress += dt / (0.15f + radius() / 120);
    return progress >= 1;
  }
}
