package dev.midtick.behaviour.net;

/** The actions of {@link Brawl}. */
enum Key {
  LEFT,
  RIGHT,
  FIRE,
  /** An axis. A {@link Bot} numbers its events with it. */
  AIM,
  /** A delta. */
  TURN
}
