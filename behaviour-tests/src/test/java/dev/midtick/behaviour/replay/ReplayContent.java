package dev.midtick.behaviour.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;

/** Looks into a replay as the manual describes it. */
public final class ReplayContent {
  private ReplayContent() {}

  /** Joins the blocks, whose ends depend on size and timing, into a char for each byte. */
  public static String of(byte[] replay) {
    StringBuilder content = new StringBuilder();
    for (ByteBuffer in = ByteBuffer.wrap(replay).position(9); in.hasRemaining(); ) {
      int length = in.getChar();
      content.append(new String(replay, in.position(), length, ISO_8859_1));
      in.position(in.position() + length + Integer.BYTES);
    }
    return content.toString();
  }
}
