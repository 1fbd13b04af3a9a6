package dev.midtick.processor.saves;

import dev.midtick.processor.saves.TwoVersions.Change;
import java.util.List;
import java.util.regex.Pattern;

/** The closures that a woven game may hold. Each is read by classes in which none has run yet. */
final class ClosureForms {
  private static final String DOUBLED =
      """
      PriorityQueue<Integer> queue;
      void make() {
        Comparator<Integer> order = Integer::compare;
        for (int i = 0; i < 60; i++) order = order.thenComparing(order);
        queue = new PriorityQueue<>(order);
        queue.addAll(List.of(1, 2));
      }""";

  static final List<Change> ALL =
      List.of(
          same(
              "captures of every primitive",
              """
              Supplier<String> text;
              void make(boolean z, char c, byte b, short s, int i, long j, float f, double d) {
                text = () -> "" + z + c + b + s + i + j + Float.floatToRawIntBits(f) + d;
              }""",
              "make(true, 'c', (byte) -1, (short) -2, -3, 1L << 40, Float.intBitsToFloat(0x7fc00001), .5);",
              "text.get()",
              "truec-1-2-3109951162777621432893450.5"),
          same(
              "lambda in a cycle with its holder",
              "int hp; final IntSupplier heal = () -> ++hp; IntSupplier again = heal;",
              "heal.getAsInt();",
              "heal.getAsInt() + \" \" + hp + (again == heal)",
              "2 2true"),
          same(
              "object that only lambdas hold",
              """
              static class Foe { int hp; } Foe none; IntSupplier hit, look;
              void make() { Foe foe = new Foe(); hit = () -> --foe.hp; look = () -> foe.hp; }""",
              "make(); hit.getAsInt();",
              "hit.getAsInt() + \" \" + look.getAsInt()",
              "-2 -2"),
          same(
              "lambda and method reference that capture nothing",
              """
              final List<IntUnaryOperator> steps = new ArrayList<>();
              static IntUnaryOperator twice() { return n -> n * 2; }
              static IntUnaryOperator size() { return Math::abs; }""",
              "steps.add(twice()); steps.add(size());",
              "steps.get(0).applyAsInt(4) + \" \" + steps.remove(size()) + steps.remove(twice())",
              "8 truetrue"),
          same(
              "two objects of an anonymous class with no state",
              """
              final Set<Runnable> all = new LinkedHashSet<>(); Runnable first;
              static Runnable make() { return new Runnable() { public void run() {} }; }""",
              "all.add(first = make()); all.add(make());",
              "all.size() + \" \" + all.remove(first)",
              "2 true"),
          same(
              "anonymous constant of a class that is not state",
              """
              interface Moves { Runnable IDLE = new Runnable() { public void run() {} }; }
              enum Key { UP(new Runnable() { public void run() {} });
                final Runnable action; Key(Runnable action) { this.action = action; } }
              Runnable move, pressed;""",
              "move = Moves.IDLE; pressed = Key.UP.action;",
              "(move == Moves.IDLE) + \" \" + (pressed == Key.UP.action)",
              "true true"),
          same(
              "anonymous class, local class and local record",
              """
              final List<IntSupplier> all = new ArrayList<>();
              void make(int step) {
                all.add(new IntSupplier() { short n; public int getAsInt() { return n += (short) step; } });
                class Count implements IntSupplier { final int[] n = {5}; public int getAsInt() { return n[0]++; } }
                class More extends Count { int more; public int getAsInt() { return super.getAsInt() + more++; } }
                record Fixed(int getAsInt) implements IntSupplier {}
                all.add(new More()); all.add(new Fixed(step));
              }""",
              "make(3); all.forEach(IntSupplier::getAsInt);",
              "all.stream().map(IntSupplier::getAsInt).toList()",
              "[6, 7, 3]"),
          same(
              "anonymous subclass of a state class with final fields",
              """
              static class V { float x; }
              static class Foe {
                static final List<String> NONE = new ArrayList<>();
                final int id; final String name; final V at = new V(); final List<String> bag;
                Foe(int id, String name) { this.id = id; this.name = name; bag = NONE; }
                String act() { return name + id + at.x + (bag == NONE); }
              }
              Foe foe;
              void make(int id) { foe = new Foe(id, "orc") { int rage; String act() { return super.act() + rage++; } }; }""",
              "make(7); foe.at.x = 2; foe.act();",
              "foe.act()",
              "orc72.0true1"),
          same(
              "combined comparators that hold no state",
              """
              record P(String name, int hp) {}
              final TreeSet<P> byName = new TreeSet<>(Comparator.comparing(P::name).thenComparing(P::hp).reversed());
              PriorityQueue<P> queue;
              void make() { queue = new PriorityQueue<>(Comparator.nullsFirst(Comparator.comparingInt(P::hp))); }""",
              "make(); byName.add(new P(\"a\", 1)); queue.add(new P(\"a\", 5));",
              """
              byName.addAll(List.of(new P("b", 0), new P("a", 2))) + "" + byName.stream().map(P::hp).toList()
                + queue.add(new P("z", 4)) + queue.peek().hp""",
              "true[0, 2, 1]true4"),
          same(
              "comparator that reads the state",
              """
              final Map<String, Integer> cost = new LinkedHashMap<>();
              final TreeMap<String, Integer> open =
                  new TreeMap<>(Comparator.<String>comparingInt(cost::get).thenComparing(Comparator.naturalOrder()));""",
              "cost.put(\"a\", 9); cost.put(\"b\", 1); cost.put(\"c\", 5); open.put(\"a\", 0); open.put(\"b\", 0);",
              "open.put(\"c\", 0) + \"\" + open.keySet()",
              "null[b, c, a]"),
          same(
              "closures in final fields of saved statics",
              """
              static class Board {
                int heard;
                final Runnable idle = new Runnable() { public void run() {} };
                final IntSupplier hear = () -> ++heard;
              }
              @GameState static final Board BOARD = new Board();
              @GameState static final TreeSet<String> NAMES = new TreeSet<>(Comparator.comparing(String::length));
              Runnable held;""",
              "held = BOARD.idle; BOARD.hear.getAsInt(); NAMES.add(\"ccc\"); NAMES.add(\"z\");",
              "BOARD.hear.getAsInt() + \" \" + (held == BOARD.idle) + NAMES",
              "2 true[z, ccc]"),
          same(
              "anonymous pools, with and without arguments",
              """
              static class Shot { int n; }
              com.badlogic.gdx.utils.Pool<Shot> plain = new com.badlogic.gdx.utils.Pool<>() {
                protected Shot newObject() { return new Shot(); } };
              final com.badlogic.gdx.utils.Pool<Shot> small = new com.badlogic.gdx.utils.Pool<>(2, 3) {
                protected Shot newObject() { return new Shot(); } };""",
              "Shot shot = new Shot(); shot.n = 4; plain.free(shot); small.free(new Shot());",
              "plain.obtain().n + \" \" + small.getFree() + small.max",
              "4 13"),
          refused(
              "anonymous pool that nothing could make again",
              """
              com.badlogic.gdx.utils.Pool<String> pool;
              void make() { pool = new com.badlogic.gdx.utils.Pool<>(2, 3) { protected String newObject() { return ""; } }; }""",
              "World.pool .* passes arguments to a library's.*bypassConstructors.*"),
          same(
              "anonymous actor with an anonymous action and a lambda",
              """
              com.badlogic.gdx.scenes.scene2d.Actor actor; int rung;
              void make() {
                actor = new com.badlogic.gdx.scenes.scene2d.Actor() { int age; public String toString() { return "" + age++; } };
                var ring = new com.badlogic.gdx.scenes.scene2d.actions.RunnableAction();
                ring.setRunnable(() -> rung++);
                actor.addAction(new com.badlogic.gdx.scenes.scene2d.actions.SequenceAction(
                    new com.badlogic.gdx.scenes.scene2d.Action() { int left = 2; public boolean act(float dt) { return --left == 0; } },
                    ring));
              }
              int acted() { actor.act(1); return rung; }""",
              "make(); actor.setX(3); acted(); actor.toString();",
              "actor + \" \" + actor.getX() + acted() + acted()",
              "1 3.001"),
          refused(
              "captured object that is shared and has no name",
              "Runnable job; void make() { Thread screen = Thread.currentThread(); job = () -> screen.getName(); }",
              "World.job.Thread .* is shared.*shared\\(name, object\\).*"),
          refused(
              "capturing lambda in a shared field",
              "@Shared Runnable job; void make() { int[] n = {0}; job = () -> n[0]++; }",
              "World.job .* closure that is shared.*shared\\(name, object\\).*"),
          same(
              "enum and array that no field declares",
              """
              enum Side { LEFT, RIGHT } Supplier<String> text;
              void make(Side side) {
                IntFunction<?>[] self = new IntFunction<?>[1];
                self[0] = n -> n == 0 ? side : "+" + self[0].apply(n - 1);
                text = () -> "" + self[0].apply(2);
              }""",
              "make(Side.RIGHT);",
              "text.get()",
              "++RIGHT"),
          new Change(
              "comparator that would take exponential time",
              DOUBLED,
              "make();",
              DOUBLED,
              "queue",
              "",
              "refused: World.queue: .* would take too long.*"),
          same(
              "combined functions",
              """
              int bonus; Function<Integer, Integer> rule; Predicate<String> test; Comparator<String> order;
              void make() {
                rule = Function.<Integer>identity().andThen(n -> n + bonus).compose(Math::abs);
                test = Predicate.<String>isEqual("a").or(String::isEmpty).negate();
                order = Comparator.nullsFirst(Comparator.comparing(String::length)).thenComparing(String::trim);
              }""",
              "make(); bonus = 2;",
              "rule.apply(-3) + \" \" + test.test(\"a\") + test.test(\"b\") + order.compare(null, null)",
              "5 falsetrue0"));

  private ClosureForms() {}

  private static Change refused(String name, String members, String refusal) {
    return new Change(
        name, members, "make();", members, "0", "", "Midtick cannot write " + refusal);
  }

  private static Change same(String name, String members, String play, String show, String shown) {
    return new Change(name, members, play, members, show, "", Pattern.quote(shown + " | "));
  }
}
