package dev.midtick.sample.terminal;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class HeldKeyTest {
  private final HeldKey held = new HeldKey();

  @Test
  void staysDownUntilItsRepeatsBegin() {
    held.press('d', 0);
    assertThat(held.current(0.5)).isEqualTo('d');
    assertThat(held.current(0.6)).isEqualTo(HeldKey.NONE);
  }

  @Test
  void comesUpSoonAfterItsRepeatsStop() {
    pressAt('d', 0, 0.5, 0.53, 0.56);
    assertThat(held.current(0.65)).isEqualTo('d');
    assertThat(held.current(0.68)).isEqualTo(HeldKey.NONE);
  }

  @Test
  void learnsAShortDelayAndShortensTaps() {
    pressAt('d', 0, 0.25, 0.28, 0.31);
    held.press('a', 5);
    assertThat(held.current(5.26)).isEqualTo('a');
    assertThat(held.current(5.35)).isEqualTo(HeldKey.NONE);
  }

  @Test
  void learnsALongDelayAndBridgesIt() {
    pressAt('d', 0, 0.66, 0.7, 0.74);
    held.press('a', 5);
    assertThat(held.current(5.68)).isEqualTo('a');
  }

  @Test
  void anotherKeyTakesOverAtOnce() {
    held.press('d', 0);
    held.press('a', 0.05);
    assertThat(held.current(0.05)).isEqualTo('a');
    assertThat(held.current(0.5)).isEqualTo('a');
  }

  @Test
  void dashKeepsAMovingShipGoingButStartsNoStoppedOne() {
    pressAt('d', 0, 0.5, 0.53);
    held.prolong(0.55);
    assertThat(held.current(1)).isEqualTo('d');
    held.prolong(3);
    assertThat(held.current(3)).isEqualTo(HeldKey.NONE);
  }

  private void pressAt(char key, double... times) {
    for (double time : times) {
      held.press(key, time);
    }
  }
}
