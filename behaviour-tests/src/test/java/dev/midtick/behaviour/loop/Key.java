package dev.midtick.behaviour.loop;

enum Key {
  RIGHT,
  FIRE,
  LOOK
}
