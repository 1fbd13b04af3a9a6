package game;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import dev.midtick.GameRandom;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.DatagramSocket;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;

/** A state with one of most things. Its {@code toString} shows all of it, exactly. */
@GameState
public final class Farm {
  private enum Season {
    WET,
    DRY {}
  }

  private record Plot(int row, String crop) {}

  private static class Animal {
    final int id;
    Animal friend;

    Animal(int id) {
      this.id = id;
    }

    @Override
    public String toString() {
      return id + (friend == null ? "" : "+" + friend.id);
    }
  }

  private static final class Goat extends Animal {
    private long jumps;

    Goat(int id) {
      super(id);
    }

    @Override
    public String toString() {
      return super.toString() + "g" + jumps;
    }
  }

  @Interpolate private float x;

  @Interpolate(Interpolate.As.DEGREES)
  private float angle;

  @Interpolate private final Vector2 wind = new Vector2();
  private final Array<Vector2> gusts = new Array<>();
  private int day;
  private IntSupplier worker = () -> 0;
  private final Random weather = new Random(1);
  private final GameRandom luck = new GameRandom(2);
  private final List<Animal> animals = new ArrayList<>();
  private final Map<Animal, Integer> meals = new HashMap<>();
  private final Set<Plot> plots = new HashSet<>();
  private final Map<String, Integer> prices = new TreeMap<>(Comparator.reverseOrder());
  private final Set<Plot> byRow = new TreeSet<>(Comparator.comparingInt(Plot::row));
  private final Map<Season, Integer> days = new EnumMap<>(Season.class);
  private final Set<Season> seen = EnumSet.noneOf(Season.class);
  private final Queue<Integer> debts = new PriorityQueue<>();
  private final Deque<Runnable> chores = new ArrayDeque<>();
  private final List<Character> letters = new LinkedList<>();

  @SuppressWarnings("HashOrder") // It has two keys.
  private final Map<String, Integer> stock = new ConcurrentHashMap<>();

  private final List<Integer> sales = Collections.synchronizedList(new ArrayList<>());
  private final StringBuilder diary = new StringBuilder();
  private final BitSet rainy = new BitSet();
  private final AtomicInteger eggs = new AtomicInteger();
  private final int[][] soil = new int[2][3];
  private final Animal[] stalls = new Animal[2];
  private final List<?>[] shelves = new List<?>[1];
  private final Almanac almanac = new Almanac();
  private Optional<Animal> newest = Optional.empty();
  private Object fixed = List.of();
  private BigDecimal cash = BigDecimal.ONE;
  private Duration worked = Duration.ZERO;
  private OptionalInt lastRow = OptionalInt.empty();
  private final IntSupplier counter =
      new IntSupplier() {
        private int count;

        @Override
        public int getAsInt() {
          return count++;
        }
      };

  /** Only a desktop calls it, so its lambdas must stay out of the page. */
  public void askForAdvice() throws IOException {
    DatagramSocket socket = new DatagramSocket(null);
    chores.add(() -> socket.close());
    chores.add(() -> new javax.swing.JFrame().dispose());
  }

  public void hire(IntSupplier worker) {
    this.worker = worker;
  }

  public float x() {
    return x;
  }

  public void tick(boolean feeding, float dt) {
    x += 100 * dt;
    angle = (angle + 977.3f * dt) % 3.6f;
    day++;
    eggs.addAndGet(worker.getAsInt());
    Season season = weather.nextInt(3) == 0 ? Season.WET : Season.DRY;
    days.merge(season, 1, Integer::sum);
    seen.add(season);
    rainy.set(day % 70, season == Season.WET || day % 32 == 31);
    soil[day % 2][luck.nextInt(3)] += Math.round(-0.5f * day);
    gusts.insert(0, wind.add(dt, -0.1f).cpy());
    gusts.truncate(3);
    breed(feeding);
    trade();
    fixed = container(day % 14);
  }

  private void breed(boolean feeding) {
    int id = counter.getAsInt();
    Animal born = luck.nextBoolean() ? new Goat(id) : new Animal(id);
    born.friend = newest.orElse(born);
    born.friend.friend = born;
    newest = Optional.of(born);
    stalls[day % 2] = born;
    animals.add(born);
    meals.put(born, 0);
    if (animals.size() > 5) {
      meals.remove(animals.remove(weather.nextInt(0, 4)));
    }
    shelves[0] = animals;
    if (feeding) {
      meals.replaceAll((animal, count) -> count + 1);
    }
    chores.add(() -> eggs.addAndGet(born instanceof Goat goat ? (int) ++goat.jumps : id));
    if (chores.size() > 3) {
      chores.remove().run();
    }
  }

  private void trade() {
    Plot plot = new Plot(luck.nextInt(9), day % 2 == 0 ? "rye" : "maïs");
    if (!plots.remove(plot)) {
      plots.add(plot);
    }
    byRow.add(plot);
    prices.put(plot.crop(), plot.row());
    stock.merge(plot.crop(), 1, Integer::sum);
    debts.add(luck.nextInt(9));
    debts.remove(Integer.valueOf(day % 20));
    if (debts.size() > 6) {
      cash = cash.add(BigDecimal.valueOf(debts.remove(), 2));
    }
    letters.add(0, (char) ('a' + day % 26));
    sales.add(0, plot.row());
    lastRow = OptionalInt.of(plot.row());
    almanac.turnTo(day);
    diary.append(plot.row());
    worked = worked.plusMillis(day);
  }

  private Object container(int kind) {
    return switch (kind) {
      case 0 -> List.of(day);
      case 1 -> List.of(day, 2, 3);
      case 2 -> Set.of(day);
      case 3 -> Map.of("day", day);
      case 4 -> Arrays.asList(day, 2);
      case 5 -> Collections.emptyList();
      case 6 -> Collections.singletonList(day);
      case 7 -> Collections.singletonMap("day", day);
      case 8 -> Collections.nCopies(2, day);
      case 9 ->
          Collections.unmodifiableList(
              day % 28 == 9 ? new LinkedList<>(List.of(day)) : new ArrayList<>(List.of(day)));
      case 10 -> Collections.unmodifiableSet(new HashSet<>(List.of(day)));
      case 11 -> Collections.unmodifiableMap(new HashMap<>(Map.of("day", day)));
      case 12 -> animals.stream().map(animal -> animal.id).toList();
      default -> Collections.emptyMap();
    };
  }

  @Override
  public String toString() {
    return Arrays.deepToString(
        new Object[] {
          Float.floatToIntBits(x),
          Float.floatToIntBits(angle),
          wind.hashCode(),
          gusts.hashCode(),
          day,
          animals,
          meals,
          plots,
          prices,
          byRow,
          days,
          seen,
          debts,
          chores.size(),
          letters,
          sales,
          new TreeMap<>(stock),
          diary,
          rainy,
          eggs,
          soil,
          stalls,
          shelves[0] == animals,
          newest.orElse(null),
          fixed,
          cash,
          worked,
          lastRow,
          almanac
        });
  }
}
