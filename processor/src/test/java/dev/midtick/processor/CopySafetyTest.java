package dev.midtick.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;

import org.junit.jupiter.api.Test;

/** Ordinary code whose copy could go wrong without a sign. */
class CopySafetyTest {
  @Test
  void copyIntoAndLerpLeaveTheConstantsThatTheTargetHoldsAlone() {
    String world =
        """
        @GameState class World {
          static class Tint { static final Tint WHITE = of(1); float level; }
          private static final Tint HURT = of(2);
          static final Tint[] TEAMS = {of(3)};
          static final int[] ORIGIN = {4};
          private static final List<String> NONE = new ArrayList<>();
          @Interpolate Tint body = Tint.WHITE;
          Tint edge = HURT;
          List<Tint> flags = new ArrayList<>(List.of(TEAMS));
          int[] cell = ORIGIN;
          List<String> names = NONE;

          static Tint of(float level) { Tint tint = new Tint(); tint.level = level; return tint; }

          static String run() {
            World source = new World();
            source.body = of(9);
            source.edge = of(9);
            source.flags.set(0, of(9));
            source.cell = new int[] {9};
            source.names = new ArrayList<>(List.of("a"));
            WorldOps ops = new WorldOps();
            World target = new World();
            ops.copyInto(source, target);
            ops.lerp(target, source, 0.5f, new World());
            return Tint.WHITE.level + " " + HURT.level + " " + TEAMS[0].level + " " + ORIGIN[0]
                + " " + NONE + " " + ops.diff(source, target);
          }
        }
        """;
    assertThat(Fixture.of(world).run("World")).isEqualTo("1.0 2.0 3.0 4 [] []");
  }

  @Test
  void aCopiedViewShowsTheCopysContainer() {
    String world =
        """
        @GameState class World {
          List<String> names = new ArrayList<>();
          List<String> view = Collections.unmodifiableList(names);

          static String run() {
            World first = new WorldOps().copy(new World());
            first.names.add("a");
            World second = new WorldOps().copy(first);
            second.names.add("b");
            return first.view + " " + second.view;
          }
        }
        """;
    assertThat(Fixture.of(world).run("World")).isEqualTo("[a] [a, b]");
  }

  @Test
  void aSubclassOfAListIsNotToldToShareAllLists() {
    String world =
        """
        @GameState class World {
          @SuppressWarnings("serial") static class Bag extends ArrayList<String> {}
          Bag bag;
        }
        """;
    assertThat(Fixture.of(world).compile())
        .hadErrorContaining("Hold the container in a field of Bag");
  }
}
