package dev.midtick.net.internal.wire;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.bytes.Source;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;

/** Sends one state to one guest in pieces, and each piece again until the guest has it. */
public final class StateSender {
  static final int PIECE_BYTES = 1152;

  /** A guest's answer has a bit for this many pieces after the first that it lacks. */
  static final int REACH = 256;

  /** Few enough that the host's line keeps room for the input of the others. */
  private static final int MOST_UNDER_WAY = 32;

  private static final long UNSENT = -1;
  private static final long MARGIN = 20 * Protocol.MILLISECOND;

  private final Link link;
  private final int number;
  private final long tick;
  private final Sink state;
  private final long[] sentAt;
  private final BitSet seen = new BitSet();

  /** When the guest last said that it has more. */
  private long answeredAt;

  /**
   * Starts on the state before {@code tick}.
   *
   * @param number 0 for a guest's first state, and then that of the request
   */
  public StateSender(Link link, int number, long tick, Sink state) {
    this.link = link;
    this.number = number;
    this.tick = tick;
    this.state = state;
    sentAt = new long[piecesOf(state.size())];
    Arrays.fill(sentAt, UNSENT);
    answeredAt = link.now();
  }

  static int piecesOf(int bytes) {
    return (bytes + PIECE_BYTES - 1) / PIECE_BYTES;
  }

  /** Returns whether each piece has gone at least once. */
  public boolean isAllSent() {
    return sentAt[sentAt.length - 1] != UNSENT;
  }

  /** Returns whether the guest has all pieces. */
  public boolean isDone() {
    return seen.nextClearBit(0) >= sentAt.length;
  }

  /** Sends what is due. */
  public void send() {
    RoundTrip roundTrip = link.roundTrip();
    double usual = roundTrip.mean() + 4 * roundTrip.deviation() + MARGIN;
    // A guest that is loading or cut off gets them again more rarely.
    double patience =
        Math.max(usual, (double) Math.min((link.now() - answeredAt) / 4, Protocol.SECOND));
    int first = seen.nextClearBit(0);
    int end = Math.min(sentAt.length, first + REACH);
    int underWay = 0;
    for (int piece = first; piece < end && underWay < MOST_UNDER_WAY; piece++) {
      if (!seen.get(piece)) {
        underWay++;
        if (sentAt[piece] == UNSENT || link.now() - sentAt[piece] > patience) {
          send(piece);
        }
      }
    }
  }

  /** Reads the guest's answer that has just been opened, and returns whether it has news. */
  public boolean receive() throws IOException {
    Source in = link.content();
    if (in.varint("a state's number", 0, Integer.MAX_VALUE) != number) {
      return false;
    }
    int before = seen.cardinality();
    int first = in.varint("a piece's number", 0, sentAt.length);
    seen.set(0, first);
    for (int piece = first; in.remaining() > 0; piece += Byte.SIZE) {
      int bits = in.u8();
      for (int bit = 0; bit < Byte.SIZE && piece + bit < sentAt.length; bit++) {
        if ((bits >> bit & 1) != 0) {
          seen.set(piece + bit);
        }
      }
    }
    boolean hasNews = seen.cardinality() > before;
    answeredAt = hasNews ? link.now() : answeredAt;
    return hasNews;
  }

  private void send(int piece) {
    int from = piece * PIECE_BYTES;
    Sink out = link.start(Protocol.PIECE);
    out.varint(number);
    out.varint(tick);
    out.varint(state.size());
    out.varint(piece);
    out.append(state.array(), from, Math.min(PIECE_BYTES, state.size() - from));
    link.send();
    sentAt[piece] = link.now();
  }
}
