package dev.midtick.internal.replay;

import dev.midtick.internal.input.InputFrame;
import java.util.Arrays;

/**
 * The input that a tick has unless an entry says otherwise: held keys stay down for the whole tick,
 * and axes keep their values. Writer and reader each keep one, in step.
 */
final class Baseline {
  final boolean[] down;
  final float[] axes;

  Baseline(int actions) {
    down = new boolean[actions];
    axes = new float[actions];
  }

  void fill(InputFrame frame, float dt) {
    for (int i = 0; i < down.length; i++) {
      frame.setButton(i, down[i], 0, 0, down[i] ? dt : 0);
      frame.setAnalog(i, axes[i], 0);
    }
  }

  void set(Baseline other) {
    System.arraycopy(other.down, 0, down, 0, down.length);
    System.arraycopy(other.axes, 0, axes, 0, axes.length);
  }

  void clear() {
    Arrays.fill(down, false);
    Arrays.fill(axes, 0);
  }
}
