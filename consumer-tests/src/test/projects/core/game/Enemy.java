package game;

public abstract class Enemy {
  private int age;

  protected Enemy() {}

  public int age() {
    return age;
  }
}
