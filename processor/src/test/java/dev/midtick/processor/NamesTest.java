package dev.midtick.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Names that could confuse generated code. Each fixture copies, changes and restores its state. */
class NamesTest {
  /**
   * Returns a {@code run()} that gives the paths which {@code change} alters, if a restore undoes
   * it.
   */
  static String roundTrip(String root, String change) {
    return """
        static java.lang.String run() {
          %1$s w = new %1$s();
          %2$sOps ops = new %2$sOps();
          %1$s before = ops.copy(w);
          Snapshot<%1$s> snapshot = ops.newSnapshot();
          snapshot.capture(w);
          %3$s
          java.lang.String changed = ops.diff(before, ops.copy(w)).stream().map(Difference::path).sorted().toList().toString();
          ops.lerp(before, w, 0.5f, ops.copy(w));
          snapshot.restore();
          return changed + (ops.diff(before, w).isEmpty() ? "" : " not restored");
        }
        """
        .formatted(root, root.replace('.', '_'), change);
  }

  @Test
  void sameSimpleNameInTwoPackages() {
    String result =
        Fixture.of(
                "package a; @GameState public class World { a.Unit one = new a.Unit(); b.Unit two = new b.Unit(); b.World other = new b.World();"
                    + roundTrip("World", "w.one.x = 1; w.two.set(2); w.other.unit.set(3);")
                    + "}",
                "package a; public class Unit { @Interpolate float x; }",
                "package b; public class Unit { @Interpolate private double y; public void set(int v) { y = v; } }",
                "package b; @GameState public class World { public Unit unit = new Unit(); }")
            .run("a.World");

    assertThat(result).isEqualTo("[one.x, other.unit.y, two.y]");
  }

  @Test
  void userClassesNamedLikeThoseThatGeneratedCodeUses() {
    for (String header : List.of("package p; ", "")) {
      List<String> names =
          List.of(
              "Object",
              "List",
              "Lerp",
              "Field",
              "ClassAccessor",
              "Buffers",
              "Handles",
              "VarHandle",
              "LOOKUP",
              "World_Fields",
              "X",
              "Kind",
              "Set",
              "String",
              "Override",
              "SuppressWarnings",
              "Catalog",
              "Blend",
              "Throwable",
              "Arrays");
      List<String> files = new ArrayList<>();
      StringBuilder fields = new StringBuilder();
      for (String name : names) {
        files.add(
            header
                + "class "
                + name
                + " { @Interpolate private float x; final int id = Integer.parseInt(\"1\"); void move() { x++; } }");
        fields.append("%1$s my%1$s = new %1$s(); ".formatted(name));
      }
      files.add(
          header
              + "@GameState class World { "
              + fields
              + roundTrip("World", "w.myObject.move(); w.myLerp.move();")
              + "}");

      assertThat(
              Fixture.of(files.toArray(String[]::new)).run(header.isEmpty() ? "World" : "p.World"))
          .isEqualTo("[myLerp.x, myObject.x]");
    }
  }

  @Test
  void reachingNoneOfTheClassesThatShadowJavaLangStillCompiles() {
    String result =
        Fixture.of(
                "package p; class Object {}",
                "package p; class Override {}",
                "package p; class String {}",
                "package p; @GameState class World { final int id = Integer.parseInt(\"1\"); int x; "
                    + roundTrip("World", "w.x = 1;")
                    + "}")
            .run("p.World");

    assertThat(result).isEqualTo("[x]");
  }

  @Test
  void fieldsNamedLikePackagesAndGeneratedVariables() {
    String result =
        Fixture.of(
                "package p; @GameState class World { @Interpolate Lerp dev = new Lerp(), o = new Lerp(), row = new Lerp(), from = new Lerp(), p = new Lerp();"
                    + " @Interpolate private float alpha, out, in, objects, count, links, oPart, i; private Lerp X = new Lerp(), x = new Lerp();"
                    + roundTrip("World", "w.dev.java = 1; w.alpha = 2; w.X.to = 3;")
                    + "}",
                "package p; class Lerp { float java, to; }")
            .run("p.World");

    assertThat(result).isEqualTo("[X.to, alpha, dev.java]");
  }

  @Test
  void classesNamedLikePackagesAndGeneratedVariables() throws IOException {
    List<String> names =
        List.of("dev", "out", "row", "objects", "in", "links", "count", "from", "alpha", "catalog");
    List<String> files = new ArrayList<>();
    StringBuilder fields = new StringBuilder();
    for (String name : names) {
      files.add(
          ("package dev.game; class %1$s { static final int[] TABLE = {1}; String text;"
                  + " @Interpolate(using = %1$s.class) float x; private %1$s %1$s;"
                  + " static float lerp(float a, float b, float t) { return b; } }")
              .formatted(name));
      fields.append("%1$s %1$s = new %1$s(); ".formatted(name));
    }
    files.add("package dev.other; public class Far { private int n; public void hit() { n++; } }");
    files.add(
        "package dev.game; import dev.other.Far; @GameState class World { Far far = new Far(); "
            + fields
            + roundTrip("World", "w.dev.x = 1; w.out.text = \"a\"; w.row.x = 2; w.far.hit();")
            + "}");
    Fixture fixture = Fixture.of(files.toArray(String[]::new));

    assertThat(fixture.run("dev.game.World")).isEqualTo("[dev.x, far.n, out.text, row.x]");
    assertThat(new GeneratedCode(fixture).variables()).containsAtLeast("out2", "row2", "objects2");
  }

