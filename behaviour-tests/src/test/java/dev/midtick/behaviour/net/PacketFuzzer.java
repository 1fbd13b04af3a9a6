package dev.midtick.behaviour.net;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.net.Match;
import dev.midtick.net.MatchSettings;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/**
 * The target that {@code .ci/fuzz} gives to Jazzer. An input is a script for one modified peer in a
 * match of three. Any exception is a finding, and so is a guest that harms the other two.
 */
public final class PacketFuzzer {
  private static final MatchSettings<Brawl> SETTINGS =
      MatchSettings.of(Party.SAVES, "secret").players(1).timeout(Duration.ofMillis(250));

  private static final double FRAME = 1.0 / 60;
  private static final int MOST_STEPS = 8;

  /**
   * Enough for all three to be playing. Fewer frames find the handshake and the state under way.
   */
  private static final int MOST_FRAMES_BEFORE = 15;

  private final Party party = new Party(1, 3, SETTINGS);
  private final boolean isHost;
  private final ModifiedPeer peer;
  private final SocketAddress victim;

  private PacketFuzzer(boolean isHost) {
    this.isHost = isHost;
    party.network.roundTrip(Duration.ZERO);
    Machine host = party.newMachine();
    Machine guest = party.newMachine();
    peer = new ModifiedPeer(isHost ? host : guest, isHost);
    victim = (isHost ? guest : host).transport.address();
    party.host(host);
    party.join(guest);
    party.join(party.newMachine());
    party.withBots();
  }

  /** Writes the first inputs to a directory: each packet of a true match, as a script. */
  public static void main(String[] arguments) throws IOException {
    int count = 0;
    for (int role = 0; role < 2; role++) {
      PacketFuzzer match = new PacketFuzzer(role == 1);
      match.party.run(MOST_FRAMES_BEFORE * FRAME);
      match.party.get(1).afterRules = (state, tick) -> state.gold++;
      match.party.run(20 * FRAME);
      for (byte[] packet : match.peer.sent) {
        int kind = packet[0] < 0 ? 8 : (packet[0] & 0x40) == 0 ? 0 : packet[2];
        int from = kind == 8 ? 0 : kind == 0 ? 2 : 3;
        int length = Math.min(255, packet.length - from - (kind == 8 ? 0 : 8));
        ByteBuffer script = ByteBuffer.allocate(3 + length);
        script.put((byte) (Math.min(count % 24, MOST_FRAMES_BEFORE) << 1 | role));
        script.put((byte) kind).put((byte) length).put(packet, from, length);
        Files.write(Path.of(arguments[0], "packet-" + count++), script.array());
      }
    }
  }

  /** Loads the classes before Jazzer starts to time each input. */
  public static void fuzzerInitialize() {
    fuzzerTestOneInput(new byte[] {2 * MOST_FRAMES_BEFORE});
  }

  /**
   * The first byte has the modified peer's role and the frames before it acts. Then each step has a
   * byte for what to do, a length, and that many bytes.
   */
  public static void fuzzerTestOneInput(byte[] bytes) {
    ByteBuffer script = ByteBuffer.wrap(bytes);
    int first = next(script);
    PacketFuzzer match = new PacketFuzzer((first & 1) != 0);
    match.party.run((first >> 1) % (MOST_FRAMES_BEFORE + 1) * FRAME);
    for (int step = 0; step < MOST_STEPS && script.hasRemaining(); step++) {
      int action = next(script);
      int length = next(script);
      byte[] data = new byte[Math.min(length, script.remaining())];
      script.get(data);
      match.act(action % 12, data);
      match.party.run(FRAME);
    }
    match.judge();
  }

  private void act(int action, byte[] data) {
    switch (action) {
      case 8 -> peer.sendRaw(data, victim);
      case 9 -> peer.change = (kind, content) -> flipped(content, data);
      case 10 -> party.get(1).afterRules = (state, tick) -> state.gold++;
      case 11 -> party.run(data.length % 16 * FRAME);
      default -> peer.send(action, data, victim);
    }
  }

  private void judge() {
    party.run(4 * FRAME);
    if (!isHost) {
      Match honest = party.get(2).match;
      long before = honest.confirmedTicks();
      party.runUntil(2, () -> honest.confirmedTicks() > before + 2);
      assertThat(party.get(2).desyncs).isEmpty();
      assertThat(party.get(0).match.endReason() + honest.endReason()).isEmpty();
    }
  }

  private static byte[] flipped(byte[] content, byte[] bits) {
    for (int i = 0; i < Math.min(content.length, bits.length); i++) {
      content[i] ^= bits[i];
    }
    return content;
  }

  private static int next(ByteBuffer script) {
    return script.hasRemaining() ? script.get() & 0xFF : 0;
  }
}
