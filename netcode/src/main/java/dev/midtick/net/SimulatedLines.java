package dev.midtick.net;

import dev.midtick.net.internal.wire.Protocol;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** What a {@link SimulatedNetwork} does to a packet on its way. Times are in nanoseconds. */
final class SimulatedLines {
  private static final long HELD_BACK = 100 * Protocol.MILLISECOND;

  /** Like a socket's buffer, a queue that nobody reads stops taking packets. */
  private static final int MOST_QUEUED = 16_384;

  long now;
  long delay;
  long jitter;
  double loss;
  double burst = 1;
  double duplicates;
  double reordering;

  private final Random random;
  private final Map<SocketAddress, Map<SocketAddress, Line>> lines = new HashMap<>();
  private final ArrayDeque<Packet> spare = new ArrayDeque<>();
  private long sent;

  /** One direction between two addresses. */
  static final class Line {
    /** NaN stands for that of the whole network. */
    double loss = Double.NaN;

    private boolean lostLast;
  }

  private static final class Packet implements Comparable<Packet> {
    final byte[] bytes = new byte[Protocol.PACKET_BYTES];
    int length;
    long arrival;
    long order;
    @Nullable SocketAddress address;

    @Override
    public int compareTo(Packet other) {
      return arrival != other.arrival
          ? Long.compare(arrival, other.arrival)
          : Long.compare(order, other.order);
    }
  }

  /** Packets that are on their way to one place. */
  final class Queue {
    private final PriorityQueue<Packet> packets = new PriorityQueue<>();

    /**
     * Sends the remaining bytes over a line. {@link #take} will return {@code address} for them.
     */
    void add(ByteBuffer bytes, Line line, SocketAddress address) throws IOException {
      if (bytes.remaining() > Protocol.PACKET_BYTES) {
        throw new IOException(
            "A packet has at most 1,200 bytes, but this has " + bytes.remaining());
      }
      int copies = isLost(line) ? 0 : random.nextDouble() < duplicates ? 2 : 1;
      for (int start = bytes.position(); copies > 0 && packets.size() < MOST_QUEUED; copies--) {
        Packet packet = spare.isEmpty() ? new Packet() : spare.pop();
        packet.length = bytes.limit() - start;
        bytes.position(start);
        bytes.get(packet.bytes, 0, packet.length);
        packet.arrival = now + nextDelay();
        packet.order = sent++;
        packet.address = address;
        packets.add(packet);
      }
    }

    /**
     * Puts the next packet that arrives by {@code time} into a buffer, and returns its address or
     * null.
     */
    @Nullable SocketAddress take(ByteBuffer into, long time) {
      if (packets.isEmpty() || packets.element().arrival > time) {
        return null;
      }
      Packet packet = packets.remove();
      into.put(packet.bytes, 0, Math.min(packet.length, into.remaining()));
      spare.push(packet);
      return packet.address;
    }
  }

  SimulatedLines(long seed) {
    // Small seeds give this generator nearly the same first number.
    random = new Random(seed * 0x9E3779B97F4A7C15L);
  }

  Queue newQueue() {
    return new Queue();
  }

  Line between(SocketAddress from, SocketAddress to) {
    return lines
        .computeIfAbsent(from, first -> new HashMap<>())
        .computeIfAbsent(to, second -> new Line());
  }

  private boolean isLost(Line line) {
    double share = Double.isNaN(line.loss) ? loss : line.loss;
    double chance = share;
    if (burst > 1 && share > 0 && share < 1) {
      // A run ends with one chance in its length, and as many runs start as end.
      double ends = Math.min(1 / burst, (1 - share) / share);
      chance = line.lostLast ? 1 - ends : ends * share / (1 - share);
    }
    line.lostLast = random.nextDouble() < chance;
    return line.lostLast;
  }

  private long nextDelay() {
    double early = Math.max(0, delay + jitter * (2 * random.nextDouble() - 1));
    return (long)
        (early + (random.nextDouble() < reordering ? random.nextDouble() * HELD_BACK : 0));
  }
}
