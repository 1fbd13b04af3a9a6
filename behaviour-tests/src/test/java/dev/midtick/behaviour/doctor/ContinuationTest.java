package dev.midtick.behaviour.doctor;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.Mode.ACCUMULATED_RENDER_TICK;
import static dev.midtick.behaviour.doctor.Clinic.assertOnly;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.Doctor;
import dev.midtick.Finding;
import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Simulation;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** When the doctor suggests {@code isContinuation}. */
final class ContinuationTest {
  @GameState
  static final class Siege {
    final Deque<String> waves = new ArrayDeque<>(List.of("orcs"));
    final List<String> enemies = new ArrayList<>();
    @Interpolate float x;
    float far = 100_000;
    float timer;
    int gold;
    long stamp;
    boolean isOpen;
  }

  private static final Simulation<Siege> POP =
      (s, tick) -> {
        if (tick.number() == 20) {
          s.waves.pop();
        }
      };

  private static GameLoop.Builder<Siege> loopOf(Mode mode, Simulation<Siege> game) {
    return GameLoop.builder(new ContinuationTest_SiegeOps(), new Siege(), game)
        .tickRate(10)
        .mode(mode);
  }

  private static List<Finding> examine(Simulation<Siege> game) {
    return Doctor.examine(loopOf(ACCUMULATED_RENDER_TICK, game).build(), 30);
  }

  private static Simulation<Siege> guarded(Simulation<Siege> game) {
    return (s, tick) -> {
      if (!tick.isContinuation()) {
        game.tick(s, tick);
      }
    };
  }

  private static void play(GameLoop<Siege> loop) {
    for (int frame = 0; frame < 150; frame++) {
      loop.update(0.02);
      loop.render(s -> {});
    }
  }

  @Test
  void waveThatIsPoppedTwiceIsFoundUntilItIsGuarded() {
    assertOnly(
        examine(POP),
        "[HappensTwice] waves",
        "in tick 20",
        "NoSuchElementException",
        "!tick.isContinuation()");
    assertThat(examine(guarded(POP))).isEmpty();
    play(loopOf(ACCUMULATED_RENDER_TICK, guarded(POP)).build());
  }

  @Test
  void whatMerelyHappensInTheSameTickIsNotBlamedForTheThrow() {
    Simulation<Siege> game =
        (s, tick) -> {
          s.isOpen |= tick.time() > 1.95;
          POP.tick(s, tick);
        };

    assertOnly(examine(game), "[HappensTwice] waves");
    assertThat(examine(game).toString()).doesNotContain("isOpen");
  }

  @ParameterizedTest
  @EnumSource(value = Mode.class, mode = EnumSource.Mode.EXCLUDE, names = "VARIABLE")
  void itIsFoundInJustTheLoopsInWhichItThrows(Mode mode) {
    for (int millis : new int[] {0, 50}) {
      GameLoop<Siege> loop = loopOf(mode, POP).correction(Duration.ofMillis(millis)).build();
      List<Finding> findings = Doctor.examine(loop, 30);
      if (mode == ACCUMULATED_RENDER_TICK || (mode == Mode.RENDER_TICK && millis > 0)) {
        assertOnly(findings, "[HappensTwice] waves");
        assertThrows(NoSuchElementException.class, () -> play(loop));
      } else {
        assertThat(findings).isEmpty();
        play(loop);
      }
    }
  }

  static Stream<Named<Simulation<Siege>>> faultyGames() {
    return Stream.of(
        Named.of("a bonus", (s, tick) -> s.gold += tick.number() == 7 ? 100 : 0),
        Named.of("a bonus at the start", (s, tick) -> s.gold += tick.number() == 0 ? 100 : 0),
        Named.of("income", (s, tick) -> s.gold += (int) (tick.number() % 2)),
        Named.of("a switch", (s, tick) -> s.isOpen ^= tick.number() % 10 == 3),
        Named.of(
            "a spawn",
            (s, tick) -> s.enemies.addAll(tick.number() % 5 == 4 ? List.of("orc") : List.of())));
  }

  @ParameterizedTest
  @MethodSource("faultyGames")
  void whatATicksNumberSetsOffIsFoundUntilItIsGuarded(Simulation<Siege> game) {
    List<Finding> findings = examine(game);
    assertThat(findings).hasSize(1);
    assertThat(findings.get(0).toString())
        .matches("(?s)\\[HappensTwice] \\w+ .*changes it again.*");
    assertThat(examine(guarded(game))).isEmpty();
  }

  static Stream<Named<Simulation<Siege>>> correctGames() {
    return Stream.of(
        Named.of("a counter", (s, tick) -> s.gold++),
        Named.of("a counter for a while", (s, tick) -> s.gold += tick.number() < 12 ? 1 : 0),
        Named.of("a stamp", (s, tick) -> s.stamp = tick.number()),
        Named.of("a door that opens", (s, tick) -> s.isOpen |= tick.number() == 9),
        Named.of("a thrust", (s, tick) -> s.x += tick.number() == 9 ? 50 * tick.dt() : 0),
        Named.of(
            "a thrust that floats round",
            (s, tick) -> s.far += tick.number() == 9 ? 50 * tick.dt() : 0),
        Named.of(
            "a bonus in real ticks",
            (s, tick) -> s.gold += tick.number() == 7 && !tick.isPredicted() ? 100 : 0),
        Named.of(
            "a wave that is checked for",
            (s, tick) -> {
              if (tick.number() == 20 && !s.waves.isEmpty()) {
                s.waves.pop();
              }
            }),
        Named.of(
            "a timer",
            (s, tick) -> {
              s.timer -= tick.dt();
              if (s.timer < 0) {
                s.timer += 0.5f;
                s.enemies.add("orc");
              }
            }));
  }

  @ParameterizedTest
  @MethodSource("correctGames")
  void whatMayRunInPartsHasNoFinding(Simulation<Siege> game) {
    assertThat(examine(game)).isEmpty();
  }
}
