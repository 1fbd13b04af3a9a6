package trial;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.SaveFormat;
import dev.midtick.StateOps;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.EnumSet;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.LongSupplier;

/**
 * Runs a game in every way, each with fresh classes, and compares it with a plain run by
 * reflection. It takes the directory of the classes and the name of the root, whose {@code accept}
 * is a tick and whose {@code getAsLong} sums up what the ticks have seen.
 */
public final class Trial {
  private static final int RATE = 20;
  private static final int HALF_WAY = 45;
  private static final int TICKS = 90;

  private final StateOps<Object> ops;
  private final Object world;

  @SuppressWarnings("unchecked") // It only ever sees its own world.
  private Trial(String[] game) throws Exception {
    ClassLoader loader = new URLClassLoader(new URL[] {new File(game[0]).toURI().toURL()});
    ops = (StateOps<Object>) loader.loadClass(game[1] + "Ops").getConstructor().newInstance();
    world = loader.loadClass(game[1]).getConstructor().newInstance();
  }

  public static void main(String[] game) throws Exception {
    Object plain = ticked(new Trial(game).world, TICKS);
    List<String> expected = Dump.of(plain, true);
    if (expected.equals(Dump.of(ticked(new Trial(game).world, TICKS - 1), true))) {
      throw new AssertionError("A tick changes nothing");
    }

    for (Mode mode : EnumSet.complementOf(EnumSet.of(Mode.VARIABLE))) {
      GameLoop<Object> loop = new Trial(game).loop(mode);
      check(mode.name(), Dump.of(played(loop, TICKS), true), expected);
    }

    GameLoop<Object> rewound = new Trial(game).loop(Mode.LOOK_AHEAD);
    for (int until = 13; until < TICKS; until += 13) {
      played(rewound, until);
      rewound.rewind(13);
    }
    check("rewind", Dump.of(played(rewound, TICKS), true), expected);

    ByteArrayOutputStream file = new ByteArrayOutputStream();
    GameLoop<Object> recorded = new Trial(game).loop(Mode.RENDER_TICK);
    Recording recording = recorded.record(file, "");
    played(recorded, TICKS);
    recording.close();
    GameLoop<Object> replayed = new Trial(game).loop(Mode.FIXED);
    if (replayed.verify(Replay.read(new ByteArrayInputStream(file.toByteArray()))).isPresent()) {
      throw new AssertionError("The replay diverges");
    }
    check("replay", Dump.of(replayed.state(), true), expected);

    for (int at : new int[] {0, HALF_WAY}) {
      file.reset();
      Trial saved = new Trial(game);
      SaveFormat.builder(saved.ops).build().write(ticked(saved.world, at), file);
      Trial later = new Trial(game);
      GameLoop<Object> loop = later.loop(Mode.LOOK_AHEAD);
      SaveFormat<Object> saves = SaveFormat.builder(later.ops).build();
      loop.load(saves.read(new ByteArrayInputStream(file.toByteArray())));
      played(loop, loop.tickCount() + TICKS - at);
      check("save at " + at, Dump.of(loop.state(), true), expected);
    }

    Trial copied = new Trial(game);
    Object copy = copied.ops.copy(ticked(copied.world, HALF_WAY));
    List<String> source = Dump.of(copied.world, false);
    check("copy", Dump.of(ticked(copy, TICKS - HALF_WAY), true), expected);
    check("source of a copy", Dump.of(copied.world, false), source);

    System.out.println("equal: " + ((LongSupplier) plain).getAsLong());
  }

  private GameLoop<Object> loop(Mode mode) {
    return GameLoop.builder(ops, world, (state, tick) -> ((DoubleConsumer) state).accept(tick.dt()))
        .tickRate(RATE)
        .history(20)
        .mode(mode)
        .build();
  }

  private static Object ticked(Object world, int ticks) {
    for (int i = 0; i < ticks; i++) {
      ((DoubleConsumer) world).accept(1f / RATE);
    }
    return world;
  }

  private static Object played(GameLoop<Object> loop, long ticks) {
    while (loop.tickCount() < ticks) {
      loop.update(1.0 / 75);
      loop.render(state -> {});
    }
    return loop.state();
  }

  private static void check(String way, List<String> actual, List<String> expected) {
    for (int i = 0; i < Math.max(actual.size(), expected.size()); i++) {
      String got = i < actual.size() ? actual.get(i) : "nothing";
      String wanted = i < expected.size() ? expected.get(i) : "nothing";
      if (!got.equals(wanted)) {
        throw new AssertionError(way + " gives\n" + got + "\nand a plain run\n" + wanted);
      }
    }
  }
}
