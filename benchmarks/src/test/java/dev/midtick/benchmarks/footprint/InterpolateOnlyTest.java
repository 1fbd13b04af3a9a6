package dev.midtick.benchmarks.footprint;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.GameLoop;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Scope;
import dev.midtick.internal.type.TypeRegistry;
import java.time.Duration;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A large level in which few things move costs what those few cost. */
class InterpolateOnlyTest {
  private static final int OBJECTS = 85_000;
  private static final int MOVING = 62;

  @GameState(interpolateOnly = true)
  static final class Level {
    final List<Walker> walkers = Stream.generate(Walker::new).limit(MOVING).toList();
    final List<Tile> tiles = new WatchedTiles();
  }

  static final class Walker {
    @Interpolate float x;
    Tile standsOn;
  }

  static final class Tile {
    int kind;
  }

  private static final class WatchedTiles extends AbstractList<Tile> {
    private final List<Tile> tiles = Stream.generate(Tile::new).limit(OBJECTS - MOVING).toList();
    private int reads;

    @Override
    public Tile get(int index) {
      reads++;
      return tiles.get(index);
    }

    @Override
    public int size() {
      reads++;
      return tiles.size();
    }
  }

  private final InterpolateOnlyTest_LevelOps ops = new InterpolateOnlyTest_LevelOps();
  private final Level level = new Level();
  private final WatchedTiles tiles = (WatchedTiles) level.tiles;

  @Test
  void everyWalkerIsBlendedAndNoTileIsRead() {
    GameLoop<Level> loop =
        GameLoop.builder(ops, level, (state, tick) -> state.walkers.forEach(each -> each.x += 2))
            .tickRate(10)
            .jitterTolerance(Duration.ZERO)
            .build();
    loop.update(0.15);
    List<Float> drawn = new ArrayList<>();
    loop.render(state -> state.walkers.forEach(each -> drawn.add(each.x)));
    assertThat(drawn).isEqualTo(Stream.generate(() -> 1f).limit(MOVING).toList());
    assertThat(tiles.reads).isEqualTo(0);
  }

  /** Every pass of a frame or a tick runs over this table, and over nothing else. */
  @Test
  void theObjectTableHoldsOnlyTheWalkersAndTheWayToThem() {
    for (int i = 0; i < MOVING; i++) {
      level.walkers.get(i).standsOn = tiles.get(i);
    }
    Graph graph = new Graph(new TypeRegistry(ops.schema()), Scope.BLEND);
    graph.track(level);
    assertThat(graph.size()).isEqualTo(MOVING + 2);
  }
}
