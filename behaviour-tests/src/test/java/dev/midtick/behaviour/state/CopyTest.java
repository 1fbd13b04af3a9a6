package dev.midtick.behaviour.state;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.Dump.assertEqualStates;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.Snapshot;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Shared;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class CopyTest {
  static final class Vec {
    float x;
  }

  @GameState
  static final class World {
    private static final CopyTest_WorldOps OPS = new CopyTest_WorldOps();

    Player focus;
    final Player player = new Player(this);
    private final List<Vec> trail = new ArrayList<>();
    final List<Vec> trailView = Collections.unmodifiableList(trail);
    Vec alias;
    Wrapped wrapped;
    Named named;
    Fixed fixed;
    Tinted tinted;
    @Shared Object atlas;
    transient int drawn;
  }

  static final class Player {
    final World world;
    final Vec pos = new Vec();

    Player(World world) {
      this.world = world;
    }
  }

  record Wrapped(List<Vec> vecs, int size) {
    Wrapped {
      vecs = List.copyOf(vecs);
    }
  }

  static final class Named {
    final String name;
    Vec pos = new Vec();

    Named(String name) {
      this.name = name;
    }

    Named(Named other) {
      name = other.name;
      pos = other.pos;
    }
  }

  static final class Fixed {
    final int id;
    final Vec pos;

    Fixed(int id, Vec pos) {
      this.id = id;
      this.pos = pos;
    }
  }

  static final class Tinted {
    static final Vec DEFAULT = new Vec();
    final Vec tint;

    Tinted() {
      this(DEFAULT);
    }

    Tinted(Vec tint) {
      this.tint = tint;
    }
  }

  private final World world = new World();

  @Test
  void copyHasTheSameShapeAndSharesNothingMutable() {
    world.focus = world.player;
    world.alias = world.player.pos;
    world.alias.x = 3;
    world.trail.add(world.alias);
    world.atlas = "atlas";
    world.drawn = 9;

    World copy = World.OPS.copy(world);

    assertThat(copy.player.world).isSameInstanceAs(copy);
    assertThat(copy.focus).isSameInstanceAs(copy.player);
    assertThat(copy.trailView).containsExactly(copy.player.pos);
    assertThat(copy.alias).isSameInstanceAs(copy.player.pos);
    assertThat(copy.alias).isNotSameInstanceAs(world.alias);
    assertThat(copy.alias.x).isEqualTo(3f);
    assertThat(copy.atlas).isSameInstanceAs(world.atlas);
    assertThat(copy.drawn).isEqualTo(0);
  }

  @Test
  void anAliasDiffersFromAnEqualObject() {
    world.alias = world.player.pos;
    World other = new World();
    other.alias = new Vec();

    assertThat(World.OPS.checksum(other)).isNotEqualTo(World.OPS.checksum(world));
    assertThat(World.OPS.diff(world, other)).hasSize(1);
  }

  @Test
  void copyIntoReusesTheTargetsObjectsAndFollowsChangesOfShape() {
    world.trail.add(new Vec());
    World target = World.OPS.copy(world);
    Vec reused = target.trail.get(0);
    for (int step = 1; step < 6; step++) {
      world.trail.get(0).x = step;
      world.alias = step % 3 == 0 ? world.trail.get(0) : new Vec();
      if (step == 4) {
        target.trail.add(new Vec());
      }

      World.OPS.copyInto(world, target);

      assertEqualStates(world, target);
      assertThat(target.trail).hasSize(1);
    }
    World.OPS.copyInto(new World(), target);
    assertThat(reused.x).isGreaterThan(0f);
    assertThat(target.trail).isEmpty();
  }

  @Test
  void copyIntoNeverWritesIntoTheSourceThroughASharedObject() {
    world.alias = new Vec();
    world.trail.add(new Vec());
    world.trail.get(0).x = 1;
    World target = new World();
    target.trail.add(world.alias);

    World.OPS.copyInto(world, target);

    assertThat(world.alias.x).isEqualTo(0f);
    assertThat(target.trail.get(0).x).isEqualTo(1f);
  }

  @Test
  void recordsAndShallowCopyConstructorsStillGiveDeepCopies() {
    world.alias = new Vec();
    world.wrapped = new Wrapped(List.of(world.alias), 1);
    world.named = new Named("one");

    World copy = World.OPS.copy(world);

    assertThat(copy.wrapped.vecs().get(0)).isSameInstanceAs(copy.alias);
    assertThat(copy.named.name).isEqualTo("one");
    assertThat(copy.named.pos).isNotSameInstanceAs(world.named.pos);
  }

  @Test
  void classWithoutAUsableConstructorIsNamedAndTheTargetIsUntouched() {
    world.fixed = new Fixed(1, new Vec());
    world.player.pos.x = 5;
    World target = new World();

    IllegalStateException thrown =
        assertThrows(IllegalStateException.class, () -> World.OPS.copyInto(world, target));

    assertThat(thrown).hasMessageThat().containsMatch("World.fixed: .*bypassConstructors");
    assertEqualStates(target, new World());
  }

  @Test
  void constantThatAConstructorPutsInAFinalFieldIsNotOverwritten() {
    world.tinted = new Tinted(new Vec());
    world.tinted.tint.x = 1;

    assertThat(assertThrows(IllegalStateException.class, () -> World.OPS.copy(world)))
        .hasMessageThat()
        .contains("World.tinted.tint");
    assertThat(Tinted.DEFAULT.x).isEqualTo(0f);
  }

  @GameState(bypassConstructors = true)
  static final class Bare {
    final List<Rock> rocks = new ArrayList<>();
    final long seed;

    Bare(long seed) {
      this.seed = seed;
    }

    final class Rock {
      final int id;
      final float[] outline;
      final Rock parent;

      Rock(int id, Rock parent) {
        this.id = id;
        this.parent = parent;
        outline = new float[id];
      }

      long seed() {
        return seed;
      }
    }
  }

  @Test
  void bypassSetsFinalFieldsWithoutConstructors() {
    Bare bare = new Bare(7);
    bare.rocks.add(bare.new Rock(1, null));
    bare.rocks.add(bare.new Rock(2, bare.rocks.get(0)));
    CopyTest_BareOps ops = new CopyTest_BareOps();
    Bare target = new Bare(8);
    target.rocks.add(target.new Rock(5, null));

    Bare copy = ops.copy(bare);
    ops.copyInto(bare, target);

    for (Bare each : List.of(copy, target)) {
      assertEqualStates(bare, each);
      assertThat(each.rocks.get(1).parent).isSameInstanceAs(each.rocks.get(0));
      assertThat(each.rocks.get(1).seed()).isEqualTo(7);
      assertThat(each.rocks.get(1).outline).isNotSameInstanceAs(bare.rocks.get(1).outline);
    }
  }

  @GameState(bypassConstructors = true)
  static final class Maze {
    final int[] walls;

    Maze(int size) {
      walls = new int[size];
    }
  }

  @Test
  void snapshotSeesWhatABypassingCopyPutInAFinalField() {
    Maze maze = new Maze(1);
    Snapshot<Maze> snapshot = new CopyTest_MazeOps().newSnapshot();
    snapshot.capture(maze);
    new CopyTest_MazeOps().copyInto(new Maze(2), maze);

    snapshot.capture(maze);
    maze.walls[1] = 5;
    snapshot.restore();

    assertThat(maze.walls).isEqualTo(new int[2]);
  }
}
