package game;

public abstract class Foe {
  static class Bat extends Foe {}

  private int age;

  @Override
  public String toString() {
    return "foe of " + age;
  }
}
