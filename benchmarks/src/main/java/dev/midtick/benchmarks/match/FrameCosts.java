package dev.midtick.benchmarks.match;

import dev.midtick.benchmarks.cost.Allocation;
import dev.midtick.net.MatchStats;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What a match costs a frame, on this machine. */
public final class FrameCosts {
  private static final int DEPTH = 8;
  private static final int WARM_UP_SECONDS = 20;
  private static final int SAMPLES = 300;
  private static final int ROUNDS = 8;
  private static final int FRAMES = 2000;

  /**
   * Medians, without the game's own ticks.
   *
   * @param withRollback the nanoseconds of an update that goes back 8 ticks and runs a new one
   * @param without those of an update that only runs a new one
   */
  public record Times(double withRollback, double without) {}

  private FrameCosts() {}

  /** Times the updates of two peers whose line is so long that input comes 8 ticks late. */
  public static Times times(int entities) {
    Room room = new Room(1, 2, entities, 235);
    room.network.jitter(Duration.ofMillis(10));
    room.settings.inputDelay(0, 0).maxRollback(DEPTH + 2);
    room.fill();
    room.run(WARM_UP_SECONDS);
    List<Long> deep = new ArrayList<>();
    List<Long> none = new ArrayList<>();
    Map<Station, Long> rollbacks = new HashMap<>();
    while (deep.size() < SAMPLES) {
      Station station = room.runFrame();
      MatchStats stats = station.match.stats();
      if (Objects.equals(rollbacks.put(station, stats.rollbacks()), stats.rollbacks())) {
        none.add(station.ownNanos);
      } else if (stats.rollbackDepth() == DEPTH) {
        deep.add(station.ownNanos);
      }
    }
    return new Times(median(deep), median(none));
  }

  /**
   * Returns the bytes that a frame of four peers allocates, with loss and rollbacks.
   *
   * @param countsMac whether the JDK's own HMAC signs, or one that allocates nothing
   */
  public static double allocatedBytes(int entities, boolean countsMac) {
    Room room = new Room(1, 4, entities, 100);
    room.network.loss(0.05).jitter(Duration.ofMillis(20));
    if (countsMac) {
      room.fill();
    } else {
      ReusingHmac.useIn(room::fill);
    }
    return Allocation.perFrame(ROUNDS, FRAMES, room::runFrame);
  }

  private static double median(List<Long> values) {
    return values.stream().sorted().toList().get(values.size() / 2).doubleValue();
  }
}
