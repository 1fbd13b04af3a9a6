package dev.midtick.behaviour.library;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.midtick.Difference;
import dev.midtick.GameLoop;
import dev.midtick.LerpOps;
import dev.midtick.Loaded;
import dev.midtick.Mode;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.SaveFormat;
import dev.midtick.Simulation;
import dev.midtick.Snapshot;
import dev.midtick.StateOps;
import dev.midtick.behaviour.Dump;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** What the tests of library types have in common. */
final class Checks {
  private Checks() {}

  static <T> List<String> paths(StateOps<T> ops, T a, T b) {
    return ops.diff(a, b).stream().map(Difference::path).toList();
  }

  /** Checks that a change is named, copied both ways and undone. */
  static <T> void changeIsState(StateOps<T> ops, T state, Consumer<T> change, String... paths) {
    long before = ops.checksum(state);
    T copy = ops.copy(state);
    Snapshot<T> snapshot = ops.newSnapshot();
    snapshot.capture(state);
    assertThat(ops.checksum(copy)).isEqualTo(before);

    change.accept(state);
    long after = ops.checksum(state);
    assertThat(after).isNotEqualTo(before);
    assertThat(paths(ops, copy, state)).containsExactlyElementsIn(paths);
    ops.copyInto(state, copy);
    assertThat(ops.checksum(copy)).isEqualTo(after);

    snapshot.restore();
    assertThat(ops.checksum(state)).isEqualTo(before);
  }

  /** Returns a loop at 10 ticks a second. */
  static <T> GameLoop<T> loop(LerpOps<T> ops, T state, Mode mode, Simulation<T> simulation) {
    return GameLoop.builder(ops, state, simulation)
        .tickRate(10)
        .jitterTolerance(Duration.ZERO)
        .mode(mode)
        .build();
  }

  /** Returns the save file of a state. */
  static <T> byte[] saved(SaveFormat<T> format, T state) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    format.write(state, out);
    return out.toByteArray();
  }

  /** Checks that a game which is saved, played on and loaded goes on as it did the first time. */
  static <T> void goesOnAfterALoad(
      StateOps<T> ops,
      SaveFormat<T> format,
      Supplier<T> create,
      Simulation<T> tick,
      Function<T, Object> describe)
      throws IOException {
    GameLoop<T> first = loop(ops, create.get(), Mode.FIXED, tick);
    IntStream.range(0, 37).forEach(i -> first.step());
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    format.save(first, file, "");
    IntStream.range(0, 200).forEach(i -> first.step());
    Object expected = describe.apply(first.state());

    GameLoop<T> second = loop(ops, create.get(), Mode.LOOK_AHEAD, tick);
    Loaded<T> loaded = format.read(new ByteArrayInputStream(file.toByteArray()));
    second.load(loaded);
    ByteArrayOutputStream again = new ByteArrayOutputStream();
    format.save(second, again, "");
    while (second.tickCount() < first.tickCount()) {
      second.update(0.07);
      second.render(state -> {});
    }

    assertThat(loaded.changes()).isEmpty();
    assertThat(describe.apply(second.state())).isEqualTo(expected);
    assertThat(again.toByteArray()).isEqualTo(file.toByteArray());
  }

  static <T, V> V drawn(GameLoop<T> loop, Function<T, V> look) {
    List<V> seen = new ArrayList<>();
    loop.render(state -> seen.add(look.apply(state)));
    return seen.get(0);
  }

  /** Returns what is drawn halfway through one tick. */
  static <T, V> V halfway(LerpOps<T> ops, T state, Consumer<T> tick, Function<T, V> look) {
    GameLoop<T> loop = loop(ops, state, Mode.INTERPOLATE, (world, unused) -> tick.accept(world));
    loop.update(0.15);
    return drawn(loop, look);
  }

  /**
   * Checks that a game which is drawn at 144 Hz has, to reflection, the state of one that only
   * ticks: after each frame in each fixed-step mode, after a rewind, and in a replay.
   */
  static <T> void equalsAPlainRun(
      StateOps<T> ops, Supplier<T> create, Simulation<T> tick, Consumer<T> draw, Path directory)
      throws IOException {
    List<List<String>> plain = new ArrayList<>();
    GameLoop<T> undrawn =
        GameLoop.builder(ops, create.get(), tick).tickRate(20).mode(Mode.FIXED).build();
    for (int i = 0; i < 40; i++) {
      plain.add(Dump.of(undrawn.state()));
      undrawn.step();
    }
    for (Mode mode : EnumSet.complementOf(EnumSet.of(Mode.VARIABLE))) {
      GameLoop<T> loop =
          GameLoop.builder(ops, create.get(), tick).tickRate(20).mode(mode).history(10).build();
      Path file = directory.resolve(mode + ".replay");
      Recording recording = loop.record(file, "");
      for (int frame = 0; frame < 150; frame++) {
        loop.update(1 / 144.0);
        loop.render(draw);
        loop.renderPrevious(draw);
        if (frame == 100) {
          loop.rewind(5);
        }
        assertWithMessage("%s, frame %s", mode, frame)
            .that(Dump.of(loop.state()))
            .isEqualTo(plain.get((int) loop.tickCount()));
      }
      recording.close();
      GameLoop<T> again = GameLoop.builder(ops, create.get(), tick).tickRate(20).build();
      assertWithMessage("%s, replayed", mode)
          .that(again.verify(Replay.read(file)).isPresent())
          .isFalse();
      assertThat(Dump.of(again.state())).isEqualTo(plain.get((int) loop.tickCount()));
    }
  }

  /** Returns the checksum after 40 ticks, drawn four times each. */
  static <T> long played(
      StateOps<T> ops, T state, Mode mode, Simulation<T> simulation, Consumer<T> draw) {
    GameLoop<T> loop = loop(ops, state, mode, simulation);
    for (int frame = 0; frame < 160; frame++) {
      loop.update(0.025);
      loop.render(draw);
    }
    return ops.checksum(state);
  }
}
