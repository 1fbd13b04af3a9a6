package dev.midtick.net.internal.wire;

import dev.midtick.internal.bytes.Sink;

/**
 * The packets that come before a {@link Link}. All start with a signature, the protocol's version,
 * their kind and the guest's nonce. Every later version keeps that start, and HELLO and REFUSAL.
 */
public final class Handshake {
  // The kinds. A refusal means another protocol if its version differs, and else a wrong password.
  static final int HELLO = 1;
  static final int CHALLENGE = 2;
  static final int JOIN = 3;
  static final int REFUSAL = 4;

  static final int NONCE_BYTES = 16;
  static final int TAG_BYTES = 16;

  /** The host's time, and a tag that only the host can make. */
  static final int COOKIE_BYTES = Long.BYTES + TAG_BYTES;

  static final int VERSION_AT = 3;
  static final int KIND_AT = 4;
  static final int NONCE_AT = 5;
  static final int START_BYTES = NONCE_AT + NONCE_BYTES;

  /** A HELLO is padded to this, which is more than any answer to it. */
  static final int HELLO_BYTES = 64;

  // What a tag is for. A link's packets use the numbers from 0 up.
  static final long FOR_LINK_KEY = -1;
  static final long FOR_JOIN = -2;
  static final long FOR_COOKIE = -3;

  /** Its first bit tells these packets from those of a link. */
  private static final byte[] SIGNATURE = {(byte) 0xCD, 'M', 'T'};

  private Handshake() {}

  /** Returns whether the packet that has just come is one of these. */
  public static boolean isHandshake(PacketIo io) {
    return io.length() >= START_BYTES && Signer.isSame(SIGNATURE, io.packet(), 0, SIGNATURE.length);
  }

  static Sink start(PacketIo io, int kind, byte[] nonce, int nonceAt) {
    Sink out = io.start();
    out.append(SIGNATURE, 0, SIGNATURE.length);
    out.u8(Protocol.VERSION);
    out.u8(kind);
    out.append(nonce, nonceAt, NONCE_BYTES);
    return out;
  }

  /** Returns the signer of a link, from the nonce and the cookie in a CHALLENGE or a JOIN. */
  static Signer linkSigner(Signer password, byte[] packet) {
    return new Signer(password.tagOf(FOR_LINK_KEY, packet, NONCE_AT, NONCE_BYTES + COOKIE_BYTES));
  }
}
