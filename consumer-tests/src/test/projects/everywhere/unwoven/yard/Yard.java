package yard;

import com.badlogic.gdx.math.Polygon;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.utils.IntMap;
import com.badlogic.gdx.utils.OrderedMap;
import com.badlogic.gdx.utils.Pool;
import dev.midtick.SaveFormat;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import exchange.Exchange;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** A game that is not woven, so that its code finds each private member by name. */
@GameState
public final class Yard {
  private record Spot(float x, float y) {}

  static final class Late {
    static Spot blend(Spot from, Spot to, float alpha) {
      return new Spot(from.x() + (to.x() - from.x()) * alpha * alpha, to.y());
    }
  }

  private static final class Crate {
    private int load;
  }

  private final class Crane {
    @Interpolate private Spot hook = new Spot(0, 0);

    void move() {
      hook = new Spot(hook.x() + 1, ticks % 5);
    }
  }

  @GameState private static long moved;

  @Interpolate(using = Late.class)
  private Spot lift = new Spot(0, 0);

  private int ticks;
  private final Actor truck = new Actor();
  private Dot dot = new Dot();
  private final Crane crane = new Crane();
  private final Pool<Crate> spare =
      new Pool<>() {
        @Override
        protected Crate newObject() {
          return new Crate();
        }
      };
  private final IntUnaryOperator toll =
      new IntUnaryOperator() {
        @Override
        public int applyAsInt(int load) {
          return load % 7;
        }
      };
  private final List<Crate> stack = new ArrayList<>();
  private final IntMap<String> labels = new IntMap<>();
  private final OrderedMap<String, Crate> orders = new OrderedMap<>();
  private final Polygon fence = new Polygon(new float[] {0, 0, 4, 0, 0, 3});

  /** A tick writes it and none reads it, so a shrinker would like to remove it. */
  private int unread;

  public static void main(String[] names) throws IOException {
    YardOps ops = new YardOps();
    new Exchange<>(
            ops,
            SaveFormat.builder(ops).build(),
            new Yard(),
            (yard, keys, dt) -> yard.tick(),
            Yard::text)
        .run(names[0], names[1]);
  }

  private void tick() {
    unread = ++ticks;
    dot = dot.next();
    crane.move();
    Crate crate = spare.obtain();
    moved += crate.load += toll.applyAsInt(ticks);
    stack.add(crate);
    if (ticks % 3 == 0) {
      spare.free(stack.remove(0));
    }
    labels.put(ticks % 7, "l" + ticks);
    orders.put("o" + ticks % 4, crate);
    fence.translate(1, 0);
    lift = new Spot(2 * ticks, 0);
    if (!truck.hasActions()) {
      truck.addAction(Actions.sequence(Actions.moveBy(9, 0, 0.7f), Actions.delay(0.4f)));
    }
    truck.act(0.125f);
  }

  private String text() {
    return List.of(
            moved,
            lift.x() + "/" + truck.getX(),
            dot.depth(),
            crane.hook.x() + crane.hook.y(),
            stack.stream().map(crate -> crate.load).toList(),
            spare.getFree(),
            labels,
            orders.get("o1") == null ? 0 : orders.get("o1").load,
            fence.getBoundingRectangle())
        .toString();
  }
}
