package dev.midtick.behaviour.net;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.Mode;
import dev.midtick.net.Match;
import dev.midtick.net.MatchStats;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeepingTimeTest {
  private final Party party = new Party(1, 2);

  @ParameterizedTest
  @ValueSource(doubles = {0.99, 1.01})
  void clocksThatDifferStayWithinATickAndNeverPause(double speed) {
    party.network.jitter(Duration.ofMillis(10));
    party.fill().withBots().get(1).clockSpeed = speed;
    party.run(3);
    long stalls = stalls();

    for (int second = 0; second < 30; second++) {
      party.run(1);
      assertThat(lead()).isWithin(1).of(0);
    }

    assertThat(stalls()).isEqualTo(stalls);
  }

  @ParameterizedTest
  @ValueSource(ints = {-10, 10})
  void aGapOfTenTicksClosesBySmallChangesOfSpeed(int gap) {
    party.settings.maxRollback(24);
    Machine guest = party.fill().get(1);
    party.run(1);
    // The one that is to fall behind loses that time for good.
    Machine slow = party.get(gap > 0 ? 0 : 1);
    slow.nextFrameAt += Math.abs(gap) / 60.0;
    slow.lastFrameAt += Math.abs(gap) / 60.0;
    party.run(0.2);
    assertThat(lead()).isWithin(1).of(gap);
    List<Double> positions = new ArrayList<>();
    guest.draw = state -> positions.add(guest.loop.tickCount() + guest.loop.alpha());

    party.run(2.8);

    assertThat(lead()).isWithin(1).of(0);
    for (int frame = 1; frame < positions.size(); frame++) {
      assertThat(positions.get(frame) - positions.get(frame - 1)).isWithin(0.081).of(1);
    }
  }

  @Test
  void inputDelayFollowsTheLineWithinItsBounds() {
    party.settings.inputDelay(1, 4);
    party.network.roundTrip(Duration.ofMillis(10));
    Match guest = party.fill().withBots().get(1).match;
    party.run(10);
    assertThat(guest.stats().inputDelay()).isEqualTo(1);

    party.network.roundTrip(Duration.ofMillis(300));
    party.run(5);
    assertThat(guest.stats().inputDelay()).isEqualTo(4);
    assertThat((double) guest.stats().ping().toMillis()).isWithin(35).of(300);

    party.network.roundTrip(Duration.ofMillis(10));
    party.run(15);
    assertThat(guest.stats().inputDelay()).isEqualTo(1);
    Oracle.check(party);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 60})
  void framesOfNoLengthAndUpdatesWithNoPictureChangeNothing(int tickRate) {
    party.options = loop -> loop.tickRate(tickRate).mode(Mode.ACCUMULATED_RENDER_TICK);
    for (Machine machine : party.fill().withBots().machines) {
      Runnable bot = machine.hands;
      machine.hands =
          () -> {
            machine.loop.update(0);
            bot.run();
            machine.loop.update(0);
          };
    }

    party.run(5);

    assertThat(party.get(1).match.confirmedTicks()).isAtLeast(5 * tickRate);
    Oracle.check(party);
  }

  @Test
  void aMatchOutlastsItsShortCounters() {
    party.options = loop -> loop.tickRate(480);
    party.settings.maxRollback(60);
    party.network.loss(0.05);
    party.fill();

    // More than 2^16 ticks, 2^16 milliseconds and 2^14 packets.
    for (int second = 0; second < 290; second++) {
      party.get(1).keys.set(Key.RIGHT, second % 2 == 0);
      party.run(1);
      party.machines.forEach(machine -> machine.confirmed.clear());
    }

    MatchStats stats = party.get(1).match.stats();
    assertThat(party.get(1).match.confirmedTicks()).isGreaterThan(1 << 17);
    assertThat(stats.packetsSent()).isGreaterThan(1 << 14);
    assertThat(stats.packetsDropped()).isLessThan(5);
    assertThat(stats.desyncs()).isEqualTo(0);
    assertThat((double) party.get(0).loop.state().fighter(1).x).isWithin(150).of(14_500);
  }

  /** Returns by how many ticks the guest is ahead, at one moment of real time. */
  private double lead() {
    return position(party.get(1)) - position(party.get(0));
  }

  private double position(Machine machine) {
    return machine.loop.tickCount() + machine.loop.alpha() + 60 * (party.now - machine.lastFrameAt);
  }

  private long stalls() {
    return party.machines.stream().mapToLong(machine -> machine.match.stats().stalls()).sum();
  }
}
