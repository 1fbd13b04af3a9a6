package dev.midtick.behaviour.history;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.SnapshotBuffer;
import dev.midtick.adapter.Adapts;
import dev.midtick.adapter.UnsupportedStateException;
import dev.midtick.adapter.ValueAdapter;
import dev.midtick.annotation.GameState;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** A history gives back what an adapter saved, which may be more than it writes. */
public class AdaptedHistoryTest {
  private final Panel panel = new Panel();
  private final SnapshotBuffer<Panel> buffer =
      new AdaptedHistoryTest_PanelOps().newSnapshotBuffer(2);

  @GameState
  static final class Panel {
    final Gauge gauge = new Gauge();
    final BitSet lamps = new BitSet();
  }

  public static final class Gauge {
    float level;
    float cache;
  }

  @Adapts(Gauge.class)
  public static final class GaugeAdapter implements ValueAdapter<Gauge, float[]> {
    @Override
    public float[] save(Gauge live, float @Nullable [] reuse) {
      return new float[] {live.level, live.cache};
    }

    @Override
    public void restore(float[] saved, Gauge live) {
      live.level = saved[0];
      live.cache = saved[1];
    }

    @Override
    public Gauge create(float[] saved) {
      return new Gauge();
    }

    @Override
    public void write(float[] saved, DataOutput out) throws IOException {
      if (saved[0] < 0) {
        throw new UnsupportedStateException("it is negative.");
      }
      out.writeFloat(saved[0]);
    }

    @Override
    public float[] read(DataInput in) throws IOException {
      return new float[] {in.readFloat(), 0};
    }
  }

  @Test
  void aFieldThatIsNotWrittenComesBack() {
    buffer.capture(0, panel);
    panel.gauge.cache = 7;
    buffer.capture(1, panel);

    buffer.restore(0);
    assertThat(panel.gauge.cache).isEqualTo(0f);
    buffer.restore(1);
    assertThat(panel.gauge.cache).isEqualTo(7f);
    assertThat(buffer.checksum(1)).isEqualTo(buffer.checksum(0));
  }

  @Test
  void aNaNKeepsItsBits() {
    panel.gauge.level = Float.intBitsToFloat(0xffc00001);
    buffer.capture(0, panel);
    panel.gauge.level = Float.intBitsToFloat(0xffff0000);
    buffer.capture(1, panel);

    buffer.restore(1);
    assertThat(Float.floatToRawIntBits(panel.gauge.level)).isEqualTo(0xffff0000);
  }

  @Test
  void aWriteThatThrowsCostsNoSnapshot() {
    buffer.capture(0, panel);
    buffer.capture(1, panel);
    panel.gauge.level = -1;
    buffer.capture(2, panel);

    assertThrows(IllegalStateException.class, () -> buffer.checksum(2));
    buffer.restore(1);
    assertThat(panel.gauge.level).isEqualTo(0f);
  }

  @Test
  void everyBitOfALargeSetIsInTheChecksum() {
    panel.lamps.set(0, 10_000);
    buffer.capture(0, panel);
    long full = buffer.checksum(0);
    for (int bit = 0; bit < 10_000; bit += 61) {
      panel.lamps.clear(bit);
      buffer.capture(1, panel);
      panel.lamps.set(bit);
      assertThat(buffer.checksum(1)).isNotEqualTo(full);
    }
  }
}
