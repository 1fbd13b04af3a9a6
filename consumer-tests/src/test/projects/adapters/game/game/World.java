package game;

import dev.midtick.Tick;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import java.util.Arrays;
import kit.Bag;
import kit.Noise;

/** Motes that come and go at random, and move at 100 px/s. */
@GameState
final class World {
  final Bag<Mote> motes = new Bag<>();
  Noise noise = new Noise(3);
  Mote newest;

  static final class Mote {
    @Interpolate float x;
    int life;
  }

  static World after(int ticks) {
    World world = new World();
    for (int i = 0; i < ticks; i++) {
      world.tick(Tick.of(i, 0.1f));
    }
    return world;
  }

  void tick(Tick tick) {
    for (int i = motes.size() - 1; i >= 0; i--) {
      Mote mote = motes.get(i);
      mote.x += 100 * tick.dt();
      if (--mote.life == 0) {
        motes.remove(i);
      }
    }
    for (int born = noise.next(3); born >= 0; born--) {
      newest = new Mote();
      newest.life = 3 + noise.next(9);
      motes.add(newest);
    }
    if (noise.next(8) == 0) {
      noise = new Noise(1 + noise.next(4));
      noise.load(new long[] {tick.number()});
    }
  }

  /** Shows the whole state through the library's methods, with no help from Midtick. */
  @Override
  public String toString() {
    long[] words = new long[noise.length()];
    noise.export(words);
    StringBuilder text = new StringBuilder(Arrays.toString(words));
    for (int i = 0; i < motes.size(); i++) {
      Mote mote = motes.get(i);
      text.append(mote == newest ? " *" : " ").append(mote.x).append('/').append(mote.life);
    }
    return text.toString();
  }
}
