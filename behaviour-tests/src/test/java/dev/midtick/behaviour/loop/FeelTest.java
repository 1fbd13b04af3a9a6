package dev.midtick.behaviour.loop;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.midtick.Mode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What a player sees from frame to frame. The hero moves 0.7 px in a normal frame of 7 ms. */
class FeelTest {
  private static final float NORMAL = 0.7f;
  private static final float CLOSE = 2e-3f;

  /** Plays frames, checks each step, and returns where the hero is drawn last. */
  private static float assertSteps(Rig rig, int frames, float longest, String what) {
    float last = rig.shownX();
    return assertSteps(rig, last, frames, longest, what);
  }

  private static float assertSteps(Rig rig, float from, int frames, float longest, String what) {
    float last = from;
    for (int frame = 0; frame < frames; frame++) {
      float x = rig.frame(7);
      assertWithMessage("%s, frame %s", what, frame).that(x - last).isAtLeast(-CLOSE);
      assertWithMessage("%s, frame %s", what, frame).that(x - last).isAtMost(longest + CLOSE);
      last = x;
    }
    return last;
  }

  @Modes.All
  void switchOfModeNeverStepsBackOrJumpsAndIsOverInATick(Mode from) {
    for (Mode to : Mode.values()) {
      for (int frames = 30; frames < 45; frames++) {
        Rig rig = new Rig(from);
        Rig uneased = new Rig(from, b -> b.correction(Duration.ZERO));
        float x = assertSteps(rig, frames, 10, "before");
        assertSteps(uneased, frames, 10, "before");
        rig.loop.setMode(to);
        uneased.loop.setMode(to);

        // FIXED moves a tick at a time, and its first picture may come just after the next tick.
        x =
            assertSteps(
                rig, x, 15, to == Mode.FIXED ? 10 + NORMAL : 2 * NORMAL, from + " to " + to);
        for (int frame = 0; frame < 15; frame++) {
          uneased.frame(7);
        }
        assertThat(x).isWithin(CLOSE).of(uneased.shownX());
        assertThat(rig.checksum()).isEqualTo(uneased.checksum());
      }
    }
  }

  @Test
  void rapidSwitchesStaySteady() {
    Rig rig = new Rig(Mode.INTERPOLATE);
    Random random = new Random(3);
    float x = rig.frame(150);
    for (int i = 0; i < 300; i++) {
      rig.loop.setMode(Modes.FIXED_STEP.get(1 + random.nextInt(4)));
      x = assertSteps(rig, x, 1 + random.nextInt(4), 2 * NORMAL, "switch " + i);
    }
  }

  @Test
  void switchWithoutTimePassingShowsTheNewModeAtOnce() {
    Rig rig = new Rig(Mode.INTERPOLATE);
    rig.frame(150);
    rig.loop.pause();
    List<Float> shown = new ArrayList<>();
    for (Mode mode : Mode.values()) {
      rig.loop.setMode(mode);
      shown.add(rig.frame(7));
    }

    assertThat(shown).containsExactly(10f, 10f, 5f, 15f, 15f, 15f).inOrder();
  }

  @Test
  void changeFromOutsideDuringASwitchSnaps() {
    Rig rig = new Rig(Mode.RENDER_TICK);
    rig.frame(150);
    rig.loop.setMode(Mode.INTERPOLATE);
    rig.frame(7);
    rig.hero.x = 200;

    assertThat(rig.frame(7)).isEqualTo(200f);
  }

  @Modes.Smooth
  void changeOfTickRateNeverStepsBackOrJumps(Mode mode) {
    float longest = mode == Mode.INTERPOLATE ? 2 * NORMAL : NORMAL;
    for (int frames = 30; frames < 45; frames++) {
      Rig rig = new Rig(mode);
      for (int rate : new int[] {100, 4, 480, 30, 60, 10}) {
        float x = assertSteps(rig, frames, longest, "before " + rate);
        rig.loop.setTickRate(rate);
        assertSteps(rig, x, frames, longest, "to " + rate);
      }
    }
  }

  @Modes.All
  void pauseFreezesThePictureAndResumeGoesOnFromIt(Mode mode) {
    Rig rig = new Rig(mode);
    float x = rig.frame(130);
    rig.loop.pause();
    rig.input.press(Key.RIGHT);
    for (int frame = 0; frame < 40; frame++) {
      assertThat(rig.frame(7)).isEqualTo(x);
    }
    rig.loop.resume();

    assertThat(rig.shownX()).isEqualTo(x);
    assertThat(rig.frame(7)).isWithin(CLOSE).of(mode == Mode.FIXED ? x : x + NORMAL);
    if (mode == Mode.INTERPOLATE) {
      assertThat(x).isEqualTo(3f);
    }
  }

  @Modes.Smooth
  void withHeldSecondsNoKeyChangeMakesALongerStep(Mode mode) {
    for (int rate : new int[] {4, 10, 30, 60, 240}) {
      Rig rig = new Rig(mode, b -> b.tickRate(rate));
      rig.simulation = (s, tick) -> s.hero.x += 100 * rig.input.heldSeconds(Key.RIGHT);
      Random random = new Random(rate);
      float x = 0;
      int framesHeld = 0;
      for (int change = 0; change < 60; change++) {
        int frames = 1 + random.nextInt(20);
        rig.input.set(Key.RIGHT, change % 2 == 0);
        framesHeld += change % 2 == 0 ? frames : 0;
        x = assertSteps(rig, x, frames, NORMAL, rate + " ticks a second, change " + change);
        if (mode != Mode.INTERPOLATE) {
          assertThat(x).isWithin(0.01f).of(framesHeld * NORMAL);
        }
      }
    }
  }
}
