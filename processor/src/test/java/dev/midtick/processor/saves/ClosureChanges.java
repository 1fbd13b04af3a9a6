package dev.midtick.processor.saves;

import dev.midtick.processor.saves.TwoVersions.Change;
import java.util.List;

/** The ways in which a woven game's closures change between two versions. */
final class ClosureChanges {
  private static final String GONE =
      "refused.*World.job: the file has the lambda or anonymous class World\\$\\S+, which the game"
          + " does not have in that form. Put it back as it was.*";
  private static final String NEW_CODE =
      " \\| The code of World\\S+ has changed, and the new code runs.";
  private static final String SAME = " \\| ";

  private static final String HEAL = "() -> a.hp += 5";
  private static final String HARM = "() -> a.hp -= 5";

  static final List<Change> ALL =
      List.of(
          edit("lambda added before", job(HEAL), spare("() -> b.power") + job(HEAL), "15" + SAME),
          edit(
              "anonymous class added before",
              job(anonymous(HEAL)),
              spare(anonymous("() -> b.power")) + job(anonymous(HEAL)),
              "15" + SAME),
          edit("look-alike added before", job(HEAL), spare(HARM) + job(HEAL), "15" + SAME),
          edit("look-alike removed", spare(HARM) + job(HEAL), job(HEAL), "15" + SAME),
          swap("look-alikes swapped", HEAL, HARM, "15"),
          swap("anonymous look-alikes swapped", anonymous(HEAL), anonymous(HARM), "15"),
          swap("swapped, with other numbers", HEAL, "() -> a.hp += 6", "15"),
          swap("swapped, with other texts", "() -> \"ab\".length()", "() -> \"abc\".length()", "2"),
          swap(
              "swapped, with other conditions",
              "() -> a.hp > 0 ? 1 : 2",
              "() -> a.hp < 0 ? 1 : 2",
              "1"),
          swap(
              "swapped, with other lambdas inside",
              "() -> { IntSupplier inner = " + HEAL + "; return inner.getAsInt(); }",
              "() -> { IntSupplier inner = " + HARM + "; return inner.getAsInt(); }",
              "15"),
          edit(
              "swapped, so that the compiler numbers their cases anew",
              job(ifIn("NEW")) + spare(ifIn("BLOCKED")),
              spare(ifIn("BLOCKED")) + job(ifIn("NEW")),
              GONE),
          swap(
              "swapped, with classes of one name in two packages",
              "() -> ((Object) new java.util.Date(0)).getClass().getName().length()",
              "() -> ((Object) new java.sql.Date(0)).getClass().getName().length()",
              "14"),
          edit("look-alike left in its place", job(HEAL) + spare(HARM), job(HARM), GONE),
          edit(
              "look-alike tuned",
              job(HEAL) + spare(HARM),
              job("() -> a.hp += 6") + spare(HARM),
              GONE),
          edit("number tuned", job(HEAL), job("() -> a.hp += 6"), "16" + NEW_CODE),
          edit("operator changed", job(HEAL), job(HARM), "5" + NEW_CODE),
          edit("tuned, with no captures", job("() -> 1"), job("() -> 2"), "2" + NEW_CODE),
          edit("other field used", job(HEAL), job("() -> a.power += 5"), GONE),
          edit("capture added", job(HEAL), job("() -> a.hp += n"), GONE),
          edit("capture removed", job("() -> a.hp += n"), job(HEAL), GONE),
          edit(
              "capture of another type",
              job("() -> a.hp += n"),
              job("() -> a.hp += (int) x"),
              GONE),
          edit(
              "two captures of one type used in another order",
              job("() -> a.hp -= b.power"),
              job("() -> { int power = b.power; return a.hp -= power; }"),
              GONE),
          edit(
              "two captures of one type, and a number tuned",
              job("() -> a.hp -= 2 * b.power"),
              job("() -> a.hp -= 3 * b.power"),
              "4" + NEW_CODE),
          edit(
              "captured variable of an anonymous class replaced",
              job(anonymous(HEAL)),
              job(anonymous("() -> b.hp += 5")),
              GONE),
          edit("gone", job(HEAL), "", GONE),
          edit("gone, with no captures", job("() -> 1"), "", GONE),
          edit(
              "combined with another comparator",
              job("Comparator.comparing(Foe::power).reversed()::hashCode"),
              job("Comparator.comparing(Foe::power)::hashCode"),
              "refused.*World.job.Comparator: the file has the lambda .*reversed.*Put it back.*"),
          new Change(
              "method renamed",
              members("make", job(HEAL)),
              "make(new Foe(10, 1), new Foe(20, 2), 3, 4);",
              members("spawn", job(HEAL)),
              "job.getAsInt()",
              "",
              "15" + SAME),
          new Change(
              "class around it renamed",
              "static class Gun { static IntSupplier load(int n) { return () -> n; } } IntSupplier job;",
              "job = Gun.load(6);",
              "static class Bow { static IntSupplier load(int n) { return () -> n; } } IntSupplier job;",
              "job.getAsInt()",
              "",
              "6" + SAME),
          new Change(
              "constants with the same code swapped",
              "interface Is { Runnable IDLE = () -> {}; Runnable DEAD = () -> {}; } Runnable is;",
              "is = Is.IDLE;",
              "interface Is { Runnable DEAD = () -> {}; Runnable IDLE = () -> {}; } Runnable is;",
              "(is == Is.IDLE)",
              "",
              "true" + SAME),
          edit(
              "field of a local class renamed",
              "class Fuse implements IntSupplier { int left = n; public int getAsInt() { return left; } }"
                  + job("new Fuse()"),
              "class Fuse implements IntSupplier { @Formerly(\"left\") int time; public int getAsInt() { return time; } }"
                  + job("new Fuse()"),
              "3" + NEW_CODE),
          edit(
              "field of an anonymous class narrowed",
              job("new IntSupplier() { int left = 300; public int getAsInt() { return left; } }"),
              job("new IntSupplier() { byte left = 30; public int getAsInt() { return left; } }"),
              "refused.*World.job.left: .*300.*"));

  private ClosureChanges() {}

  private static String job(String closure) {
    return "job = " + closure + ";\n";
  }

  private static String spare(String closure) {
    return "spare.add(" + closure + ");\n";
  }

  private static String anonymous(String lambda) {
    return "new IntSupplier() { public int getAsInt() { return " + lambda.substring(6) + "; } }";
  }

  private static String ifIn(String state) {
    return "() -> switch (Thread.State.NEW) { case " + state + " -> a.hp; default -> 0; }";
  }

  private static Change swap(String name, String saved, String other, String shown) {
    return edit(name, job(saved) + spare(other), spare(other) + job(saved), shown + SAME);
  }

  private static Change edit(String name, String before, String after, String expected) {
    return new Change(
        name,
        members("make", before),
        "make(new Foe(10, 1), new Foe(20, 2), 3, 4);",
        members("make", after),
        "job.getAsInt()",
        "",
        expected);
  }

  private static String members(String method, String body) {
    return """
        static class Foe {
          int hp, power;
          Foe(int hp, int power) { this.hp = hp; this.power = power; }
          int power() { return power; }
        }
        Foe boss;
        IntSupplier job;
        void %s(Foe a, Foe b, int n, float x) {
          List<IntSupplier> spare = new ArrayList<>();
          %s
        }"""
        .formatted(method, body);
  }
}
