package dev.midtick.benchmarks.speed;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.benchmarks.state.Army;
import dev.midtick.benchmarks.state.ArmyOps;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ContendersTest {
  @ParameterizedTest
  @EnumSource(Shape.class)
  void everyContenderPassesItsCheck(Shape shape) {
    for (Work work : Work.on(shape)) {
      assertThat(work.prepare(shape.subject(200)).get()).isNotNull();
    }
  }

  @Test
  void copyThatIsStaleOrIsItsSourceIsRefused() {
    Subject<Army> subject = new Subject<>(new ArmyOps(), () -> new Army(10), false);
    Contenders<Army> contenders = new Contenders<>(subject);
    assertThrows(IllegalStateException.class, () -> contenders.checkedCopy(subject::fresh));
    assertThrows(IllegalStateException.class, () -> contenders.checkedCopy(subject::state));
  }
}
