package dev.midtick.behaviour.loop;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RewindTest {
  @Modes.Fixed
  void rewindShowsTheOldStateWithItsOwnObjects(Mode mode) {
    Rig rig = new Rig(mode, b -> b.history(5));
    Body doomed = rig.scene.add(300, 100);
    rig.frame(200);
    long checksum = rig.checksum();
    rig.simulation =
        (s, tick) -> {
          s.drift(tick);
          s.others.remove(doomed);
          s.add(0, 0);
        };
    rig.frame(230);

    rig.loop.rewind(2);

    assertThat(rig.scene.others).containsExactly(doomed);
    assertThat(rig.checksum()).isEqualTo(checksum);
    assertThat(rig.loop.tickCount()).isEqualTo(2);
    float shown = mode == Mode.FIXED || mode == Mode.INTERPOLATE ? 20 : 23;
    assertThat(rig.shownX()).isWithin(1e-4f).of(shown);
    assertThat(rig.frame(7)).isAtLeast(shown);
  }

  @Modes.Fixed
  void rewindKeepsAlphaAndTheTimeToTheNextTick(Mode mode) {
    Rig rig = new Rig(mode, b -> b.history(5));
    rig.input.press(Key.RIGHT);
    rig.frame(200);
    rig.frame(175);

    rig.loop.rewind(2);

    assertThat(rig.loop.alpha()).isEqualTo(0.75);
    assertThat(rig.millis(24)).isEqualTo(0);
    assertThat(rig.millis(1)).isEqualTo(1);
    assertThat(rig.input.heldSeconds(Key.RIGHT)).isEqualTo(0.1f);
  }

  @Test
  void historyHoldsOnlyTheLatestTicks() {
    Rig rig = new Rig(Mode.FIXED, b -> b.history(3));
    List<Integer> depths = new ArrayList<>();
    for (int i = 0; i < 5; i++) {
      depths.add(rig.loop.rewindableTicks());
      rig.loop.step();
    }
    rig.loop.rewind(2);
    depths.add(rig.loop.rewindableTicks());
    rig.loop.rewind(1);

    assertThat(depths).containsExactly(0, 1, 2, 3, 3, 1).inOrder();
    assertThat(rig.hero.x).isEqualTo(20f);
  }

  @Test
  void aLongerHistoryIsSuggestedOnlyWhereItWouldHelp() {
    GameLoop<Scene> loop = new Rig(Mode.FIXED, b -> b.history(3)).loop;

    assertThat(assertThrows(IllegalArgumentException.class, () -> loop.rewind(3)))
        .hasMessageThat()
        .doesNotContain("history(...)");
    assertThat(assertThrows(IllegalArgumentException.class, () -> loop.rewind(4)))
        .hasMessageThat()
        .contains("history(...)");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 9})
  void rewindingTooFarChangesNothing(int history) {
    Rig rig = new Rig(Mode.INTERPOLATE, b -> b.history(history));
    rig.frame(250);
    rig.input.press(Key.FIRE);
    int depth = rig.loop.rewindableTicks();

    assertThat(assertThrows(IllegalArgumentException.class, () -> rig.loop.rewind(depth + 1)))
        .hasMessageThat()
        .contains("only " + depth + " can be rewound");
    assertThat(rig.shownX()).isEqualTo(15f);
    assertThat(rig.loop.rewindableTicks()).isEqualTo(depth);
    rig.millis(50);
    assertThat(rig.input.wasPressed(Key.FIRE)).isTrue();
  }

  @Test
  void rewindKeepsHeldKeysAndDropsPendingPresses() {
    Rig rig = new Rig(Mode.FIXED, b -> b.history(5));
    rig.millis(200);
    rig.input.press(Key.RIGHT);
    rig.millis(50);
    rig.input.press(Key.FIRE);
    rig.input.release(Key.FIRE);

    rig.loop.rewind(1);
    rig.millis(100);

    assertThat(rig.input.heldSeconds(Key.RIGHT)).isEqualTo(0.1f);
    assertThat(rig.input.wasPressed(Key.RIGHT)).isFalse();
    assertThat(rig.input.isDown(Key.FIRE)).isFalse();
  }

  @Test
  void rewindOverAChangeOfRateRestoresRateAndTime() {
    Rig rig = new Rig(Mode.FIXED, b -> b.history(20));
    rig.millis(200);
    rig.loop.setTickRate(50);
    rig.millis(100);
    rig.loop.rewind(6);
    List<String> ticks = rig.log(tick -> tick + " at " + tick.time());
    rig.millis(100);

    assertThat(ticks).containsExactly("tick 1 (dt 0.1) at 0.1");
  }

  @Test
  void tickThatThrewCanBeRewound() {
    Rig rig = new Rig(Mode.FIXED, b -> b.history(1));
    rig.simulation =
        (s, tick) -> {
          s.hero.x = 999;
          throw new ArithmeticException();
        };
    assertThrows(ArithmeticException.class, rig.loop::step);

    rig.loop.rewind(1);

    assertThat(rig.hero.x).isEqualTo(0f);
  }
}
