package yard;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import dev.midtick.GameLoop;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Shared;
import dev.midtick.gdx.BodyPose;

/** Draws a body from a named module. The body is Java's alone, so it needs no native library. */
@GameState
final class Yard {
  @Shared final Vector2 position = new Vector2();

  final BodyPose crate =
      new BodyPose(
          new Body(null, 0) {
            @Override
            public Vector2 getPosition() {
              return position;
            }

            @Override
            public float getAngle() {
              return 0;
            }
          });

  public static void main(String[] arguments) {
    GameLoop<Yard> loop =
        GameLoop.builder(new YardOps(), new Yard(), (yard, tick) -> yard.position.x += 10)
            .tickRate(10)
            .build();
    loop.update(0.125);
    loop.render(yard -> System.out.println(yard.crate.x()));
  }
}
