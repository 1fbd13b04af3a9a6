package dev.midtick.behaviour.library;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.SaveFormat;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.DefaultPool;
import com.badlogic.gdx.utils.IdentityMap;
import com.badlogic.gdx.utils.IdentitySet;
import com.badlogic.gdx.utils.LongSet;
import com.badlogic.gdx.utils.Pool;
import com.badlogic.gdx.utils.PoolManager;
import com.badlogic.gdx.utils.Pools;
import dev.midtick.StateOps;
import dev.midtick.Tick;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import dev.midtick.behaviour.Dump;
import dev.midtick.behaviour.PlainRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The collections and pools that libGDX has gained or changed since 1.13.1. */
class GdxNewerTypesTest {
  static class Bullet {
    @Interpolate float x;
    int uses;
  }

  @GameState
  static class Range {
    final Array<Bullet> live = new Array<>();
    final Array<Bullet> managed = new Array<>();
    final Pool<Bullet> pool = new DefaultPool<>(Bullet::new);
    final LongSet ids = new LongSet(2);
    final PoolManager pools = new PoolManager();

    Range() {
      pools.addPool(Bullet.class, Bullet::new);
    }

    void tick(Tick tick) {
      live.add(pool.obtain());
      managed.add(pools.obtain(Bullet.class));
      live.peek().uses++;
      managed.peek().uses++;
      live.peek().x = tick.number();
      ids.add(tick.number() << 33);
      while (tick.number() % 5 == 0 && live.size > 1) {
        pool.free(live.removeIndex(0));
        pools.free(managed.removeIndex(0));
      }
    }
  }

  @GameState
  @SuppressWarnings("HashOrder")
  static class Marks {
    final Array<Bullet> all = new Array<>();
    final IdentitySet<Bullet> seen = new IdentitySet<>(1);
    final IdentityMap<Bullet, Bullet> next = new IdentityMap<>(1);
  }

  static class Shell {
    int uses;
  }

  @GameState(include = Pools.class)
  @SuppressWarnings("deprecation") // Pools is, but games still use it.
  static class Battery {
    final Array<Shell> shells = new Array<>();
    int ticks;

    static Battery start() {
      Pools.set(Shell::new);
      return new Battery();
    }

    void tick(float dt) {
      shells.add(Pools.obtain(Shell.class), Pools.obtain(Shell.class));
      shells.forEach(shell -> shell.uses++);
      while (++ticks % 3 != 0 && shells.size > 5) {
        Pools.free(shells.removeIndex(0));
        Pools.free(shells.removeIndex(1));
      }
    }

    Object describe() {
      return Stream.of(shells.toArray(Shell[]::new)).map(shell -> shell.uses).toList();
    }
  }

  private final StateOps<Range> ops = new GdxNewerTypesTest_RangeOps();

  @Test
  void poolsAndLongSetsEqualAPlainRun(@TempDir Path directory) throws IOException {
    Checks.equalsAPlainRun(ops, Range::new, Range::tick, range -> {}, directory);
  }

  @Test
  void aGlobalDefaultPoolEqualsAPlainRun(@TempDir Path directory) throws IOException {
    new PlainRun<>(
            new GdxNewerTypesTest_BatteryOps(), Battery::start, Battery::tick, Battery::describe)
        .assertEqualAfter(60, directory);
  }

  @GameState
  static class Quiver {
    final Array<Shell> shells = new Array<>();
    final Pool<Shell> pool = new DefaultPool<>(Shell::new);

    void tick(Tick tick) {
      shells.add(pool.obtain());
      shells.forEach(shell -> shell.uses++);
      while (tick.number() % 5 == 0 && shells.size > 2) {
        pool.free(shells.removeIndex(0));
      }
    }
  }

  @Test
  void defaultPoolsAreSavedToFiles() throws IOException {
    StateOps<Quiver> own = new GdxNewerTypesTest_QuiverOps();
    StateOps<Battery> global = new GdxNewerTypesTest_BatteryOps();

    Checks.goesOnAfterALoad(own, SaveFormat.builder(own).build(), Quiver::new, Quiver::tick, quiver -> Dump.of(quiver.shells.toArray()));
    Checks.goesOnAfterALoad(
        global,
        SaveFormat.builder(global).build(),
        Battery::start,
        (battery, tick) -> battery.tick(tick.dt()),
        Battery::describe);
  }

  @Test
  void theyAreCopiedAndCompared() {
    Range range = new Range();
    Bullet spare = new Bullet();
    range.pools.free(spare);
    range.pool.free(new Bullet());

    Dump.assertEqualStates(ops.copy(range), range);
    Checks.changeIsState(ops, range, each -> each.ids.add(0), "ids[0]");
    Checks.changeIsState(ops, range, each -> each.pool.obtain(), "pool.freeObjects");
    assertThat(ops.copy(range).pools.obtain(Bullet.class)).isNotSameInstanceAs(spare);
  }

  /** A few keys often lie just where an older release would put them. */
  @Test
  void aCopyFindsKeysThatHashByIdentityHoweverFewTheyAre() {
    StateOps<Marks> marksOps = new GdxNewerTypesTest_MarksOps();
    for (int round = 0; round < 300; round++) {
      Marks marks = new Marks();
      for (int i = 0; i <= round % 3 * round % 40; i++) {
        marks.all.add(new Bullet());
        marks.seen.add(marks.all.peek());
        marks.next.put(marks.all.peek(), marks.all.first());
      }

      Marks copy = marksOps.copy(marks);

      for (Bullet bullet : copy.all) {
        assertThat(copy.seen.contains(bullet)).isTrue();
        assertThat(copy.next.get(bullet)).isSameInstanceAs(copy.all.first());
      }
      Checks.changeIsState(marksOps, marks, each -> each.all.first().uses++, "all[0].uses");
    }
  }
}
