package dev.midtick.behaviour.net;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.net.Match;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class JoiningTest {
  @Test
  void noTickRunsUntilAllPlayersAreIn() {
    Party party = new Party(1, 3);
    Machine host = party.newMachine();
    host.loop.state().gold = 77;
    party.host(host);
    Machine first = party.join(party.newMachine());
    assertThat(first.match.status()).isEqualTo(Match.Status.CONNECTING);
    assertThat(first.match.seat()).isEqualTo(-1);

    party.run(20);

    assertThat(host.match.status()).isEqualTo(Match.Status.WAITING);
    assertThat(first.match.status()).isEqualTo(Match.Status.WAITING);
    assertThat(first.match.seat()).isEqualTo(1);
    assertThat(first.match.stats().players()).isEqualTo(2);
    assertThat(first.loop.state().gold).isEqualTo(77);
    assertThat(host.loop.tickCount() + first.loop.tickCount()).isEqualTo(0);

    Machine second = party.join(party.newMachine());
    party.run(2);

    assertThat(second.match.seat()).isEqualTo(2);
    assertThat(second.confirmed.get(0).inputs().stream().allMatch(SeatInput::isConnected)).isTrue();
    assertThat(second.match.endReason()).isEmpty();
  }

  @Test
  void theOthersDoNotPauseForAPlayerWhoJoinsLate() {
    Party party = new Party(1, 3);
    party.settings.players(2);
    Machine host = party.withBot(party.host(party.newMachine()));
    Machine early = party.withBot(party.join(party.newMachine()));
    party.run(5);
    long stalls = host.match.stats().stalls() + early.match.stats().stalls();
    long ticks = host.loop.tickCount();

    Machine late = party.withBot(party.join(party.newMachine()));
    party.run(3);

    assertThat(late.isRunning()).isTrue();
    assertThat(late.confirmed.get(0).tick()).isGreaterThan(250);
    assertThat(host.match.stats().stalls() + early.match.stats().stalls()).isEqualTo(stalls);
    assertThat(host.loop.tickCount()).isEqualTo(ticks + 180);
    Oracle.check(party);
  }

  @Test
  void aPlayerWhoCrashesIsGoneAtOneTickForAllAndCanComeBack() {
    Party party = Party.running(3).withBots();
    party.run(1);
    party.get(1).crash();
    party.run(6);
    assertThat(party.get(0).match.warnings())
        .containsExactly("Seat 1 was dropped: nothing came from it for 5 s.");
    assertThat(party.get(2).match.stats().players()).isEqualTo(2);

    Machine back = party.withBot(party.join(party.newMachine()));
    party.run(2);

    assertThat(back.match.seat()).isEqualTo(1);
    assertThat(back.loop.state().visits).isEqualTo(new int[] {1, 2, 1, 0, 0, 0, 0, 0});
    assertThat(ticksWithout(1, party.get(0))).isNotEmpty();
    assertThat(ticksWithout(1, party.get(2))).isEqualTo(ticksWithout(1, party.get(0)));
    Oracle.check(party);
  }

  @Test
  void aFullMatchKeepsAPlayerWaitingWhoseOldSeatIsAboutToTimeOut() {
    Party party = Party.running(2);
    party.get(1).crash();
    party.run(1);

    Machine back = party.join(party.newMachine());

    party.runUntil(5, back::isRunning);
    assertThat(back.match.seat()).isEqualTo(1);
  }

  @Test
  void aGameThatStartsAgainAtItsOldAddressNeedNotWaitForTheTimeout() {
    Party party = Party.running(2);
    party.get(1).crash();
    Machine back = party.newMachine();
    back.transport = party.get(1).transport;

    party.join(back);

    party.runUntil(1, back::isRunning);
    assertThat(back.match.seat()).isEqualTo(1);
  }

  @Test
  void aGuestMayStartBeforeItsHost() {
    Party party = new Party(1, 2);
    Machine host = party.newMachine();
    Machine guest = party.newMachine();
    party.add(
        guest, Match.join(guest.loop, guest.transport, host.transport.address(), party.settings));
    party.run(4);

    party.host(host);

    party.runUntil(1, guest::isRunning);
    assertThat(host.isRunning()).isTrue();
  }

  @Test
  void aSpectatorRunsEachTickOnceAndHoldsUpNobody() {
    Party party = Party.running(2).withBots();
    Machine spectator = party.watch(party.newMachine());
    party.run(2);
    long stalls = party.get(0).match.stats().stalls();

    party.freeze(spectator, 3);
    party.run(5);

    assertThat(party.get(0).match.stats().stalls()).isEqualTo(stalls);
    assertThat(spectator.match.seat()).isEqualTo(-1);
    assertThat(spectator.match.stats().rollbacks()).isEqualTo(0);
    assertThat(party.get(0).loop.tickCount() - spectator.loop.tickCount()).isLessThan(25);
    Oracle.check(party);
  }

  @Test
  void aHostMayStartFromASaveWithItsClock() throws IOException {
    Party party = new Party(1, 2);
    Machine earlier = party.newMachine();
    earlier.loop.setTickRate(50);
    earlier.loop.update(0.2);
    earlier.loop.setTickRate(60);
    earlier.loop.update(0.105);
    ByteArrayOutputStream save = new ByteArrayOutputStream();
    Party.SAVES.save(earlier.loop, save, "");
    Machine host = party.newMachine();
    host.loop.load(Party.SAVES.read(new ByteArrayInputStream(save.toByteArray())));
    party.withBot(party.host(host));
    Machine guest = party.withBot(party.join(party.newMachine()));
    for (Machine machine : party.machines) {
      machine.afterRules = (state, tick) -> state.gold += Double.hashCode(tick.time());
    }

    party.run(2);

    assertThat(guest.confirmed.get(0).tick()).isEqualTo(16);
    assertThat(guest.confirmed.get(60).state()).isEqualTo(host.confirmed.get(60).state());
  }

  @Test
  void lockstepNeverGuesses() {
    Party party = new Party(1, 2);
    party.settings.maxRollback(0).inputDelay(0, 10);
    party.fill().withBots().run(5);

    assertThat(party.get(0).match.stats().rollbacks()).isEqualTo(0);
    assertThat(party.get(1).match.stats().rollbacks()).isEqualTo(0);
    assertThat(party.get(1).match.confirmedTicks()).isGreaterThan(300);
    Oracle.check(party);
  }

  @Test
  void aLargeStateArrivesOverABadLine() {
    Party party = new Party(1, 2);
    party.settings.players(1);
    party.network.loss(0.2).reordering(0.2).duplicates(0.2);
    Machine host = party.newMachine();
    host.loop.state().map = new Random(1).longs(60_000).toArray();
    party.host(host);

    Machine guest = party.join(party.newMachine());

    party.runUntil(15, guest::isRunning);
    assertThat(guest.loop.state().map).isEqualTo(host.loop.state().map);
  }

  private static List<Long> ticksWithout(int seat, Machine machine) {
    return machine.confirmed.stream()
        .filter(tick -> !tick.inputs().get(seat).isConnected())
        .map(Machine.Confirmed::tick)
        .toList();
  }
}
