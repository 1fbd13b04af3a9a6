package dev.midtick.behaviour.history;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.midtick.Snapshot;
import dev.midtick.SnapshotBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Snapshots share pages, so none may ever show what was saved into another. */
class SharedHistoryTest {
  private static final int CAPACITY = 5;

  private final TownOps ops = new TownOps();

  private record Moment(String account, List<Town.Citizen> citizens, long checksum) {}

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void eachHeldTickRestoresAndHashesAsItWasSaved(long seed) {
    Random random = new Random(seed);
    Town town = new Town(2200, random);
    SnapshotBuffer<Town> buffer = ops.newSnapshotBuffer(CAPACITY);
    Map<Long, Moment> held = new LinkedHashMap<>();
    Map<Long, String> accounts = new HashMap<>();
    for (int step = 0; step < 100; step++) {
      for (int changes = random.nextInt(4); changes > 0; changes--) {
        town.change(random);
      }
      long tick = random.nextInt(6) == 0 ? Math.max(0, step - 1 - random.nextInt(3)) : step;
      buffer.capture(tick, town);
      Moment now = new Moment(town.account(), List.copyOf(town.citizens), freshChecksum(town));
      held.remove(tick);
      held.put(tick, now);
      if (held.size() > CAPACITY) {
        held.remove(held.keySet().iterator().next());
      }
      assertWithMessage("two states have one checksum")
          .that(accounts.computeIfAbsent(now.checksum, unused -> now.account).equals(now.account))
          .isTrue();

      held.forEach((each, moment) -> assertThat(buffer.checksum(each)).isEqualTo(moment.checksum));
      if (random.nextInt(3) == 0) {
        long back = new ArrayList<>(held.keySet()).get(random.nextInt(held.size()));
        buffer.restore(back);
        assertIsAt(town, held.get(back));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {5, 6})
  void aLoneSnapshotFollowsAStateThatGrowsAndShrinks(long seed) {
    Random random = new Random(seed);
    Town town = new Town(1100, random);
    Snapshot<Town> snapshot = ops.newSnapshot();
    for (int step = 0; step < 60; step++) {
      town.change(random);
      town.change(random);
      snapshot.capture(town);
      Moment saved = new Moment(town.account(), List.copyOf(town.citizens), freshChecksum(town));
      for (int changes = 0; changes < 6; changes++) {
        town.change(random);
      }
      snapshot.restore();
      assertIsAt(town, saved);
    }
  }

  @Test
  void aChangeFromOneNaNToAnotherIsSaved() {
    Town town = new Town(1, new Random(1));
    Town.Citizen citizen = town.citizens.get(0);
    SnapshotBuffer<Town> buffer = ops.newSnapshotBuffer(CAPACITY);
    for (int tick = 0; tick < 3; tick++) {
      town.heights[5000] = Float.intBitsToFloat(0x7FC00001 + tick);
      citizen.home.x = town.heights[5000];
      buffer.capture(tick, town);
    }
    for (int tick = 3; tick < 5; tick++) {
      citizen.mood = Double.longBitsToDouble(0x7FF8000000000000L + tick);
      buffer.capture(tick, town);
    }

    buffer.restore(1);
    assertThat(Float.floatToRawIntBits(town.heights[5000])).isEqualTo(0x7FC00002);
    assertThat(Float.floatToRawIntBits(citizen.home.x)).isEqualTo(0x7FC00002);
    buffer.restore(4);
    assertThat(Double.doubleToRawLongBits(citizen.mood)).isEqualTo(0x7FF8000000000004L);
    assertThat(buffer.checksum(0)).isEqualTo(buffer.checksum(2));
    assertThat(buffer.checksum(3)).isEqualTo(buffer.checksum(4));
  }

  private void assertIsAt(Town town, Moment moment) {
    assertWithMessage("the town is as it was").that(town.account().equals(moment.account)).isTrue();
    assertWithMessage("it has the same citizens")
        .that(town.citizens.equals(moment.citizens))
        .isTrue();
    assertThat(freshChecksum(town)).isEqualTo(moment.checksum);
  }

  /** A new buffer has no history: other ids, other rows and nothing shared. */
  private long freshChecksum(Town town) {
    SnapshotBuffer<Town> fresh = ops.newSnapshotBuffer(1);
    fresh.capture(0, town);
    return fresh.checksum(0);
  }
}
