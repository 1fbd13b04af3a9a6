package dev.midtick.sample.game;

/** Whose colour a thing has. Each renderer chooses the colours. */
public enum Hue {
  /** The ship. */
  PLAYER,
  /** The ship's bullets. */
  SHOT,
  /** A {@link Chaser}. */
  CHASER,
  /** A {@link Charger}. */
  CHARGER,
  /** A {@link Gunner} and its bullets. */
  GUNNER,
  /** A {@link Splitter}. */
  SPLITTER,
  /** A {@link Pickup}. */
  PICKUP
}
