package dev.midtick.processor.families;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.processor.Fixture;
import org.junit.jupiter.api.Test;

/** The smallest forms of the faults that the random families found. */
class TangledCopiesTest {
  @Test
  void recordsMayFormACycleThroughAList() {
    String world =
        """
        @GameState class World {
          record Team(List<Player> players) {}
          record Player(Team team) {}
          Team team;

          static boolean run() {
            World world = new World();
            world.team = new Team(new ArrayList<>());
            world.team.players().add(new Player(world.team));
            Team copy = new WorldOps().copy(world).team;
            return copy != world.team && copy.players().get(0).team() == copy;
          }
        }
        """;
    assertThat(Fixture.of(world).run("World")).isEqualTo("true");
  }

  @Test
  void whatAFinalFieldHoldsMayAlsoBeReachedAnotherWay() {
    String world =
        """
        @GameState class World {
          static class Squad { final List<Squad> members = new ArrayList<>(); }
          List<Squad> picked;
          Squad squad;

          static String run() {
            WorldOps ops = new WorldOps();

            // The only way to the holder is through the list that it holds.
            World cyclic = new World();
            Squad hidden = new Squad();
            hidden.members.add(hidden);
            cyclic.picked = hidden.members;
            World copy = ops.copy(cyclic);

            // The target has an alias where the source has two lists.
            World source = new World();
            source.picked = new ArrayList<>();
            source.squad = new Squad();
            World target = new World();
            target.squad = new Squad();
            target.picked = target.squad.members;
            ops.copyInto(source, target);

            return (copy.picked.get(0).members == copy.picked) + " " + (target.picked != target.squad.members);
          }
        }
        """;
    assertThat(Fixture.of(world).run("World")).isEqualTo("true true");
  }
}
