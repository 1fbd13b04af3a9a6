package dev.midtick.behaviour.loop;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlendingTest {
  private final Rig rig = new Rig(Mode.INTERPOLATE);
  private final Body hero = rig.hero;

  /** Runs one tick that does {@code change}, and then {@code percent} of the next. */
  private void tick(int percent, Runnable change) {
    rig.simulation = (s, tick) -> change.run();
    rig.millis(100 + percent);
  }

  @Test
  void linearFieldBlendsAndOthersComeFromTheLastTick() {
    tick(50, () -> hero.x = hero.speed = 240);

    assertThat(rig.shownX()).isEqualTo(120f);
    assertThat(rig.<Float>shown(s -> hero.speed)).isEqualTo(240f);
    assertThat(hero.x).isEqualTo(240f);
  }

  @Test
  void frameOfSeveralTicksBlendsTheLastTwo() {
    assertThat(rig.frame(250)).isEqualTo(15f);
  }

  @Test
  void newObjectIsDrawnWhereItIs() {
    tick(25, () -> rig.scene.add(640, 0));

    assertThat(rig.<Float>shown(s -> s.others.get(0).x)).isEqualTo(640f);
  }

  @Test
  void reusedPoolSlotIsNotBlended() {
    hero.x = 900;
    tick(50, () -> respawnAt(40));

    assertThat(rig.shownX()).isEqualTo(40f);
  }

  private void respawnAt(float x) {
    hero.x = x;
    hero.generation++;
  }

  @Modes.Smooth
  void removalInMidListMovesNothingElse(Mode mode) {
    rig.loop.setMode(mode);
    for (int i = 0; i < 5; i++) {
      rig.scene.add(1_000 * i, 100);
    }
    rig.simulation =
        (s, tick) -> {
          s.others.removeIf(body -> body.x > 500 && body.x < 1_500);
          s.drift(tick);
        };
    rig.frame(0);
    rig.millis(150);

    float moved = mode == Mode.INTERPOLATE ? 5 : 15;
    assertThat(rig.<List<Float>>shown(s -> s.others.stream().map(body -> body.x).toList()))
        .containsExactly(moved, 2_000 + moved, 3_000 + moved, 4_000 + moved)
        .inOrder();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void teleportSnapsItsWholeObjectForOneTick(boolean bySnapAbove) {
    Body neighbour = rig.scene.add(0, 0);
    hero.x = hero.depth = 10;
    tick(
        50,
        () -> {
          hero.x = 510;
          neighbour.x = 8;
          if (bySnapAbove) {
            hero.depth = 510;
          } else {
            rig.loop.snap(hero);
          }
        });
    assertThat(rig.shownX()).isEqualTo(510f);
    assertThat(rig.<Float>shown(s -> neighbour.x)).isEqualTo(4f);

    tick(0, () -> hero.x = 514);
    assertThat(rig.shownX()).isEqualTo(512f);
  }

  @Test
  void snapInAnEarlierTickOfTheFrameLeavesTheLastOneBlended() {
    rig.simulation =
        (s, tick) -> {
          hero.x = tick.number() == 0 ? 510 : 514;
          if (tick.number() == 0) {
            rig.loop.snap(hero);
          }
        };

    assertThat(rig.frame(250)).isEqualTo(512f);
  }

  @Test
  void snapBetweenFramesStopsAllOfTheObjectsBlends() {
    tick(50, () -> hero.x = 4);
    rig.loop.snap(hero);
    rig.loop.snap("not part of the state");

    assertThat(rig.shownX()).isEqualTo(4f);
  }

  @Test
  void fieldChangedBetweenFramesSnapsAlone() {
    tick(50, () -> hero.x = hero.y = 4);
    hero.x = 200;

    assertThat(rig.shownX()).isEqualTo(200f);
    assertThat(rig.frame(25)).isEqualTo(200f);
    assertThat(rig.<Float>shown(s -> hero.y)).isEqualTo(3f);
    assertThat(hero.x).isEqualTo(200f);
  }

  @Test
  void anglesAndWrappedValuesTakeTheShortWay() {
    hero.degrees = 350;
    hero.radians = 3;
    hero.lap = 790;
    tick(
        50,
        () -> {
          hero.degrees = 20;
          hero.radians = -3;
          hero.lap = 10;
        });

    assertThat(rig.<Float>shown(s -> hero.degrees % 360)).isWithin(1e-4f).of(5);
    assertThat(rig.<Float>shown(s -> Math.abs(hero.radians))).isWithin(1e-5f).of((float) Math.PI);
    rig.millis(25);
    assertThat(rig.<Float>shown(s -> hero.lap)).isWithin(1e-4f).of(5);
  }

  @Modes.Smooth
  void replacedVectorBlendsAsIfChangedInPlace(Mode mode) {
    rig.loop.setMode(mode);
    rig.simulation = (s, tick) -> hero.position = new Body.Vec(hero.position.x + 80 * tick.dt(), 0);
    rig.frame(125);
    rig.millis(25);
    Body.Vec position = hero.position;

    assertThat(rig.<Float>shown(s -> hero.position.x))
        .isEqualTo(mode == Mode.INTERPOLATE ? 4f : 12f);
    assertThat(hero.position).isSameInstanceAs(position);
    assertThat(position.x).isEqualTo(8f);
  }

  @Modes.All
  void stillObjectKeepsItsBits(Mode mode) {
    rig.loop.setMode(mode);
    rig.simulation = (s, tick) -> {};
    for (float value : new float[] {0.1f, -0f, Float.POSITIVE_INFINITY, Float.NaN, 1e30f}) {
      hero.x = hero.degrees = value;
      for (int i = 0; i < 40; i++) {
        assertThat(rig.frame(7)).isEqualTo(value);
        assertThat(rig.<Float>shown(s -> hero.degrees)).isEqualTo(value);
      }
    }
  }

  @Test
  void blendEndsExactlyOnAFarSmallerValue() {
    hero.x = 1e8f;
    tick(0, () -> hero.x = 1);
    rig.loop.updateNanos(99_999_999); // As a float, this alpha is 1.

    assertThat(rig.shownX()).isEqualTo(1f);
  }

  @Modes.All
  void trueStateIsBackAfterDrawCodeThrows(Mode mode) {
    rig.loop.setMode(mode);
    float shown = rig.frame(150);
    long checksum = rig.checksum();
    RuntimeException failure = new RuntimeException();
    Consumer<Scene> failing =
        s -> {
          throw failure;
        };

    assertThat(assertThrows(RuntimeException.class, () -> rig.loop.render(failing)))
        .isSameInstanceAs(failure);
    assertThrows(RuntimeException.class, () -> rig.loop.renderPrevious(failing));
    assertThat(rig.checksum()).isEqualTo(checksum);
    assertThat(rig.shownX()).isEqualTo(shown);
  }

  @Modes.All
  void onionSkinShowsTheTickBefore(Mode mode) {
    rig.loop.setMode(mode);
    assertThat(rig.previousX()).isEqualTo(0f);
    rig.frame(100);
    rig.frame(100);
    float shown = rig.frame(mode == Mode.VARIABLE ? 100 : 150);

    assertThat(rig.previousX()).isEqualTo(20f);
    assertThat(hero.x).isEqualTo(30f);
    assertThat(rig.shownX()).isEqualTo(shown);
  }

  @Modes.All
  void onionSkinLeavesAloneWhatTheLastTickTookOut(Mode mode) {
    Rig rig = new Rig(mode);
    Body killed = rig.scene.add(0, 100);
    Body.Vec replaced = rig.hero.position;
    rig.simulation =
        (s, tick) -> {
          if (tick.number() == 0) {
            killed.x = 10;
            s.others.clear();
            replaced.x = 7;
            s.hero.position = new Body.Vec(4, 0);
          }
        };
    rig.frame(150);

    rig.loop.renderPrevious(s -> assertThat(s.hero.position.x).isEqualTo(0f));

    assertThat(killed.x).isEqualTo(10f);
    assertThat(replaced.x).isEqualTo(7f);
    assertThat(rig.hero.position.x).isEqualTo(4f);
  }

  @Modes.All
  void whatDrawCodeWritesIsKeptUnlessTheModeUndoesATick(Mode mode) {
    rig.loop.setMode(mode);
    rig.millis(100);
    rig.loop.render(s -> hero.y = ++s.score);
    rig.loop.renderPrevious(s -> s.score++);

    boolean discards = mode == Mode.RENDER_TICK || mode == Mode.ACCUMULATED_RENDER_TICK;
    assertThat(rig.scene.score).isEqualTo(discards ? 0 : 2);
    assertThat(hero.y).isEqualTo(mode == Mode.VARIABLE || mode == Mode.FIXED ? 1f : 0f);
  }

  @GameState(interpolateOnly = true)
  static final class Legacy {
    @Interpolate float x;
    Thread music;
  }

  @Test
  void stateThatCannotBeSavedInterpolatesAndRefusesTheRest() {
    GameLoop.Builder<Legacy> builder =
        GameLoop.builder(new BlendingTest_LegacyOps(), new Legacy(), (s, tick) -> s.x += 10);
    GameLoop<Legacy> loop = builder.tickRate(10).build();
    List<Float> shown = new ArrayList<>();
    loop.update(0.15);
    loop.render(s -> shown.add(s.x));

    assertThat(shown).containsExactly(5f);
    assertThat(Stream.of(Mode.values()).filter(loop::supports))
        .containsExactly(Mode.VARIABLE, Mode.FIXED, Mode.INTERPOLATE);
    for (Executable call :
        List.<Executable>of(
            () -> loop.setMode(Mode.LOOK_AHEAD),
            () -> builder.mode(Mode.RENDER_TICK),
            () -> builder.history(1))) {
      assertThat(assertThrows(IllegalArgumentException.class, call))
          .hasMessageThat()
          .contains("Remove interpolateOnly");
    }
    assertThat(loop.mode()).isEqualTo(Mode.INTERPOLATE);
  }
}
