package dev.midtick.behaviour.library;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.physics.bullet.dynamics.btRigidBody;
import com.badlogic.gdx.utils.Array;
import dev.midtick.GameLoop;
import dev.midtick.LerpOps;
import dev.midtick.Mode;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Shared;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class NativePhysicsTest {
  @GameState
  static class Flat {
    final Array<Body> bodies = new Array<>();
  }

  @GameState
  static class Deep {
    @Shared @Nullable btRigidBody ball;
  }

  @GameState
  static class Hidden {
    transient @Nullable World physics;
  }

  static class Level {
    static @Nullable World physics;
  }

  @GameState
  static class Global extends Level {}

  @GameState
  static class Lit {
    @SuppressWarnings("NativeMemory") // It only casts shadows.
    transient @Nullable World lights;
  }

  @Test
  void aWorldInATransientOrStaticFieldRulesOutPrediction() {
    assertOnlyInterpolates(new NativePhysicsTest_HiddenOps(), new Hidden(), "Hidden.physics");
    assertOnlyInterpolates(new NativePhysicsTest_GlobalOps(), new Global(), "Global.physics");
  }

  @Test
  void aWorldThatNoTickChangesCanBeExcused() {
    assertThat(
            Checks.loop(new NativePhysicsTest_LitOps(), new Lit(), Mode.FIXED, (lit, tick) -> {})
                .supports(Mode.RENDER_TICK))
        .isTrue();
  }

  @Test
  void box2dRulesOutPrediction() {
    assertOnlyInterpolates(new NativePhysicsTest_FlatOps(), new Flat(), "Flat.bodies");
  }

  @Test
  void bulletRulesOutPredictionEvenIfShared() {
    assertOnlyInterpolates(new NativePhysicsTest_DeepOps(), new Deep(), "Deep.ball");
  }

  private static <T> void assertOnlyInterpolates(LerpOps<T> ops, T state, String path) {
    GameLoop<T> loop = Checks.loop(ops, state, Mode.INTERPOLATE, (unused, tick) -> {});
    assertThat(loop.update(0.15)).isEqualTo(1);
    for (Mode mode : List.of(Mode.RENDER_TICK, Mode.ACCUMULATED_RENDER_TICK, Mode.LOOK_AHEAD)) {
      assertThat(loop.supports(mode)).isFalse();
      assertThat(assertThrows(RuntimeException.class, () -> loop.setMode(mode)))
          .hasMessageThat()
          .contains(path);
    }
  }
}
