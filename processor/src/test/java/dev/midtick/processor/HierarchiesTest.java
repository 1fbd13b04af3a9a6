package dev.midtick.processor;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.processor.NamesTest.roundTrip;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Inheritance, generics and libraries. */
class HierarchiesTest {
  @Test
  void parentAndChildDeclareTheSameFieldName() {
    String result =
        Fixture.of(
                "package p; @GameState class World { Child child = new Child();"
                    + roundTrip(
                        "World",
                        "w.child.x = 1; ((Parent) w.child).x = 2; ((Parent) w.child).cache = 3; w.child.bump();")
                    + "}",
                "package p; class Parent { float x; int cache; private int secret; void bump() { secret++; } }",
                "package p; class Child extends Parent { int x; static int cache; private int secret; }")
            .run("p.World");

    assertThat(result).isEqualTo("[child.cache, child.super.secret, child.super.x, child.x]");
  }

  @Test
  void typeVariablesAreTreatedAsTheirBoundTypes() {
    String result =
        Fixture.of(
                "package p; @GameState class World { Leaf leaf = new Leaf(); Pool<Vec> vecs = new Pool<>(); Pool<Counter> counters = new Pool<>(); Handle<Thread> handle = new Handle<>();"
                    + " World() { leaf.value = new Vec(); vecs.free.add(new Vec()); counters.free.add(new Counter()); counters.last = counters.free.get(0); }"
                    + roundTrip(
                        "World",
                        "w.leaf.value.x = 1; w.vecs.free.get(0).x = 2; w.counters.last.n = 3;")
                    + "}",
                "package p; class Grand<T> { @Interpolate T value; }",
                "package p; class Middle extends Grand<Vec> {}",
                "package p; class Leaf extends Middle {}",
                "package p; class Pool<T> { final List<T> free = new ArrayList<>(); T last; }",
                "package p; class Handle<T> { int id; }",
                "package p; class Vec { float x; }",
                "package p; class Counter { int n; }")
            .run("p.World");

    assertThat(result).isEqualTo("[counters.last.n, leaf.value.x, vecs.free[0].x]");
  }

  @Test
  void genericRootsRecordsAndRecursiveBounds() {
    String result =
        Fixture.of(
                """
                package p;
                @GameState class Board<P extends Piece<P>> {
                  P piece;
                  Pair<P, String> pair;
                  class Cursor { P at; int moves() { return piece.n; } }
                  Cursor cursor = new Cursor();
                  static Object run() {
                    Board<Pawn> board = new Board<>();
                    board.piece = new Pawn();
                    board.piece.next = board.piece;
                    board.pair = new Pair<>(board.piece, "a");
                    Board<Pawn> copy = new BoardOps<Pawn>().copy(board);
                    copy.piece.n = 7;
                    return List.of(copy.piece.next == copy.piece, copy.pair.first() == copy.piece, copy.cursor.moves(), board.piece.n);
                  }
                }
                """,
                "package p; class Piece<S extends Piece<S>> { S next; int n; }",
                "package p; class Pawn extends Piece<Pawn> {}",
                "package p; record Pair<A, B>(A first, B second) {}")
            .run("p.Board");

    assertThat(result).isEqualTo("[true, true, 7, 0]");
  }

  @Test
  void sealedCasesWithoutFieldsAndTypeUseAnnotations() {
    String result =
        Fixture.of(
                """
                package p;
                @GameState class World {
                  @java.lang.annotation.Target(java.lang.annotation.ElementType.TYPE_USE) @interface Maybe {}
                  sealed interface Mood { record Calm() implements Mood {} record Angry(int level) implements Mood {} }
                  sealed interface Plan { final class Wait implements Plan {} final class Go implements Plan { int steps; } }
                  @Maybe Mood mood = new Mood.Calm();
                  @Maybe List<@Maybe Plan> plans = new ArrayList<>(List.of(new Plan.Wait()));
                  @Interpolate @Maybe float @Maybe [] path = {0};
                """
                    + roundTrip(
                        "World",
                        "w.mood = new Mood.Angry(1); w.plans.set(0, new Plan.Go()); w.path[0] = 1;")
                    + "}")
            .withOptions("-Xlint:-processing")
            .run("p.World");

    assertThat(result).isEqualTo("[mood, path[0], plans[0]]");
  }

  private static final String BASE =
      "package lib; public abstract class Base { private int secret; protected float guarded; long near; private final Part part = new Part();"
          + " public void bump() { secret++; guarded++; near++; part.n++; } }";
  private static final String PART = "package lib; public class Part { int n; }";
  private static final String BUMPED = "[guarded, near, part.n, secret]";

