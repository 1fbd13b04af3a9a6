package dev.midtick.behaviour.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import javax.crypto.Mac;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * Makes a machine one that knows the password and breaks the rules. It signs all its packets anew,
 * as the manual's page on the protocol says and with none of Midtick's code.
 */
final class ModifiedPeer extends Tap {
  static final int INPUT = 0;
  static final int BYE = 2;
  static final int PIECE = 3;
  static final int HEAL = 5;
  static final int DESYNC = 6;

  private static final byte[] PASSWORD_KEY = keyOf("secret");

  /** Gets a packet's kind and content, and returns the content to send, or null for no packet. */
  BiFunction<Integer, byte[], byte[]> change = (kind, content) -> content;

  private final boolean isHost;
  private final Map<SocketAddress, byte[]> keys = new HashMap<>();
  private final Map<SocketAddress, Long> counts = new HashMap<>();

  ModifiedPeer(Machine machine, boolean isHost) {
    super(machine);
    this.isHost = isHost;
  }

  /** Returns these numbers as varints. */
  static byte[] varints(long... values) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (long value : values) {
      for (; (value & ~0x7FL) != 0; value >>>= 7) {
        out.write((int) value | 0x80);
      }
      out.write((int) value);
    }
    return out.toByteArray();
  }

  /** Signs and sends a packet, if there is a link to that address. */
  void send(int kind, byte[] content, SocketAddress to) {
    byte[] key = keys.get(to);
    if (key == null) {
      return;
    }
    long number = counts.merge(to, 1L, Long::sum) - 1;
    ByteBuffer packet = ByteBuffer.allocate((kind == INPUT ? 2 : 3) + content.length + 8);
    packet.putShort((short) ((kind == INPUT ? 0 : 0x4000) | (number & 0x3FFF)));
    if (kind != INPUT) {
      packet.put((byte) kind);
    }
    packet.put(content);
    packet.put(tag(key, 2 * number + (isHost ? 1 : 0), packet.array(), 0, packet.position()), 0, 8);
    sendRaw(packet.array(), to);
  }

  @Override
  void forward(byte[] packet, SocketAddress to) {
    if (packet[0] < 0) {
      overhear(packet, to);
      sendRaw(packet, to);
      return;
    }
    int kind = (packet[0] & 0x40) == 0 ? INPUT : packet[2];
    byte[] content =
        change.apply(kind, Arrays.copyOfRange(packet, kind == INPUT ? 2 : 3, packet.length - 8));
    if (content != null) {
      send(kind, content, to);
    }
  }

  /** A JOIN has all that a link's key is made from. */
  @Override
  void overhear(byte[] packet, SocketAddress other) {
    if (packet.length > 45 && packet[0] < 0 && packet[4] == 3) {
      keys.putIfAbsent(other, tag(PASSWORD_KEY, -1, packet, 5, 40));
    }
  }

  private static byte[] tag(byte[] key, long use, byte[] bytes, int from, int length) {
    try {
      Mac mac = Mac.getInstance("HmacSHA256");
      mac.init(new SecretKeySpec(key, "HmacSHA256"));
      mac.update(ByteBuffer.allocate(Long.BYTES).putLong(use).array());
      mac.update(bytes, from, length);
      return mac.doFinal();
    } catch (GeneralSecurityException e) {
      throw new AssertionError(e);
    }
  }

  private static byte[] keyOf(String password) {
    char[] text = ("password " + password).toCharArray();
    try {
      return SecretKeyFactory.getInstance("PBKDF2WithHmacSHA1")
          .generateSecret(new PBEKeySpec(text, "Midtick match 1".getBytes(UTF_8), 10_000, 160))
          .getEncoded();
    } catch (GeneralSecurityException e) {
      throw new AssertionError(e);
    }
  }
}
