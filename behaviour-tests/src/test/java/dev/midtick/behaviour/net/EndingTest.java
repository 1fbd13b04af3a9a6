package dev.midtick.behaviour.net;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.GameLoop;
import dev.midtick.SaveFormat;
import dev.midtick.StateOps;
import dev.midtick.TickInput;
import dev.midtick.annotation.GameState;
import dev.midtick.net.Match;
import dev.midtick.net.MatchSettings;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Each way for a match to end gives a reason that a player understands. */
class EndingTest {
  private static final String OTHER_VERSION = "The host runs another version of the game: ";

  private final Party party = new Party(1, 2);

  @GameState
  static final class OtherGame {
    int score;
  }

  private enum OtherKey {
    JUMP
  }

  @Test
  void aWrongPassword() {
    assertThat(reasonOf(party.newMachine(), MatchSettings.of(Party.SAVES, "Secret")))
        .isEqualTo("The password is wrong.");
  }

  @Test
  void aPasswordMayBeSpeltWithOtherCodePoints() {
    Party accents = new Party(1, 2, MatchSettings.of(Party.SAVES, "caf\u00e9"));
    accents.host(accents.newMachine());
    Machine guest = accents.newMachine();
    MatchSettings<Brawl> settings = MatchSettings.of(Party.SAVES, "cafe\u0301");
    accents.add(guest, Match.join(guest.loop, guest.transport, accents.hostAddress(), settings));

    accents.runUntil(2, guest::isRunning);
    assertThat(guest.match.seat()).isEqualTo(1);
  }

  @Test
  void anotherVersionOfTheGame() {
    SaveFormat<Brawl> newer = SaveFormat.builder(new BrawlOps()).version(2).build();

    assertThat(reasonOf(party.newMachine(), MatchSettings.of(newer, "secret")))
        .isEqualTo(OTHER_VERSION + "it has version 1, and you have version 2.");
  }

  @Test
  void anotherTickRate() {
    Machine guest = party.newMachine();
    guest.loop.setTickRate(30);

    assertThat(reasonOf(guest, party.settings))
        .isEqualTo(OTHER_VERSION + "its tick rate is 60, and yours is 30.");
  }

  @Test
  void anotherNumberOfSeats() {
    Machine guest = new Machine(3, party.options);
    guest.transport = party.network.newTransport();

    assertThat(reasonOf(guest, party.settings))
        .isEqualTo(OTHER_VERSION + "it has 2 seats, and yours has 3.");
  }

  @Test
  void otherClasses() {
    EndingTest_OtherGameOps ops = new EndingTest_OtherGameOps();

    assertThat(reasonOf(ops, new OtherGame(), Key.class))
        .isEqualTo(OTHER_VERSION + "its state has other classes or fields than yours.");
  }

  @Test
  void otherActions() {
    assertThat(reasonOf(new BrawlOps(), new Brawl(), OtherKey.class))
        .isEqualTo(OTHER_VERSION + "it has other input actions than yours.");
  }

  @Test
  void anotherProtocol() {
    Machine guest = party.newMachine();
    Tap tap = new Tap(guest);
    // Each end sees a version other than its own.
    tap.outgoing = packet -> withVersion(packet, 9);
    tap.incoming = packet -> withVersion(packet, 9);

    assertThat(reasonOf(guest, party.settings))
        .isEqualTo(OTHER_VERSION + "it speaks protocol 9, and yours speaks 1.");
  }

  @Test
  void aFullMatch() {
    party.fill();
    Machine third = party.join(party.newMachine());
    party.run(1);

    assertThat(third.match.endReason()).isEqualTo("The match is full: all 2 seats are taken.");
    assertThat(party.get(1).isRunning()).isTrue();
  }

  @Test
  void tooManySpectators() {
    party.fill();
    for (int i = 0; i < 17; i++) {
      party.watch(party.newMachine());
    }
    party.run(1);

    assertThat(
            party.machines.stream()
                .map(each -> each.match.endReason())
                .filter(reason -> !reason.isEmpty())
                .toList())
        .containsExactly("The match is full: it has 16 spectators.");
  }

  @Test
  void nobodyAtTheAddress() {
    Machine guest = party.newMachine();
    InetSocketAddress nobody = new InetSocketAddress(InetAddress.getLoopbackAddress(), 7777);
    party.add(guest, Match.join(guest.loop, guest.transport, nobody, party.settings));
    party.run(5.1);

    assertThat(guest.match.endReason())
        .isEqualTo(
            "The host at localhost:7777 does not answer. Check the address, and that the host's UDP port is open.");
  }

