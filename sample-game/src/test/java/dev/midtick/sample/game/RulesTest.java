package dev.midtick.sample.game;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.TickInput;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** The ship starts at (480, 270), with a wall from x = 600 to 630 on its right. */
@ParameterizedClass(name = "{0} ticks a second")
@ValueSource(ints = {1, 4, 60, 480})
class RulesTest {
  private final TickInput<Action> input;
  private final World world;
  private final Player ship;
  private final GameLoop<World> loop;

  RulesTest(int tickRate) {
    Settings settings = new Settings(7, false);
    input = TickInput.of(Action.class);
    world = new World(settings);
    ship = world.player();
    loop =
        GameLoop.builder(new WorldOps(), world, new Rules(List.of(input), new NoScenery()))
            .input(input)
            .mode(Mode.FIXED)
            .tickRate(tickRate)
            .jitterTolerance(Duration.ZERO)
            .build();
  }

  @BeforeEach
  void aimRight() {
    aim(960, 270);
  }

  @Test
  void shipMovesForAsLongAsTheKeyWasHeld() {
    run(0.1);
    hold(Action.UP, 0.3);
    run(0.6);
    assertThat(ship.y()).isWithin(0.05f).of(270 - 0.3f * Player.SPEED);
  }

  @Test
  void diagonalsAreNoFaster() {
    input.press(Action.LEFT);
    hold(Action.UP, 0.2);
    input.releaseAll();
    run(0.8);
    assertThat(ship.distanceTo(480, 270)).isWithin(0.05f).of(0.2f * Player.SPEED);
  }

  @Test
  void dashStopsAtAWall() {
    input.press(Action.RIGHT);
    input.press(Action.DASH);
    run(1);
    assertThat(ship.x()).isWithin(0.01f).of(600 - ship.radius());
  }

  @Test
  void tapDashesTheWholeWay() {
    aim(480, 0);
    hold(Action.DASH, 0);
    run(2);
    assertThat(ship.y()).isWithin(0.05f).of(270 - 153);
  }

  @Test
  void dashKillsWhatItCrossesAndTakesNoHarm() {
    Enemy enemy = addStillEnemy(480, 200);
    aim(480, 0);
    input.press(Action.DASH);
    run(1);
    assertThat(world.enemies()).doesNotContain(enemy);
    assertThat(ship.health()).isEqualTo(Player.MAX_HEALTH);
  }

  @Test
  void oneBulletKillsTheNearerOfTwoEnemies() {
    Enemy far = addStillEnemy(480, 60);
    Enemy near = addStillEnemy(480, 120);
    aim(480, 0);
    hold(Action.FIRE, 0.05);
    run(1.95);
    assertThat(world.enemies()).doesNotContain(near);
    assertThat(world.enemies()).contains(far);
    assertThat(world.score().points()).isEqualTo(10);
  }

  @Test
  void bulletsStopAtAWall() {
    Enemy sheltered = addStillEnemy(650, 270);
    hold(Action.FIRE, 1);
    assertThat(world.enemies()).contains(sheltered);
    assertThat(flying()).isNotEmpty();
  }

  @Test
  void gunFiresAtOneRate() {
    Splitter tough = new Splitter(480, 130);
    tough.skipWarp();
    world.add(tough);
    aim(480, 0);
    hold(Action.FIRE, 1);
    // Eight shots: seven for the splitter, and its young take the last.
    assertThat(world.enemies()).doesNotContain(tough);
    assertThat(world.score().points()).isIn(List.of(60, 70));
  }

  @Test
  void idlePlayerDiesAndStartsAgain() {
    for (int second = 0; second < 60 && ship.isAlive(); second++) {
      run(1);
    }
    assertThat(ship.isAlive()).isFalse();
    run(3);
    assertThat(ship.health()).isEqualTo(Player.MAX_HEALTH);
    assertThat(world.enemies().size()).isAtMost(2);
  }

  @Test
  void nothingEntersAWallInAMinuteOfWildPlay() {
    Random random = new Random(1);
    List<Action> keys = List.of(Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT, Action.DASH);
    input.press(Action.AUTO_FIRE);
    for (int i = 0; i < 600; i++) {
      input.set(keys.get(random.nextInt(keys.size())), random.nextBoolean());
      run(0.1);
      List<Body> bodies = new ArrayList<>(world.enemies());
      bodies.add(ship);
      bodies.addAll(flying());
      for (Body body : bodies) {
        assertThat(body.x() + body.y() + body.heading()).isFinite();
        assertThat(world.arena().isFree(body.x(), body.y(), body.radius() - 0.01f)).isTrue();
      }
    }
    assertThat(world.score().best()).isGreaterThan(500);
  }

  private Enemy addStillEnemy(float x, float y) {
    Enemy enemy = new Chaser(x, y, 0);
    enemy.skipWarp();
    world.add(enemy);
    return enemy;
  }

  private List<Bullet> flying() {
    List<Bullet> bullets = new ArrayList<>();
    world.bullets().forEachFlying(bullets::add);
    return bullets;
  }

  private void aim(float x, float y) {
    input.setAxis(Action.AIM_X, x);
    input.setAxis(Action.AIM_Y, y);
  }

  private void hold(Action action, double seconds) {
    input.press(action);
    run(seconds);
    input.release(action);
  }

  private void run(double seconds) {
    for (long frame = Math.round(seconds * 100); frame > 0; frame--) {
      loop.updateNanos(10_000_000);
    }
  }

  private static final class NoScenery implements Scenery {
    @Override
    public void addSparks(Object key, float x, float y, float angle, Hue hue) {}

    @Override
    public void removeSparks(Object key) {}

    @Override
    public void startHere(Body body) {}
  }
}
