package dev.midtick.behaviour.library;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Pool;
import dev.midtick.Mode;
import dev.midtick.StateOps;
import dev.midtick.Tick;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import org.junit.jupiter.api.Test;

class GdxPoolTest {
  static class Bullet {
    @Interpolate float x;
    int uses;
  }

  static class CountingPool extends Pool<Bullet> {
    int made;

    @Override
    protected Bullet newObject() {
      made++;
      return new Bullet();
    }
  }

  @GameState
  static class World {
    final Array<Bullet> live = new Array<>();
    int made;
    Pool<Bullet> pool =
        new Pool<>() {
          @Override
          protected Bullet newObject() {
            made++;
            return new Bullet();
          }
        };

    void tick(Tick tick) {
      Bullet bullet = pool.obtain();
      bullet.uses++;
      bullet.x = 0;
      live.add(bullet);
      live.forEach(each -> each.x += tick.dt());
      while (tick.number() % 5 == 0 && live.size > 1) {
        pool.free(live.removeIndex(0));
      }
    }
  }

  private final StateOps<World> ops = new GdxPoolTest_WorldOps();
  private final World world = new World();

  @Test
  void predictedTicksLeaveAnAnonymousPoolAsItWas() {
    assertThat(Checks.played(ops, world, Mode.RENDER_TICK, World::tick, w -> {}))
        .isEqualTo(Checks.played(ops, new World(), Mode.FIXED, World::tick, w -> {}));
  }

  @Test
  void freeObjectsAreState() {
    Bullet spare = new Bullet();
    world.pool.free(spare);
    Checks.changeIsState(ops, world, w -> spare.uses++, "pool.freeObjects[0].uses");
  }

  @Test
  void aCopysPoolServesTheCopy() {
    World copy = ops.copy(world);
    copy.pool.obtain();
    assertThat(copy.made).isEqualTo(1);
    assertThat(world.made).isEqualTo(0);
  }

  @Test
  void aNamedPoolMayHaveFields() {
    world.pool = new CountingPool();
    Checks.changeIsState(ops, world, w -> w.pool.obtain(), "pool.made");
  }

  @Test
  @SuppressWarnings("UnsavedClosure") // It is wrong on purpose.
  void anAnonymousPoolWithAFieldIsRefused() {
    world.pool =
        new Pool<>() {
          long serial = 1L << 40;

          @Override
          protected Bullet newObject() {
            Bullet bullet = new Bullet();
            bullet.uses = (int) serial++;
            return bullet;
          }
        };
    assertThat(assertThrows(IllegalStateException.class, () -> ops.checksum(world)))
        .hasMessageThat()
        .containsMatch("World.pool.*Make it a named");
  }

  @Test
  void anAnonymousPoolThatNoConstructorMakesCannotBeCopied() {
    world.pool =
        new Pool<>() {
          @Override
          protected Bullet newObject() {
            return new Bullet();
          }
        };
    assertThat(assertThrows(IllegalStateException.class, () -> ops.copy(world)))
        .hasMessageThat()
        .containsMatch("World.pool.*give the class a name");
  }

  @Test
  void anObjectFromThePoolIsDrawnWhereItIs() {
    Bullet spare = new Bullet();
    spare.x = 900;
    world.pool.free(spare);
    float drawn =
        Checks.halfway(
            ops,
            world,
            w -> {
              w.live.add(w.pool.obtain());
              spare.x = 40;
            },
            w -> spare.x);
    assertThat(drawn).isEqualTo(40f);
  }
}
