package dev.midtick.behaviour.copy;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.annotation.GameState;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Calls on one {@code Ops} reuse its plans, which must notice every change in between. */
class RepeatedCopyTest {
  private final FleetOps ops = new FleetOps();

  static IntStream seeds() {
    return IntStream.range(0, 24);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyCallIsRightWhateverWasRewiredBeforeIt(int seed) {
    Random random = new Random(seed);
    Rewirer rewirer = new Rewirer(random, seed % 2 == 0);
    int size = seed % 3 == 0 ? 140 : 5;
    Fleet from = rewirer.fleet(size);
    Fleet to = rewirer.fleet(size);
    Fleet out = rewirer.fleet(size);
    for (int step = 0; step < (size > 5 ? 50 : 150); step++) {
      List<Object> heldBefore = Reflection.objects(out);
      switch (random.nextInt(10)) {
        case 0 -> rewirer.rewire(from, from);
        case 1 -> rewirer.rewire(to, to);
        case 2 -> rewirer.rewire(to, out);
        case 3, 4 -> rewirer.rewire(out, out);
        case 5 -> rewirer.rewire(out, to);
        case 6 -> to.ships.get(0).life = random.nextInt(2);
        default -> {}
      }
      List.of(from, to, out).forEach(fleet -> Reflection.scramble(fleet, random));
      List<Object> untouched = without(heldBefore, Reflection.objects(out));
      untouched.addAll(Reflection.objects(List.of(from, to)));
      List<List<Object>> before = Reflection.dump(untouched);

      callAndCheck(from, to, out, random, "step " + step);

      assertWithMessage("the ends, and what the target let go, at step %s", step)
          .that(Reflection.dump(untouched))
          .isEqualTo(before);
    }
  }

  private void callAndCheck(Fleet from, Fleet to, Fleet out, Random random, String when) {
    List<Object> ends = Reflection.objects(to);
    if (random.nextInt(3) == 0) {
      List<Object> copies = Reflection.objects(ops.copy(to));
      assertWithMessage("copy at %s", when)
          .that(Reflection.dump(copies))
          .isEqualTo(Reflection.dump(ends));
      assertWithMessage("unshared at %s", when).that(without(copies, ends)).hasSize(ends.size());
    }
    float alpha = random.nextInt(3) == 0 ? 1 : (random.nextInt(7) - 1) / 4f;
    if (alpha == 1 && random.nextInt(4) > 0) {
      ops.copyInto(to, out);
    } else {
      ops.lerp(from, to, alpha, out);
    }
    List<Object> outs = Reflection.objects(out);
    List<List<Object>> result = Reflection.dump(outs);
    assertWithMessage("alpha %s at %s", alpha, when)
        .that(result)
        .isEqualTo(new ExpectedBlend(from, to, alpha).dump(ends, result));
    assertWithMessage("unshared at %s", when).that(without(outs, ends)).hasSize(ends.size());
  }

  private static List<Object> without(List<Object> objects, List<Object> others) {
    Set<Object> excluded = Collections.newSetFromMap(new IdentityHashMap<>());
    excluded.addAll(others);
    List<Object> rest = new ArrayList<>(objects);
    rest.removeIf(excluded::contains);
    return rest;
  }

  @Test
  void plansKeepNoObjectAlive() {
    List<WeakReference<Object>> used = useAndDrop();

    for (int i = 0; i < 20 && used.stream().anyMatch(each -> each.get() != null); i++) {
      System.gc();
    }

    assertThat(used.stream().filter(each -> each.get() != null).count()).isEqualTo(0);
  }

  private List<WeakReference<Object>> useAndDrop() {
    Rewirer rewirer = new Rewirer(new Random(1), false);
    List<Fleet> fleets = List.of(rewirer.fleet(3), rewirer.fleet(3), ops.copy(rewirer.fleet(3)));
    for (int i = 0; i < 2; i++) {
      ops.lerp(fleets.get(0), fleets.get(1), 0.5f, fleets.get(2));
    }
    return Reflection.objects(fleets).stream().map(WeakReference::new).toList();
  }

  @GameState(bypassConstructors = true)
  static final class Level {
    final long seed;

    Level(long seed) {
      this.seed = seed;
    }
  }

  @Test
  void finalValueThatAnotherCopyOverwroteIsWrittenAgain() {
    RepeatedCopyTest_LevelOps levels = new RepeatedCopyTest_LevelOps();
    Level first = new Level(1);
    Level target = new Level(1);
    levels.copyInto(first, target);
    levels.copyInto(new Level(2), target);

    levels.copyInto(first, target);

    assertThat(target.seed).isEqualTo(1);
  }

  @GameState
  static final class Hive {
    static Hive newest;

    final List<Bee> bees = new ArrayList<>();
    int hatched;

    Hive() {
      newest = this;
    }
  }

  static final class Bee {
    Sting sting;

    Bee() {
      Hive.newest.hatched++;
    }
  }

  static final class Sting {
    int venom;

    Sting(int venom) {
      this.venom = venom;
    }
  }

  @Test
  void whatAConstructorDoesToTheCopyIsOverwritten() {
    Hive hive = new Hive();
    hive.bees.add(new Bee());
    hive.hatched = 7;

    assertThat(new RepeatedCopyTest_HiveOps().copy(hive).hatched).isEqualTo(7);
  }

  @Test
  void partWithoutAUsableConstructorIsNamed() {
    Hive hive = new Hive();
    hive.bees.addAll(List.of(new Bee(), new Bee()));
    hive.bees.get(1).sting = new Sting(1);

    assertThat(
            assertThrows(
                IllegalStateException.class, () -> new RepeatedCopyTest_HiveOps().copy(hive)))
        .hasMessageThat()
        .contains("bees[1].sting");
  }
}
