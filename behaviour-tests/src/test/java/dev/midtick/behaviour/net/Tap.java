package dev.midtick.behaviour.net;

import dev.midtick.net.Transport;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Stands in for a machine's transport, and logs and changes what passes. */
class Tap implements Transport {
  final List<byte[]> sent = new ArrayList<>();
  final List<byte[]> received = new ArrayList<>();
  UnaryOperator<byte[]> outgoing = packet -> packet;
  UnaryOperator<byte[]> incoming = packet -> packet;

  private final Transport real;

  Tap(Machine machine) {
    real = machine.transport;
    machine.transport = this;
  }

  /** Sends a packet as it is. */
  final void sendRaw(byte[] packet, SocketAddress to) {
    try {
      real.send(ByteBuffer.wrap(packet), to);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Passes on a packet of the machine's. */
  void forward(byte[] packet, SocketAddress to) {
    sendRaw(packet, to);
  }

  /** Sees a packet for the machine. */
  void overhear(byte[] packet, SocketAddress from) {}

  @Override
  public final void send(ByteBuffer buffer, SocketAddress to) {
    byte[] packet = new byte[buffer.remaining()];
    buffer.get(packet);
    sent.add(packet.clone());
    forward(outgoing.apply(packet), to);
  }

  @Override
  public final SocketAddress receive(ByteBuffer into) throws IOException {
    SocketAddress from = real.receive(into);
    if (from != null) {
      byte[] packet = new byte[into.position()];
      into.get(0, packet);
      received.add(packet.clone());
      overhear(packet, from);
      into.clear().put(incoming.apply(packet));
    }
    return from;
  }

  @Override
  public final SocketAddress address() {
    return real.address();
  }

  @Override
  public final void close() {
    real.close();
  }
}