  @Test
  void baseClassInAnotherPackageKeepsItsPrivateFields() {
    assertThat(
            Fixture.of(
                    "package p; @GameState class World extends lib.Base {"
                        + roundTrip("World", "w.bump();")
                        + "}",
                    BASE,
                    PART)
                .run("p.World"))
        .isEqualTo(BUMPED);
  }

  @Test
  void baseClassInAJarKeepsItsPrivateFields(@TempDir Path folder) throws IOException {
    Fixture game =
        Fixture.of(
            "package p; @GameState(include = lib.Part.class) class World extends lib.Base {"
                + roundTrip("World", "w.bump();")
                + "}");

    assertThat(game.withLibrary(folder, Fixture.of(BASE, PART)).run("p.World")).isEqualTo(BUMPED);
  }

  @Test
  void sharingALibrarySuperclassLeavesItsFieldsAlone(@TempDir Path folder) throws IOException {
    Fixture game =
        Fixture.of(
            "package p; @GameState(share = lib.Base.class) class World extends lib.Base { int own;"
                + roundTrip("World", "w.bump(); w.own++;")
                + "}");

    assertThat(game.withLibrary(folder, Fixture.of(BASE, PART)).run("p.World")).isEqualTo("[own]");
  }

  @Test
  void annotatingAReachedClassTakesOverItsRootsOptions() {
    String result =
        Fixture.of(
                "package p; @GameState(share = Thread.class) class World { Player player = new Player();"
                    + roundTrip("World", "w.player.x = 1;")
                    + "}",
                "package p; @GameState class Player { int x; Thread worker; }")
            .run("p.World");

    assertThat(result).isEqualTo("[player.x]");
  }

  @Test
  void oneRootsShareDoesNotLeakToAnUnrelatedRoot() {
    String result =
        Fixture.of(
                "package p; @GameState(share = Level.class) class Editor { Level level; Vec at; }",
                "package p; @GameState class World { Level level = new Level(); Vec at;"
                    + roundTrip("World", "w.level.size = 1;")
                    + "}",
                "package p; @GameState class Vec { float x; }",
                "package p; class Level { int size; }")
            .run("p.World");

    assertThat(result).isEqualTo("[level.size]");
  }

  @Test
  void objectFieldHoldsAnyClassThatCanBeSavedAndIgnoresTheRest() {
    String result =
        Fixture.of(
                "package p; @GameState class World { Object tag = new Tag(); Runnable task = new Task();"
                    + roundTrip("World", "((Tag) w.tag).n = 1; w.task.run();")
                    + "}",
                "package p; class Tag { int n; }",
                "package p; class Task implements Runnable { int runs; @Override public void run() { runs++; } }",
                "package p; class Launcher implements Runnable { Thread thread; HashMap<String, String> settings; @Override public void run() {} }")
            .run("p.World");

    assertThat(result).isEqualTo("[tag.n, task.runs]");
  }

  @Test
  void staticCounterInAClassThatNoRootReachesIsSaved() {
    String result =
        Fixture.of(
                """
                package p;
                @GameState class World {
                  int id = Ids.next();
                  static Object run() {
                    World world = new World();
                    WorldOps ops = new WorldOps();
                    Snapshot<World> snapshot = ops.newSnapshot();
                    snapshot.capture(world);
                    Ids.next();
                    boolean noticed = ops.checksum(world) != snapshot.checksum();
                    snapshot.restore();
                    return List.of(noticed, ops.copy(world).id, Ids.next());
                  }
                }
                """,
                "package p; class Ids { @GameState private static int last; static int next() { return ++last; } }")
            .run("p.World");

    assertThat(result).isEqualTo("[true, 1, 2]");
  }

  @Test
  void stateMayHoldItsOwnOpsAndLoop() {
    String result =
        Fixture.of(
                "package p; @GameState class World { int x; final WorldOps mine = new WorldOps(); GameLoop<World> loop;"
                    + roundTrip("World", "w.x++;")
                    + "}")
            .run("p.World");

    assertThat(result).isEqualTo("[x]");
  }

  @Test
  void portableCodeUsesNoHandles() throws IOException {
    Fixture fixture =
        Fixture.of(
                "package p; @GameState class World { @Interpolate Spot spot = new Spot(0); "
                    + roundTrip("World", "w.spot = new Spot(1);")
                    + "}",
                "package p; record Spot(float x) {}")
            .withOptions("-Amidtick.portable");

    assertThat(fixture.run("p.World")).isEqualTo("[spot.x]");
    assertThat(String.join("", Fixture.generatedSources(fixture.compile()).values()))
        .doesNotContain("Handle");
  }
}