  @Test
  void theHostCloses() {
    party.fill().withBots().run(1);
    Machine host = party.get(0);
    Machine guest = party.get(1);

    host.match.close();
    party.run(0.1);

    assertThat(host.match.endReason()).isEqualTo("You left the match.");
    assertThat(guest.match.endReason()).isEqualTo("The host ended the match.");
    assertThat(host.loop.isPaused()).isFalse();
    assertThat(guest.loop.isPaused()).isTrue();
    for (Machine machine : party.machines) {
      Machine.Confirmed last = machine.confirmed.get(machine.confirmed.size() - 1);
      assertThat(machine.loop.tickCount()).isEqualTo(last.tick() + 1);
      assertThat(machine.loop.state().values()).isEqualTo(last.state());
    }
  }

  @Test
  void theHostCrashes() {
    party.fill().get(0).crash();
    party.run(5.2);

    assertThat(party.get(1).match.endReason())
        .isEqualTo("The connection to the host was lost: nothing came for 5 s.");
  }

  @Test
  void aTickThrowsOnTheHost() {
    Machine host = party.fill().get(0);
    IllegalStateException bug = new IllegalStateException("a bug");
    host.afterRules =
        (state, tick) -> {
          state.gold = 5;
          throw bug;
        };

    assertThat(assertThrows(IllegalStateException.class, () -> party.run(1))).isSameInstanceAs(bug);
    party.run(0.1);

    assertThat(host.match.endReason()).contains("a bug");
    assertThat(host.loop.state().gold).isEqualTo(0);
    assertThat(party.get(1).match.endReason())
        .isEqualTo("The host left the match: its game failed.");
  }

  @Test
  void theTransportIsClosedUnderTheMatch() {
    party.fill().get(1).transport.close();
    party.run(0.1);

    assertThat(party.get(1).match.endReason())
        .isEqualTo("The connection was closed on this machine.");
  }

  @Test
  void aConfirmedTickMayCloseTheMatch() {
    Machine guest = party.fill().withBots().get(1);
    guest.afterRules =
        (state, tick) -> {
          if (tick.number() == 150) {
            tick.whenConfirmed(guest.match::close);
          }
        };
    party.run(3);

    assertThat(guest.match.endReason()).isEqualTo("You left the match.");
    assertThat(party.get(0).match.stats().players()).isEqualTo(1);
    assertThat(party.get(0).match.stats().stalledTime()).isLessThan(Duration.ofMillis(200));
  }

  @Test
  void aLoopPlaysAloneAfterAMatchAndCanHostAnother() {
    Machine guest = party.fill().get(1);
    party.get(0).match.close();
    party.run(0.1);
    guest.loop.resume();
    float x = guest.loop.state().fighter(0).x;

    guest.seats.get(0).press(Key.RIGHT);
    guest.loop.update(0.1);

    assertThat(guest.loop.state().fighter(0).x).isWithin(2).of(x + 0.1f * Brawl.SPEED);
    Party next = new Party(2, 2);
    guest.transport = next.network.newTransport();
    next.host(guest);
    Machine newcomer = next.join(next.newMachine());
    next.run(2);
    assertThat(newcomer.match.confirmedTicks()).isGreaterThan(150);
    assertThat(newcomer.desyncs).isEmpty();
  }

  private static byte[] withVersion(byte[] packet, int version) {
    packet[3] = (byte) version;
    return packet;
  }

  private String reasonOf(Machine guest, MatchSettings<Brawl> settings) {
    Match match = Match.join(guest.loop, guest.transport, hostAddress(), settings);
    return reasonOf(guest.loop, match);
  }

  private <T, A extends Enum<A>> String reasonOf(StateOps<T> ops, T state, Class<A> actions) {
    GameLoop<T> loop =
        GameLoop.builder(ops, state, (game, tick) -> {})
            .input(TickInput.of(actions))
            .input(TickInput.of(actions))
            .build();
    MatchSettings<T> settings = MatchSettings.of(SaveFormat.builder(ops).build(), "secret");
    return reasonOf(loop, Match.join(loop, party.network.newTransport(), hostAddress(), settings));
  }

  private SocketAddress hostAddress() {
    return party.host(party.newMachine()).transport.address();
  }

  /** Also checks that the refusal comes within a second, and that the host waits on. */
  private String reasonOf(GameLoop<?> loop, Match match) {
    Object own = loop.state();
    party.get(0).hands = () -> loop.update(1.0 / 60);
    party.runUntil(1, () -> match.status() == Match.Status.ENDED);
    assertThat(party.get(0).match.status()).isEqualTo(Match.Status.WAITING);
    assertThat(loop.state()).isSameInstanceAs(own);
    return match.endReason();
  }
}
