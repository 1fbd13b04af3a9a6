package dev.midtick.net;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import org.jspecify.annotations.Nullable;

/**
 * Carries a match's packets, of at most 1,200 bytes each. It may lose, repeat and reorder them, and
 * never blocks. Implement it to play through a relay or a platform's own network.
 *
 * <p>Addresses are compared with {@code equals}. A match takes an {@link IOException} for a lost
 * packet, and ends on a {@link ClosedChannelException}. An unchecked exception ends it too, and
 * passes through the loop's {@code update}.
 */
public interface Transport extends AutoCloseable {
  /**
   * Opens a UDP socket. A host needs a port that its guests know; a guest can pass port 0 for any.
   *
   * @throws IOException if the port is in use, or the address is not this machine's
   */
  static Transport udp(InetSocketAddress bind) throws IOException {
    return UdpTransport.open(requireNonNull(bind, "bind"));
  }

  /** Sends the remaining bytes of {@code packet}. The buffer is reused once this returns. */
  void send(ByteBuffer packet, SocketAddress to) throws IOException;

  /**
   * Puts the next packet into {@code into}, as far as it fits, and returns its sender. Returns null
   * if none is waiting.
   */
  @Nullable SocketAddress receive(ByteBuffer into) throws IOException;

  /** Returns the address that this transport receives at. */
  SocketAddress address();

  /** Frees the address. A second call does nothing. */
  @Override
  void close();
}
