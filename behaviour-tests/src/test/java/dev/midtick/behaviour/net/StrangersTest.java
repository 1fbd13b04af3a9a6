package dev.midtick.behaviour.net;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.net.Match;
import dev.midtick.net.MatchSettings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Packets from those who do not know the password. */
class StrangersTest {
  private final Party party = new Party(1, 2);
  private final Machine host = party.newMachine();
  private final Machine guest = party.newMachine();
  private final Tap atHost = new Tap(host);
  private final Tap atGuest = new Tap(guest);
  private final Tap stranger = new Tap(party.newMachine());

  @BeforeEach
  void play() {
    party.withBot(party.host(host));
    party.withBot(party.join(guest));
    party.run(2);
  }

  @AfterEach
  void theMatchIsUnharmed() {
    long before = guest.match.confirmedTicks();
    party.run(1);
    assertThat(guest.match.confirmedTicks()).isAtLeast(before + 55);
    assertThat(host.match.stats().players()).isEqualTo(2);
    Oracle.check(party);
  }

  @Test
  void aPacketWithAnyBitFlippedIsDroppedAndCounted() {
    AtomicInteger forged = new AtomicInteger();
    // The forgeries come first, while the packet's number is still new.
    atGuest.outgoing =
        packet -> {
          for (int bit = 0; bit < 8 * packet.length; bit++) {
            byte[] flipped = packet.clone();
            flipped[bit / 8] ^= (byte) (1 << bit % 8);
            atGuest.sendRaw(flipped, host.transport.address());
            forged.incrementAndGet();
          }
          atGuest.outgoing = same -> same;
          return packet;
        };

    assertThat(droppedBy(host, () -> {})).isEqualTo(forged.get());
    assertThat(forged.get()).isGreaterThan(100);
  }

  @Test
  void everyPacketOfALinkIsDroppedWhenItComesAgain() {
    party.run(10);
    List<byte[]> old = ofLink(atHost.received);

    assertThat(droppedBy(host, () -> old.forEach(each -> atGuest.sendRaw(each, atHost.address()))))
        .isEqualTo(old.size());
  }

  @Test
  void aPacketSentBackToItsSenderIsDropped() {
    List<byte[]> own = ofLink(atGuest.sent);

    assertThat(droppedBy(guest, () -> own.forEach(each -> atHost.sendRaw(each, atGuest.address()))))
        .isEqualTo(own.size());
  }

  @Test
  void packetsOfAnotherMatchWithTheSamePasswordAreDropped() {
    Party other = new Party(1, 2);
    other.host(other.newMachine());
    Machine otherGuest = other.newMachine();
    Tap overheard = new Tap(otherGuest);
    other.join(otherGuest);
    other.run(4);
    List<byte[]> foreign = overheard.sent.stream().filter(each -> !isHello(each)).toList();

    assertThat(
            droppedBy(host, () -> foreign.forEach(each -> atGuest.sendRaw(each, atHost.address()))))
        .isEqualTo(foreign.size());
  }

  @Test
  void aRecordedHandshakeLetsNobodyInFromAnyAddress() throws IOException {
    for (byte[] packet : List.copyOf(atGuest.sent)) {
      stranger.sendRaw(packet, atHost.address());
      atGuest.sendRaw(packet, atHost.address());
    }
    party.run(0.2);

    assertThat(repliesToStranger().stream().map(reply -> reply[4]).distinct().toList())
        .containsExactly((byte) 2);
  }

  @Test
  void noReplyIsLargerThanItsRequest() throws IOException {
    byte[] hello = atGuest.sent.get(0);
    int answered = 0;
    for (int length = 1; length <= 100; length++) {
      for (int kind = 0; kind < 5; kind++) {
        byte[] request = Arrays.copyOf(hello, Math.max(5, length));
        request[3] = (byte) (1 + length % 2);
        request[4] = (byte) kind;
        stranger.sendRaw(Arrays.copyOf(request, length), atHost.address());
      }
      party.run(0.15);
      int bytes = repliesToStranger().stream().mapToInt(reply -> reply.length).sum();
      assertThat(bytes).isLessThan(length);
      answered += bytes > 0 ? 1 : 0;
    }

    assertThat(answered).isEqualTo(100 - 63);
  }

  @Test
  void aWrongPasswordGetsFewerBytesThanItSends() {
    Machine guesser = party.newMachine();
    Tap tap = new Tap(guesser);
    MatchSettings<Brawl> wrong = MatchSettings.of(Party.SAVES, "guess");
    party.add(guesser, Match.join(guesser.loop, tap, atHost.address(), wrong));
    party.run(1);

    assertThat(guesser.match.endReason()).isEqualTo("The password is wrong.");
    for (int i = 0; i < tap.received.size(); i++) {
      assertThat(tap.received.get(i).length).isLessThan(tap.sent.get(i).length);
    }
  }

  @Test
  void thousandsOfHellosTakeNoPlaceFromASpectator() throws IOException {
    Random random = new Random(1);
    for (int i = 0; i < 5000; i++) {
      byte[] hello = atGuest.sent.get(0).clone();
      ByteBuffer.wrap(hello).putLong(5, random.nextLong());
      party.network.newTransport().send(ByteBuffer.wrap(hello), atHost.address());
    }

    Machine spectator = party.watch(party.newMachine());

    party.runUntil(1, spectator::isRunning);
  }

  @Test
  void noiseIsDroppedAtBothEnds() {
    Random random = new Random(1);
    for (Machine victim : List.of(host, guest)) {
      Tap from = victim == host ? atGuest : atHost;
      Runnable noise =
          () -> {
            for (int length = 0; length <= 1200; length++) {
              byte[] packet = new byte[length];
              random.nextBytes(packet);
              from.sendRaw(packet, victim.transport.address());
            }
          };

      assertThat(droppedBy(victim, noise)).isEqualTo(1201);
    }
  }

  private long droppedBy(Machine victim, Runnable attack) {
    long before = victim.match.stats().packetsDropped();
    attack.run();
    party.run(0.2);
    return victim.match.stats().packetsDropped() - before;
  }

  private List<byte[]> repliesToStranger() throws IOException {
    stranger.received.clear();
    ByteBuffer buffer = ByteBuffer.allocate(1200);
    while (stranger.receive(buffer) != null) {
      buffer.clear();
    }
    return stranger.received;
  }

  private static boolean isHello(byte[] packet) {
    return packet[0] < 0 && packet[4] == 1;
  }

  private static List<byte[]> ofLink(List<byte[]> packets) {
    return packets.stream().filter(packet -> packet[0] >= 0).toList();
  }
}
