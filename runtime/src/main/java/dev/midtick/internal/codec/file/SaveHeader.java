package dev.midtick.internal.codec.file;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.bytes.Source;
import dev.midtick.internal.time.Clock;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * What a save file says before its state.
 *
 * @param version the game's version of its state
 * @param clock where the loop was, or null if the state was written without one
 */
public record SaveHeader(int version, String label, Clock.@Nullable Mark clock) {
  void write(Sink out) throws IOException {
    out.varint(version);
    out.text("the label", label, Limits.TEXT_BYTES);
    out.varint(clock == null ? 0 : clock.rate());
    if (clock != null) {
      out.varint(clock.ticks());
      out.varint(clock.ticksAtRate());
      out.fixed(Double.doubleToLongBits(clock.secondsAtOtherRates()), Double.BYTES);
      out.varint(clock.variableNanos());
      out.fixed(Double.doubleToLongBits(clock.scale()), Double.BYTES);
    }
  }

  static SaveHeader read(Source in) throws IOException {
    int version = in.varint("the game's version", 1, Integer.MAX_VALUE);
    String label = in.text("the label", Limits.TEXT_BYTES);
    int rate = in.varint("the tick rate", 0, Clock.MAX_RATE);
    return new SaveHeader(version, label, rate == 0 ? null : readClock(rate, in));
  }

  private static Clock.Mark readClock(int rate, Source in) throws IOException {
    long ticks = in.varlong("the tick count", 0, Long.MAX_VALUE / 2);
    long ticksAtRate = in.varlong("the number of ticks at the last rate", 0, ticks);
    double seconds = Double.longBitsToDouble(in.fixed(Double.BYTES));
    long variableNanos = in.varlong("the length of the variable ticks", 0, Long.MAX_VALUE / 2);
    double scale = Double.longBitsToDouble(in.fixed(Double.BYTES));
    if (!Double.isFinite(seconds) || seconds < 0 || Double.isInfinite(scale) || scale < 0) {
      throw new IOException("its time is " + seconds + ", and its time scale " + scale);
    }
    return new Clock.Mark(ticks, rate, ticksAtRate, seconds, variableNanos).withScale(scale);
  }
}
