package dev.midtick.behaviour.library;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.World;
import dev.midtick.GameLoop;
import dev.midtick.LerpOps;
import dev.midtick.Mode;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.annotation.GameState;
import dev.midtick.gdx.BodyPose;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the real native library. */
class BodyPoseTest {
  @GameState
  static class Yard {
    @SuppressWarnings("NativeMemory") // So that the poses alone must rule out prediction.
    final transient World physics = new World(new Vector2(0, -10), true);

    final List<BodyPose> crates = new ArrayList<>();

    Yard() {
      box(BodyDef.BodyType.StaticBody, 0, -21, 20);
      for (int i = 0; i < 12; i++) {
        crates.add(new BodyPose(box(BodyDef.BodyType.DynamicBody, 0.3f * i, 2f * i, 0.5f)));
      }
    }

    private Body box(BodyDef.BodyType type, float x, float y, float half) {
      BodyDef definition = new BodyDef();
      definition.type = type;
      definition.position.set(x, y);
      PolygonShape shape = new PolygonShape();
      shape.setAsBox(half, half);
      Body body = physics.createBody(definition);
      body.createFixture(shape, 1);
      shape.dispose();
      return body;
    }

    void step() {
      physics.step(0.1f, 6, 2);
    }

    List<String> describe() {
      return crates.stream()
          .map(BodyPose::body)
          .map(b -> b.getPosition() + " " + b.getAngle() + b.getLinearVelocity() + b.isAwake())
          .toList();
    }
  }

  @GameState(interpolateOnly = true)
  static final class Lot {
    final Yard yard = new Yard();
  }

  @BeforeAll
  static void loadTheLibrary() {
    Box2D.init();
  }

  private static GameLoop<Yard> loop(Yard yard) {
    return Checks.loop(new BodyPoseTest_YardOps(), yard, Mode.INTERPOLATE, (y, tick) -> y.step());
  }

  private static List<Float> numbers(BodyPose pose) {
    return List.of(pose.x(), pose.y(), pose.angle());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aBodyIsDrawnBetweenTwoSteps(boolean interpolateOnly) {
    Lot lot = new Lot();
    BodyPose crate = lot.yard.crates.get(11);
    crate.body().setGravityScale(0);
    crate.body().setTransform(0, 50, 0);
    crate.body().setLinearVelocity(8, -4);
    crate.body().setAngularVelocity(6);
    LerpOps<Lot> ops = new BodyPoseTest_LotOps();

    List<Float> drawn =
        interpolateOnly
            ? Checks.halfway(ops, lot, l -> l.yard.step(), l -> numbers(crate))
            : Checks.halfway(new BodyPoseTest_YardOps(), lot.yard, Yard::step, y -> numbers(crate));

    assertThat(drawn.get(0)).isWithin(1e-5f).of(0.4f);
    assertThat(drawn.get(1)).isWithin(1e-5f).of(49.8f);
    assertThat(drawn.get(2)).isWithin(1e-5f).of(0.3f);
    assertThat(crate.x()).isWithin(1e-5f).of(0.8f);
  }

  @Test
  void theWorldEqualsAPlainRunAndItsReplayVerifies(@TempDir Path directory) throws IOException {
    Yard plain = new Yard();
    for (int tick = 0; tick < 200; tick++) {
      plain.step();
    }
    Path file = directory.resolve("yard.replay");
    GameLoop<Yard> loop = loop(new Yard());
    Recording recording = loop.record(file, "");
    while (loop.tickCount() < 200) {
      loop.update(1.0 / 144);
      loop.render(yard -> {});
      for (BodyPose crate : loop.state().crates) {
        Vector2 at = crate.body().getPosition().cpy();
        assertThat(numbers(crate)).isEqualTo(List.of(at.x, at.y, crate.body().getAngle()));
      }
    }
    recording.close();

    assertThat(loop.state().describe()).isEqualTo(plain.describe());
    assertThat(loop(new Yard()).verify(Replay.read(file))).isEmpty();
    Yard windy = new Yard();
    windy.physics.setGravity(new Vector2(1, -10));
    assertThat(loop(windy).verify(Replay.read(file))).isPresent();
  }

  @Test
  void aPoseRulesOutPrediction() {
    GameLoop<Yard> loop = loop(new Yard());

    assertThat(assertThrows(IllegalArgumentException.class, () -> loop.setMode(Mode.RENDER_TICK)))
        .hasMessageThat()
        .containsMatch("Yard.crates.body is a .*Body, whose native memory cannot be saved");
  }
}
