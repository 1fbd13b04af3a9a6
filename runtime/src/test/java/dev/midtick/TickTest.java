package dev.midtick;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TickTest {
  @Test
  void handMadeTickIsReal() {
    Tick tick = Tick.of(3, 0.25f);

    assertThat(tick.number()).isEqualTo(3);
    assertThat(tick.dt()).isEqualTo(0.25f);
    assertThat(tick.isPredicted()).isFalse();
    assertThat(Tick.effectsAllowed()).isTrue();
  }

  @Test
  void timeDoesNotMagnifyTheRoundingOfDt() {
    assertThat(Tick.of(60L * 86_400, 1f / 60).time()).isEqualTo(86_400.0);
  }

  @ParameterizedTest
  @ValueSource(floats = {0.375f, 1.5f, 4})
  void timeOfADtThatIsNoWholeRateIsTheProduct(float dt) {
    assertThat(Tick.of(8, dt).time()).isEqualTo(8.0 * dt);
  }

  @ParameterizedTest
  @ValueSource(floats = {0, -1, Float.NaN, Float.POSITIVE_INFINITY})
  void impossibleDtIsNamed(float dt) {
    assertThat(assertThrows(IllegalArgumentException.class, () -> Tick.of(0, dt)))
        .hasMessageThat()
        .startsWith("dt ");
  }

  @Test
  void negativeNumberIsNamed() {
    assertThat(assertThrows(IllegalArgumentException.class, () -> Tick.of(-1, 1)))
        .hasMessageThat()
        .startsWith("number ");
  }
}
