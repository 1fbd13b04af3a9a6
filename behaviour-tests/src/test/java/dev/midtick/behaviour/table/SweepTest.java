package dev.midtick.behaviour.table;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.annotation.GameState;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Scope;
import dev.midtick.internal.type.TypeRegistry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The object table finds the dead by their owners; a table built afresh says who they are. */
class SweepTest {
  @GameState
  static final class Knot {
    Knot left;
    Knot right;
    final List<Knot> many = new ArrayList<>();
  }

  private final TypeRegistry types = new TypeRegistry(new SweepTest_KnotOps().schema());

  @Property(tries = 300, seed = "7")
  void afterAnyEditsTheTableHoldsExactlyWhatIsReachable(@ForAll long seed) {
    Random random = new Random(seed);
    List<Knot> knots = Stream.generate(Knot::new).limit(3 + random.nextInt(30)).toList();
    int sparseness = 1 + random.nextInt(4);
    Graph kept = new Graph(types, Scope.SNAPSHOT);
    for (int step = 0; step < 150; step++) {
      for (int edits = random.nextInt(6); edits > 0; edits--) {
        Knot target = knots.get(random.nextInt(knots.size()));
        Knot holder = knots.get(random.nextInt(1 + random.nextInt(knots.size())));
        edit(holder, random.nextInt(sparseness) == 0 ? target : null, random);
      }
      kept.track(knots.get(0));
      Graph fresh = new Graph(types, Scope.SNAPSHOT);
      fresh.track(knots.get(0));
      assertThat(members(kept, knots)).isEqualTo(members(fresh, knots));
      assertThat(kept.size()).isEqualTo(fresh.size());
    }
  }

  private static void edit(Knot holder, Knot target, Random random) {
    List<Knot> many = holder.many;
    switch (random.nextInt(7)) {
      case 0 -> holder.left = target;
      case 1 -> holder.right = target;
      case 2 -> {
        Knot left = holder.left;
        holder.left = holder.right;
        holder.right = left;
      }
      case 3 -> many.add(random.nextInt(many.size() + 1), target);
      case 4 -> Collections.shuffle(many, random);
      default -> {
        Knot removed = many.isEmpty() ? null : many.remove(random.nextInt(many.size()));
        if (target != null && random.nextBoolean()) {
          target.many.add(removed);
        }
      }
    }
  }

  private static List<Knot> members(Graph graph, List<Knot> knots) {
    return knots.stream().filter(knot -> graph.idOf(knot) != 0).toList();
  }
}
