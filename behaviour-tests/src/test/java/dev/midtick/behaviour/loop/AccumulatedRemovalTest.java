package dev.midtick.behaviour.loop;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.annotation.GameState;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An object that a prediction removes comes back in another row, which is no change of state. */
class AccumulatedRemovalTest {
  private final Range range = new Range();
  private final List<Integer> stepsDrawn = new ArrayList<>();

  @GameState
  static final class Range {
    final List<Target> targets = new ArrayList<>();
    int steps;
  }

  static final class Target {
    final int[] hits = {0};
    final List<String> tags = new ArrayList<>();
    int number;
  }

  private GameLoop<Range> loopThatRemoves(int size, int from, int to) {
    for (int i = 0; i < size; i++) {
      range.targets.add(new Target());
      range.targets.get(i).number = i;
    }
    return GameLoop.builder(
            new AccumulatedRemovalTest_RangeOps(),
            range,
            (state, tick) -> {
              if (++state.steps == 2) {
                state.targets.subList(from, to).clear();
              }
            })
        .mode(Mode.ACCUMULATED_RENDER_TICK)
        .tickRate(10)
        .correction(Duration.ZERO)
        .jitterTolerance(Duration.ZERO)
        .build();
  }

  private void frames(GameLoop<Range> loop, int count) {
    for (int frame = 0; frame < count; frame++) {
      loop.update(0.01);
      loop.render(state -> stepsDrawn.add(state.steps));
    }
  }

  @ParameterizedTest
  @CsvSource({"8, 0, 1", "8, 7, 8", "8, 2, 5", "8, 0, 8", "3000, 5, 6", "3000, 500, 2500"})
  void thePredictionGoesOn(int size, int from, int to) {
    frames(loopThatRemoves(size, from, to), 6);

    assertThat(stepsDrawn).containsExactly(1, 2, 3, 4, 5, 6).inOrder();
  }

  @Test
  void aWriteToTheRemovedObjectStartsItAgain() {
    GameLoop<Range> loop = loopThatRemoves(8, 0, 1);
    List<Consumer<Target>> writes =
        List.of(target -> target.number = 9, target -> target.hits[0]++, t -> t.tags.add("hit"));
    frames(loop, 2);
    for (Consumer<Target> write : writes) {
      write.accept(range.targets.get(0));
      frames(loop, 2);
    }

    assertThat(stepsDrawn).containsExactly(1, 2, 1, 2, 1, 2, 1, 2).inOrder();
  }
}
