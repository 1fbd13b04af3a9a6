package dev.midtick.processor.games;

import java.util.List;
import java.util.Map;

/** A library that knows nothing of Midtick, and the parts that use it. */
final class LibrarySources {
  static final String PACKAGE = "lib";

  /** What a game adds to the scheduler, and whether that is exact without weaving. */
  private record Use(boolean isExactUnwoven, String statement) {}

  private static final List<Use> USES =
      List.of(
          new Use(true, "tasks.add(lib.Tasks.delay(world.next(5) * 0.07f));"),
          new Use(true, "tasks.add(lib.Tasks.repeat(lib.Tasks.counting(), 1 + world.next(4)));"),
          new Use(true, "tasks.add(lib.more.Extras.fading(world.next(9)));"),
          new Use(true, "Hit hit = new Hit(); hit.aim = world.take(); tasks.add(hit);"),
          new Use(
              true,
              """
              Enemy aim = world.take();
              tasks.add(new lib.Task() {
                int left = 4;
                @Override protected int act(float dt) { return left-- > 0 ? 1 + (aim.hp++ & 63) : 0; }
              });"""),
          new Use(
              true,
              """
              tasks.add(lib.Tasks.counting());
              tasks.listen(new lib.Scheduler.Listener() {
                int heard;
                @Override public int ended(lib.Task task) { return ++heard; }
              });"""),
          new Use(
              true,
              """
              int[] heard = {0};
              tasks.add(lib.Tasks.counting());
              tasks.listen(task -> ++heard[0]);"""),
          new Use(false, "int[] polls = {0}; tasks.setPoll(() -> ++polls[0]);"));

  private LibrarySources() {}

  /** Returns the declaration of each class, by name. */
  static Map<String, String> classes(Dice dice) {
    return Map.of(
        "lib.Task",
        dice.fill(
            """
            public abstract class Task {
              [[private~protected~]] [[int~long~byte~char]] steps;
              /** Returns 0 once it has ended. */
              protected abstract int act(float dt);
              final int step(float dt) { steps++; return act(dt) * (int) steps; }
            }"""),
        "lib.Tasks",
        dice.fill(
            """
            public final class Tasks {
              public static Task delay(float seconds) {
                return new Task() {
                  [[float~double]] left = seconds;
                  @Override protected int act(float dt) { return (left -= dt) > 0 ? 2 : 0; }
                };
              }
              public static Task counting() {
                int[] left = {[[2~5]]};
                class Counting extends Task {
                  @Override protected int act(float dt) { return Math.max(0, left[0]--); }
                }
                return new Counting();
              }
              public static Task repeat(Task inner, int times) { return new Repeat(inner, times); }
              [[private~]] static final class Repeat extends Task {
                private final Task inner;
                private int times;
                Repeat(Task inner, int times) { this.inner = inner; this.times = times; }
                @Override protected int act(float dt) { return times-- > 0 ? 1 + inner.step(dt) : 0; }
              }
            }"""),
        "lib.more.Extras",
        """
        public final class Extras {
          public static lib.Task fading(int from) {
            record Level(int[] value) {}
            Level level = new Level(new int[] {from});
            return new lib.Task() {
              @Override protected int act(float dt) { return Math.max(0, level.value()[0]--); }
            };
          }
        }""",
        "lib.Scheduler",
        dice.fill(
            """
            public class Scheduler {
              public interface Listener { int ended(Task task); }
              private [[static~]] class Node { Task task; Node next; int id; }

              private Node head;
              private java.util.function.IntSupplier poll = () -> 0;
              private [[final~]] [[List~Deque]]<Listener> listeners = new LinkedList<>();
              private [[final~]] java.util.function.IntSupplier ids = ids();

              private static java.util.function.IntSupplier ids() {
                [[int[] last = {0}; return () -> ++last[0];
                ~return new java.util.function.IntSupplier() {
                  int last;
                  @Override public int getAsInt() { return ++last; }
                };]]
              }
              public void add(Task task) {
                Node node = new Node();
                node.task = task;
                node.id = ids.getAsInt();
                node.next = head;
                head = node;
              }
              public void listen(Listener listener) {
                listeners.add(listener);
                if (listeners.size() > 3) listeners.remove(listeners.iterator().next());
              }
              public void setPoll(java.util.function.IntSupplier poll) { this.poll = poll; }
              public long update(float dt) {
                long sum = poll.getAsInt();
                Node node = head;
                head = null;
                for (Node next; node != null; node = next) {
                  next = node.next;
                  int result = node.task.step(dt);
                  sum = sum * 31 + result + node.id;
                  if (result != 0) {
                    node.next = head;
                    head = node;
                  } else {
                    for (Listener listener : listeners) sum += listener.ended(node.task);
                  }
                }
                return sum;
              }
            }"""));
  }

  static Part part(Dice dice) {
    Use first = dice.pick(USES);
    Use second = dice.pick(USES);
    String members =
        dice.fill(
            """
            static class Hit extends lib.Task {
              Enemy aim;
              @Override protected int act(float dt) { return (aim.left -= dt) > 0.7f ? 3 : 0; }
            }
            [[final~]] lib.Scheduler tasks = new lib.Scheduler();

            long tick(World world, float dt) {
              if (world.next(3) == 0) { %s }
              if (world.next(4) == 0) { %s }
              return tasks.update(dt);
            }
            """,
            first.statement, second.statement);
    return new Part(Part.Kind.JAR, !first.isExactUnwoven || !second.isExactUnwoven, members);
  }
}
