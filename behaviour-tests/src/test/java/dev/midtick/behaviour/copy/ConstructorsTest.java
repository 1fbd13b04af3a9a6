package dev.midtick.behaviour.copy;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.Dump.assertEqualStates;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.StateOps;
import dev.midtick.annotation.GameState;
import dev.midtick.behaviour.Dump;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What a copy does about constructors: those that do too much, and those that it goes without. */
class ConstructorsTest {
  private static Consumer<Enemy> onCreate = enemy -> {};

  static class Enemy {
    Enemy() {
      onCreate.accept(this);
    }
  }

  @GameState
  static class World {
    final List<Enemy> enemies = new ArrayList<>();
    final int[] counts = {0};
  }

  static class Point {
    float x;
  }

  static class Base {
    final long k = 1L << 40;
  }

  @GameState(bypassConstructors = true)
  static class Ship extends Base {
    @SuppressWarnings("HidingField") // Each of the two must get its own constant.
    final float k = 0.89f;

    final String kind = "ship";
    final transient Point scratch = new Point();
    final transient float[] buffer = new float[4];
    final transient List<Ship> hits = new ArrayList<>();
    transient boolean cached = true;
    int fuel;

    Ship(int fuel) {
      this.fuel = fuel;
    }
  }

  @AfterEach
  void stopRegistering() {
    register(enemy -> {});
  }

  private static void register(Consumer<Enemy> action) {
    onCreate = action;
  }

  static Stream<Arguments> sideEffects() {
    World adds = new World();
    World counts = new World();
    return Stream.of(
        Arguments.of(adds, (Consumer<Enemy>) adds.enemies::add, "World.enemies"),
        Arguments.of(counts, (Consumer<Enemy>) enemy -> counts.counts[0]++, "World.counts"));
  }

  @ParameterizedTest
  @MethodSource("sideEffects")
  void constructorThatChangesTheSourceIsReportedAndUndone(
      World world, Consumer<Enemy> effect, String path) {
    StateOps<World> ops = new ConstructorsTest_WorldOps();
    World target = new World();
    world.enemies.add(new Enemy());
    List<String> before = Dump.of(world);
    register(effect);

    for (Runnable copy :
        List.<Runnable>of(() -> ops.copy(world), () -> ops.copyInto(world, target))) {
      assertThat(assertThrows(IllegalStateException.class, copy::run))
          .hasMessageThat()
          .containsMatch("changed " + path + " in the source.*Enemy.*midtick.weave");
      assertThat(Dump.of(world)).isEqualTo(before);
    }
  }

  @Test
  void objectWithoutAConstructorHasItsConstantsAndScratchObjectsOfItsOwn() {
    Ship ship = new Ship(3);
    ship.hits.add(ship);

    Ship copy = new ConstructorsTest_ShipOps().copy(ship);
    copy.scratch.x = 1;
    copy.buffer[3] = 1;

    assertEqualStates(copy, ship);
    assertThat(copy.hits).isEmpty();
    assertThat(copy.cached).isFalse();
    assertThat(ship.scratch.x + ship.buffer[3]).isEqualTo(0f);
  }
}
