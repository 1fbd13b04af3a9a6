package exchange;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.SaveFormat;
import dev.midtick.SnapshotBuffer;
import dev.midtick.StateOps;
import dev.midtick.TickInput;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.Function;

/** Plays a game, writes its files and opens another build's. It prints the same in every build. */
public final class Exchange<T> {
  /** The processor never sees this enum, but a replay names its constants. */
  public enum Key {
    LEFT,
    FIRE
  }

  /** One tick. */
  public interface Rules<T> {
    void tick(T state, TickInput<Key> keys, float dt);
  }

  private static final int HALF = 40;

  private final TickInput<Key> keys = TickInput.of(Key.class);
  private final StateOps<T> ops;
  private final SaveFormat<T> saves;
  private final GameLoop<T> loop;
  private final Function<T, String> text;
  private int pictures;

  /** The function {@code text} says what a state holds, with no help from Midtick. */
  public Exchange(
      StateOps<T> ops, SaveFormat<T> saves, T world, Rules<T> rules, Function<T, String> text) {
    this.ops = ops;
    this.saves = saves;
    this.text = text;
    loop =
        GameLoop.builder(ops, world, (state, tick) -> rules.tick(state, keys, tick.dt()))
            .tickRate(8)
            .input(keys)
            .history(HALF)
            .build();
  }

  /** Writes OWN.save and OWN.replay, and opens OTHER.save and OTHER.replay. */
  public void run(String own, String other) throws IOException {
    play(Mode.INTERPOLATE);
    String middle = text();
    try (OutputStream out = new FileOutputStream(own + ".save")) {
      saves.save(loop, out, "half way");
    }
    try (OutputStream out = new FileOutputStream(own + ".replay");
        Recording recording = loop.record(out, "", saves)) {
      play(Mode.RENDER_TICK);
    }
    String end = text();
    SnapshotBuffer<T> buffer = ops.newSnapshotBuffer(1);
    buffer.capture(0, loop.state());
    System.out.println(end + "\npictures " + pictures + "\n" + saves.schema());
    System.out.println("checksums " + ops.checksum(loop.state()) + " " + buffer.checksum(0));
    check("A copy", text.apply(ops.copy(loop.state())), end);
    loop.rewind(HALF);
    check("A rewind", text(), middle);

    try (InputStream in = new FileInputStream(other + ".save")) {
      loop.load(saves.read(in));
    }
    check("A load", text(), middle);
    play(Mode.LOOK_AHEAD);
    check("Play after a load", text(), end);
    try (InputStream in = new FileInputStream(other + ".replay")) {
      check("A replay", loop.verify(Replay.read(in), saves).toString(), "OptionalLong.empty");
    }
  }

  /** Runs two frames a tick, with input that depends on nothing but the tick's number. */
  private void play(Mode mode) {
    loop.setMode(mode);
    for (int i = 0; i < 2 * HALF; i++) {
      keys.set(Key.FIRE, loop.tickCount() % 13 == 3);
      keys.set(Key.LEFT, loop.tickCount() % 10 > 5 && loop.tickCount() % 10 < 8);
      loop.update(1 / 16.0);
      loop.render(state -> pictures = 31 * pictures + text.apply(state).hashCode());
    }
  }

  private String text() {
    return text.apply(loop.state());
  }

  private static void check(String way, String actual, String expected) {
    if (!actual.equals(expected)) {
      throw new AssertionError(way + " gives\n" + actual + "\nand not\n" + expected);
    }
  }
}
