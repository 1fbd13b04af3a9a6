package game.foes;

import game.Enemy;

public class Bat extends Enemy {
  public int wings;

  public Bat() {}
}
