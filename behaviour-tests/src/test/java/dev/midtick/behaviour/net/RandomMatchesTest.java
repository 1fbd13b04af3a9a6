package dev.midtick.behaviour.net;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class RandomMatchesTest {
  @Test
  void everyPeerConfirmsWhatThePlainRulesGiveForWhatThePlayersEntered() {
    RandomMatch.Totals totals = RandomMatch.play(1, 300);

    assertThat(totals.confirmedTicks).isGreaterThan(100_000);
    assertThat(totals.rollbacks).isGreaterThan(20_000);
    assertThat(totals.lateJoins).isGreaterThan(200);
    assertThat(totals.cancelledEffects).isGreaterThan(100);
    assertThat(totals.endings.size()).isAtLeast(5);
  }
}
