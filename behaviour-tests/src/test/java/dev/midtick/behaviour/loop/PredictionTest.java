package dev.midtick.behaviour.loop;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Tick;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class PredictionTest {
  private static final float CLOSE = 1e-3f;

  @Modes.Predicting
  void steadyMotionIsShownWithoutLag(Mode mode) {
    Rig rig = new Rig(mode);
    for (int frame = 1; frame <= 100; frame++) {
      assertThat(rig.frame(7)).isWithin(CLOSE).of(0.7f * frame);
    }
    assertThat(rig.hero.x).isEqualTo(70f);
  }

  @Modes.Predicting
  void pressIsShownOnTheNextFrameAndNeverVanishesOrDoubles(Mode mode) {
    for (int pressFrame = 0; pressFrame < 30; pressFrame++) {
      Rig rig = new Rig(mode);
      rig.simulation =
          (s, tick) -> {
            s.score += rig.input.pressCount(Key.FIRE);
            s.hero.x += 50 * rig.input.pressCount(Key.FIRE) + rig.input.delta(Key.LOOK);
          };
      float last = 0;
      for (int frame = 0; frame < 50; frame++) {
        if (frame == pressFrame) {
          rig.input.press(Key.FIRE);
          rig.input.addDelta(Key.LOOK, 3);
        }
        float x = rig.frame(frame % 3 == 0 ? 10 : 5);
        assertThat(x).isAtLeast(last);
        last = x;
        if (mode != Mode.LOOK_AHEAD) {
          assertThat(x).isEqualTo(frame < pressFrame ? 0f : 53f);
          assertThat(rig.<Integer>shown(s -> s.score)).isEqualTo(frame < pressFrame ? 0 : 1);
        }
      }
      assertThat(last).isEqualTo(53f);
    }
  }

  @Modes.RenderTicks
  void pressInAFrameOfNoTimeIsShownOnce(Mode mode) {
    for (int start : new int[] {100, 130}) {
      Rig rig = new Rig(mode);
      rig.simulation = (s, tick) -> s.score += rig.input.pressCount(Key.FIRE);
      rig.frame(start);
      rig.input.press(Key.FIRE);
      rig.frame(0);
      rig.millis(10);

      assertThat(rig.<Integer>shown(s -> s.score)).isEqualTo(1);
    }
  }

  @Modes.Predicting
  void pressesCanBeHiddenFromPredictions(Mode mode) {
    Rig rig = new Rig(mode, b -> b.predictPresses(false));
    List<String> ticks =
        rig.log(
            tick ->
                (tick.isPredicted() ? "predicted" : "real")
                    + (rig.input.wasPressed(Key.FIRE) ? " pressed" : "")
                    + (rig.input.wasReleased(Key.FIRE) ? " released" : "")
                    + (rig.input.isDown(Key.FIRE) ? " down" : ""));
    rig.input.press(Key.FIRE);
    rig.input.release(Key.FIRE);
    rig.frame(50);
    rig.millis(50);

    assertThat(ticks).containsExactly("predicted down", "real pressed released down").inOrder();
  }

  @Modes.Fixed
  void randomDrawsAreTheSameInEveryModeAndAfterARewind(Mode mode) {
    Scene plain = new Scene();
    for (int i = 0; i < 100; i++) {
      roll(plain, Tick.of(i, 0.1f));
    }
    Rig rig = new Rig(mode, b -> b.history(60));
    rig.simulation = PredictionTest::roll;
    for (int rewind : new int[] {0, 37, 60}) {
      rig.loop.rewind(rewind);
      while (rig.loop.tickCount() < 100) {
        rig.frame(30);
      }
      assertThat(rig.checksum()).isEqualTo(new SceneOps().checksum(plain));
    }
  }

  private static void roll(Scene scene, Tick tick) {
    scene.sum += tick.number() % 3 == 0 ? scene.random.nextInt() : scene.random.nextGaussian();
  }

  @Modes.All
  void guardedSoundPlaysOnce(Mode mode) {
    Rig rig = new Rig(mode);
    List<Long> sounds = new ArrayList<>();
    rig.simulation =
        (s, tick) -> {
          s.drift(tick);
          if (s.hero.x > 12 && s.score++ == 0 && Tick.effectsAllowed()) {
            sounds.add(tick.number());
          }
        };
    for (int frame = 0; frame < 144; frame++) {
      rig.loop.update(1.0 / 144);
      assertThat(rig.<Boolean>shown(s -> Tick.effectsAllowed())).isTrue();
    }

    assertThat(sounds).hasSize(1);
  }

  @Test
  void effectsAreOffOnlyOnThePredictingThreadAndInLoopsThatItDrives() {
    Rig inner = new Rig(Mode.FIXED);
    List<Boolean> inInnerTick = inner.log(tick -> Tick.effectsAllowed());
    Rig rig = new Rig(Mode.RENDER_TICK);
    List<Boolean> afterInnerTick = rig.log(tick -> Tick.effectsAllowed());
    rig.log(tick -> inner.millis(100));
    List<Boolean> elsewhere =
        rig.log(tick -> CompletableFuture.supplyAsync(Tick::effectsAllowed).join());
    rig.frame(150);

    assertThat(inInnerTick).containsExactly(true, false).inOrder();
    assertThat(afterInnerTick).containsExactly(true, false).inOrder();
    assertThat(elsewhere).containsExactly(true, true);
  }

  @Modes.Predicting
  void spawnsKillsAndReordersAreUndone(Mode mode) {
    Rig rig = new Rig(mode);
    List<Body> bodies = List.of(rig.scene.add(1, 0), rig.scene.add(2, 0), rig.scene.add(3, 0));
    rig.simulation =
        (s, tick) -> {
          s.others.remove(1).x = -1;
          s.add(4, 0);
          s.others.add(s.others.remove(0));
        };
    long checksum = rig.checksum();
    for (int frame = 0; frame < 9; frame++) {
      rig.frame(10);
      assertThat(rig.scene.others).containsExactlyElementsIn(bodies).inOrder();
      assertThat(rig.checksum()).isEqualTo(checksum);
    }
  }

  @Modes.All
  void noTickHasADtOfZero(Mode mode) {
    Rig rig = new Rig(mode);
    rig.simulation = (s, tick) -> s.hero.x += 1 / tick.dt();
    for (int millis : new int[] {0, 50, 0, 50, 0, 100, 200, 1}) {
      assertThat(rig.frame(millis)).isFinite();
      assertThat(rig.shownX()).isFinite();
    }
  }

  @Modes.Predicting
  void changeFromOutsideIsShownAndKept(Mode mode) {
    Rig rig = new Rig(mode);
    rig.frame(130);
    rig.hero.x = 200;
    rig.scene.score = 9;
    Body added = rig.scene.add(500, 100);

    assertThat(rig.frame(20)).isWithin(CLOSE).of(205);
    assertThat(rig.<Float>shown(s -> added.x)).isWithin(CLOSE).of(505);
    assertThat(rig.<Integer>shown(s -> s.score)).isEqualTo(9);
    rig.millis(50);
    assertThat(rig.hero.x).isEqualTo(210f);
    assertThat(rig.scene.score).isEqualTo(9);
  }

  @Modes.Predicting
  void changeFromOutsideJustBeforeATickSnaps(Mode mode) {
    Rig rig = new Rig(mode);
    rig.frame(190);
    rig.hero.x = 200;

    assertThat(rig.frame(20)).isWithin(CLOSE).of(211);
  }

  @Modes.Smooth
  void aimingFromAMouseHandlerLeavesThePositionSmooth(Mode mode) {
    Rig rig = new Rig(mode);
    float last = rig.frame(100);
    for (int frame = 0; frame < 50; frame++) {
      rig.hero.degrees = frame;
      float x = rig.frame(7);
      assertThat(x - last).isWithin(CLOSE).of(0.7f);
      assertThat(rig.<Float>shown(s -> s.hero.degrees)).isEqualTo((float) frame);
      last = x;
    }
  }

  @Modes.Predicting
  void objectThatLeftTheStateIsLeftAlone(Mode mode) {
    Rig rig = new Rig(mode);
    Body takenOut = rig.scene.add(0, 100);
    Body killed = rig.scene.add(0, 100);
    rig.simulation =
        (s, tick) -> {
          s.drift(tick);
          if (!tick.isPredicted()) {
            s.others.clear();
            killed.speed = -1;
          }
        };
    rig.frame(50);
    rig.scene.others.remove(takenOut);
    rig.frame(40);
    rig.frame(20);

    assertThat(takenOut.x).isEqualTo(0f);
    assertThat(killed.x).isEqualTo(10f);
    assertThat(killed.speed).isEqualTo(-1f);
  }

  @Modes.Predicting
  void objectThatIsAboutToJoinTheStateKeepsAChangeFromOutside(Mode mode) {
    Rig rig = new Rig(mode);
    Body boss = new Body(0, 0);
    rig.simulation =
        (s, tick) -> {
          if (s.others.isEmpty()) {
            s.others.add(boss);
          }
        };
    rig.frame(20);
    boss.x = 3;
    boss.speed = 7;
    rig.frame(20);

    assertThat(boss.x).isEqualTo(3f);
    assertThat(boss.speed).isEqualTo(7f);
  }

  @Modes.Predicting
  void stateWithNativePhysicsRefusesToPredictAndSaysWhy(Mode mode) {
    SceneOps ops = new SceneOps();
    ops.schema().unpredictable("Scene.physics is a Box2D world.");
    GameLoop<Scene> loop = GameLoop.builder(ops, new Scene(), Scene::drift).build();

    assertThat(loop.supports(mode)).isFalse();
    assertThat(assertThrows(IllegalArgumentException.class, () -> loop.setMode(mode)))
        .hasMessageThat()
        .contains("Scene.physics");
  }

  @Modes.Predicting
  void predictedTickThatThrowsIsUndone(Mode mode) {
    Rig rig = new Rig(mode);
    rig.frame(120);
    rig.input.press(Key.FIRE);
    rig.millis(10);
    long checksum = rig.checksum();
    rig.simulation =
        (s, tick) -> {
          s.add(0, 0);
          s.hero.x = 999;
          throw new ArithmeticException();
        };

    assertThrows(ArithmeticException.class, rig::shownX);
    assertThat(rig.checksum()).isEqualTo(checksum);
    assertThat(Tick.effectsAllowed()).isTrue();
    rig.simulation = Scene::drift;
    assertThat(rig.frame(10)).isWithin(CLOSE).of(14);
  }

  @Test
  void accumulatedPredictionAdvancesByEachFrameAndRestartsAfterATick() {
    Rig rig = new Rig(Mode.ACCUMULATED_RENDER_TICK, b -> b.correction(Duration.ZERO));
    List<String> ticks = rig.log(tick -> tick + " at " + (float) tick.time());
    for (int i = 0; i < 4; i++) {
      rig.frame(30);
      rig.shownX();
    }

    assertThat(ticks)
        .containsExactly(
            "predicted tick 0 (dt 0.03) at 0.0",
            "predicted tick 0 (dt 0.03) at 0.03",
            "predicted tick 0 (dt 0.03) at 0.06",
            "tick 0 (dt 0.1) at 0.0",
            "predicted tick 1 (dt 0.02) at 0.1")
        .inOrder();
  }

  @Test
  void lookAheadMovesEvenlyWhenTheTickIgnoresDt() {
    Rig rig = new Rig(Mode.LOOK_AHEAD);
    rig.simulation = (s, tick) -> s.hero.x += 5;
    for (int frame = 1; frame <= 40; frame++) {
      assertThat(rig.frame(20)).isWithin(CLOSE).of(frame);
    }
  }

  @Test
  void lookAheadPredictsAgainOnlyWhenInputOrStateChanges() {
    Rig rig = new Rig(Mode.LOOK_AHEAD);
    List<Float> dts = rig.log(Tick::dt);
    List<Runnable> changes =
        List.of(
            () -> rig.loop.setTickRate(5),
            () -> rig.input.press(Key.RIGHT),
            () -> rig.input.setAxis(Key.LOOK, 1),
            () -> rig.scene.score++);
    rig.shownX();
    for (Runnable change : changes) {
      dts.clear();
      change.run();
      rig.frame(5);
      rig.frame(5);
      assertThat(dts).containsExactly(0.2f);
    }
  }

  @Test
  void lookAheadGoesOnFromWhatItLastShowed() {
    Rig rig = new Rig(Mode.LOOK_AHEAD);
    rig.simulation = (s, tick) -> s.hero.x += rig.input.isDown(Key.RIGHT) ? 30 : 0;
    rig.frame(40);
    rig.input.press(Key.RIGHT);

    for (int x = 10; x <= 30; x += 10) {
      assertThat(rig.frame(20)).isWithin(CLOSE).of(x);
    }
  }

  @Modes.Smooth
  void teleportIsNeverDrawnOnItsWay(Mode mode) {
    for (int way = 0; way < 3; way++) {
      Rig rig = new Rig(mode, b -> b.correction(Duration.ofMillis(50)));
      Runnable announce =
          List.<Runnable>of(
                  () -> rig.loop.snap(rig.hero),
                  () -> rig.hero.generation++,
                  () -> rig.hero.depth += 500)
              .get(way);
      rig.simulation =
          (s, tick) -> {
            s.drift(tick);
            if (s.hero.x < 500 && s.hero.x > 24 && tick.dt() > 0.05) {
              s.hero.x += 1_000;
              announce.run();
            }
          };
      float x = 0;
      for (int frame = 0; frame < 70; frame++) {
        x = rig.frame(7);
        assertWithMessage("way %s, x %s", way, x).that(x < 31 || x > 1_024).isTrue();
      }
      assertThat(x).isGreaterThan(1_030f);
    }
  }
}
