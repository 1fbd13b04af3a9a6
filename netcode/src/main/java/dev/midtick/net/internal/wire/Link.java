package dev.midtick.net.internal.wire;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.bytes.Source;
import java.net.SocketAddress;

/**
 * The authenticated packets between a host and one guest. Each has a number, of which only the low
 * bits are sent, and is accepted once. So senders must slow down when nothing is answered: after
 * 8,192 lost packets in a row, the other end could not tell the next one's number.
 */
public final class Link {
  /** Stands for a packet that is not genuine, or not new. */
  public static final int DROPPED = -1;

  static final int TAG_BYTES = 8;

  private static final int HEAD_BYTES = 2;
  private static final int NUMBER_BITS = 14;
  private static final int NUMBERS = 1 << NUMBER_BITS;

  /** Set in the head unless the packet carries input. The bit above it marks a handshake. */
  private static final int HAS_KIND = NUMBERS;

  private static final int REMEMBERED = 256;
  private static final long QUIET_AT_MOST = 100 * Protocol.MILLISECOND;

  private final PacketIo io;
  private final Signer signer;
  private final SocketAddress address;
  private final boolean isAtHost;
  private final RoundTrip roundTrip;

  /** The latest packet numbers, each plus 1, at their remainders. */
  private final long[] seen = new long[REMEMBERED];

  private long nextNumber;
  private long newest = -1;
  private boolean isNewest;
  private long heardAt;
  private long sentAt;

  Link(PacketIo io, Signer signer, SocketAddress address, boolean isAtHost, long roundTripGuess) {
    this.io = io;
    this.signer = signer;
    this.address = address;
    this.isAtHost = isAtHost;
    roundTrip = new RoundTrip(roundTripGuess);
    heardAt = io.now();
    sentAt = io.now() - QUIET_AT_MOST;
  }

  /** Returns the other end. */
  public SocketAddress address() {
    return address;
  }

  /** Returns the measured delay. */
  public RoundTrip roundTrip() {
    return roundTrip;
  }

  /** Returns when the last genuine packet came. */
  public long heardAt() {
    return heardAt;
  }

  /** Returns the peer's time. */
  public long now() {
    return io.now();
  }

  /** Checks the packet that has just come, and returns its kind or {@link #DROPPED}. */
  public int open() {
    byte[] packet = io.packet();
    int end = io.length() - TAG_BYTES;
    if (end > HEAD_BYTES && packet[0] >= 0) {
      int head = packet[0] << 8 | (packet[1] & 0xFF);
      long number = Wrapping.nearest(newest + 1, head, NUMBER_BITS);
      if (isNew(number)
          && signer.isSigned(use(number, !isAtHost), packet, io.length(), TAG_BYTES)) {
        seen[(int) (number % REMEMBERED)] = number + 1;
        isNewest = number > newest;
        newest = Math.max(newest, number);
        heardAt = io.now();
        boolean hasKind = (head & HAS_KIND) != 0;
        io.read(hasKind ? HEAD_BYTES + 1 : HEAD_BYTES, end);
        return hasKind ? packet[HEAD_BYTES] & 0xFF : Protocol.INPUT;
      }
    }
    io.drop();
    return DROPPED;
  }

  /** Returns the content of the packet that was opened last. */
  public Source content() {
    return io.reader();
  }

  /** Starts a packet, for the caller to fill and {@link #send}. */
  public Sink start(int kind) {
    Sink out = io.start();
    out.fixed((kind == Protocol.INPUT ? 0 : HAS_KIND) | (nextNumber & (NUMBERS - 1)), HEAD_BYTES);
    if (kind != Protocol.INPUT) {
      out.u8(kind);
    }
    return out;
  }

  /** Signs and sends the packet that was started last. */
  public void send() {
    signer.sign(use(nextNumber++, isAtHost), io.packetOut(), TAG_BYTES);
    io.send(address);
    sentAt = io.now();
  }

  /** Sends a packet if none has gone for a while, so that silence means a fault. */
  public void keepAlive() {
    if (io.now() - sentAt >= QUIET_AT_MOST) {
      start(Protocol.ALIVE);
      send();
    }
  }

  /**
   * Tells the other end that the link is over, in several packets since none is answered.
   *
   * @param confirmed from a host that ends the match, its number of final ticks; else 0
   */
  public void sayBye(String reason, long confirmed, int copies) {
    for (int i = 0; i < copies; i++) {
      Sink out = start(Protocol.BYE);
      Protocol.writeText(out, reason, Protocol.TEXT_BYTES);
      if (confirmed > 0) {
        out.varint(confirmed);
      }
      send();
    }
  }

  boolean isAtHost() {
    return isAtHost;
  }

  /** Returns whether the packet that was opened last was sent after all others that have come. */
  boolean isNewest() {
    return isNewest;
  }

  private boolean isNew(long number) {
    return number >= 0
        && number > newest - REMEMBERED
        && seen[(int) (number % REMEMBERED)] != number + 1;
  }

  /** The direction is signed too, so that a packet cannot be sent back to its sender. */
  private static long use(long number, boolean isFromHost) {
    return number << 1 | (isFromHost ? 1 : 0);
  }
}