  @Test
  void classesWhoseVariablesWouldBeKeywordsOrTaken() {
    List<String> files = new ArrayList<>();
    StringBuilder fields = new StringBuilder();
    for (String name : List.of("Switch", "Int", "Null", "Yield", "Row", "Out", "Stale", "位置")) {
      files.add(
          "package p; class %s { String s; @Interpolate Vec row = new Vec(), Row = new Vec(); private float 位置; }"
              .formatted(name));
      fields.append("%1$s my%1$s = new %1$s(); ".formatted(name));
    }
    files.add("package p; final class Vec { float x; }");
    files.add(
        "package p; @GameState class World { "
            + fields
            + roundTrip("World", "w.mySwitch.s = \"a\"; w.myRow.row.x = 1; w.my位置.Row.x = 2;")
            + "}");

    assertThat(Fixture.of(files.toArray(String[]::new)).run("p.World"))
        .isEqualTo("[myRow.row.x, mySwitch.s, my位置.Row.x]");
  }

  @Test
  void variableDoesNotHideAPackageThatMustBeSpelledOut() {
    String result =
        Fixture.of(
                "package game; @GameState class World { Game one = new Game(); "
                    + roundTrip("World", "w.one.x = 1;")
                    + "}",
                "package game; class Game extends Lerp { @Interpolate(using = Lerp.class) float x; }",
                "package game; class Lerp { static final int[] TABLE = {1}; static float lerp(float a, float b, float t) { return b; } }")
            .run("game.World");

    assertThat(result).isEqualTo("[one.x]");
  }

  @Test
  void subclassInTheDefaultPackage() {
    String world = "package p; @GameState public class World { public Thing thing; }";
    String thing =
        "package p; public class Thing { private int age; public void hit() { age++; } }";
    String rat =
        """
        %s class Rat extends p.Thing {
          int tail;
          static String run() {
            p.World w = new p.World();
            Rat rat = new Rat();
            w.thing = rat;
            p.WorldOps ops = new p.WorldOps();
            p.World before = ops.copy(w);
            rat.tail++;
            rat.hit();
            return ops.diff(before, w).stream().map(Difference::path).sorted().toList().toString();
          }
        }
        """;

    for (String annotation : List.of("", "@GameState")) {
      assertThat(Fixture.of(world, thing, rat.formatted(annotation)).run("Rat"))
          .isEqualTo("[thing.age, thing.tail]");
    }
  }

  @Test
  void defaultPackageWithPrivateNestedInnerAndAuxiliaryClasses() {
    String result =
        Fixture.of(
                """
                class Game {
                  @GameState static class World {
                    private static class Hidden { @Interpolate private float x; private Hidden() {} }
                    private record Spot(float x, float y) {}
                    private record Pair(Hidden hidden, Spot spot) {}
                    private class Inner { int n; int sum() { return n + base; } }
                    int base;
                    private Hidden hidden = new Hidden();
                    @Interpolate private Spot spot = new Spot(0, 0);
                    private Pair pair = new Pair(new Hidden(), spot);
                    List<Inner> inners = new ArrayList<>();
                    Helper helper = new Helper();
                  }
                """
                    + roundTrip(
                        "Game.World",
                        "w.hidden.x = 1; w.spot = new World.Spot(2, 0); w.pair.hidden().x = 4; w.inners.add(w.new Inner()); w.helper.n = 1;")
                    + "} class Helper { int n; }")
            .run("Game");

    assertThat(result).isEqualTo("[helper.n, hidden.x, inners, pair.hidden.x, spot.x]");
  }

  @Test
  void oddNamesGiveTheSameAsciiBytesInATurkishLocale() throws IOException {
    Fixture fixture =
        Fixture.of(
            "package p; @GameState class W$rld { @Interpolate private float $L, größe, ID; Işık $T = new Işık(); static class Işık { private int İi$; }"
                + roundTrip("W$rld", "w.$L = 1; w.größe = 2; w.$T.İi$ = 3;")
                + "}");
    Map<String, String> usual = Fixture.generatedSources(fixture.compile());
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-TR"));
    try {
      assertThat(Fixture.generatedSources(fixture.compile())).isEqualTo(usual);
      assertThat(fixture.run("p.W$rld")).isEqualTo("[$L, $T.İi$, größe]");
    } finally {
      Locale.setDefault(before);
    }
    assertThat(String.join("", usual.values())).matches("\\p{ASCII}+");
  }

  @Test
  void orderOfFilesAndFieldsDoesNotChangeTheOutput() throws IOException {
    String world = "package p; @GameState class World { List<Base> all; }";
    Fixture one =
        Fixture.of(
            world,
            "package p; class Base { int a; float b; }",
            "package p; class X extends Base {}",
            "package p; class Y extends Base {}");
    Fixture other =
        Fixture.of(
            "package p; class Y extends Base {}",
            "package p; class X extends Base {}",
            "package p; class Base { float b; int a; }",
            world);

    assertThat(Fixture.generatedSources(one.compile()))
        .isEqualTo(Fixture.generatedSources(other.compile()));
  }
}
