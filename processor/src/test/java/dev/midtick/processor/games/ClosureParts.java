package dev.midtick.processor.games;

import java.util.List;

/** Parts that keep closures, run each in every tick, and replace them as the game goes on. */
final class ClosureParts {
  /** What a closure captures, and an expression over that and {@code n} that changes it. */
  private record Capture(String setUp, String use) {}

  /** The members that hold closures, how to add {@code job}, and how to list them all. */
  private record Holder(String members, String add, String all) {}

  /** An object of a class that is state only if a field has that type too. */
  private static final String FUSE = "Fuse fuse = new Fuse();";

  private static final List<Capture> CAPTURES =
      List.of(
          new Capture("Enemy dead = world.take();", "(int) (9 * (dead.left -= n * 0.01f))"),
          new Capture("Enemy aim = world.any();", "(aim.hp += n % 5)"),
          new Capture("int[] calls = {0};", "++calls[0]"),
          new Capture("double[][] grid = {{1}, {2}};", "(int) (grid[n & 1][0] *= 1.25)"),
          new Capture("List<Integer> seen = new ArrayList<>();", "seen.add(n) ? seen.size() : 0"),
          new Capture("StringBuilder log = new StringBuilder();", "log.append(n).length()"),
          new Capture("Random luck = new Random(world.next(99));", "luck.nextInt(50)"),
          new Capture(
              "long bonus = world.next(9); String tag = \"t\";", "(int) bonus + tag.length()"),
          new Capture(
              "Set<Integer> met = new HashSet<>();",
              "met.add(n * 37) ? met.iterator().next() : met.size()"),
          new Capture(FUSE, "fuse.left--"),
          new Capture("BitSet lit = new BitSet();", "flip(lit, n)"),
          new Capture("", "world.next(7)"),
          new Capture("", "(count += n & 3)"));

  /** Each sets {@code job}, a {@code Job} that gives the expression. */
  private static final List<String> FORMS =
      List.of(
          "Job job = n -> %s;",
          "Job job = (Job & java.io.Serializable) n -> %s;",
          "Supplier<Job> maker = () -> n -> %s; Job job = maker.get();",
          "ToIntFunction<Integer> inner = n -> %s; Job job = inner::applyAsInt;",
          "Job job = Job.twice(n -> %s);",
          "Job inner = n -> %s; Job job = inner.plus(world.next(5));",
          "IntUnaryOperator first = n -> %s; Job job = first.andThen(m -> m + 1)::applyAsInt;",
          "Job job = new Job() { public int run(int n) { return %s; } };",
          """
          Job job = new Job() {
            [[int~long~short~float~double]] runs;
            public int run(int n) { runs++; return (int) runs + (%s); }
          };""",
          """
          class Local implements Job {
            final Deque<Integer> recent = new ArrayDeque<>(List.of(1));
            public int run(int n) { recent.add(%s); return recent.remove(); }
          }
          Job job = new Local();""",
          """
          record Delayed(Job inner, int[] waited) implements Job {
            public int run(int m) { return waited[0]++ < 2 ? 0 : inner.run(m); }
          }
          Job job = new Delayed(n -> %s, new int[1]);""",
          """
          Job job = new Phase() {
            int age;
            @Override int step(int n) { return age++ + (%s); }
          };""",
          """
          Enemy boss = new Enemy() {
            int rage;
            @Override int act(int n) { return rage++ + (%s); }
          };
          world.boss = boss;
          Job job = boss::act;""");

  private static final List<Holder> HOLDERS =
      List.of(
          new Holder("Job only = n -> 0;", "only = job;", "List.of(only)"),
          new Holder(
              "private final List<Job> jobs = new ArrayList<>();",
              "jobs.add(job); if (jobs.size() > 3) jobs.remove(world.next(3));",
              "jobs"),
          new Holder(
              "final Job[] slots = {n -> 1, n -> count++};",
              "slots[world.next(2)] = job;",
              "Arrays.asList(slots)"),
          new Holder(
              "Map<String, Job> named = new TreeMap<>();",
              "named.put(\"k\" + world.next(3), job);",
              "named.values()"),
          new Holder(
              "final Map<Integer, Job> byId = new HashMap<>();",
              "byId.put(world.next(6) * 16 + world.next(2), job);",
              "byId.values()"),
          new Holder(
              "Optional<Job> maybe = Optional.empty();",
              "maybe = Optional.of(job);",
              "maybe.stream().toList()"),
          new Holder(
              "record Entry(int due, Job job) {} final Deque<Entry> queue = new ArrayDeque<>();",
              "queue.add(new Entry(count, job)); if (queue.size() > 2) queue.remove();",
              "queue.stream().map(Entry::job).toList()"),
          new Holder(
              "final Job own = n -> count += 2; Job other = own;",
              "other = job;",
              "List.of(own, other)"));

  private static final List<String> COMPARATORS =
      List.of(
          "(a, b) -> Integer.compare(cost.get(a), cost.get(b))",
          "Comparator.comparing(cost::get)",
          "Comparator.<Integer>comparingInt(a -> cost.get(a)).reversed()",
          """
          new Comparator<Integer>() {
            public int compare(Integer a, Integer b) { return cost.get(a) - cost.get(b); }
          }""");

  private ClosureParts() {}

  static Part jobs(Dice dice) {
    Capture capture = dice.pick(CAPTURES);
    Holder holder = dice.pick(HOLDERS);
    String members =
        dice.fill(
            """
            interface Job {
              int run(int n);
              default Job plus(int more) { return n -> run(n) + more; }
              static Job twice(Job job) { return n -> job.run(job.run(n) & 63); }
            }
            abstract static class Phase implements Job {
              private final List<Integer> results = new ArrayList<>();
              abstract int step(int n);
              @Override public int run(int n) { results.add(step(n)); return results.hashCode(); }
            }
            static int flip(BitSet bits, int n) { bits.flip(n); return bits.cardinality(); }
            static class Fuse { int left = 99; }
            %s
            int count;
            %s

            long tick(World world, float dt) {
              if (world.next([[2~3~6]]) == 0) {
                %s
                %s
                %s
              }
              long sum = count;
              for (Job each : %s) sum = sum * 31 + each.run(world.next(100));
              return sum;
            }
            """,
            capture.setUp.equals(FUSE) ? "<<~Fuse spare;>>" : "",
            holder.members,
            capture.setUp,
            dice.fill(dice.pick(FORMS), capture.use),
            holder.add,
            holder.all);
    return new Part(Part.Kind.CLOSURES, true, members);
  }

  /** A search whose comparator reads a map of the state. No two costs are equal. */
  static Part search(Dice dice) {
    String members =
        dice.fill(
            """
            final Map<Integer, Integer> cost = new [[LinkedHashMap~TreeMap]]<>();
            [[final~]] Collection<Integer> open = new [[PriorityQueue~TreeSet]]<Integer>(%s);
            int nodes;

            long tick(World world, float dt) {
              for (int more = world.next(4); more > 0; more--) {
                cost.put(nodes, world.next(50) * 1000 + nodes);
                open.add(nodes++);
              }
              if (open.isEmpty()) return 0;
              Integer best = open.iterator().next();
              open.remove(best);
              return cost.remove(best);
            }
            """,
            dice.pick(COMPARATORS));
    return new Part(Part.Kind.COMPARATORS, true, members);
  }
}
