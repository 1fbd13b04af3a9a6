package dev.midtick.behaviour.state;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.state.Bag.OPS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.GameRandom;
import dev.midtick.Snapshot;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class RandomTest {
  private static double draw(Random random, int kind) {
    return switch (kind) {
      case 0 -> random.nextGaussian();
      case 1 -> random.nextInt(1000);
      case 2 -> random.nextFloat();
      case 3 -> (double) random.nextLong();
      default -> random.nextDouble(5);
    };
  }

  @Property(seed = "1", tries = 200)
  void savingAndRestoringNeverChangesTheSequence(
      @ForAll long seed,
      @ForAll boolean ours,
      @ForAll @Size(max = 30) List<@IntRange(max = 4) Integer> kinds) {
    Random untouched = new Random(seed);
    Bag bag = new Bag();
    bag.random = ours ? new GameRandom(seed) : new Random(seed);
    Snapshot<Bag> snapshot = OPS.newSnapshot();
    for (int kind : kinds) {
      snapshot.capture(bag);
      Bag copy = OPS.copy(bag);
      double expected = draw(untouched, kind);
      assertThat(draw(bag.random, kind)).isEqualTo(expected);
      assertThat(OPS.checksum(bag)).isNotEqualTo(snapshot.checksum());
      draw(bag.random, 0);
      snapshot.restore();

      assertThat(draw(bag.random, kind)).isEqualTo(expected);
      assertThat(draw(copy.random, kind)).isEqualTo(expected);
    }
  }

  @Test
  void oldCachedGaussianIsRefusedAndNothingIsLost() {
    Bag bag = new Bag();
    bag.random = new Random(3);
    Snapshot<Bag> snapshot = bag.snapshot();
    Random untouched = new Random(3);
    for (Random random : List.of(bag.random, untouched)) {
      random.nextGaussian();
      IntStream.range(0, 200_000).forEach(i -> random.nextInt());
    }

    IllegalStateException thrown =
        assertThrows(IllegalStateException.class, () -> snapshot.capture(bag));

    assertThat(thrown).hasMessageThat().containsMatch("Bag.random.*GameRandom");
    assertThat(bag.random.nextGaussian()).isEqualTo(untouched.nextGaussian());
    assertThat(bag.random.nextLong()).isEqualTo(untouched.nextLong());
    snapshot.restore();
    assertThat(bag.random.nextLong()).isEqualTo(new Random(3).nextLong());
  }
}
