package dev.midtick.behaviour.save;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.utils.IntArray;
import com.badlogic.gdx.utils.IntMap;
import com.badlogic.gdx.utils.OrderedMap;
import dev.midtick.SaveFormat;
import dev.midtick.annotation.GameState;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class EqualBytesTest {
  private static final SaveFormat<Hive> SAVES =
      SaveFormat.builder(new EqualBytesTest_HiveOps()).build();

  static final class Bee {
    int load;
    Bee friend;
  }

  record Cell(int x, Integer y) {}

  @GameState
  @SuppressWarnings("HashOrder")
  static final class Hive {
    final Set<Bee> bees = new HashSet<>();
    final Set<Bee> flying = new HashSet<>();
    final Map<Bee, String> jobs = new HashMap<>();
    final Map<String, Bee> byName = new HashMap<>();
    final OrderedMap<Bee, Bee> guides = new OrderedMap<>();
    final IntMap<String> rooms = new IntMap<>();
    final IntArray marks = new IntArray();
    final List<Cell> cells = new ArrayList<>();
  }

  /** Builds the state that {@code seed} stands for, by way of the history that another gives. */
  private static Hive hive(long seed, long historySeed) {
    Random dice = new Random(seed);
    Random history = new Random(historySeed);
    Hive hive = new Hive();
    List<Bee> bees = new ArrayList<>();
    List<Runnable> steps = new ArrayList<>();
    Cell shared = new Cell(1, 1000);
    for (int i = 0; i < 30; i++) {
      Bee bee = new Bee();
      bee.load = dice.nextInt(3);
      bee.friend = i > 0 && dice.nextBoolean() ? bees.get(dice.nextInt(i)) : null;
      bees.add(bee);
      String name = "bee" + i;
      String job = "job" + dice.nextInt(2);
      List<Runnable> choices =
          List.of(
              () -> hive.flying.add(bee),
              () -> hive.jobs.put(bee, job),
              () -> hive.byName.put(name, bee),
              () -> {});
      steps.addAll(List.of(() -> hive.bees.add(bee), choices.get(dice.nextInt(choices.size()))));
      if (i % 6 == 0) {
        hive.guides.put(bee, bees.get(dice.nextInt(i + 1)));
      }
      hive.cells.add(history.nextBoolean() ? shared : new Cell(1, 1000));
    }
    for (int i = history.nextInt(200); i > 0; i--) {
      hive.byName.put("gone" + i, null);
      hive.marks.add(i);
    }
    hive.byName.clear();
    hive.marks.clear();
    hive.marks.add(dice.nextInt());
    Collections.shuffle(steps, history);
    steps.forEach(Runnable::run);
    return hive;
  }

  @Property(tries = 300, seed = "1")
  void historyAndIdentityHashesLeaveNoTrace(@ForAll long seed) throws IOException {
    assertThat(Saves.bytes(SAVES, hive(seed, 1)))
        .isEqualTo(Saves.bytes(SAVES, hive(seed, seed + 2)));
    assertThat(Saves.bytes(SAVES, hive(seed, 1)))
        .isNotEqualTo(Saves.bytes(SAVES, hive(seed + 1, 1)));
  }

  @Test
  void whatWasSavedBeforeLeavesNoTrace() throws IOException {
    Hive hive = hive(1, 1);
    byte[] first = Saves.bytes(SAVES, hive);
    List<Bee> bees = List.copyOf(hive.bees);
    hive.bees.clear();
    assertThat(Saves.bytes(SAVES, hive)).isNotEqualTo(first);

    hive.bees.addAll(bees);

    assertThat(Saves.bytes(SAVES, hive)).isEqualTo(first);
  }

  @Test
  void aLibraryTableFindsKeysThatHashByIdentity() throws IOException {
    Hive hive = hive(2, 2);

    Hive loaded = Saves.reloaded(SAVES, hive);

    for (int i = 0; i < hive.guides.size; i++) {
      assertThat(loaded.guides.get(loaded.guides.orderedKeys().get(i)).load)
          .isEqualTo(hive.guides.get(hive.guides.orderedKeys().get(i)).load);
    }
  }

  @Test
  void aLibraryTableOfNumbersKeepsItsOrder() throws IOException {
    Hive hive = new Hive();
    new Random(3).ints(500).forEach(key -> hive.rooms.put(key, "room"));

    assertThat(Saves.reloaded(SAVES, hive).rooms.keys().toArray())
        .isEqualTo(hive.rooms.keys().toArray());
  }
}
