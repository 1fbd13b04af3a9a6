package dev.midtick.benchmarks.speed;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.benchmarks.ratio.Serializer;
import dev.midtick.benchmarks.state.Army;
import dev.midtick.benchmarks.state.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SerializersTest {
  @ParameterizedTest
  @EnumSource(names = {"TREE", "GRAPH"})
  void eachReadsWhatItWroteAndASaveIsNoLargerThanKryos(Shape shape) {
    compare(shape.subject(10_000));
  }

  private static <T extends Scene<T>> void compare(Subject<T> subject) {
    Serializer.<T>fory().checkedBytes(subject.state());

    assertThat(Serializer.midtick(subject.ops()).checkedBytes(subject.state()).length)
        .isAtMost(Serializer.<T>kryo().checkedBytes(subject.state()).length);
  }

  @Test
  void oneThatReadsAnotherStateIsRefused() {
    Serializer<Army> wrong = new Serializer<>(state -> new byte[0], bytes -> new Army(1));

    assertThrows(IllegalStateException.class, () -> wrong.checkedBytes(new Army(2)));
  }
}
