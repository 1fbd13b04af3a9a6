package dev.midtick.sample.game;

/** Points. Kills in quick succession make a chain, which multiplies them. */
public final class Score {
  private static final float CHAIN_TIME = 2.5f;
  private static final int KILLS_PER_LEVEL = 4;
  private static final int MAX_MULTIPLIER = 8;

  private int points;
  private int best;
  private int chain;
  private float chainLeft;

  Score() {}

  /** Returns the points of this round. */
  public int points() {
    return points;
  }

  /** Returns the most points of any round. */
  public int best() {
    return best;
  }

  /** Returns what the next kill is multiplied by. */
  public int multiplier() {
    return Math.min(MAX_MULTIPLIER, 1 + chain / KILLS_PER_LEVEL);
  }

  /** Returns the points gained. */
  int addKill(int value) {
    int gained = value * multiplier();
    points += gained;
    best = Math.max(best, points);
    chain++;
    chainLeft = CHAIN_TIME;
    return gained;
  }

  void update(float dt) {
    chainLeft = Math.max(0, chainLeft - dt);
    if (chainLeft == 0) {
      breakChain();
    }
  }

  void breakChain() {
    chain = 0;
  }

  void reset() {
    points = 0;
    breakChain();
  }
}
