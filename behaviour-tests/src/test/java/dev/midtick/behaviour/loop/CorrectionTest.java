package dev.midtick.behaviour.loop;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.Dump.assertEqualStates;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CorrectionTest {
  /** The hero drifts, and the first real tick pushes it 40 further than any prediction. */
  private static Rig surprised(Rig rig) {
    rig.simulation =
        (s, tick) -> {
          s.drift(tick);
          if (tick.number() == 0 && !tick.isPredicted()) {
            s.hero.x += 40;
            s.add(640, 100);
          }
        };
    rig.frame(95);
    return rig;
  }

  @Modes.RenderTicks
  void errorDecaysWithTheTimeConstantWhileMotionGoesOn(Mode mode) {
    Rig rig = surprised(new Rig(mode, b -> b.correction(Duration.ofMillis(80))));
    for (int frame = 1; frame <= 30; frame++) {
      float expected = (float) (49.5 + frame - 40 * Math.exp(-frame * 10.0 / 80));
      assertThat(rig.frame(10)).isWithin(1e-3f).of(expected);
      assertThat(rig.shownX()).isWithin(1e-3f).of(expected);
    }
  }

  @Modes.Predicting
  void onlyTheAccumulatedModeCorrectsByDefault(Mode mode) {
    double error = mode == Mode.ACCUMULATED_RENDER_TICK ? 40 * Math.exp(-10.0 / 50) : 0;

    assertThat(surprised(new Rig(mode)).frame(10)).isWithin(1e-3f).of((float) (50.5 - error));
  }

  @Test
  void zeroTurnsItOff() {
    Rig rig = surprised(new Rig(Mode.ACCUMULATED_RENDER_TICK, b -> b.correction(Duration.ZERO)));

    assertThat(rig.frame(10)).isEqualTo(50.5f);
  }

  @Test
  void newObjectIsDrawnWhereItIs() {
    Rig rig = surprised(new Rig(Mode.ACCUMULATED_RENDER_TICK));
    rig.millis(15);

    assertThat(rig.<Float>shown(s -> s.others.get(0).x)).isEqualTo(641f);
  }

  static final class Crate {
    final int[] counts = {0};
    final List<String> labels = new ArrayList<>();
    final Random random = new Random(5);
    Crate lid;
  }

  @GameState
  static final class Store {
    @Interpolate float x;
    Crate crate = new Crate();
  }

  @Test
  void everyKindOfPartOfARemovedObjectIsLeftAlone() {
    Store store = new Store();
    Store removed = new Store();
    removed.crate = store.crate;
    GameLoop<Store> loop =
        GameLoop.builder(
                new CorrectionTest_StoreOps(),
                store,
                (s, tick) -> {
                  s.crate.counts[0] += 1 + s.crate.random.nextInt(5);
                  s.crate.labels.add("opened");
                  s.crate.lid = new Crate();
                })
            .mode(Mode.ACCUMULATED_RENDER_TICK)
            .build();
    loop.update(0.004);
    loop.render(s -> {});
    store.crate = new Crate();
    loop.update(0.004);
    loop.render(s -> {});

    assertEqualStates(new Store(), removed);
  }

  @Test
  void correctedObjectIsNeverDrawnInsideAWall() {
    Rig rig = new Rig(Mode.ACCUMULATED_RENDER_TICK);
    rig.simulation =
        (s, tick) -> {
          float setback = tick.number() == 0 && !tick.isPredicted() ? 4 : 0;
          s.hero.x = Math.min(11, s.hero.x + 100 * tick.dt() - setback);
        };
    for (int frame = 0; frame < 100; frame++) {
      assertThat(rig.frame(7)).isAtMost(11f);
    }
    assertThat(rig.shownX()).isWithin(1e-3f).of(11);
  }

  @Modes.RenderTicks
  void vectorThatLeavesItsHolderIsLeftAlone(Mode mode) {
    Rig rig = new Rig(mode, builder -> builder.correction(Duration.ofMillis(50)));
    Body.Vec dropped = rig.hero.position;
    rig.simulation =
        (s, tick) -> {
          s.hero.position.x += 100 * tick.dt();
          if (!tick.isPredicted()) {
            s.hero.position.x = 99;
            s.hero.position = new Body.Vec(0, 0);
          }
        };
    rig.frame(90);
    rig.frame(20);

    assertThat(dropped.x).isEqualTo(99f);
  }

  @Modes.RenderTicks
  void blendedFieldThatSwitchesBetweenConstantsChangesNone(Mode mode) {
    Rig rig = new Rig(mode, builder -> builder.correction(Duration.ofMillis(50)));
    Body.Vec[] directions = {new Body.Vec(0, 0), new Body.Vec(1, 0), new Body.Vec(2, 0)};
    rig.simulation = (s, tick) -> s.hero.position = directions[s.random.nextInt(3)];

    for (int frame = 0; frame < 100; frame++) {
      rig.frame(30);
      for (int i = 0; i < directions.length; i++) {
        assertThat(directions[i].x).isEqualTo((float) i);
      }
    }
  }

  @Modes.RenderTicks
  void vectorThatOnlyThePredictionHoldsKeepsItsNumbers(Mode mode) {
    Rig rig = new Rig(mode, builder -> builder.correction(Duration.ofMillis(50)));
    Body.Vec waypoint = new Body.Vec(100, 0);
    // The real tick sets the score, which the picture carried on from before it lacks.
    rig.simulation =
        (s, tick) -> {
          if (!tick.isPredicted()) {
            s.score++;
          } else if (s.score > 0) {
            s.hero.position = waypoint;
          }
        };
    rig.frame(90);
    rig.millis(20);

    float shown = rig.shown(s -> s.hero.position.x);

    assertThat(shown).isLessThan(50f);
    assertThat(waypoint.x).isEqualTo(100f);
  }
}
