package dev.midtick.behaviour.released;

import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Small objects of primitives, which a snapshot may save in their holder's row. */
@GameState
final class Parts {
  final Body first = new Body();
  final Body second = new Body();
  final List<Vec> listed = new ArrayList<>();

  final Set<Body> hashed = new HashSet<>();

  Vec[] array = new Vec[1];
  Object anything;

  static final class Vec {
    float x = 1;
    float y = -2;
  }

  static final class Stats {
    boolean alive = true;
    byte team = -1;
    char mark = 'm';
    long score = -1;
    double mass = 0.5;
  }

  static final class Body {
    @Interpolate final Vec position = new Vec();
    Vec velocity = new Vec();
    Vec target;
    Stats stats = new Stats();
  }

  static void addTo(Fixtures fixtures) {
    add(fixtures, "final", p -> p.first.position.x = Float.NaN);
    add(fixtures, "changed", p -> p.first.velocity.y = -0f);
    add(fixtures, "of mixed kinds", p -> p.second.stats.team = 4);
    add(fixtures, "replaced by its equal", p -> p.first.velocity = new Vec());
    add(fixtures, "null", p -> p.first.velocity = null);
    add(fixtures, "no longer null", p -> p.first.target = new Vec());
    add(fixtures, "twice in one holder", p -> p.first.velocity = p.first.position);
    add(fixtures, "in two holders", p -> p.second.velocity = p.first.velocity);
    add(
        fixtures,
        "in four fields",
        p -> p.first.target = p.second.target = p.first.velocity = p.second.position);
    add(fixtures, "of mixed kinds in two holders", p -> p.second.stats = p.first.stats);
    add(fixtures, "also in a list", p -> p.listed.add(p.second.position));
    add(fixtures, "only in a list", p -> p.listed.add(new Vec()));
    add(fixtures, "also in an array", p -> p.array[0] = p.first.velocity);
    add(fixtures, "also in an Object field", p -> p.anything = p.first.velocity);
    add(fixtures, "only in an Object field", p -> p.anything = new Vec());
    add(
        fixtures,
        "also a key",
        p -> p.anything = new HashSet<>(Set.of(p.first.position, new Vec())));
    add(fixtures, "of a key", p -> p.hashed.addAll(List.of(p.first, new Body())));
    add(
        fixtures,
        "that tells keys apart",
        p -> {
          Body moved = Fixtures.with(new Body(), body -> body.position.x++);
          p.anything = new HashMap<>(Map.of(moved, p.first, new Body(), p.second));
        });
  }

  private static void add(Fixtures fixtures, String name, Consumer<Parts> change) {
    fixtures.add("part " + name, new PartsOps(), Parts::new, change);
  }
}
