package dev.midtick.benchmarks.cost;

import dev.midtick.GameLoop;
import dev.midtick.Playback;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.benchmarks.state.Swarm;
import dev.midtick.benchmarks.state.SwarmOps;
import dev.midtick.benchmarks.state.Terrain;
import dev.midtick.benchmarks.state.TerrainOps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntPredicate;

/** The memory of the many snapshots that a loop keeps to go back in time. */
public final class HistoryMemory {
  private HistoryMemory() {}

  /** Returns the bytes of a loop and its grid, once the history is full and has wrapped around. */
  public static long ofGrid(int side, int ticks, int cellsPerTick) {
    GameLoop<Terrain> loop =
        GameLoop.builder(
                new TerrainOps(), new Terrain(side), (grid, tick) -> grid.tick(cellsPerTick))
            .history(ticks)
            .build();
    for (int tick = 0; tick < ticks + ticks / 10; tick++) {
      loop.step();
    }
    if (loop.rewindableTicks() != ticks) {
      throw new IllegalStateException("The history holds " + loop.rewindableTicks() + " ticks");
    }
    return Memory.size(loop);
  }

  /** Returns how much a playback grows from its first tick to its last, in sizes of the state. */
  public static double ofKeyframes(
      int size, int ticks, int percentMoving, boolean scattered, Path directory)
      throws IOException {
    IntPredicate moves = i -> scattered ? i % 100 < percentMoving : i < size / 100 * percentMoving;
    Path file = directory.resolve("keyframes.replay");
    Files.deleteIfExists(file);
    GameLoop<Swarm> player = loop(size, moves);
    Recording recording = player.record(file, "");
    for (int tick = 0; tick < ticks; tick++) {
      player.step();
    }
    recording.close();
    GameLoop<Swarm> viewer = loop(size, moves);
    Playback playback = viewer.play(Replay.read(file));
    Files.delete(file);
    playback.seek(1);
    // The walk enters classes and fills their caches, which must not count as growth later.
    Memory.size(viewer, playback);
    long atStart = Memory.size(viewer, playback);
    playback.seek(ticks);
    if (playback.hasDiverged() || playback.position() != ticks) {
      throw new IllegalStateException("The replay did not play to its end");
    }
    return (double) (Memory.size(viewer, playback) - atStart) / Memory.size(viewer.state());
  }

  private static GameLoop<Swarm> loop(int size, IntPredicate moves) {
    return GameLoop.builder(
            new SwarmOps(),
            new Swarm(size),
            (swarm, tick) -> swarm.move(tick.dt(), moves, i -> false))
        .build();
  }
}
