package dev.midtick.behaviour.state;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.SnapshotBuffer;
import dev.midtick.annotation.GameState;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Processors differ in the bits of the NaN that they make, and the hash reads rows in fours. */
class NaNChecksumTest {
  private static final int SPARKS = 9;

  static final class Spark {
    float heat;
  }

  @GameState
  static final class Fire {
    final List<Spark> sparks = new ArrayList<>();
  }

  private static long checksumWith(int place, int bits) {
    Fire fire = new Fire();
    for (int i = 0; i < SPARKS; i++) {
      fire.sparks.add(new Spark());
    }
    fire.sparks.get(place).heat = Float.intBitsToFloat(bits);
    SnapshotBuffer<Fire> buffer = new NaNChecksumTest_FireOps().newSnapshotBuffer(1);
    buffer.capture(0, fire);
    return buffer.checksum(0);
  }

  @Test
  void allNaNsHashAlikeInAnyRow() {
    for (int place = 0; place < SPARKS; place++) {
      assertThat(checksumWith(place, 0xffc00000)).isEqualTo(checksumWith(place, 0x7fc00001));
      assertThat(checksumWith(place, 0xffc00000)).isNotEqualTo(checksumWith(place, 0x7f800000));
    }
  }
}
