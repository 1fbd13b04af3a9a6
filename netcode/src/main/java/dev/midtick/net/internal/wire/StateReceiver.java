package dev.midtick.net.internal.wire;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.bytes.Source;
import java.io.IOException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Puts the pieces of the host's states together, and says which it has. It takes only those asked
 * for.
 */
public final class StateReceiver {
  private final Link link;
  private final BitSet seen = new BitSet();

  /** That of the state which was asked for last. The first needs no request. */
  private int number;

  private long tick = Progress.NONE;
  private int pieces;
  private byte @Nullable [] bytes;
  private boolean owesAnswer;

  /** Waits for the first state. */
  public StateReceiver(Link link) {
    this.link = link;
  }

  /** Waits for another state, and returns the number to ask for it with. */
  public int expectNext() {
    seen.clear();
    tick = Progress.NONE;
    bytes = null;
    owesAnswer = false;
    return ++number;
  }

  /**
   * Returns the tick that the state comes before, or {@link Progress#NONE} until a piece has come.
   */
  public long tick() {
    return tick;
  }

  /** Reads the piece that has just been opened. */
  public void receive() throws IOException {
    Source in = link.content();
    if (in.varint("a state's number", 0, number) < number) {
      return;
    }
    long at = in.varlong("a state's tick", 0, Protocol.LAST_TICK);
    int size = in.varint("a state's size in bytes", 1, Protocol.STATE_BYTES);
    if (tick == Progress.NONE) {
      tick = at;
      pieces = StateSender.piecesOf(size);
      bytes = new byte[size];
    }
    int piece = in.varint("a piece's number", 0, pieces - 1);
    owesAnswer = true;
    if (bytes != null && !seen.get(piece)) {
      int from = piece * StateSender.PIECE_BYTES;
      int length = Math.min(StateSender.PIECE_BYTES, bytes.length - from);
      System.arraycopy(in.array(), in.skip(length), bytes, from, length);
      seen.set(piece);
    }
  }

  /** Returns the state once, when it is whole. */
  public byte @Nullable [] take() {
    byte[] whole = seen.nextClearBit(0) == pieces ? bytes : null;
    if (whole != null) {
      bytes = null;
    }
    return whole;
  }

  /** Says which pieces it has, if one has come since it last did. */
  public void answer() {
    if (!owesAnswer) {
      return;
    }
    owesAnswer = false;
    int first = seen.nextClearBit(0);
    byte[] bits = seen.get(first, first + StateSender.REACH).toByteArray();
    Sink out = link.start(Protocol.PIECES_SEEN);
    out.varint(number);
    out.varint(first);
    out.append(bits, 0, bits.length);
    link.send();
  }
}
