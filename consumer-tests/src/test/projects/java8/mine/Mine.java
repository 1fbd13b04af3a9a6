package mine;

import com.badlogic.gdx.math.RandomXS128;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Generation;
import dev.midtick.annotation.Interpolate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.LongSupplier;

/** A game in Java 8 that needs no weaving, with each kind of member that its code cannot name. */
@GameState(interpolate = {"x", "rotation"})
public class Mine implements DoubleConsumer, LongSupplier {
  @GameState private static int nextId;
  @GameState private static final List<String> LOG = new ArrayList<>();

  @GameState
  private enum Ore {
    IRON,
    GOLD;

    private int dug;
  }

  private static final class Cart<T> {
    @Interpolate(snapAbove = 50)
    private float x;

    @Interpolate(using = Ease.class)
    private double tilt;

    @Interpolate private short depth;
    @Generation private byte trip;
    private int id;
    private char mark = 'a';
    private boolean full;
    private T load;

    private Cart() {}
  }

  static final class Ease {
    static double blend(double from, double to, float alpha) {
      return from + (to - from) * alpha * alpha;
    }
  }

  private final class Lift {
    private long trips;

    void move() {
      trips += carts.size();
    }
  }

  static final class Drill extends Actor {}

  private final List<Cart<Ore>> carts = new ArrayList<>();
  private final Map<Ore, int[]> stock = new LinkedHashMap<>();
  private final Lift lift = new Lift();
  private final Drill drill = new Drill();
  private final RandomXS128 random = new RandomXS128(7);
  @Interpolate private final Vector2 lamp = new Vector2();
  protected long trace;

  public Mine() {}

  @Override
  public void accept(double dt) {
    if (random.nextInt(3) == 0) {
      Cart<Ore> cart = new Cart<>();
      cart.id = nextId++;
      cart.load = Ore.values()[random.nextInt(2)];
      carts.add(cart);
      LOG.add("cart " + cart.id);
    }
    for (Cart<Ore> cart : carts) {
      cart.x += (float) dt * 10;
      cart.tilt -= dt;
      cart.depth++;
      cart.mark++;
      cart.trip = (byte) (cart.depth / 5);
      cart.full = !cart.full;
      stock.computeIfAbsent(cart.load, ore -> new int[1])[0] += cart.load.dug++;
    }
    carts.removeIf(cart -> cart.depth > 12);
    lift.move();
    lamp.add(1, (float) dt);
    drill.moveBy(1, 0);
    drill.rotateBy(25);
    trace = trace * 31 + nextId + LOG.size() + lift.trips + Ore.GOLD.dug + random.nextInt();
  }

  @Override
  public long getAsLong() {
    return trace;
  }
}
