package dev.midtick.behaviour.replay;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.Mode;
import dev.midtick.Playback;
import dev.midtick.Replay;
import dev.midtick.TickInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Events and effects in replays. {@link RoundTripTest} has the events of random play. */
class ReplayedEventsTest {
  @TempDir Path dir;

  /** Returns what each tick of a sample file reads, or for version 0 of the live game. */
  private <V> Map<Long, List<V>> read(int version, Function<TickInput<Move>, V> reading)
      throws IOException {
    Map<Long, List<V>> ticks = new TreeMap<>();
    Sample sample = new Sample();
    sample.extra =
        (state, tick) -> ticks.put(tick.number(), sample.players.stream().map(reading).toList());
    Path file = Files.createTempDirectory(dir, "sample").resolve("a");
    if (version == 0) {
      sample.record(2, file);
    } else {
      assertThat(sample.loop.verify(Replay.read(Files.write(file, Sample.bytes(version)))))
          .isEmpty();
    }
    return ticks;
  }

  @Test
  void theSampleOfVersionTwoGivesTheEventsThatWerePlayed() throws IOException {
    Function<TickInput<Move>, List<String>> events =
        input ->
            input.events().stream()
                .map(event -> event + " " + Session.MOVES.stream().map(event::axis).toList())
                .toList();

    assertThat(read(2, events)).isEqualTo(read(0, events));
    assertThat(read(2, events).toString()).contains("release FIRE");
  }

  @Test
  void versionOneGivesEachActionsEventsWithTimesThatAddUpToItsHeldTime() throws IOException {
    Function<TickInput<Move>, List<List<Boolean>>> byAction =
        input ->
            Session.MOVES.stream()
                .map(move -> eventsOf(input, move).stream().map(TickInput.Event::isPress).toList())
                .toList();
    assertThat(read(1, byAction)).isEqualTo(read(0, byAction));

    List<Float> live = timesOfLoneEvents(0);
    List<Float> inferred = timesOfLoneEvents(1);
    assertThat(inferred.size()).isGreaterThan(10);
    assertThat(inferred).hasSize(live.size());
    for (int i = 0; i < live.size(); i++) {
      assertThat(inferred.get(i)).isWithin(1e-7f).of(live.get(i));
    }
  }

  private static List<TickInput.Event<Move>> eventsOf(TickInput<Move> input, Move move) {
    return input.events().stream().filter(event -> event.action() == move).toList();
  }

  private List<Float> timesOfLoneEvents(int version) throws IOException {
    Function<TickInput<Move>, List<Float>> times =
        input ->
            input.events().stream()
                .filter(event -> eventsOf(input, event.action()).size() == 1)
                .map(TickInput.Event::seconds)
                .toList();
    return read(version, times).values().stream()
        .flatMap(List::stream)
        .flatMap(List::stream)
        .toList();
  }

  @Test
  void aTickPastTheLimitOnEventsIsRecordedAsItWasRead() throws IOException {
    Replay replay =
        new Session()
            .record(
                dir.resolve("a"),
                game -> {
                  for (int i = 0; i < 70_000; i++) {
                    game.two.setAxis(Move.AIM, i);
                    Session.tap(game.two, Move.FIRE, 1);
                  }
                  game.two.press(Move.LEFT);
                  game.steps(3);
                });

    assertThat(replay.tickCount()).isEqualTo(3);
    assertThat(new Session().loop.verify(replay)).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(value = Mode.class, names = "VARIABLE", mode = EnumSource.Mode.EXCLUDE)
  void aPlaybackPlaysEachEffectOnceButNoSeekOrVerifyDoes(Mode mode) throws IOException {
    Replay replay = new Session().record(dir.resolve("a"), game -> game.mash(1, 100));
    List<String> heard = new ArrayList<>();
    Session viewer = new Session(mode);
    viewer.extra =
        (state, tick) -> {
          long number = tick.number();
          tick.effect("", key -> heard.add("play " + number), key -> heard.add("cancel " + number));
          tick.whenConfirmed(() -> heard.add("confirmed " + number));
        };
    Playback playback = viewer.loop.play(replay);
    viewer.loop.update(0.001);
    viewer.shownX();
    boolean predicts = !heard.isEmpty();
    heard.clear();

    playback.seek(99);
    playback.seek(98);
    assertThat(heard).isEmpty();
    viewer.finish(playback, 144);

    assertThat(heard.remove("cancel 0")).isEqualTo(predicts);
    assertThat(heard).containsExactly("play 98", "confirmed 98", "play 99", "confirmed 99");
    heard.clear();
    playback.seek(0);
    assertThat(viewer.loop.verify(replay)).isEmpty();
    assertThat(heard).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(names = {"RENDER_TICK", "ACCUMULATED_RENDER_TICK"})
  void aPlaybackPredictsWithTheInputThatThePlayerHadGivenByThen(Mode mode) throws IOException {
    Session game =
        new Session(builder -> builder.mode(mode).tickRate(10).correction(Duration.ZERO));
    Session viewer =
        new Session(builder -> builder.mode(mode).tickRate(10).correction(Duration.ZERO));
    List<String> live = new ArrayList<>();
    List<String> replayed = new ArrayList<>();
    Random keys = new Random(1);

    Replay replay =
        game.record(
            dir.resolve("a"),
            session -> {
              logPredictions(game, live, () -> game.act(keys));
              game.loop.step();
            });
    viewer.loop.play(replay);
    logPredictions(viewer, replayed, () -> {});

    assertThat(live.toString()).contains("release FIRE");
    assertThat(replayed).isEqualTo(live);
  }

  private static void logPredictions(Session game, List<String> log, Runnable beforeFrame) {
    game.extra =
        (state, tick) -> {
          if (tick.isPredicted()) {
            log.add(tick + " " + buttonsOf(game.one) + " " + buttonsOf(game.two));
          }
        };
    Random frames = new Random(2);
    for (int frame = 0; frame < 1000; frame++) {
      beforeFrame.run();
      game.loop.updateNanos(1 + frames.nextInt(30_000_000));
      game.shownX();
    }
  }

  private static List<Object> buttonsOf(TickInput<Move> input) {
    List<Object> read = new ArrayList<>();
    for (Move move : Session.MOVES) {
      read.add(
          List.of(
              input.isDown(move),
              input.isDownAtEnd(move),
              input.pressCount(move),
              input.wasReleased(move),
              input.heldSeconds(move)));
      input.events().forEach(event -> read.add(event + " " + event.axis(move)));
    }
    return read;
  }
}
