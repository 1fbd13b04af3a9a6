package dev.midtick.net.internal.wire;

import dev.midtick.internal.bytes.Sink;
import java.net.SocketAddress;
import java.security.SecureRandom;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A guest's requests to be let in. It repeats each until it is answered. */
public final class GuestHandshake {
  private static final long REPEAT_AFTER = 50 * Protocol.MILLISECOND;

  /** A cookie may be forged, or from a host that has started anew since. */
  private static final long START_AGAIN_AFTER = 3 * Protocol.SECOND;

  private final PacketIo io;
  private final SocketAddress host;
  private final Signer password;
  private final GameDescription game;
  private final boolean isSpectator;
  private final SecureRandom random = new SecureRandom();
  private final byte[] nonce = new byte[Handshake.NONCE_BYTES];

  private byte @Nullable [] join;
  private @Nullable Link link;
  private long startedAt;
  private long sentAt = -REPEAT_AFTER;

  /** Takes the key of the match's password. */
  public GuestHandshake(
      PacketIo io, SocketAddress host, byte[] key, GameDescription game, boolean isSpectator) {
    this.io = io;
    this.host = host;
    this.game = game;
    this.isSpectator = isSpectator;
    password = new Signer(key);
    random.nextBytes(nonce);
  }

  /** Returns the link that the host will use if it lets this guest in, once that is known. */
  public @Nullable Link link() {
    return link;
  }

  /** Sends the present request, unless it has just gone. */
  public void send() {
    if (link != null && io.now() - startedAt > START_AGAIN_AFTER) {
      random.nextBytes(nonce);
      join = null;
      link = null;
      startedAt = io.now();
    }
    if (io.now() - sentAt < REPEAT_AFTER) {
      return;
    }
    if (join == null) {
      Sink out = Handshake.start(io, Handshake.HELLO, nonce, 0);
      while (out.size() < Handshake.HELLO_BYTES) {
        out.u8(0);
      }
    } else {
      io.start().append(join, 0, join.length);
    }
    io.send(host);
    sentAt = io.now();
  }

  /** Reads the handshake packet that has just come, and returns why the host refuses, or null. */
  public @Nullable String receive() {
    byte[] packet = io.packet();
    int version = packet[Handshake.VERSION_AT] & 0xFF;
    int kind = packet[Handshake.KIND_AT];
    boolean isAnswer = Signer.isSame(nonce, packet, Handshake.NONCE_AT, nonce.length);
    if (isAnswer && kind == Handshake.REFUSAL) {
      return version == Protocol.VERSION
          ? "The password is wrong."
          : "The host runs another version of the game: it speaks protocol "
              + version
              + ", and yours speaks "
              + Protocol.VERSION
              + ".";
    } else if (isAnswer
        && kind == Handshake.CHALLENGE
        && link == null
        && io.length() == Handshake.START_BYTES + Handshake.COOKIE_BYTES) {
      answer(packet);
    } else {
      io.drop();
    }
    return null;
  }

  private void answer(byte[] challenge) {
    Signer signer = Handshake.linkSigner(password, challenge);
    Sink out = Handshake.start(io, Handshake.JOIN, nonce, 0);
    out.append(challenge, Handshake.START_BYTES, Handshake.COOKIE_BYTES);
    out.u8(isSpectator ? 1 : 0);
    game.write(out);
    MathFingerprint.write(out);
    signer.sign(Handshake.FOR_JOIN, out, Handshake.TAG_BYTES);
    join = Arrays.copyOf(out.array(), out.size());
    link = new Link(io, signer, host, false, io.now() - startedAt);
    startedAt = io.now();
    sentAt = io.now() - REPEAT_AFTER;
  }
}
