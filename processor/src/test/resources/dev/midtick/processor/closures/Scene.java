import com.badlogic.gdx.scenes.scene2d.*;
import com.badlogic.gdx.scenes.scene2d.actions.*;

@GameState(interpolate = {"x", "y"})
public class Scene {
  static final StateOps<Scene> OPS = new SceneOps();

  final Group cast = new Group();
  final List<String> log = new ArrayList<>();
  int ticks;

  void tick(float dt) {
    if (ticks++ % 15 == 0) {
      enter();
    }
    cast.act(dt);
  }

  /** Only the actions hold what they count with. */
  void enter() {
    Actor actor = new Actor();
    int[] calls = {0};
    Action walk =
        new Action() {
          int steps;

          @Override
          public boolean act(float delta) {
            target.moveBy(++steps * delta, 0);
            return steps == 9;
          }
        };
    Action shake =
        new TemporalAction(0.4f) {
          @Override
          protected void update(float percent) {
            actor.moveBy(0, ++calls[0] % 3 + percent);
          }
        };
    Action note = Actions.run(() -> log.add(ticks + ": " + ++calls[0] + " at " + actor.getY()));
    actor.addAction(
        Actions.sequence(
            walk, shake, Actions.repeat(3, Actions.delay(0.1f, note)), Actions.run(actor::remove)));
    cast.addActor(actor);
  }

  List<String> describe() {
    List<String> all = new ArrayList<>(log);
    for (int i = 0; i < cast.getChildren().size; i++) {
      all.add(cast.getChildren().get(i).getX() + ", " + cast.getChildren().get(i).getY());
    }
    return all;
  }

  Scene plainlyUntil(int tick) {
    while (ticks < tick) {
      tick(1 / 20f);
    }
    return this;
  }

  public static void anonymousActionsAndLambdasEqualAPlainRun() {
    List<String> expected = new Scene().plainlyUntil(100).describe();
    assertThat(expected.size()).isGreaterThan(15);
    for (Mode mode : Run.FIXED_STEP) {
      GameLoop<Scene> loop =
          GameLoop.builder(OPS, new Scene(), (scene, tick) -> scene.tick(tick.dt()))
              .tickRate(20)
              .mode(mode)
              .history(40)
              .build();
      assertThat(Run.until(100, loop).describe()).isEqualTo(expected);
      loop.rewind(37);
      assertThat(Run.until(100, loop).describe()).isEqualTo(expected);
    }
  }

  public static void theActionsOfACopyChangeTheCopyAlone() {
    Scene source = new Scene().plainlyUntil(20);
    List<String> before = source.describe();

    Scene copy = OPS.copy(source).plainlyUntil(60);

    assertThat(source.describe()).isEqualTo(before);
    assertThat(copy.describe()).isEqualTo(new Scene().plainlyUntil(60).describe());
    assertThat(source.plainlyUntil(60).describe()).isEqualTo(copy.describe());
  }
}
