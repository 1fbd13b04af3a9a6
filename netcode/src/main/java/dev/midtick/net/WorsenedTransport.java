package dev.midtick.net;

import dev.midtick.net.internal.wire.Protocol;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A real transport whose packets also pass a simulated line, in both directions. */
final class WorsenedTransport implements Transport {
  private static final int MOST_TAKEN_AT_ONCE = 4096;

  private final Transport real;
  private final SimulatedLines.Queue outgoing;
  private final SimulatedLines.Queue incoming;
  private final SimulatedLines.Line out = new SimulatedLines.Line();
  private final SimulatedLines.Line in = new SimulatedLines.Line();
  private final ByteBuffer buffer = ByteBuffer.allocate(Protocol.PACKET_BYTES);
  private final SimulatedLines lines;

  WorsenedTransport(Transport real, SimulatedLines lines) {
    this.real = real;
    this.lines = lines;
    outgoing = lines.newQueue();
    incoming = lines.newQueue();
  }

  @Override
  public void send(ByteBuffer packet, SocketAddress to) throws IOException {
    outgoing.add(packet, out, to);
    packet.position(packet.limit());
    sendDue(lines.now);
  }

  @Override
  public @Nullable SocketAddress receive(ByteBuffer into) throws IOException {
    sendDue(lines.now);
    for (int i = 0; i < MOST_TAKEN_AT_ONCE; i++) {
      buffer.clear();
      SocketAddress from = real.receive(buffer);
      if (from == null) {
        break;
      }
      buffer.flip();
      incoming.add(buffer, in, from);
    }
    return incoming.take(into, lines.now);
  }

  @Override
  public SocketAddress address() {
    return real.address();
  }

  /** What is on its way goes at once, so that the others hear that this peer has left. */
  @Override
  public void close() {
    try {
      sendDue(Long.MAX_VALUE);
    } catch (IOException lost) {
      // The others notice the silence instead.
    } finally {
      real.close();
    }
  }

  private void sendDue(long time) throws IOException {
    buffer.clear();
    for (SocketAddress to; (to = outgoing.take(buffer, time)) != null; buffer.clear()) {
      buffer.flip();
      real.send(buffer, to);
    }
  }
}
