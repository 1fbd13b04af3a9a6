package dev.midtick.processor.games;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Playback;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.StateOps;
import dev.midtick.processor.builds.Project;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.LongSupplier;

/** Runs a compiled game in every way, and compares it with a plain run. */
final class Trial implements AutoCloseable {
  private static final int TICK_RATE = 20;
  private static final double FRAME = 1 / 75.0;
  private static final int HALF_WAY = 20;
  private static final int TICKS = 40;
  private static final int REWOUND = 9;

  /** The ways of running that gave another state. */
  final List<String> differences = new ArrayList<>();

  /** What Midtick said where it would not go on. */
  final List<String> refusals = new ArrayList<>();

  private final Project game;
  private final boolean needsFreshClasses;
  private final List<String> plainHalfWay;
  private final List<String> plainEnd;
  private final long plainTrace;
  private URLClassLoader loader;

  private interface Run {
    /** Returns whether every state on the way was that of the plain run. */
    boolean isEqual(StateOps<Object> ops, Object world) throws Exception;
  }

  /** Does the plain run. */
  Trial(Project game, boolean needsFreshClasses) throws Exception {
    this.game = game;
    this.needsFreshClasses = needsFreshClasses;
    loader = game.load();
    Object world = create("game.World");
    plainHalfWay = TrueState.of(ticked(world, HALF_WAY), true);
    plainEnd = TrueState.of(ticked(world, TICKS - HALF_WAY), true);
    plainTrace = ((LongSupplier) world).getAsLong();
  }

  void run(Path replay, boolean makesCopies) throws Exception {
    for (Mode mode : EnumSet.complementOf(EnumSet.of(Mode.VARIABLE))) {
      attempt(mode.name(), (ops, world) -> reaches(TICKS, loop(ops, world, mode).build()));
    }
    attempt("rewind", this::rewinds);
    if (makesCopies) {
      attempt("copy", this::copies);
    }
    if (attempt("recording", (ops, world) -> records(ops, world, replay))) {
      attempt("replay", (ops, world) -> replays(ops, world, Replay.read(replay)));
    }
  }

  @Override
  public void close() throws IOException {
    loader.close();
  }

  private Object create(String name) throws ReflectiveOperationException {
    return loader.loadClass(name).getConstructor().newInstance();
  }

  private static Object ticked(Object world, int ticks) {
    for (int i = 0; i < ticks; i++) {
      ((DoubleConsumer) world).accept(1f / TICK_RATE);
    }
    return world;
  }

  /** Returns whether the run came to its end. Any exception but a refusal goes to the caller. */
  private boolean attempt(String name, Run run) throws Exception {
    if (needsFreshClasses) {
      loader.close();
      loader = game.load();
    }
    try {
      @SuppressWarnings("unchecked") // It only ever sees its own world.
      StateOps<Object> ops = (StateOps<Object>) create("game.WorldOps");
      if (!run.isEqual(ops, create("game.World"))) {
        differences.add(name);
      }
      return true;
    } catch (RuntimeException e) {
      if (e instanceof IllegalStateException
          && String.valueOf(e.getMessage()).contains("Midtick")) {
        refusals.add(name + ": " + e.getMessage());
      } else if (e.getStackTrace().length > 0 && isInGame(e)) {
        differences.add(name + ", where the game threw " + e);
      } else {
        throw e;
      }
      return false;
    }
  }

  /** A state that went wrong may make the game's own code fail. */
  private static boolean isInGame(RuntimeException e) {
    for (StackTraceElement frame : e.getStackTrace()) {
      if (frame.getClassName().startsWith("dev.midtick.")) {
        return false;
      } else if (frame.getClassName().equals("game.World")) {
        return true;
      }
    }
    return false;
  }

  private static GameLoop.Builder<Object> loop(StateOps<Object> ops, Object world, Mode mode) {
    return GameLoop.builder(ops, world, (state, tick) -> ((DoubleConsumer) state).accept(tick.dt()))
        .tickRate(TICK_RATE)
        .mode(mode);
  }

  private boolean reaches(int tick, GameLoop<Object> loop) {
    while (loop.tickCount() < tick) {
      loop.update(FRAME);
      loop.render(unused -> {});
    }
    return TrueState.of(loop.state(), true).equals(tick == TICKS ? plainEnd : plainHalfWay);
  }

  private boolean rewinds(StateOps<Object> ops, Object world) {
    GameLoop<Object> loop = loop(ops, world, Mode.INTERPOLATE).history(REWOUND + 1).build();
    while (loop.tickCount() < HALF_WAY + REWOUND) {
      loop.step();
    }
    loop.rewind(REWOUND);
    return reaches(HALF_WAY, loop) && reaches(TICKS, loop);
  }

  /** The copy goes on in place of its source, which must not notice. */
  private boolean copies(StateOps<Object> ops, Object world) {
    Object target = ops.copy(ticked(world, HALF_WAY - 1));
    ops.copyInto(ticked(world, 1), target);
    List<String> before = TrueState.of(world, false);
    Object copy = ops.copy(target);
    ticked(copy, 1);
    ops.copyInto(copy, target);
    return ((LongSupplier) ticked(target, TICKS - HALF_WAY - 1)).getAsLong() == plainTrace
        && TrueState.of(world, false).equals(before);
  }

  private boolean records(StateOps<Object> ops, Object world, Path file) {
    GameLoop<Object> loop = loop(ops, world, Mode.RENDER_TICK).build();
    Recording recording = loop.record(file, "");
    boolean isEqual;
    try (recording) {
      isEqual = reaches(TICKS, loop);
    }
    if (recording.failure().isPresent()) {
      throw recording.failure().get();
    }
    return isEqual;
  }

  private boolean replays(StateOps<Object> ops, Object world, Replay replay) {
    GameLoop<Object> loop = loop(ops, world, Mode.LOOK_AHEAD).build();
    Playback playback = loop.play(replay);
    playback.seek(TICKS);
    boolean isEqual = reaches(TICKS, loop);
    playback.seek(HALF_WAY);
    return isEqual && reaches(HALF_WAY, loop) && !playback.hasDiverged();
  }
}
