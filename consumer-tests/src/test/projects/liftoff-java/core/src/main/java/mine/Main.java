package mine;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;

/** Prints where it would draw a cart that a lambda pushes, in one frame of two modes. */
public class Main extends ApplicationAdapter {
  @GameState
  static final class Track {
    @Interpolate private float x;
    private final Runnable push = () -> x += 10;
  }

  private final GameLoop<Track> loop =
      GameLoop.builder(new Main_TrackOps(), new Track(), (track, tick) -> track.push.run())
          .tickRate(10)
          .build();

  @Override
  public void render() {
    loop.update(0.125);
    loop.render(track -> System.out.print("x=" + track.x));
    loop.setMode(Mode.LOOK_AHEAD);
    loop.render(track -> System.out.println(" x=" + track.x));
    Gdx.app.exit();
  }
}
