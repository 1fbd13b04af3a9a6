package dev.midtick.net;

import static java.util.Objects.requireNonNull;

import dev.midtick.internal.loop.Checks;
import dev.midtick.internal.time.Nanos;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A network in memory, as bad as a test wants it, with no sockets and no clock. The same seed and
 * the same calls give the same losses and delays.
 *
 * <pre>{@code
 * SimulatedNetwork network = SimulatedNetwork.seeded(1).roundTrip(Duration.ofMillis(100)).loss(0.05);
 * Transport forHost = network.newTransport();
 * // In each frame, beside each loop's update:
 * network.advance(1.0 / 60);
 * }</pre>
 *
 * <p>It starts with no delay and no loss. Each setter counts from the next packet on, and throws
 * {@link IllegalArgumentException} for a value that cannot work. It belongs to one thread.
 */
public final class SimulatedNetwork {
  private final SimulatedLines lines;
  private final Map<SocketAddress, Endpoint> endpoints = new HashMap<>();
  private int made;

  private SimulatedNetwork(long seed) {
    lines = new SimulatedLines(seed);
  }

  /** Returns a network whose chances follow from {@code seed}. */
  public static SimulatedNetwork seeded(long seed) {
    return new SimulatedNetwork(seed);
  }

  /** Has each packet take half of {@code roundTrip}, on average. */
  public SimulatedNetwork roundTrip(Duration roundTrip) {
    lines.delay = nanos("roundTrip", roundTrip) / 2;
    return this;
  }

  /**
   * Makes each packet up to {@code jitter} earlier or later, evenly spread, but never earlier than
   * it was sent. Packets can so overtake each other.
   */
  public SimulatedNetwork jitter(Duration jitter) {
    lines.jitter = nanos("jitter", jitter);
    return this;
  }

  /** Loses this share of the packets, from 0 to 1, in each direction. */
  public SimulatedNetwork loss(double share) {
    lines.loss = share("share", share);
    return this;
  }

  /** Sets the loss from one transport to another, whatever {@link #loss(double)} says. */
  public SimulatedNetwork loss(Transport from, Transport to, double share) {
    lines.between(from.address(), to.address()).loss = share("share", share);
    return this;
  }

  /**
   * Has losses come in runs of this many packets on average, with the same share lost in all. The
   * default is 1, for which each packet is lost or not on its own.
   */
  public SimulatedNetwork bursts(double packets) {
    if (!(packets >= 1) || Double.isInfinite(packets)) {
      throw new IllegalArgumentException("packets must be finite and 1 or more, but is " + packets);
    }
    lines.burst = packets;
    return this;
  }

  /** Delivers this share of the packets twice. */
  public SimulatedNetwork duplicates(double share) {
    lines.duplicates = share("share", share);
    return this;
  }

  /** Holds this share of the packets back by up to 100 ms more, so that later ones come first. */
  public SimulatedNetwork reordering(double share) {
    lines.reordering = share("share", share);
    return this;
  }

  /** Returns a transport with a new address. */
  public Transport newTransport() {
    Endpoint endpoint = new Endpoint(new Address(++made));
    endpoints.put(endpoint.address, endpoint);
    return endpoint;
  }

  /**
   * Returns a real transport with this network's delays and losses on top, in both directions, so
   * that one can feel a bad line. Call {@link #advance} with each frame's time.
   */
  public Transport wrap(Transport real) {
    return new WorsenedTransport(requireNonNull(real, "real"), lines);
  }

  /** Lets time pass, so that packets arrive. */
  public void advance(double seconds) {
    lines.now = Nanos.sum(lines.now, Math.round(Checks.notNegative("seconds", seconds) * 1e9));
  }

  private static long nanos(String name, Duration value) {
    if (Checks.notNegative(name, value).compareTo(Duration.ofHours(1)) > 0) {
      throw new IllegalArgumentException(name + " must be at most an hour, but is " + value);
    }
    return value.toNanos();
  }

  private static double share(String name, double value) {
    if (!(value >= 0 && value <= 1)) {
      throw new IllegalArgumentException(name + " must be from 0 to 1, but is " + value);
    }
    return value;
  }

  private static final class Address extends SocketAddress {
    private static final long serialVersionUID = 1;

    private final int number;

    Address(int number) {
      this.number = number;
    }

    @Override
    public String toString() {
      return "simulated:" + number;
    }
  }

  private final class Endpoint implements Transport {
    final Address address;
    final SimulatedLines.Queue arriving = lines.newQueue();

    Endpoint(Address address) {
      this.address = address;
    }

    @Override
    public void send(ByteBuffer packet, SocketAddress to) throws IOException {
      requireOpen();
      Endpoint receiver = endpoints.get(to);
      if (receiver != null) {
        receiver.arriving.add(packet, lines.between(address, to), address);
      }
      packet.position(packet.limit());
    }

    @Override
    public @Nullable SocketAddress receive(ByteBuffer into) throws IOException {
      requireOpen();
      return arriving.take(into, lines.now);
    }

    @Override
    public SocketAddress address() {
      return address;
    }

    @Override
    public void close() {
      endpoints.remove(address);
    }

    private void requireOpen() throws ClosedChannelException {
      if (!endpoints.containsKey(address)) {
        throw new ClosedChannelException();
      }
    }
  }
}
