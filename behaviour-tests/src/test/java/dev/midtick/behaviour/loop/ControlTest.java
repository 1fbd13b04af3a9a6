package dev.midtick.behaviour.loop;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Replay;
import dev.midtick.Tick;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ControlTest {
  @Modes.All
  void stepMovesThePictureByOneTickAndStaysPaused(Mode mode) {
    Rig rig = new Rig(mode);
    float x = rig.frame(130);
    rig.loop.pause();
    rig.loop.step();

    assertThat(rig.shownX()).isWithin(1e-3f).of(x + 10);
    assertThat(rig.loop.tickCount()).isEqualTo(2);
    assertThat(rig.loop.isPaused()).isTrue();
  }

  @Test
  void stepIntoAFasterRateIsStillOneTick() {
    Rig rig = new Rig(Mode.FIXED);
    rig.millis(90);
    rig.loop.setTickRate(100);
    rig.loop.step();

    assertThat(rig.loop.tickCount()).isEqualTo(1);
  }

  @Modes.Fixed
  void resetStartsAfreshButKeepsHeldKeys(Mode mode) {
    Rig rig = new Rig(mode, b -> b.history(5));
    rig.input.press(Key.RIGHT);
    rig.frame(250);
    rig.input.press(Key.FIRE);
    rig.frame(10);
    rig.input.addDelta(Key.LOOK, 4);
    Scene level = new Scene();
    level.hero.x = 700;

    rig.loop.reset(level);

    assertThat(rig.loop.state()).isSameInstanceAs(level);
    assertThat(rig.shownX()).isEqualTo(700f);
    assertThat(rig.previousX()).isEqualTo(700f);
    assertThat(rig.loop.rewindableTicks()).isEqualTo(0);
    List<String> ticks = rig.log(tick -> tick + " at " + tick.time());
    rig.millis(100);
    assertThat(ticks).containsExactly("tick 0 (dt 0.1) at 0.0");
    assertThat(rig.input.heldSeconds(Key.RIGHT)).isEqualTo(0.1f);
    assertThat(rig.input.wasPressed(Key.FIRE)).isFalse();
    assertThat(rig.input.delta(Key.LOOK)).isEqualTo(0f);
    assertThat(rig.hero.x).isEqualTo(20f);
  }

  @Test
  void nestedCallsThrowFromTicksAndDrawCode() throws IOException {
    Rig rig = new Rig(Mode.RENDER_TICK, b -> b.history(5));
    GameLoop<Scene> loop = rig.loop;
    ByteArrayOutputStream recorded = new ByteArrayOutputStream();
    loop.record(recorded, "").close();
    Replay replay = Replay.read(new ByteArrayInputStream(recorded.toByteArray()));
    List<Executable> calls =
        List.of(
            loop::update,
            () -> loop.update(1),
            () -> loop.updateNanos(1),
            () -> loop.render(s -> {}),
            () -> loop.renderPrevious(s -> {}),
            () -> loop.run(60, s -> loop.stop()),
            loop::step,
            () -> loop.record(recorded, ""),
            () -> loop.play(replay),
            () -> loop.verify(replay),
            () -> loop.rewind(0));
    List<String> messages = new ArrayList<>();
    Runnable tryAll =
        () ->
            calls.forEach(
                call -> messages.add(assertThrows(IllegalStateException.class, call).getMessage()));
    rig.simulation = (s, tick) -> tryAll.run();

    rig.millis(150);
    loop.render(s -> tryAll.run());

    assertThat(messages).hasSize(3 * calls.size());
    assertThat(messages.get(0)).startsWith("update() was called from a tick");
    assertThat(messages.get(3 * calls.size() - 1)).startsWith("rewind() was called from draw code");
    assertThat(loop.tickCount()).isEqualTo(1);
  }

  private static void changeEverything(GameLoop<Scene> loop, Scene level) {
    loop.setMode(Mode.FIXED);
    loop.setTickRate(20);
    loop.setTimeScale(2);
    loop.pause();
    loop.reset(level);
  }

  private static List<Object> settings(GameLoop<Scene> loop) {
    return List.of(loop.mode(), loop.tickRate(), loop.timeScale(), loop.isPaused(), loop.state());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void callsFromARealTickOrDrawCodeWaitUntilItReturns(boolean fromTick) {
    Rig rig = new Rig(Mode.RENDER_TICK);
    Scene level = new Scene();
    List<Object> before = settings(rig.loop);
    Consumer<Scene> caller =
        s -> {
          changeEverything(rig.loop, level);
          assertThat(settings(rig.loop)).isEqualTo(before);
        };
    if (fromTick) {
      rig.simulation = (s, tick) -> caller.accept(s);
      assertThat(rig.millis(250)).isEqualTo(1);
    } else {
      rig.millis(250);
      rig.loop.render(caller);
    }

    assertThat(settings(rig.loop)).isEqualTo(List.of(Mode.FIXED, 20, 2.0, true, level));
    assertThat(rig.loop.tickCount()).isEqualTo(0);
    assertThat(rig.loop.alpha()).isEqualTo(0);
  }

  @Modes.Predicting
  void callsFromAPredictedTickAreDropped(Mode mode) {
    Rig rig = new Rig(mode);
    List<Object> before = settings(rig.loop);
    rig.simulation = (s, tick) -> changeEverything(rig.loop, new Scene());
    rig.frame(50);
    rig.simulation = Scene::drift;
    rig.frame(100);

    assertThat(settings(rig.loop)).isEqualTo(before);
  }

  @Test
  void pauseFromATickEndsTheFrameThere() {
    Rig rig = new Rig(Mode.INTERPOLATE);
    rig.millis(100);
    rig.simulation =
        (s, tick) -> {
          s.drift(tick);
          rig.loop.pause();
        };

    assertThat(rig.millis(250)).isEqualTo(1);
    assertThat(rig.shownX()).isEqualTo(10f);
    assertThat(rig.loop.droppedTime()).isEqualTo(Duration.ZERO);
  }

  @Test
  void rateSetInATickAppliesToTheRestOfTheFrame() {
    Rig rig = new Rig(Mode.FIXED);
    rig.simulation = (s, tick) -> rig.loop.setTickRate(50);
    List<Float> dts = rig.log(Tick::dt);
    rig.millis(150);

    assertThat(dts).containsExactly(0.1f, 0.02f, 0.02f).inOrder();
    assertThat(rig.loop.alpha()).isEqualTo(0.5);
  }

  @Test
  void realTickThatThrowsCountsAndTheRestOfTheFrameIsDropped() {
    Rig rig = new Rig(Mode.INTERPOLATE, b -> b.tickRate(20));
    rig.simulation =
        (s, tick) -> {
          s.drift(tick);
          if (tick.number() == 0) {
            throw new ArithmeticException();
          }
        };
    List<Integer> presses = rig.log(tick -> rig.input.pressCount(Key.FIRE));
    List<Float> deltas = rig.log(tick -> rig.input.delta(Key.LOOK));
    rig.input.press(Key.FIRE);
    rig.input.addDelta(Key.LOOK, 12);

    assertThrows(ArithmeticException.class, () -> rig.millis(175));

    assertThat(rig.loop.tickCount()).isEqualTo(1);
    assertThat(rig.loop.droppedTime()).isEqualTo(Duration.ofMillis(100));
    assertThat(rig.shownX()).isEqualTo(2.5f);
    assertThat(rig.millis(25)).isEqualTo(1);
    assertThat(presses).containsExactly(1, 0).inOrder();
    assertThat(deltas).containsExactly(4f, 8f).inOrder();
  }

  @Test
  void firstUpdateByTheWallClockCoversNoTime() {
    Rig rig = new Rig(Mode.VARIABLE);

    assertThat(rig.loop.update()).isEqualTo(0);
  }

  @Test
  @Timeout(60)
  void runDrawsUntilStoppedFromAnotherThreadAndCanRunAgain() {
    Rig rig = new Rig(Mode.INTERPOLATE);
    for (int run = 0; run < 2; run++) {
      int[] frames = new int[1];
      rig.loop.run(
          1_000_000,
          s -> {
            if (++frames[0] == 3) {
              CompletableFuture.runAsync(rig.loop::stop).join();
            }
          });
      assertThat(frames[0]).isEqualTo(3);
    }
  }

  @Test
  @Timeout(60)
  void stopFromAPredictedTickIsDropped() {
    Rig rig = new Rig(Mode.LOOK_AHEAD);
    rig.loop.pause();
    rig.simulation = (s, tick) -> rig.loop.stop();
    int[] frames = new int[1];
    rig.loop.run(
        1_000_000,
        s -> {
          if (++frames[0] == 3) {
            Thread.currentThread().interrupt();
          }
        });

    assertThat(Thread.interrupted()).isTrue();
    assertThat(frames[0]).isEqualTo(3);
  }

  @Test
  @Timeout(60)
  void stopThatOvertakesRunIsNotLost() {
    Rig rig = new Rig(Mode.INTERPOLATE);
    List<Scene> frames = new ArrayList<>();
    rig.loop.stop();
    rig.loop.run(60, frames::add);

    assertThat(frames).isEmpty();
  }
}
