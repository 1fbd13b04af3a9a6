package dev.midtick.behaviour.loop;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.Doctor;
import dev.midtick.Mode;
import dev.midtick.Tick;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class EffectsTest {
  private final List<String> heard = new ArrayList<>();
  private final Consumer<Object> play = hearing("play");
  private final Consumer<Object> cancel = hearing("cancel");

  private Consumer<Object> hearing(String verb) {
    return key -> heard.add(verb + " " + key);
  }

  private Rig gun(Mode mode) {
    Rig rig = new Rig(mode, b -> b.history(5).correction(Duration.ofMillis(50)));
    rig.simulation =
        (s, tick) -> {
          s.drift(tick);
          if (rig.input.wasPressed(Key.FIRE)) {
            tick.effect("shot", play, cancel);
            tick.whenConfirmed(() -> heard.add("confirmed after " + rig.loop.tickCount()));
          }
        };
    return rig;
  }

  @Modes.Predicting
  void anEffectComesWithTheFirstPictureOfItsCauseAndOnlyThen(Mode mode) {
    Rig rig = gun(mode);
    rig.frame(10);
    rig.input.press(Key.FIRE);

    rig.frame(7);
    assertThat(heard).containsExactly("play shot");
    for (int i = 0; i < 40; i++) {
      rig.frame(7);
    }
    assertThat(heard).containsExactly("play shot", "confirmed after 1").inOrder();
  }

  @Modes.Fixed
  void aPressInTheFrameThatEndsATickPlaysOnce(Mode mode) {
    Rig rig = gun(mode);
    rig.frame(95);
    rig.input.press(Key.FIRE);
    rig.frame(10);
    rig.frame(200);

    assertThat(heard).containsExactly("play shot", "confirmed after 1").inOrder();
  }

  @Modes.Predicting
  void whatTheRealTickLacksIsCancelled(Mode mode) {
    Rig rig = gun(mode);
    rig.input.press(Key.FIRE);
    rig.frame(30);
    rig.input.dropPending();
    rig.frame(30);
    assertThat(heard).containsExactly("play shot");

    rig.frame(200);

    assertThat(heard).containsExactly("play shot", "cancel shot").inOrder();
  }

  @Modes.Predicting
  void aRewindOrAResetCancelsWhatWasOnlyPredicted(Mode mode) {
    Rig rig = gun(mode);
    rig.frame(100);
    rig.input.press(Key.FIRE);
    rig.frame(30);
    rig.loop.rewind(1);
    assertThat(heard).containsExactly("play shot", "cancel shot").inOrder();

    heard.clear();
    rig.input.release(Key.FIRE);
    rig.input.press(Key.FIRE);
    rig.frame(30);
    rig.loop.reset(new Scene());
    assertThat(heard).containsExactly("play shot", "cancel shot").inOrder();
  }

  @Modes.All
  void equalKeysAreOneEffectAndSoIsOneObjectWhoseHashChanges(Mode mode) {
    Rig rig = new Rig(mode);
    List<Integer> entity = new ArrayList<>();
    rig.simulation =
        (s, tick) -> {
          for (int i = 0; i < 2000; i++) {
            tick.effect(List.of("hit", i % 1000), play);
          }
          entity.add(1);
          tick.effect(entity, key -> heard.add("entity"));
        };
    if (mode != Mode.VARIABLE) {
      rig.frame(30);
      rig.frame(30);
    }
    rig.millis(40);

    assertThat(heard).hasSize(1001);
    assertThat(heard).containsNoDuplicates();
  }

  @Modes.Predicting
  void anEffectPassesTheOldGuardAndItsCallsToTheLoopCount(Mode mode) {
    Rig rig = new Rig(mode);
    rig.simulation =
        (s, tick) -> {
          tick.effect(
              "hit",
              key -> {
                heard.add("inside " + Tick.effectsAllowed());
                rig.loop.setTimeScale(0.5);
                rig.loop.pause();
              });
          heard.add("after " + Tick.effectsAllowed());
        };

    rig.frame(10);

    assertThat(heard).containsExactly("inside true", "after false").inOrder();
    assertThat(rig.loop.isPaused()).isTrue();
    assertThat(rig.loop.timeScale()).isEqualTo(0.5);
  }

  @Modes.Predicting
  void aLoopThatAPredictedTickDrivesPlaysNothing(Mode mode) {
    Rig inner = new Rig(Mode.FIXED);
    inner.simulation =
        (s, tick) -> {
          tick.effect("inner", play);
          tick.whenConfirmed(() -> heard.add("confirmed"));
        };
    Rig outer = new Rig(mode);
    outer.simulation = (s, tick) -> inner.loop.step();

    outer.frame(50);
    assertThat(heard).isEmpty();
    outer.millis(50);
    assertThat(heard).containsExactly("play inner", "confirmed").inOrder();
  }

  @Modes.Fixed
  void theDoctorPlaysNothingAndLosesNothing(Mode mode) {
    Rig rig = gun(mode);
    rig.input.press(Key.FIRE);
    rig.millis(10);

    Doctor.examine(rig.loop, 5);
    assertThat(heard).isEmpty();
    rig.frame(100);
    assertThat(heard).containsExactly("play shot", "confirmed after 1").inOrder();
  }

  @Test
  void actionsThatThrowHideNeitherEachOtherNorTheTick() {
    Rig rig = new Rig(Mode.FIXED);
    rig.simulation =
        (s, tick) -> {
          tick.whenConfirmed(() -> rig.loop.rewind(1));
          tick.whenConfirmed(() -> heard.add("second"));
          throw new ArithmeticException();
        };

    Throwable thrown = assertThrows(ArithmeticException.class, () -> rig.millis(100));

    assertThat(thrown.getSuppressed()[0]).hasMessageThat().contains("called from an effect");
    assertThat(heard).containsExactly("second");
    rig.simulation = Scene::drift;
    assertThat(rig.millis(100)).isEqualTo(1);
    assertThat(heard).hasSize(1);
  }

  @Test
  void aConfirmedActionMayResetTheLoop() {
    Rig rig = new Rig(Mode.RENDER_TICK);
    Scene next = new Scene();
    rig.simulation = (s, tick) -> tick.whenConfirmed(() -> rig.loop.reset(next));

    assertThat(rig.millis(250)).isEqualTo(1);
    assertThat(rig.loop.state()).isSameInstanceAs(next);
  }

  @Test
  void aCallFromOutsideTheTicksOwnCodeIsRefused() {
    Rig rig = new Rig(Mode.FIXED);
    List<Tick> ticks = rig.log(tick -> tick);
    rig.millis(100);
    assertThat(assertThrows(IllegalStateException.class, () -> ticks.get(0).effect("a", play)))
        .hasMessageThat()
        .startsWith("effect() was called after its tick had ended");

    rig.simulation = (s, tick) -> tick.effect("a", key -> tick.whenConfirmed(() -> {}));
    assertThat(assertThrows(IllegalStateException.class, () -> rig.millis(100)))
        .hasMessageThat()
        .startsWith("whenConfirmed() was called from an effect");
    assertThat(Tick.effectsAllowed()).isTrue();
  }

  @Test
  void keysThatNeverRepeatAreRefusedBeforeTheyFillTheHeap() {
    Rig rig = new Rig(Mode.RENDER_TICK);
    rig.simulation =
        (s, tick) -> {
          for (int i = 0; i < 600_000; i++) {
            tick.effect(new Object(), key -> {});
          }
        };
    rig.frame(10);

    assertThat(assertThrows(IllegalStateException.class, rig::shownX))
        .hasMessageThat()
        .contains("a key that is equal in every run");
  }

  @Test
  void aHandMadeTickIsItsOwnFinalRun() {
    Tick tick = Tick.of(0, 0.1f);

    tick.effect("a", play, cancel);
    tick.effect("a", play, cancel);
    tick.whenConfirmed(() -> heard.add("confirmed"));

    assertThat(heard).containsExactly("play a", "confirmed").inOrder();
  }

  @Modes.All
  void whatIsGuardedByIsContinuationHappensOnceInAnyState(Mode mode) {
    Rig rig = new Rig(mode, b -> b.correction(Duration.ofMillis(50)));
    rig.simulation =
        (s, tick) -> {
          s.drift(tick);
          s.hero.y += s.hero.x * s.hero.x * tick.dt(); // Keeps the correction busy.
          s.score += tick.isContinuation() ? 0 : 1;
          assertThat(s.score).isEqualTo((int) tick.number() + 1);
        };

    for (int frame = 0; frame < 90; frame++) {
      rig.frame(frame < 45 ? 10 : 7);
    }

    assertThat(rig.scene.score).isEqualTo(mode == Mode.VARIABLE ? 90 : 7);
  }
}
