package dev.midtick.behaviour.net;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Presses random keys on a machine, and remembers each. The aim gives every event a number. */
final class Bot implements Runnable {
  /** Each bot's numbers start at a multiple of this. */
  static final int NUMBERS = 100_000;

  private static final Key[] KEYS = {Key.LEFT, Key.RIGHT, Key.FIRE};

  final Machine machine;
  final List<Entered> entered = new ArrayList<>();

  private final int id;
  private final Random random;
  private final boolean[] down = new boolean[KEYS.length];

  /**
   * A press or a release.
   *
   * @param counts whether the player had a seat
   * @param tick the machine's tick count just before
   */
  record Entered(Key key, boolean isPress, boolean counts, long tick) {}

  Bot(Machine machine, int id, long seed) {
    this.machine = machine;
    this.id = id;
    random = new Random(seed * 31 + id);
    machine.hands = this;
  }

  @Override
  public void run() {
    while (random.nextDouble() < Math.min(0.5, 10 * machine.frameSeconds)) {
      int key = random.nextInt(KEYS.length);
      down[key] = !down[key];
      machine.keys.setAxis(Key.AIM, id * NUMBERS + entered.size());
      machine.keys.set(KEYS[key], down[key]);
      entered.add(new Entered(KEYS[key], down[key], machine.isRunning(), machine.loop.tickCount()));
    }
    if (random.nextInt(40) == 0) {
      machine.keys.addDelta(Key.TURN, random.nextFloat() - 0.5f);
    }
  }
}
