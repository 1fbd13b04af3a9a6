package dev.midtick.net.internal.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.bytes.Source;
import dev.midtick.internal.codec.SaveFiles;
import java.io.EOFException;
import java.io.IOException;

/** The numbers of the protocol, and the limits that both ends share. */
public final class Protocol {
  /** Peers of different versions refuse each other. */
  public static final int VERSION = 1;

  /** The most bytes in a packet. */
  public static final int PACKET_BYTES = 1200;

  /** The most bytes in a state. */
  public static final int STATE_BYTES = 16 << 20;

  /** The most seats in a match. */
  public static final int SEATS = 8;

  /** The highest {@code maxRollback}. */
  public static final int ROLLBACK = 120;

  /** The highest input delay. */
  public static final int INPUT_DELAY = 30;

  /** The highest tick number. It leaves room to count on. */
  public static final long LAST_TICK = 1L << 60;

  /** The kind of the packets that carry input. All others have theirs in their first byte. */
  public static final int INPUT = 0;

  /** Says only that its sender is there. */
  public static final int ALIVE = 1;

  /** Ends a link, with a text that says why. */
  public static final int BYE = 2;

  /** A piece of a state, from the host. */
  public static final int PIECE = 3;

  /** Says which pieces a guest has. */
  public static final int PIECES_SEEN = 4;

  /** A guest's latest checksums, with which it asks for the host's state. */
  public static final int HEAL = 5;

  /** What a guest found to differ. */
  public static final int DESYNC = 6;

  /** Says that the host has that. */
  public static final int DESYNC_SEEN = 7;

  /** The most bytes in a text. */
  public static final int TEXT_BYTES = 1000;

  /** A millisecond, in the nanoseconds that all times here have. */
  public static final long MILLISECOND = 1_000_000;

  /** A second, in nanoseconds. */
  public static final long SECOND = 1000 * MILLISECOND;

  private Protocol() {}

  /** Writes as much of a text as fits into {@code bytes}, on one line. */
  public static void writeText(Sink out, String text, int bytes) {
    byte[] encoded = SaveFiles.oneLine(text).getBytes(UTF_8);
    int length = Math.min(encoded.length, bytes);
    while (length < encoded.length && (encoded[length] & 0xC0) == 0x80) {
      length--;
    }
    out.varint(length);
    out.append(encoded, 0, length);
  }

  /** Reads a text, and makes it safe to show. */
  public static String readText(Source in) throws IOException {
    return SaveFiles.oneLine(in.text("a text", TEXT_BYTES));
  }

  /** Returns what is wrong with a peer whose packet could not be used. */
  public static String describe(IOException fault) {
    return fault instanceof EOFException
        ? "it sent a packet that is cut short"
        : String.valueOf(fault.getMessage());
  }
}
