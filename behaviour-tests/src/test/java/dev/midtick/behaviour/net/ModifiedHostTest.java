package dev.midtick.behaviour.net;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.net.ModifiedPeer.varints;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A host that breaks the protocol ends its guest's match, and nothing worse. */
class ModifiedHostTest {
  private static final String REFUSED = "This game cannot use what the host sent: ";

  private final Party party = new Party(1, 2);
  private final Machine host = party.newMachine();
  private final ModifiedPeer peer = new ModifiedPeer(host, true);
  private final Machine guest = party.newMachine();

  @BeforeEach
  void connect() {
    party.host(host);
    party.join(guest);
  }

  @Test
  void aHugeStateIsRefusedAtItsFirstPiece() {
    peer.change = (kind, content) -> varints(0, 0, Integer.MAX_VALUE, 0);
    party.run(1);

    assertThat(guest.match.endReason())
        .startsWith(REFUSED + "a state's size in bytes is 2147483647");
  }

  @Test
  void aDamagedStateLeavesTheGameAsItWas() {
    Brawl own = guest.loop.state();
    peer.change =
        (kind, content) -> {
          if (kind == ModifiedPeer.PIECE) {
            content[content.length - 20] ^= 1;
          }
          return content;
        };
    party.run(1);

    assertThat(guest.match.endReason()).startsWith(REFUSED);
    assertThat(guest.match.endReason()).contains("damaged");
    assertThat(guest.loop.state()).isSameInstanceAs(own);
  }

  @Test
  void aStateThatNobodyAskedFor() {
    party.run(1);
    peer.send(ModifiedPeer.PIECE, varints(1, 0, 1 << 20, 0), guest.transport.address());
    party.run(1);

    assertThat(guest.match.endReason()).startsWith(REFUSED + "a state's number is 1");
  }

  @Test
  void inputFarInTheFuture() {
    party.run(1);
    peer.send(ModifiedPeer.INPUT, varints(0, 0, 0, 2, 2 * 1_000_000), guest.transport.address());
    party.run(1);

    assertThat(guest.match.endReason())
        .isEqualTo(REFUSED + "it sent input for tick 999999, far in the future");
  }

  @Test
  void itsReasonReachesThePlayerAsOnePrintableLine() {
    party.run(1);
    peer.send(
        ModifiedPeer.BYE, new byte[] {5, 'a', 0x1B, '[', '\n', 'b'}, guest.transport.address());
    party.run(1);

    assertThat(guest.match.endReason()).matches("a[ -~]+b");
  }
}
