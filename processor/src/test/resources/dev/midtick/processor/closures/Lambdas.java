@GameState
public class Lambdas {
  interface Timer {
    boolean done(float dt);
  }

  static class Enemy {
    float left = 1;
  }

  static class Door {
    boolean open;
  }

  /** No state class, though it puts lambdas in the state. */
  static class Screen {
    int sounds;

    Runnable ringer(Door door) {
      return () -> door.open = ++sounds > 0;
    }
  }

  static final StateOps<Lambdas> OPS = new LambdasOps();

  final List<Enemy> enemies = new ArrayList<>(List.of(new Enemy()));
  final List<Timer> timers = new ArrayList<>();
  final Door door = new Door();
  final Runnable onPress = () -> door.open = true;
  final Map<String, Integer> cost = new TreeMap<>(Map.of("a", 1, "b", 2));
  final TreeSet<String> open = new TreeSet<>(Comparator.comparing(cost::get));
  Queue<String> queue;
  Runnable action;
  IntUnaryOperator rule;
  long respawnedIn;

  void kill() {
    Enemy dead = enemies.remove(0);
    timers.add(dt -> (dead.left -= dt) <= 0);
  }

  void tick(Tick tick) {
    if (timers.removeIf(timer -> timer.done(tick.dt()))) {
      respawnedIn = tick.number();
    }
  }

  void countInAnonymousClass() {
    action =
        new Runnable() {
          int runs;

          @Override
          public void run() {
            respawnedIn = ++runs;
          }
        };
  }

  public static void aRespawnTimerFiresInTheTickOfAPlainRun() {
    Lambdas plain = new Lambdas();
    plain.kill();
    Lambdas first = new Lambdas();
    first.kill();
    for (int i = 0; i < 30; i++) {
      plain.tick(Tick.of(i, 1 / 20f));
    }
    assertThat(plain.respawnedIn).isAtLeast(19);
    for (Mode mode : Run.FIXED_STEP) {
      Lambdas world = Run.until(30, Run.loop(OPS, OPS.copy(first), mode, Lambdas::tick));
      assertThat(world.respawnedIn).isEqualTo(plain.respawnedIn);
    }
  }

  public static void theLambdaOfACopyOpensTheDoorOfTheCopy() {
    Lambdas source = new Lambdas();
    source.action = source.onPress::run;
    for (boolean reuses : new boolean[] {false, true}) {
      Lambdas copy = reuses ? new Lambdas() : OPS.copy(source);
      OPS.copyInto(source, copy);
      copy.action.run();
      assertThat(copy.door.open).isTrue();
      assertThat(source.door.open).isFalse();
    }
  }

  public static void anAnonymousRunnableCountsOnlyRealTicks() {
    for (Mode mode : Run.FIXED_STEP) {
      Lambdas world = new Lambdas();
      world.countInAnonymousClass();
      Run.until(30, Run.loop(OPS, world, mode, (state, tick) -> state.action.run()));
      assertThat(world.respawnedIn).isEqualTo(30);
    }
  }

  public static void checksumsAndDiffsSeeInsideClosures() {
    Lambdas world = new Lambdas();
    world.kill();
    Run.isState(OPS, world, () -> world.timers.get(0).done(0.5f), "timers[0].Enemy.left");
    world.countInAnonymousClass();
    Run.isState(OPS, world, world.action, "action.runs", "respawnedIn");
  }

  public static void aCombinatorDoesNotHideALambda() {
    Lambdas world = new Lambdas();
    int[] calls = {0};
    world.rule = IntUnaryOperator.identity().andThen(n -> n + ++calls[0]);
    Lambdas copy = OPS.copy(world);
    assertThat(copy.rule.applyAsInt(10)).isEqualTo(11);
    assertThat(calls[0]).isEqualTo(0);
    Run.isState(
        OPS, world, () -> world.rule.applyAsInt(0), "rule.IntUnaryOperator2.intArray[0]");
  }

  public static void theSortedContainersOfACopySortByTheCopy() {
    Lambdas source = new Lambdas();
    source.queue =
        new PriorityQueue<>(
            new Comparator<String>() {
              int comparisons;

              @Override
              public int compare(String a, String b) {
                comparisons++;
                return source.cost.get(a) - source.cost.get(b);
              }
            });
    source.open.add("b");
    source.queue.add("b");
    Lambdas copy = OPS.copy(source);
    copy.cost.put("c", 0);
    copy.open.add("c");
    copy.queue.add("c");
    assertThat(copy.open).containsExactly("c", "b").inOrder();
    assertThat(copy.queue.peek()).isEqualTo("c");
  }

  public static void whatOnlyAComparatorHoldsIsSaved() {
    Lambdas world = new Lambdas();
    int[] comparisons = {0};
    world.queue = new PriorityQueue<>((a, b) -> ++comparisons[0] * a.compareTo(b));
    Snapshot<Lambdas> saved = OPS.newSnapshot();
    saved.capture(world);
    world.queue.addAll(List.of("a", "b"));
    saved.restore();
    assertThat(comparisons[0]).isEqualTo(0);
  }

  public static void aCapturedObjectThatIsNoStateIsShared() {
    Screen screen = new Screen();
    Lambdas source = new Lambdas();
    source.action = screen.ringer(source.door);
    Lambdas copy = OPS.copy(source);
    copy.action.run();
    assertThat(screen.sounds).isEqualTo(1);
    assertThat(copy.door.open).isTrue();
    assertThat(source.door.open).isFalse();

    Lambdas other = new Lambdas();
    other.action = new Screen().ringer(other.door);
    assertThat(OPS.checksum(other)).isEqualTo(OPS.checksum(source));
  }

  static Runnable setter(long value, long[] out) {
    return () -> out[0] = value;
  }

  public static void copyingIntoATargetLeavesItsOldLambdaAlone() {
    long[] out = {0};
    Runnable constant = setter(1, out);
    Lambdas target = new Lambdas();
    target.action = constant;
    Lambdas source = new Lambdas();
    source.action = setter(2, new long[1]);
    OPS.copyInto(source, target);
    constant.run();
    assertThat(out[0]).isEqualTo(1);
  }

  public static void aLongChainOfLambdasNeedsNoDeepStack() {
    Lambdas world = new Lambdas();
    world.action = world.onPress;
    for (int i = 0; i < 50_000; i++) {
      world.action = world.action::run;
    }
    assertThat(OPS.checksum(OPS.copy(world))).isEqualTo(OPS.checksum(world));
  }

  /** It has no sorted container, whose iterators only the optimizing compiler does away with. */
  @GameState
  static class Steady {
    final Enemy dead = new Enemy();
    final Timer timer = dt -> (dead.left -= dt) <= 0;
    final Runnable counter =
        new Runnable() {
          int runs;

          @Override
          public void run() {
            timer.done(++runs);
          }
        };
  }

  public static void aSteadyFrameAllocatesNothing() {
    GameLoop<Steady> loop =
        Run.loop(
            new Lambdas_SteadyOps(), new Steady(), Mode.RENDER_TICK, (state, tick) -> state.counter.run());
    assertThat(Run.steadyAllocation(loop)).isEqualTo(0);
  }
}
