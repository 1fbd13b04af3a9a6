package dev.midtick.net.internal.wire;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.bytes.Source;
import java.io.IOException;

/**
 * Measures a link's delay. Each end sends its time, and sends back the other's plus how long it has
 * held that. A packet waits for the next frame to be read, so the result includes that wait.
 */
public final class RoundTrip {
  private static final int BITS = 16;
  private static final int MASK = (1 << BITS) - 1;

  /** Is sent back until a time has come. */
  private static final int NO_ECHO = 0;

  private static final long LONGEST = 4 * Protocol.SECOND;

  /** A handshake also takes the time of long frames, and of waiting for the host to start. */
  private static final long LONGEST_GUESS = Protocol.SECOND / 4;

  private static final int SAMPLES_AVERAGED = 20;

  private double mean;
  private double deviation;
  private int samples;
  private long sample = -1;

  /** The other end's time minus ours, in milliseconds. */
  private long offset;

  private boolean hasOffset;

  RoundTrip(long guess) {
    mean = (double) Math.min(guess, LONGEST_GUESS);
  }

  /** Returns the time there and back, in nanoseconds. */
  public double mean() {
    return mean;
  }

  /** Returns how far a measurement is from that, on average. */
  public double deviation() {
    return deviation;
  }

  /** Returns how long a packet takes one way if it is on the slow side. */
  public double slowOneWay() {
    return mean / 2 + deviation;
  }

  /** Returns whether it has had enough measurements to be trusted. */
  boolean isSettled() {
    return samples == SAMPLES_AVERAGED;
  }

  void write(Sink out, long now) {
    long millis = now / Protocol.MILLISECOND;
    out.fixed(millis, BITS / Byte.SIZE);
    out.fixed(hasOffset ? millis + offset : NO_ECHO, BITS / Byte.SIZE);
  }

  void read(Source in, long now) throws IOException {
    long millis = now / Protocol.MILLISECOND;
    long theirs = in.fixed(BITS / Byte.SIZE);
    long echo = in.fixed(BITS / Byte.SIZE);
    offset = theirs - millis;
    hasOffset = true;
    sample = echo == NO_ECHO ? -1 : ((millis - echo) & MASK) * Protocol.MILLISECOND;
  }

  /** Takes the frame's last measurement. After a long frame, the others have waited in a queue. */
  void endFrame() {
    if (sample >= 0 && sample <= LONGEST) {
      samples = Math.min(samples + 1, SAMPLES_AVERAGED);
      double error = sample - mean;
      mean += error / samples;
      deviation += samples == 1 ? 0 : (Math.abs(error) - deviation) / samples;
    }
    sample = -1;
  }
}
