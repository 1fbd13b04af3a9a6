package dev.midtick.net.internal.wire;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.bytes.Source;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A host's answers to strangers. It remembers nothing of one who has not proved both their address
 * and the password, and answers them with fewer bytes than they sent.
 */
public final class HostHandshake {
  private static final long COOKIE_LIFE = 10 * Protocol.SECOND;
  private static final int MOST_USED_COOKIES = 1024;

  private final PacketIo io;
  private final Signer password;
  private final Signer cookies;
  private final Sink cookieContent = new Sink();

  /** The nonces that have been let in, and when their cookies were made. No JOIN works twice. */
  private final Map<ByteBuffer, Long> used = new HashMap<>();

  /**
   * Somebody who knows the password.
   *
   * @param link the link to them
   * @param since when their handshake began
   * @param isSpectator whether they only want to watch
   * @param game what they run
   * @param mathWarning how their machine's arithmetic differs, or null
   */
  public record Applicant(
      Link link,
      long since,
      boolean isSpectator,
      GameDescription game,
      @Nullable String mathWarning) {}

  /** Takes the key of the match's password. */
  public HostHandshake(PacketIo io, byte[] key) {
    this.io = io;
    password = new Signer(key);
    byte[] secret = new byte[32];
    new SecureRandom().nextBytes(secret);
    cookies = new Signer(secret);
  }

  /** Answers the handshake packet that has just come, and returns who it lets in, if anybody. */
  public @Nullable Applicant receive(SocketAddress from) {
    int kind = io.packet()[Handshake.KIND_AT];
    boolean isOwnVersion = io.packet()[Handshake.VERSION_AT] == Protocol.VERSION;
    if (kind == Handshake.HELLO && io.length() >= Handshake.HELLO_BYTES) {
      Sink out = reply(isOwnVersion ? Handshake.CHALLENGE : Handshake.REFUSAL);
      if (isOwnVersion) {
        out.fixed(io.now(), Long.BYTES);
        out.append(cookieTag(io.now(), from), 0, Handshake.TAG_BYTES);
      }
      io.send(from);
      return null;
    }
    Applicant applicant = null;
    try {
      applicant = kind == Handshake.JOIN && isOwnVersion ? readJoin(from) : null;
    } catch (IOException malformed) {
      // It is counted below, like any other packet that lets nobody in.
    }
    if (applicant == null) {
      io.drop();
    }
    return applicant;
  }

  private @Nullable Applicant readJoin(SocketAddress from) throws IOException {
    byte[] packet = io.packet();
    Source in =
        io.read(
            Handshake.START_BYTES,
            Math.max(Handshake.START_BYTES, io.length() - Handshake.TAG_BYTES));
    long since = in.fixed(Long.BYTES);
    int tagAt = in.skip(Handshake.TAG_BYTES);
    if (!Signer.isSame(cookieTag(since, from), packet, tagAt, Handshake.TAG_BYTES)
        || io.now() - since > COOKIE_LIFE) {
      return null;
    }
    Signer signer = Handshake.linkSigner(password, packet);
    if (!signer.isSigned(Handshake.FOR_JOIN, packet, io.length(), Handshake.TAG_BYTES)) {
      reply(Handshake.REFUSAL);
      io.send(from);
      return null;
    }
    boolean isSpectator = in.u8() != 0;
    GameDescription game = GameDescription.read(in);
    String mathWarning = MathFingerprint.compare(in);
    used.values().removeIf(made -> io.now() - made > COOKIE_LIFE);
    byte[] nonce = Arrays.copyOfRange(packet, Handshake.NONCE_AT, Handshake.START_BYTES);
    if (used.size() == MOST_USED_COOKIES || used.containsKey(ByteBuffer.wrap(nonce))) {
      return null;
    }
    used.put(ByteBuffer.wrap(nonce), since);
    Link link = new Link(io, signer, from, true, io.now() - since);
    return new Applicant(link, since, isSpectator, game, mathWarning);
  }

  private Sink reply(int kind) {
    return Handshake.start(io, kind, io.packet(), Handshake.NONCE_AT);
  }

  private byte[] cookieTag(long time, SocketAddress from) {
    cookieContent.truncate(0);
    cookieContent.append(io.packet(), Handshake.NONCE_AT, Handshake.NONCE_BYTES);
    cookieContent.fixed(time, Long.BYTES);
    if (from instanceof InetSocketAddress inet && !inet.isUnresolved()) {
      // Two of these can have one hash code.
      byte[] address = inet.getAddress().getAddress();
      cookieContent.append(address, 0, address.length);
      cookieContent.varint(inet.getPort());
    } else {
      cookieContent.fixed(from.hashCode(), Integer.BYTES);
    }
    return cookies.tagOf(Handshake.FOR_COOKIE, cookieContent.array(), 0, cookieContent.size());
  }
}
