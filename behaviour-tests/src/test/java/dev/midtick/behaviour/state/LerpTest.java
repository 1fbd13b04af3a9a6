package dev.midtick.behaviour.state;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.Dump.assertEqualStates;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.GameLoop;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Generation;
import dev.midtick.annotation.Interpolate;
import dev.midtick.annotation.Interpolate.As;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each kind of blend, between separate objects and in place in the loop, which must agree. */
class LerpTest {
  private static final LerpTest_SceneOps OPS = new LerpTest_SceneOps();

  record Spot(float x, int y) {}

  record Turn(double w, double x, double y, double z) {}

  static final class Pose {
    Spot at = new Spot(0, 0);

    @Interpolate(As.DEGREES)
    float heading = 350;
  }

  static final class Easing {
    static float squared(float from, float to, float alpha) {
      return from + (to - from) * alpha * alpha;
    }

    static String typed(String from, String to, float alpha) {
      return to.substring(0, from.length() + (int) ((to.length() - from.length()) * alpha));
    }
  }

  @GameState
  static final class Scene {
    @Interpolate double depth;
    @Interpolate long big = Long.MAX_VALUE - 10;
    @Interpolate byte small = -100;

    @Interpolate(wrap = 800)
    int column = 790;

    @Interpolate(As.ARGB)
    int colour = 0xff0000ff;

    @Interpolate float[][] mesh = {{0, 2}, {4}};
    @Interpolate final Pose pose = new Pose();

    @Interpolate(As.QUATERNION)
    Turn turn = new Turn(1, 0, 0, 0);

    @Interpolate(using = Easing.class)
    float eased;

    @Interpolate(using = Easing.class)
    String caption = "";

    int score;
    final List<Mover> movers = new ArrayList<>(List.of(new Mover(), new Mover(), new Mover()));

    void advance() {
      depth = 1;
      big = Long.MAX_VALUE;
      small = 100;
      column = 30;
      colour = 0x00ff00ff;
      mesh[0][1] = 4;
      pose.at = new Spot(1, 5);
      pose.heading = 20;
      // A quarter turn about z, written with the sign that a plain blend takes the long way.
      turn = new Turn(-Math.sqrt(0.5), 0, 0, -Math.sqrt(0.5));
      eased = 8;
      caption = "abcd";
      score = 3;
      movers.forEach(mover -> mover.move(4));
      movers.get(1).move(500);
      movers.get(2).life++;
    }
  }

  static final class Mover {
    @Interpolate(snapAbove = 100)
    float x;

    @Generation int life;
    final Limb limb = new Limb();

    void move(float distance) {
      x += distance;
      limb.x += distance;
    }
  }

  static final class Limb {
    @Interpolate float x;
  }

  private static void assertHalfway(Scene scene) {
    assertThat(scene.depth).isEqualTo(0.5);
    assertThat(scene.big).isEqualTo(Long.MAX_VALUE - 5);
    assertThat(scene.small).isEqualTo((byte) 0);
    assertThat(scene.column).isEqualTo(10);
    assertThat(scene.colour).isEqualTo(0x808000ff);
    assertThat(scene.mesh[0]).isEqualTo(new float[] {0, 3});
    assertThat(scene.pose.at).isEqualTo(new Spot(0.5f, 3));
    assertThat(scene.pose.heading % 360).isEqualTo(5f);
    assertThat(scene.turn.w()).isWithin(1e-9).of(Math.cos(Math.PI / 8));
    assertThat(scene.turn.z()).isWithin(1e-9).of(Math.sin(Math.PI / 8));
    assertThat(scene.eased).isEqualTo(2f);
    assertThat(scene.caption).isEqualTo("ab");
    assertThat(scene.score).isEqualTo(3);
    assertThat(scene.movers.stream().map(mover -> mover.x).toList())
        .containsExactly(2f, 504f, 4f)
        .inOrder();
    assertThat(scene.movers.stream().map(mover -> mover.limb.x).toList())
        .containsExactly(2f, 252f, 4f)
        .inOrder();
  }

  private static Scene advanced() {
    Scene scene = new Scene();
    scene.advance();
    return scene;
  }

  @Test
  void separateObjectsBlendByPosition() {
    Scene from = new Scene();
    Scene to = advanced();
    Scene out = new Scene();
    OPS.lerp(from, to, 0.25f, out);

    OPS.lerp(from, to, 0.5f, out);

    assertHalfway(out);
    assertEqualStates(to, advanced());
  }

  @Test
  void outMayBeEitherEnd() {
    Scene from = new Scene();
    Scene to = advanced();

    OPS.lerp(from, advanced(), 0.5f, from);
    OPS.lerp(new Scene(), to, 0.5f, to);

    assertHalfway(from);
    assertHalfway(to);
  }

  @Test
  void alphaOneIsExactlyTheEndAndNanIsRefused() {
    Scene out = new Scene();

    OPS.lerp(new Scene(), advanced(), 1, out);

    assertEqualStates(out, advanced());
    assertThrows(IllegalArgumentException.class, () -> OPS.lerp(out, out, Float.NaN, out));
  }

  @Test
  void objectWithoutAPartnerIsTakenFromTheEnd() {
    Scene from = new Scene();
    from.movers.clear();
    from.mesh = null;
    Scene out = new Scene();

    OPS.lerp(from, advanced(), 0.5f, out);

    assertThat(out.movers.get(0).x).isEqualTo(4f);
    assertThat(out.mesh[0][1]).isEqualTo(4f);
  }

  @Test
  void loopBlendsTheSameInPlaceAndPutsTheSameObjectsBack() {
    Scene scene = new Scene();
    GameLoop<Scene> loop =
        GameLoop.builder(OPS, scene, (state, tick) -> state.advance())
            .tickRate(10)
            .jitterTolerance(Duration.ZERO)
            .build();
    loop.update(0.15);
    Turn turn = scene.turn;

    loop.render(LerpTest::assertHalfway);

    assertEqualStates(scene, advanced());
    assertThat(scene.turn).isSameInstanceAs(turn);
  }
}
