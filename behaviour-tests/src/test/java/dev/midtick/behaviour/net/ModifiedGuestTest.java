package dev.midtick.behaviour.net;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.net.ModifiedPeer.varints;

import com.google.common.collect.Range;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A guest who knows the password and breaks the protocol is dropped, and the others play on. */
class ModifiedGuestTest {
  private final Party party = new Party(1, 3);
  private final Machine host = party.newMachine();
  private final Machine rogue = party.newMachine();
  private final ModifiedPeer peer = new ModifiedPeer(rogue, false);

  @BeforeEach
  void play() {
    party.withBot(party.host(host));
    party.join(rogue);
    party.run(0.5);
    party.withBot(party.join(party.newMachine()));
    party.run(2);
    assertThat(rogue.match.confirmedTicks()).isGreaterThan(60);
  }

  @Test
  void inputFarInTheFuture() {
    sendInput(1, varints(2 * 100_000));

    assertThat(causeOfDrop()).matches("it sent input for tick 100\\d+, far in the future");
  }

  @Test
  void inputForAnotherSeat() {
    sendInput(2, varints(2 * 40));

    assertThat(causeOfDrop()).isEqualTo("it sent input for a seat that is not its own");
  }

  @Test
  void anActionThatTheGameLacks() {
    sendChange(varints(5 << 3, 0));

    assertThat(causeOfDrop()).startsWith("an input's action is 40");
  }

  @Test
  void anAxisThatIsNoNumber() {
    sendChange(varints(3 << 3 | 4, Integer.reverse(Float.floatToIntBits(Float.NaN))));

    assertThat(causeOfDrop()).contains("NaN");
  }

  @Test
  void aChangeThatOnlyTheHostMayMake() {
    sendChange(varints(7));

    assertThat(causeOfDrop())
        .isEqualTo("its input says who is in the match, as only the host's may");
  }

  @Test
  void aPacketThatIsCutShort() {
    peer.change = (kind, content) -> Arrays.copyOf(content, 2);

    assertThat(causeOfDrop()).isEqualTo("it sent a packet that is cut short");
  }

  @Test
  void aHugeState() {
    peer.send(ModifiedPeer.PIECE, varints(0, 0, Integer.MAX_VALUE, 0), party.hostAddress());

    assertThat(causeOfDrop()).isEqualTo("it sent a packet of kind 3, as no guest does");
  }

  @Test
  void signsOfLifeWithNoInput() {
    peer.change = (kind, content) -> null;
    rogue.hands = () -> peer.send(1, new byte[0], party.hostAddress());
    party.run(5.5);

    assertThat(causeOfDrop()).isEqualTo("the match had to wait 5 s for its input");
  }

  @Test
  void endlessRequestsForTheStateAndReportsAreAnsweredTwiceASecondAtMost() {
    AtomicInteger number = new AtomicInteger();
    rogue.hands =
        () -> {
          peer.send(ModifiedPeer.DESYNC, varints(number.incrementAndGet(), 5), party.hostAddress());
          peer.send(
              ModifiedPeer.HEAL, varints(number.get(), 5, 1, 0, 0, 0, 0), party.hostAddress());
        };
    // Its own game would end at the answers, which it has not asked for.
    peer.incoming = packet -> (packet[0] & 0x40) == 0 ? packet : new byte[1];
    long bytes = host.match.stats().bytesSent();
    party.run(4);

    assertThat(host.desyncs.size()).isIn(Range.closed(1, 9));
    assertThat(host.match.stats().bytesSent() - bytes).isLessThan(60_000);
  }

  @Test
  void controlCharactersInItsReportDoNotReachTheHostsScreen() {
    byte[] report = {1, 5, 1, 'x', 5, 'a', 0x1B, '[', '\n', 'b'};
    peer.send(ModifiedPeer.DESYNC, report, party.hostAddress());
    party.run(0.2);

    assertThat(host.desyncs.get(0).toString()).matches("Seat 1 had a desync at tick 5: a[ -~]+b");
  }

  /** Sends a change in a tick that the host has no input for yet. */
  private void sendChange(byte[] change) {
    ByteBuffer ticks = ByteBuffer.allocate(change.length + 3);
    sendInput(1, ticks.put((byte) (2 * 25 + 1)).put((byte) change.length).put(change).array());
  }

  /** Sends ticks of one seat, from 20 ticks ago on. */
  private void sendInput(int seat, byte[] ticks) {
    ByteBuffer content = ByteBuffer.allocate(6 + ticks.length);
    content.put((byte) 0).putShort((short) (rogue.loop.tickCount() - 20));
    for (int each = 0; each < 3; each++) {
      content.put((byte) (each == seat ? 2 : 0)).put(each == seat ? ticks : new byte[0]);
    }
    peer.send(ModifiedPeer.INPUT, content.array(), party.hostAddress());
  }

  private String causeOfDrop() {
    party.run(0.5);
    long before = party.get(2).match.confirmedTicks();
    party.run(1);

    assertThat(party.get(2).match.confirmedTicks()).isAtLeast(before + 55);
    assertThat(host.loop.state().fighter(1)).isNull();
    Oracle.check(party);
    String cause =
        rogue.match.endReason().replaceAll("^The host dropped this game from the match: |\\.$", "");
    assertThat(host.match.warnings()).containsExactly("Seat 1 was dropped: " + cause + ".");
    return cause;
  }
}
