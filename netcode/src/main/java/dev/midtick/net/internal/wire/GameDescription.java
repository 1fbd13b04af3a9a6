package dev.midtick.net.internal.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.bytes.Source;
import dev.midtick.internal.codec.SaveCodec;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What two games must agree on to play together.
 *
 * @param version the version of the game's save format
 * @param schema a hash of the state's classes and fields
 * @param actions a hash of the actions' names, in order
 * @param seats the number of the loop's inputs
 * @param tickRate ticks per second
 */
public record GameDescription(int version, long schema, long actions, int seats, int tickRate) {
  /** Describes a game. */
  public static GameDescription of(SaveCodec codec, List<String> actions, int seats, int tickRate) {
    return new GameDescription(
        codec.version(),
        hashOf(codec.schemaText()),
        hashOf(String.join(",", actions)),
        seats,
        tickRate);
  }

  /** Returns why a guest cannot play with this host, in words for that player, or null. */
  public @Nullable String mismatch(GameDescription guest) {
    String difference;
    if (version != guest.version) {
      difference = "it has version " + version + ", and you have version " + guest.version;
    } else if (schema != guest.schema) {
      difference = "its state has other classes or fields than yours";
    } else if (actions != guest.actions) {
      difference = "it has other input actions than yours";
    } else if (seats != guest.seats) {
      difference = "it has " + seats + " seats, and yours has " + guest.seats;
    } else if (tickRate != guest.tickRate) {
      difference = "its tick rate is " + tickRate + ", and yours is " + guest.tickRate;
    } else {
      return null;
    }
    return "The host runs another version of the game: " + difference + ".";
  }

  void write(Sink out) {
    out.varint(version);
    out.fixed(schema, Long.BYTES);
    out.fixed(actions, Long.BYTES);
    out.varint(seats);
    out.varint(tickRate);
  }

  static GameDescription read(Source in) throws IOException {
    return new GameDescription(
        in.varint("the game's version", 0, Integer.MAX_VALUE),
        in.fixed(Long.BYTES),
        in.fixed(Long.BYTES),
        in.varint("the number of seats", 0, Integer.MAX_VALUE),
        in.varint("the tick rate", 0, Integer.MAX_VALUE));
  }

  private static long hashOf(String text) {
    try {
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return ByteBuffer.wrap(hash).getLong();
    } catch (GeneralSecurityException e) {
      throw Signer.missing(e);
    }
  }
}
