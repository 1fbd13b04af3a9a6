package dev.midtick.behaviour.replay;

import dev.midtick.GameRandom;
import dev.midtick.Tick;
import dev.midtick.TickInput;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Generation;
import dev.midtick.annotation.Interpolate;
import dev.midtick.annotation.Shared;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The state of the committed sample, with one field of each kind. Its checksums are in that file,
 * so neither its names nor its behaviour may change.
 */
@GameState
final class Museum {
  boolean flag;
  byte small;
  short medium;
  char letter = 'a';
  int count;
  long digest;
  float negativeZero = -0f;
  double notANumber = Double.NaN;
  double noise;
  String text = "";
  Integer boxed;
  Double boxedDouble = 0.1;
  Move last;
  Point point = new Point(0, "start");
  Duration played = Duration.ZERO;
  BigDecimal money = BigDecimal.ONE;
  UUID id = new UUID(1, 2);
  Optional<String> title = Optional.empty();
  final float[] axes = new float[2];
  final int[][] grid = new int[2][3];
  final Visitor[] empty = {};
  final List<String> fixed = List.of("a", "b");
  final List<Visitor> visitors = new ArrayList<>();
  final Deque<Long> recent = new ArrayDeque<>();
  final Set<Visitor> byIdentity = new LinkedHashSet<>();
  final Map<String, Visitor> byName = new LinkedHashMap<>();
  final Map<Integer, Float> sorted = new TreeMap<>();
  final Map<Move, Integer> presses = new EnumMap<>(Move.class);
  final Set<Move> held = EnumSet.noneOf(Move.class);
  final BitSet bits = new BitSet();
  final StringBuilder log = new StringBuilder();
  final AtomicLong atomic = new AtomicLong();
  final Random random = new Random(3);
  final GameRandom gameRandom = new GameRandom(4);
  final Visitor player = new Visitor(this);
  Visitor alias = player;
  @Shared final Object texture = new Object();
  transient long cache = System.nanoTime();

  record Point(int x, String label) {}

  static class Visitor {
    Museum museum;
    @Interpolate float x;
    @Generation int generation;

    Visitor() {
      this(null);
    }

    Visitor(Museum museum) {
      this.museum = museum;
    }
  }

  static final class Guard extends Visitor {
    @SuppressWarnings("UnusedVariable") // The checksum reads it.
    private int rounds;

    Guard() {}

    Guard(Museum museum) {
      super(museum);
    }
  }

  void tick(Tick tick, List<TickInput<Move>> players) {
    digest = digest * 31 + Double.doubleToLongBits(tick.time());
    for (TickInput<Move> input : players) {
      Session.MOVES.forEach(move -> read(input, move));
    }
    flag = !flag;
    small++;
    medium = (short) (medium + 700);
    noise += random.nextGaussian() + gameRandom.nextDouble();
    played = played.plusNanos((long) (tick.dt() * 1e9));
    grid[count % 2][count % 3]++;
    bits.flip(count % 70);
    recent.addLast(atomic.addAndGet(count));
    if (recent.size() > 3) {
      recent.removeFirst();
    }
    if (count++ % 7 == 6) {
      admit(random.nextBoolean() ? new Guard(this) : new Visitor(this));
    }
  }

  private void read(TickInput<Move> input, Move move) {
    player.x += input.heldSeconds(move) * move.name().length() + input.delta(move);
    axes[move == Move.AIM ? 0 : 1] += input.axis(move);
    presses.merge(move, input.pressCount(move), Integer::sum);
    if (input.isDown(move)) {
      held.add(move);
    }
    if (input.wasReleased(move)) {
      held.remove(move);
      last = move;
    }
  }

  private void admit(Visitor visitor) {
    letter++;
    text = "né" + count;
    boxed = count;
    point = new Point(count, text);
    money = money.add(new BigDecimal("0.10"));
    title = Optional.of(text);
    log.append(letter);
    sorted.put(-count % 5, player.x);
    visitors.add(visitor);
    byIdentity.add(visitor);
    byName.put("guest" + count % 3, visitor);
    alias = visitor;
    player.generation++;
    if (visitor instanceof Guard guard) {
      guard.rounds += count;
    }
    if (visitors.size() > 4) {
      byIdentity.remove(visitors.remove(1));
    }
  }
}
