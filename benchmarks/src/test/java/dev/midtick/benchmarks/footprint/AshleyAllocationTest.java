package dev.midtick.benchmarks.footprint;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.Mode;
import dev.midtick.benchmarks.ratio.Call;
import dev.midtick.benchmarks.ratio.Race;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AshleyAllocationTest {
  @ParameterizedTest
  @EnumSource(names = {"INTERPOLATE", "RENDER_TICK"})
  void steadyFramesOfTenThousandEntitiesAllocateNothing(Mode mode) {
    Race.Cost cost = new Race(0).run(List.of(Call.ashleyFrames(mode, 10_000))).get(0);

    assertThat(cost.bytes()).isZero();
  }
}
