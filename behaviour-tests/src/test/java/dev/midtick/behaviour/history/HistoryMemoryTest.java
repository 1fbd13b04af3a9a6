package dev.midtick.behaviour.history;

import static com.google.common.truth.Truth.assertThat;

import com.sun.management.ThreadMXBean;
import dev.midtick.GameLoop;
import dev.midtick.Playback;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.SnapshotBuffer;
import dev.midtick.annotation.GameState;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Bytes allocated bound the bytes kept, and unlike them need no garbage collection to count. */
class HistoryMemoryTest {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final int MEGABYTE = 1 << 20;

  /** About 3 MB of each kind of table, of which a tick changes a little. */
  @GameState
  static final class Land {
    static final class Rock {
      double x;
      double y;
      String kind = "granite";
      final List<String> marks = new ArrayList<>();
    }

    final int[][] tiles = new int[256][1024];
    final int[] heights = new int[1 << 19];
    final List<Rock> rocks = new ArrayList<>();
    final List<Long> log = new ArrayList<>();

    Land() {
      for (int i = 0; i < 30_000; i++) {
        rocks.add(new Rock());
      }
    }

    void tick(long number) {
      int at = (int) (number * 7919 % 30_000);
      tiles[at % 256][at % 1024]++;
      heights[at * 17]++;
      rocks.get(at).x++;
      log.clear();
      log.add(number % 100);
    }
  }

  private static long bytesOf(int times, IntConsumer step) {
    long before = THREADS.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < times; i++) {
      step.accept(i);
    }
    return THREADS.getCurrentThreadAllocatedBytes() - before;
  }

  private static GameLoop.Builder<Land> game() {
    return GameLoop.builder(
        new HistoryMemoryTest_LandOps(), new Land(), (land, tick) -> land.tick(tick.number()));
  }

  @Test
  void historyTakesWhatChanged() {
    GameLoop<Land> loop = game().history(200).build();
    long first = bytesOf(2, i -> loop.step());

    long rest = bytesOf(198, i -> loop.step());

    assertThat(first).isGreaterThan(4 * MEGABYTE);
    // A row of tiles, a stretch of heights, a page of rocks, a page of lists, and their
    // directories.
    assertThat(rest / 198).isLessThan(64 * 1024);
    loop.rewind(199);
    assertThat(loop.state().rocks.stream().mapToDouble(rock -> rock.x).sum()).isEqualTo(1);
  }

  @Test
  void keyframesTakeWhatChanged(@TempDir Path dir) throws IOException {
    Path file = dir.resolve("still.replay");
    GameLoop<Land> recorded =
        GameLoop.builder(
                new HistoryMemoryTest_LandOps(), new Land(), (land, tick) -> land.heights[0]++)
            .build();
    try (Recording unused = recorded.record(file, "")) {
      bytesOf(660, i -> recorded.step());
      assertThat(unused.failure()).isEmpty();
    }
    GameLoop<Land> loop =
        GameLoop.builder(
                new HistoryMemoryTest_LandOps(), new Land(), (land, tick) -> land.heights[0]++)
            .build();
    Playback playback = loop.play(Replay.read(file));
    playback.seek(1);

    long tenKeyframes = bytesOf(1, i -> playback.seek(660));

    assertThat(tenKeyframes).isLessThan(MEGABYTE);
    playback.seek(130);
    assertThat(loop.state().heights[0]).isEqualTo(130);
    assertThat(playback.hasDiverged()).isFalse();
  }

  @Test
  void aFullBufferAndItsChecksumsAllocateNothing() {
    Town town = new Town(1500, new Random(1));
    town.council.add(town.citizens.get(7));
    town.byDoor.put(0, town.citizens.get(8));
    List<Town.Citizen> all = List.copyOf(town.citizens);
    SnapshotBuffer<Town> buffer = new TownOps().newSnapshotBuffer(4);
    long[] next = {0};
    IntConsumer tick =
        i -> {
          Town.Citizen one = all.get(i * 131 % all.size());
          one.home.x++;
          one.name = i % 3 == 0 ? "Ada" : "Bo";
          one.friend = all.get(i);
          town.heights[i * 250] = next[0];
          if (i % 5 == 0) {
            town.dice.nextInt();
            town.citizens.add(town.citizens.remove(i));
          }
          buffer.capture(next[0], town);
          buffer.checksum(next[0]++);
        };

    long least = Long.MAX_VALUE;
    for (int round = 0; round < 8 && least > 0; round++) {
      least = Math.min(least, bytesOf(40, tick));
    }

    assertThat(least).isEqualTo(0);
  }
}
