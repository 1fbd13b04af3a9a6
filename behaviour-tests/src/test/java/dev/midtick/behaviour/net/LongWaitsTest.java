package dev.midtick.behaviour.net;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.net.Transport;
import java.time.Duration;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Long frames, as when a level loads, and long gaps in the line. */
class LongWaitsTest {
  private final Party party = new Party(1, 2);

  @Test
  void aFirstFrameThatBeganLongBeforeTheJoinIsNoTimeout() {
    party.host(party.newMachine());
    Machine guest = party.join(party.newMachine());

    guest.loop.update(30);

    assertThat(guest.match.endReason()).isEmpty();
    party.runUntil(1, guest::isRunning);
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 12})
  void norIsALongFrameWhileTheHostsAnswerWaits(int seconds) {
    party.host(party.newMachine());
    Machine guest = party.join(party.newMachine());
    party.run(0.03);

    party.freeze(guest, seconds);
    party.run(seconds);

    party.runUntil(4, guest::isRunning);
    assertThat(guest.match.seat()).isEqualTo(1);
  }

  @Test
  void aLongFrameInTheHandshakeDoesNotSlowTheStateDown() {
    party.network.loss(0.1);
    party.host(withLargeState());
    Machine guest = party.join(party.newMachine());
    party.run(0.09);

    party.freeze(guest, 3.5);
    party.run(3.5);

    assertThat(party.runUntil(60, guest::isRunning)).isLessThan(6);
  }

  @Test
  void aStateGoesOnAfterAGapThatIsShorterThanTheTimeout() {
    party.settings.timeout(Duration.ofSeconds(60));
    party.network.roundTrip(Duration.ofMillis(10));
    Machine host = party.host(withLargeState());
    Machine guest = party.join(party.newMachine());
    party.run(0.15);
    long bytes = host.match.stats().bytesSent();

    cutOff(guest, 50);

    assertThat(host.match.stats().bytesSent() - bytes).isLessThan(3_000_000);
    party.runUntil(3, guest::isRunning);
  }

  @Test
  void soDoesASpectatorWhoHasMissedMuchInput() {
    party.settings.timeout(Duration.ofSeconds(60));
    party.fill();
    Machine spectator = party.watch(party.newMachine());
    Random random = new Random(1);
    for (Machine player : party.machines.subList(0, 2)) {
      player.hands = () -> player.keys.setAxis(Key.AIM, random.nextFloat());
    }
    party.run(1);

    cutOff(spectator, 50);

    party.runUntil(5, () -> party.get(0).loop.tickCount() - spectator.loop.tickCount() < 30);
    assertThat(spectator.desyncs).isEmpty();
  }

  private Machine withLargeState() {
    Machine host = party.newMachine();
    host.loop.state().map = new Random(1).longs(60_000).toArray();
    return host;
  }

  private void cutOff(Machine guest, double seconds) {
    Transport host = party.get(0).transport;
    party.network.loss(host, guest.transport, 1).loss(guest.transport, host, 1);
    party.run(seconds);
    party.network.loss(host, guest.transport, 0).loss(guest.transport, host, 0);
  }
}
