package dev.midtick.behaviour.loop;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.Mode;
import dev.midtick.TickInput;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputTest {
  private final Rig rig = new Rig(Mode.FIXED);
  private final TickInput<Key> input = rig.input;

  /** Logs presses, releases, whether the key is down, and its held time. */
  private List<String> logFire() {
    return rig.log(
        tick ->
            input.pressCount(Key.FIRE)
                + (input.wasReleased(Key.FIRE) ? " released" : "")
                + (input.isDown(Key.FIRE) ? " down " : " up ")
                + input.heldSeconds(Key.FIRE));
  }

  private void tap() {
    input.press(Key.FIRE);
    input.release(Key.FIRE);
  }

  @Test
  void pressOnAFrameWithoutATickReachesTheNextTickOnly() {
    rig.loop.setTickRate(50);
    List<Integer> presses = rig.log(tick -> input.pressCount(Key.FIRE));
    input.press(Key.FIRE);
    for (int i = 0; i < 8; i++) {
      rig.millis(5);
    }

    assertThat(presses).containsExactly(1, 0).inOrder();
  }

  @Test
  void pressBeforeALongFrameIsPressedOnceAndDownThroughout() {
    rig.loop.setTickRate(50);
    List<String> ticks = logFire();
    input.press(Key.FIRE);
    rig.millis(60);

    assertThat(ticks).containsExactly("1 down 0.02", "0 down 0.02", "0 down 0.02").inOrder();
  }

  @Test
  void tapInsideATickKeepsItsLength() {
    List<String> ticks = logFire();
    rig.millis(20);
    input.press(Key.FIRE);
    rig.millis(30);
    input.release(Key.FIRE);
    rig.millis(150);

    assertThat(ticks).containsExactly("1 released down 0.03", "0 up 0.0").inOrder();
  }

  @Test
  void twoTapsBetweenUpdatesCountTwice() {
    List<String> ticks = logFire();
    tap();
    tap();
    rig.millis(100);

    assertThat(ticks).containsExactly("2 released down 0.0");
  }

  @Test
  void keyReleasedOnABoundaryIsNotDownInTheNextTick() {
    input.press(Key.FIRE);
    rig.millis(100);
    List<String> ticks = logFire();
    input.release(Key.FIRE);
    rig.millis(100);

    assertThat(ticks).containsExactly("0 released up 0.0");
  }

  @Test
  void autoRepeatAndStrayReleasesChangeNothing() {
    List<String> ticks = logFire();
    input.release(Key.FIRE);
    for (int i = 0; i < 4; i++) {
      input.set(Key.FIRE, true);
      rig.millis(50);
    }

    assertThat(ticks).containsExactly("1 down 0.1", "0 down 0.1").inOrder();
  }

  @Test
  void heldTimeIsSplitAtTheBoundary() {
    List<Float> moves = rig.log(tick -> 300 * input.heldSeconds(Key.RIGHT));
    rig.millis(75);
    input.press(Key.RIGHT);
    rig.millis(55);
    input.release(Key.RIGHT);
    rig.millis(70);

    assertThat(moves).containsExactly(7.5f, 9f).inOrder();
  }

  @Modes.All
  void keyHeldThroughoutIsHeldForExactlyDt(Mode mode) {
    rig.loop.setMode(mode);
    input.press(Key.RIGHT);
    List<Float> differences = rig.log(tick -> tick.dt() - input.heldSeconds(Key.RIGHT));
    for (int rate = 7; rate < 200; rate += 3) {
      rig.loop.setTickRate(rate);
      rig.frame(13);
    }

    assertThat(new HashSet<>(differences)).containsExactly(0f);
  }

  @Test
  void deltasInOneTickAddUp() {
    List<Float> deltas = rig.log(tick -> input.delta(Key.LOOK));
    for (float amount : new float[] {3, 4, -2, 0}) {
      input.addDelta(Key.LOOK, amount);
      rig.millis(25);
    }
    rig.millis(100);

    assertThat(deltas).containsExactly(5f, 0f).inOrder();
  }

  @ParameterizedTest
  @ValueSource(ints = {60, 75})
  void deltaIsSplitOverTheTicksOfALongFrame(int millis) {
    rig.loop.setTickRate(50);
    List<Float> deltas = rig.log(tick -> input.delta(Key.LOOK));
    input.addDelta(Key.LOOK, 12);
    rig.millis(millis);
    rig.millis(20);

    assertThat(deltas).containsExactly(4f, 4f, 4f, 0f).inOrder();
  }

  @Test
  void deltaFromAnEarlierFrameStaysInItsOwnTick() {
    List<Float> deltas = rig.log(tick -> input.delta(Key.LOOK));
    input.addDelta(Key.LOOK, 100);
    rig.millis(50);
    input.addDelta(Key.LOOK, 12);
    rig.millis(150);

    assertThat(deltas).containsExactly(106f, 6f).inOrder();
  }

  @Test
  void axisStaysUnclampedThroughReleaseAll() {
    List<Float> axes = rig.log(tick -> input.axis(Key.LOOK));
    List<String> ticks = logFire();
    input.setAxis(Key.LOOK, 1920);
    input.press(Key.FIRE);
    rig.millis(100);
    input.releaseAll();
    rig.millis(100);

    assertThat(axes).containsExactly(1920f, 1920f);
    assertThat(ticks.get(1)).isEqualTo("0 released up 0.0");
  }

  @Test
  void pressFromAnotherThreadDuringATickWaitsForTheNext() {
    List<Boolean> seen = new ArrayList<>();
    rig.simulation =
        (s, tick) -> {
          CompletableFuture.runAsync(() -> input.press(Key.FIRE)).join();
          seen.add(input.wasPressed(Key.FIRE));
        };
    rig.millis(100);
    rig.millis(100);

    assertThat(seen).containsExactly(false, true).inOrder();
  }

  @Test
  void pressWhilePausedReachesTheNextTick() {
    List<String> ticks = logFire();
    rig.loop.pause();
    tap();
    rig.millis(200);
    rig.loop.step();

    assertThat(ticks).containsExactly("1 released down 0.0");
  }

  @Test
  void eachPlayerHasTheirOwnKeys() {
    TickInput<Key> second = TickInput.of(Key.class);
    Rig two = new Rig(Mode.FIXED, b -> b.input(second));
    List<List<Boolean>> ticks =
        two.log(tick -> List.of(two.input.wasPressed(Key.FIRE), second.wasPressed(Key.FIRE)));
    second.press(Key.FIRE);
    two.millis(100);
    two.input.press(Key.FIRE);
    two.millis(100);

    assertThat(ticks).containsExactly(List.of(false, true), List.of(true, false)).inOrder();
  }

  @Test
  void loopsThatShareAnInputEachGetEveryPress() {
    Rig other = new Rig(Mode.FIXED, b -> b.input(input).tickRate(20));
    List<Integer> slow = rig.log(tick -> input.pressCount(Key.FIRE));
    List<Integer> fast = other.log(tick -> input.pressCount(Key.FIRE));
    for (int i = 0; i < 2; i++) {
      tap();
      rig.millis(50);
      other.millis(50);
    }

    assertThat(slow).containsExactly(2);
    assertThat(fast).containsExactly(1, 1);
  }

  @Test
  void pressBeforeTheLoopIsBuiltIsKept() {
    TickInput<Key> early = TickInput.of(Key.class);
    early.press(Key.FIRE);
    new Rig(Mode.FIXED, b -> b.input(early)).millis(100);

    assertThat(early.wasPressed(Key.FIRE)).isTrue();
  }

  @Modes.Predicting
  void drawCodeReadsTheLastRealTick(Mode mode) {
    rig.loop.setMode(mode);
    input.press(Key.RIGHT);
    rig.millis(100);
    tap();
    rig.millis(50);

    assertThat(rig.<Boolean>shown(s -> input.wasPressed(Key.RIGHT))).isTrue();
    assertThat(rig.<Boolean>shown(s -> input.wasPressed(Key.FIRE))).isFalse();
  }

  @Test
  void inputThatNoLoopFeedsSaysSo() {
    TickInput<Key> forgotten = TickInput.of(Key.class);
    rig.log(tick -> forgotten.isDown(Key.FIRE));

    assertThat(assertThrows(IllegalStateException.class, () -> rig.millis(100)))
        .hasMessageThat()
        .contains("Builder.input(");
  }
}
