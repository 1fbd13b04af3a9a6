package dev.midtick.behaviour.replay;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.GameLoop;
import dev.midtick.Replay;
import dev.midtick.Tick;
import dev.midtick.TickInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerifyTest {
  @TempDir Path dir;

  private final Session game = new Session();
  private final Session judge = new Session();

  @ParameterizedTest
  @ValueSource(longs = {0, 1, 59, 60, 137, 199})
  void namesTheVeryTickThatDiffersEvenIfTheNextIsRightAgain(long faulty) throws IOException {
    Replay replay = record(200);
    judge.extra = (state, tick) -> state.ballast = new int[tick.number() == faulty ? 1 : 0];

    assertThat(judge.loop.verify(replay)).hasValue(faulty);
    assertThat(judge.loop.tickCount()).isEqualTo(faulty + 1);
  }

  @Test
  void aChangeFromOutsideShowsInTheNextTick() throws IOException {
    Replay replay =
        game.record(
            dir.resolve("a"),
            session -> {
              session.steps(33);
              session.track.x = 5;
              session.steps(10);
            });

    assertThat(judge.loop.verify(replay)).hasValue(33);
  }

  @Test
  void aChangeAfterTheLastTickIsNoDifference() throws IOException {
    Replay replay =
        game.record(
            dir.resolve("a"),
            session -> {
              session.steps(33);
              session.track.x = 5;
            });

    assertThat(judge.loop.verify(replay)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(longs = {10, 22})
  void aLargeStateIsCheckedEveryFewTicksAndAtTheEnd(long faulty) throws IOException {
    game.track.ballast = new int[10_600_000];
    judge.track.ballast = new int[10_600_000];
    Replay replay = record(24);
    judge.extra = (state, tick) -> state.ballast[9] += tick.number() == faulty ? 1 : 0;

    assertThat(judge.loop.verify(replay)).hasValue(faulty == 10 ? 14 : 23);
  }

  @Test
  void runsWithEffectsOffAndReportsProgress() throws IOException {
    Replay replay = record(3);
    List<Boolean> effects = new ArrayList<>();
    List<Long> progress = new ArrayList<>();
    judge.extra = (state, tick) -> effects.add(Tick.effectsAllowed() || tick.isPredicted());

    assertThat(judge.loop.verify(replay, progress::add)).isEmpty();

    assertThat(effects).containsExactly(false, false, false);
    assertThat(progress).containsExactly(1L, 2L, 3L).inOrder();
    assertThat(judge.checksum()).isEqualTo(game.checksum());
  }

  @Test
  void anotherStartStateIsRefusedAndNothingChanges() throws IOException {
    Replay replay = record(5);
    judge.steps(1);

    assertThat(assertThrows(IllegalStateException.class, () -> judge.loop.verify(replay)))
        .hasMessageThat()
        .contains("different start state");
    assertThrows(IllegalStateException.class, () -> judge.loop.play(replay));
    assertThat(judge.loop.tickCount()).isEqualTo(1);
    assertThat(judge.loop.rewindableTicks()).isEqualTo(1);
  }

  enum Grown {
    JUMP,
    AIM,
    FIRE,
    DOWN,
    UP,
    RIGHT,
    LEFT
  }

  @Test
  void actionsMayBeReorderedAndAdded() throws IOException {
    Replay replay = record(100);
    List<Grown> old = Session.MOVES.stream().map(move -> Grown.valueOf(move.name())).toList();
    TickInput<Grown> one = TickInput.of(Grown.class);
    TickInput<Grown> two = TickInput.of(Grown.class);
    one.press(Grown.JUMP);
    GameLoop<Track> loop =
        GameLoop.builder(
                new TrackOps(),
                new Track(),
                (state, tick) -> {
                  state.tick(tick, one, old);
                  state.tick(tick, two, old);
                  assertThat(one.isDown(Grown.JUMP)).isFalse();
                })
            .input(one)
            .input(two)
            .build();

    assertThat(loop.verify(replay)).isEmpty();
  }

  enum Shrunk {
    LEFT,
    RIGHT,
    UP,
    DOWN
  }

  @Test
  void missingActionsAndPlayersAreNamed() throws IOException {
    Replay replay = record(5);
    GameLoop.Builder<Track> builder =
        GameLoop.builder(new TrackOps(), new Track(), (state, tick) -> {})
            .input(TickInput.of(Move.class));
    GameLoop<Track> alone = builder.build();
    GameLoop<Track> shrunk = builder.input(TickInput.of(Shrunk.class)).build();

    assertThat(assertThrows(IllegalArgumentException.class, () -> alone.verify(replay)))
        .hasMessageThat()
        .contains("players is 2 in the replay, but 1");
    assertThat(assertThrows(IllegalArgumentException.class, () -> shrunk.play(replay)))
        .hasMessageThat()
        .contains("missing from the enum of player 2: FIRE, AIM.");
  }

  private Replay record(int ticks) throws IOException {
    return game.record(dir.resolve("a"), session -> session.mash(1, ticks));
  }
}
