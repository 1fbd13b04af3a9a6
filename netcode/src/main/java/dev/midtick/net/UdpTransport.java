package dev.midtick.net;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import org.jspecify.annotations.Nullable;

/** A {@link Transport} on a UDP socket. */
final class UdpTransport implements Transport {
  /** What arrives during a long frame has to fit. The system may grant less. */
  private static final int RECEIVE_BUFFER_BYTES = 1 << 20;

  private final DatagramChannel channel;
  private final SocketAddress address;

  private UdpTransport(DatagramChannel channel) {
    this.channel = channel;
    address = channel.socket().getLocalSocketAddress();
  }

  static UdpTransport open(InetSocketAddress bind) throws IOException {
    DatagramChannel channel = DatagramChannel.open();
    try {
      channel.socket().setReceiveBufferSize(RECEIVE_BUFFER_BYTES);
      channel.socket().bind(bind);
      channel.configureBlocking(false);
      return new UdpTransport(channel);
    } catch (IOException e) {
      channel.close();
      throw new IOException(
          "Cannot open UDP port "
              + bind.getPort()
              + " of "
              + bind.getHostString()
              + ": "
              + e.getMessage(),
          e);
    }
  }

  @Override
  public void send(ByteBuffer packet, SocketAddress to) throws IOException {
    try {
      channel.send(packet, to);
    } catch (IllegalArgumentException e) {
      throw new IOException("this machine's network cannot reach an address like " + to, e);
    }
  }

  @Override
  public @Nullable SocketAddress receive(ByteBuffer into) throws IOException {
    return channel.receive(into);
  }

  @Override
  public SocketAddress address() {
    return address;
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
