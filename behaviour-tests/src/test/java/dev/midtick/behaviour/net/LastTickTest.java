package dev.midtick.behaviour.net;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.net.Match;
import java.time.Duration;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A host that closes when the game is over takes that last tick from nobody. */
class LastTickTest {
  private static final long LAST = 200;

  @ParameterizedTest
  @CsvSource({"0, 0, 8", "100, 0, 8", "100, 0.1, 8", "300, 0.1, 8", "100, 0.1, 0"})
  void everyPeerConfirmsItToo(int roundTrip, double loss, int maxRollback) {
    for (int seed = 1; seed <= 5; seed++) {
      Party party = new Party(seed, 3);
      party.settings.maxRollback(maxRollback);
      party.network.roundTrip(Duration.ofMillis(roundTrip)).jitter(Duration.ofMillis(20));
      party.network.loss(loss);
      party.fill().withBots().watch(party.newMachine());
      closeAfterLastTick(party.get(0));

      party.runUntil(10, () -> party.machines.stream().noneMatch(Machine::isIn));

      assertThat(party.get(0).loop.tickCount()).isEqualTo(LAST + 1);
      for (Machine guest : party.machines.subList(1, 4)) {
        assertThat(guest.match.endReason()).isEqualTo("The host ended the match.");
        assertThat(guest.match.confirmedTicks()).isAtLeast(LAST + 1);
      }
      Oracle.check(party);
    }
  }

  @Test
  void noLaterTickIsConfirmedOnAMachineThatHasClosed() {
    Party party = Party.running(2);
    Machine guest = party.get(1);
    closeAfterLastTick(guest);
    // So that several ticks become final in one frame.
    party.runUntil(5, () -> guest.match.confirmedTicks() > LAST - 3);
    party.freeze(guest, 0.2);

    party.run(1);

    assertThat(guest.loop.tickCount()).isEqualTo(LAST + 1);
    assertThat(guest.confirmed.get(guest.confirmed.size() - 1).tick()).isEqualTo(LAST);
  }

  @Test
  void aGuestWhoLacksTheLastInputStillEnds() {
    Party party = new Party(1, 2);
    Machine host = party.newMachine();
    ModifiedPeer peer = new ModifiedPeer(host, true);
    party.host(host);
    Machine guest = party.join(party.newMachine());
    party.run(2);

    peer.change = (kind, content) -> kind == ModifiedPeer.INPUT ? null : content;
    party.run(0.1);
    host.match.close();

    party.runUntil(1.2, () -> guest.match.status() == Match.Status.ENDED);
    assertThat(guest.match.endReason()).isEqualTo("The host ended the match.");
    assertThat(guest.match.confirmedTicks()).isLessThan(host.match.confirmedTicks());
  }

  @Test
  void aGuestWhoseStateIsOnItsWayEndsAtOnce() {
    Party party = new Party(1, 2);
    party.settings.players(1);
    Machine host = party.newMachine();
    host.loop.state().map = new Random(1).longs(60_000).toArray();
    party.host(host);
    Machine guest = party.join(party.newMachine());
    party.run(0.5);

    host.match.close();
    party.run(0.1);

    assertThat(guest.match.endReason()).isEqualTo("The host ended the match.");
  }

  private static void closeAfterLastTick(Machine machine) {
    machine.afterRules =
        (state, tick) -> {
          if (tick.number() == LAST) {
            tick.whenConfirmed(machine.match::close);
          }
        };
  }
}
