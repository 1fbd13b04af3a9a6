package mine;

import dev.midtick.annotation.GameState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.IntSupplier;

/** The mine with closures, which reach private members through javac's accessors in Java 8. */
@GameState
public class Blasting extends Mine {
  private static final class Fuse {
    private final int id;
    private int left;

    private Fuse(int id) {
      this.id = id;
      left = 3 + id % 7;
    }

    private int burn() {
      return --left;
    }
  }

  interface Charge {
    int fire();

    static Charge of(IntSupplier fuse) {
      return () -> fuse.getAsInt() + 1;
    }
  }

  private final List<Charge> charges = new ArrayList<>();
  private final Map<Fuse, Integer> lit = new HashMap<>();
  private final PriorityQueue<Fuse> spent =
      new PriorityQueue<>(
          Comparator.<Fuse>comparingInt(fuse -> fuse.id % 5).thenComparing(fuse -> fuse.id));
  private int count;

  public Blasting() {}

  @Override
  public void accept(double dt) {
    super.accept(dt);
    Fuse fuse = new Fuse(count++);
    lit.put(fuse, count);
    charges.add(Charge.of(fuse::burn));
    charges.add(
        new Charge() {
          private int echoes = 4;

          @Override
          public int fire() {
            if (--echoes == 0) {
              lit.remove(fuse);
              spent.add(fuse);
            }
            return echoes;
          }
        });
    charges.removeIf(charge -> charge.fire() <= 0);
    lit.forEach((each, since) -> trace = trace * 31 + each.left + since);
    if (spent.size() > 6) {
      trace += spent.remove().id;
    }
  }
}
