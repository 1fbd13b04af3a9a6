package dev.midtick.net.internal.wire;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.bytes.Source;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A peer's transport, its one buffer for each direction, its counts and its time. */
public final class PacketIo {
  /** So that a flood cannot keep a frame from ending. */
  private static final int MOST_IN_A_FRAME = 4096;

  private final Sender sender;
  private final Receiver receiver;

  /** One byte more than a packet, so that a longer one shows. */
  private final ByteBuffer incoming = ByteBuffer.allocate(Protocol.PACKET_BYTES + 1);

  private final ByteBuffer outgoing = ByteBuffer.allocate(Protocol.PACKET_BYTES);
  private final Sink out = new Sink(2 * Protocol.PACKET_BYTES);
  private final Source in = new Source(incoming.array(), 0);
  private final Counts counts = new Counts();

  private long now;
  private int receivedInFrame;
  private @Nullable IOException failure;

  /** The sending half of a transport. */
  public interface Sender {
    /** Sends one packet. */
    void send(ByteBuffer packet, SocketAddress to) throws IOException;
  }

  /** The receiving half of a transport. */
  public interface Receiver {
    /** Receives one packet and returns its sender, or null if none waits. */
    @Nullable SocketAddress receive(ByteBuffer into) throws IOException;
  }

  /** Starts at time 0. */
  public PacketIo(Sender sender, Receiver receiver) {
    this.sender = sender;
    this.receiver = receiver;
  }

  /** Starts a frame that is {@code nanos} after the last. */
  public void startFrame(long nanos) {
    // Longer than any timeout, and short enough that no sum of them overflows.
    now += Math.min(nanos, 3600 * Protocol.SECOND);
    receivedInFrame = 0;
  }

  /** Returns the sum of all frames, in nanoseconds. */
  public long now() {
    return now;
  }

  /** Receives the next packet and returns its sender, or null if there is none for this frame. */
  public @Nullable SocketAddress receive() {
    while (receivedInFrame++ < MOST_IN_A_FRAME) {
      incoming.clear();
      SocketAddress from;
      try {
        from = receiver.receive(incoming);
      } catch (IOException e) {
        failure = e;
        return null;
      }
      if (from == null) {
        return null;
      }
      counts.packetsReceived++;
      if (length() > 0 && length() <= Protocol.PACKET_BYTES) {
        return from;
      }
      drop();
    }
    return null;
  }

  /** Counts the last packet as one that was not genuine, or not new. */
  public void drop() {
    counts.packetsDropped++;
  }

  /** Returns the last error of the transport, which counted as a loss, or null. */
  public @Nullable IOException failure() {
    return failure;
  }

  /** Returns the peer's counts, of which this class keeps those of packets. */
  public Counts counts() {
    return counts;
  }

  byte[] packet() {
    return incoming.array();
  }

  int length() {
    return incoming.position();
  }

  /** Returns the reader of a range of the last packet. */
  Source read(int from, int end) {
    return in.open(incoming.array(), from, end);
  }

  /** Returns that reader, where it is. */
  Source reader() {
    return in;
  }

  /** Returns the empty buffer for the next packet. */
  Sink start() {
    out.truncate(0);
    return out;
  }

  Sink packetOut() {
    return out;
  }

  void send(SocketAddress to) {
    outgoing.clear();
    outgoing.put(out.array(), 0, out.size()).flip();
    counts.packetsSent++;
    counts.bytesSent += out.size();
    try {
      sender.send(outgoing, to);
    } catch (IOException e) {
      failure = e; // A network that is down for a moment is no worse than one that loses packets.
    }
  }
}
