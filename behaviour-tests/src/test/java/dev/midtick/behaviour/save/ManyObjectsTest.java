package dev.midtick.behaviour.save;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.SaveFormat;
import dev.midtick.annotation.GameState;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** States that fill many pages, with gaps, in which long runs of rows break at random. */
class ManyObjectsTest {
  static final class Spot {
    int x;
  }

  static class Bird {
    final Spot own = new Spot();
    Spot goal;
    Bird leader;
    String name;
    short age;
  }

  static final class Hawk extends Bird {}

  @GameState
  static final class Sky {
    final List<Bird> birds = new ArrayList<>();
    final List<Spot> nests = new ArrayList<>();
  }

  /** One in {@code rarity} of the choices is the one that breaks a run. */
  private static void addBirds(Sky sky, int count, int rarity, Random random) {
    for (int i = 0; i < count; i++) {
      Bird bird = random.nextInt(rarity) == 0 ? new Hawk() : new Bird();
      sky.birds.add(bird);
      Bird other = sky.birds.get(random.nextInt(sky.birds.size()));
      bird.own.x = random.nextInt() >> random.nextInt(Integer.SIZE);
      bird.age = (short) random.nextInt();
      bird.name = "bird" + random.nextInt(1000);
      bird.leader = random.nextInt(rarity) == 0 ? other : null;
      bird.goal = new Spot();
      bird.goal.x = i;
      switch (random.nextInt(4 * rarity)) {
        case 0 -> bird.goal = null;
        case 1 -> bird.goal = other.own;
        case 2 -> bird.goal = other.goal;
        case 3 -> sky.nests.add(random.nextBoolean() ? bird.own : bird.goal);
        default -> {}
      }
    }
  }

  /** Numbers the objects as they are met, so that the lines show which are the same. */
  private static List<String> describe(Sky sky) {
    IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();
    List<String> lines = new ArrayList<>();
    for (Bird listed : sky.birds) {
      for (Bird bird : listed.leader == null ? List.of(listed) : List.of(listed, listed.leader)) {
        numbers.putIfAbsent(bird, numbers.size());
        lines.add(numbers.get(bird) + " " + (bird instanceof Hawk) + bird.name + " " + bird.age);
        lines.add(describe(bird.own, numbers) + " to " + describe(bird.goal, numbers));
      }
    }
    sky.nests.forEach(nest -> lines.add(describe(nest, numbers)));
    return lines;
  }

  private static String describe(Spot spot, Map<Object, Integer> numbers) {
    numbers.putIfAbsent(spot, numbers.size());
    return spot == null ? "null" : numbers.get(spot) + " at " + spot.x;
  }

  @ParameterizedTest
  @CsvSource({"3000, 1", "3000, 5", "3000, 500", "70000, 50"})
  void aliasesAndValuesLastThroughDeathsAndShuffles(int count, int rarity) throws IOException {
    SaveFormat<Sky> saves = SaveFormat.builder(new ManyObjectsTest_SkyOps()).build();
    Random random = new Random(rarity);
    Sky sky = new Sky();
    addBirds(sky, count, rarity, random);
    for (int round = 0; round < 2; round++) {
      byte[] file = Saves.bytes(saves, sky);
      Sky loaded = Saves.read(saves, file).state();

      assertThat(describe(loaded).equals(describe(sky))).isTrue();
      SaveFormat<Sky> fresh = SaveFormat.builder(new ManyObjectsTest_SkyOps()).build();
      assertThat(Saves.bytes(fresh, loaded)).isEqualTo(file);

      sky.birds.removeIf(bird -> random.nextInt(40) == 0);
      Collections.shuffle(sky.birds.subList(0, count / 3), random);
      addBirds(sky, 100, rarity, random);
    }
  }
}
