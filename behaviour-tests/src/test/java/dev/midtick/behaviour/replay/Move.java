package dev.midtick.behaviour.replay;

enum Move {
  LEFT,
  RIGHT,
  UP,
  DOWN,
  FIRE,
  AIM
}
