package dev.midtick.net.internal.wire;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.bytes.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A few bits of many results of each function that {@link Math} may compute in its own way. */
public final class MathFingerprint {
  private static final int SAMPLES = 1000;
  private static final List<String> NAMES =
      List.of("sin", "cos", "tan", "atan2", "exp", "log", "log10", "pow", "tanh", "cbrt", "hypot");

  private static final List<DoubleUnaryOperator> FUNCTIONS =
      List.of(
          Math::sin,
          Math::cos,
          Math::tan,
          x -> Math.atan2(x, 3.7),
          Math::exp,
          Math::log,
          Math::log10,
          x -> Math.pow(x, 1.7),
          Math::tanh,
          Math::cbrt,
          x -> Math.hypot(x, 3.7));

  private static final short[] OWN = measure();

  private MathFingerprint() {}

  /** Writes this machine's. */
  public static void write(Sink out) {
    for (short bits : OWN) {
      out.fixed(bits, Short.BYTES);
    }
  }

  /** Reads another machine's, and returns a warning if it differs from this one's, or null. */
  public static @Nullable String compare(Source in) throws IOException {
    List<String> differing = new ArrayList<>();
    for (int i = 0; i < OWN.length; i++) {
      if ((short) in.fixed(Short.BYTES) != OWN[i]) {
        differing.add("Math." + NAMES.get(i));
      }
    }
    return differing.isEmpty()
        ? null
        : "computes "
            + String.join(", ", differing)
            + " with other results than this one. A tick that uses them will desync."
            + " Use StrictMath in ticks.";
  }

  private static short[] measure() {
    short[] prints = new short[NAMES.size()];
    for (int i = 0; i < prints.length; i++) {
      long hash = 0;
      for (int sample = 1; sample <= SAMPLES; sample++) {
        double result = FUNCTIONS.get(i).applyAsDouble(sample * 0.00731);
        hash = (hash ^ hash >>> 29 ^ Double.doubleToLongBits(result)) * 0x9E3779B97F4A7C15L;
      }
      prints[i] = (short) (hash >>> (Long.SIZE - Short.SIZE));
    }
    return prints;
  }
}
