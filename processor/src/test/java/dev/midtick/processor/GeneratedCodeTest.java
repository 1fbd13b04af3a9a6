package dev.midtick.processor;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.processor.NamesTest.roundTrip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Generated code as a user meets it in a debugger: its handles, its lines and its variables. */
class GeneratedCodeTest {
  private static final Path SAMPLE_GAME =
      Path.of("../sample-game/src/main/java/dev/midtick/sample/game");

  @Test
  void sampleGameHasOneHandleAFieldShortLinesAndItsOwnNames() throws Exception {
    List<String> sources = new ArrayList<>();
    try (Stream<Path> files = Files.list(SAMPLE_GAME)) {
      for (Path file : files.filter(path -> !path.endsWith("package-info.java")).toList()) {
        sources.add(Files.readString(file).replaceAll("(?s)/\\*.*?\\*/", ""));
      }
    }
    GeneratedCode code = new GeneratedCode(Fixture.of(sources.toArray(String[]::new)));

    List<String> handles = code.handles();
    assertThat(handles).containsAtLeast("Body.x", "Body.heading", "Bullet.flying");
    assertThat(handles).containsNoDuplicates();
    assertThat(code.linesOf120ColumnsOrMore()).isEmpty();
    assertThat(code.variables()).containsAtLeast("player", "bullet", "bulletPool", "score");
  }

  @Test
  void inheritedFieldsAndVectorsShareHandlesAcrossPackages() throws Exception {
    Fixture fixture =
        Fixture.of(
            "package a; @GameState public class World { Body one = new b.Ship(), two = new c.Rock(), three = new Body(); "
                + roundTrip("World", "w.one.hit(); w.two.hit(); w.three.pos.move();")
                + "}",
            "package a; public abstract class Thing { private int age; public void hit() { age++; } }",
            "package a; public class Body extends Thing { @Interpolate public final Vec pos = new Vec(); private long id; }",
            "package a; public final class Vec { private float x, y; void move() { x++; } }",
            "package b; public class Ship extends a.Body { @Interpolate a.Vec aim = new a.Vec(); private int age; }",
            "package c; public class Rock extends a.Body {}");

    assertThat(new GeneratedCode(fixture).handles())
        .containsExactly("Thing.age", "Body.id", "Vec.x", "Vec.y", "Ship.age");
    assertThat(fixture.run("a.World")).isEqualTo("[one.super.age, three.pos.x, two.age]");
  }

  @Test
  void libraryClassOfARootInTheUnnamedPackageSharesHandlesWithANamedOne(@TempDir Path jar)
      throws Exception {
    Fixture fixture =
        Fixture.of(
                "@GameState(include = lib.Base.class) class World { lib.Base one = new lib.Base(); p.Sub two = new p.Sub(); "
                    + roundTrip("World", "w.one.hit(); w.two.hit();")
                    + "}",
                "package p; public class Sub extends lib.Base {}")
            .withLibrary(
                jar,
                Fixture.of(
                    "package lib; public class Base { private int n; public void hit() { n++; } }"));

    assertThat(new GeneratedCode(fixture).handles()).containsExactly("Base.n");
    assertThat(fixture.run("World")).isEqualTo("[one.n, two.n]");
  }

  @Test
  void thousandsOfInheritedHandlesFitTheirInitializers() throws Exception {
    String fields =
        IntStream.range(0, 4_200).mapToObj(i -> "f" + i).collect(Collectors.joining(", "));
    Fixture fixture =
        Fixture.of(
            "package p; @GameState class World extends Base {"
                + roundTrip("World", "w.hit();")
                + "}",
            "package p; abstract class Base { private int "
                + fields
                + "; void hit() { f4199++; } }");

    assertThat(fixture.run("p.World")).isEqualTo("[f4199]");
  }

  @Test
  void variablesAreNamedAfterClassesAndFields() throws IOException {
    GeneratedCode code =
        new GeneratedCode(
            Fixture.of(
                "package p; @GameState class NPCBrain { int health; @Interpolate final Vec pos = new Vec(); }",
                "package p; final class Vec { float x; }"));

    assertThat(code.variables()).containsAtLeast("npcBrain", "pos", "fromPos", "toPos", "outPos");
    assertThat(code.text()).contains("npcBrain.health = in.ints[row];");
    assertThat(code.text()).contains("outPos.x = Lerp.linear(fromPos.x, toPos.x, alpha);");
  }

  @Test
  void longNamesKeepLinesShort() throws IOException {
    for (String tail : List.of("x".repeat(30), "x".repeat(85), "ö".repeat(14))) {
      Fixture fixture =
          Fixture.of(
              Stream.of(
                      "package p; @GameState(include = q_.Far_.class) class World_ { @Interpolate(snapAbove = 1e-40f) private float a_, a_2;"
                          + " @Interpolate Spot_ spot_ = new Spot_(0, 0); @Interpolate private Vec_ vec_ = new Vec_(); String name_ = \"\";"
                          + " @Interpolate float[] path_ = {0}; private final Hidden_ hidden_ = new Hidden_(); Object far_ = new q_.Far_();"
                          + " private static class Hidden_ { final double k_ = Math.abs(1.0); List<Vec_> all_; }"
                          + roundTrip(
                              "World_", "w.a_2 = 1; w.spot_ = new Spot_(1, 0); w.vec_.x_ = 2;")
                          + "}",
                      "package p; record Spot_(float x_, double y_) {}",
                      "package p; final class Vec_ { float x_; }",
                      "package q_; public class Far_ { private boolean on_; }")
                  .map(
                      source ->
                          source.replace("q_", "q" + "x".repeat(tail.length())).replace("_", tail))
                  .toArray(String[]::new));

      assertThat(new GeneratedCode(fixture).linesOf120ColumnsOrMore()).isEmpty();
      assertThat(fixture.run("p.World" + tail))
          .isEqualTo("[a_2, spot_.x_, vec_.x_]".replace("_", tail));
    }
  }

  @Test
  void nameLongerThanALineStandsAloneOnIt() throws IOException {
    String name = "n".repeat(700);
    String fields =
        IntStream.range(0, 110).mapToObj(i -> name + i).collect(Collectors.joining(", "));
    Fixture fixture =
        Fixture.of(
            "package p; @GameState class World { int %s;".formatted(fields)
                + roundTrip("World", "w.%s7 = 1;".formatted(name))
                + "}");

    List<String> longLines = new GeneratedCode(fixture).linesOf120ColumnsOrMore();
    assertThat(longLines).isNotEmpty();
    longLines.forEach(line -> assertThat(line).matches("n+\\d+"));
    assertThat(fixture.run("p.World")).isEqualTo("[" + name + "7]");
  }
}
