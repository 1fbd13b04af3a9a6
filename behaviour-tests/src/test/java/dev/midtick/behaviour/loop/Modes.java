package dev.midtick.behaviour.loop;

import dev.midtick.Mode;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Tests that run once for each mode of a group. */
final class Modes {
  /** FIXED, and then the four smooth modes. */
  static final List<Mode> FIXED_STEP = List.copyOf(EnumSet.range(Mode.FIXED, Mode.LOOK_AHEAD));

  private Modes() {}

  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest
  @EnumSource(Mode.class)
  @interface All {}

  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest
  @EnumSource(value = Mode.class, names = "VARIABLE", mode = EnumSource.Mode.EXCLUDE)
  @interface Fixed {}

  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest
  @EnumSource(value = Mode.class, from = "INTERPOLATE")
  @interface Smooth {}

  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest
  @EnumSource(value = Mode.class, from = "RENDER_TICK")
  @interface Predicting {}

  @Retention(RetentionPolicy.RUNTIME)
  @ParameterizedTest
  @EnumSource(value = Mode.class, from = "RENDER_TICK", to = "ACCUMULATED_RENDER_TICK")
  @interface RenderTicks {}
}
