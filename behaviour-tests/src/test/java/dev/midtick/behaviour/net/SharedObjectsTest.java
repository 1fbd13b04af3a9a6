package dev.midtick.behaviour.net;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.math.Polygon;
import com.badlogic.gdx.utils.IntMap;
import dev.midtick.GameLoop;
import dev.midtick.SaveFormat;
import dev.midtick.TickInput;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Shared;
import dev.midtick.net.Match;
import dev.midtick.net.MatchSettings;
import dev.midtick.net.SimulatedNetwork;
import dev.midtick.net.Transport;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

/** What no checksum sees of a state: its shared objects and its libraries' caches. */
class SharedObjectsTest {
  private static final Level CAVE = new Level("cave");

  private final SimulatedNetwork network = SimulatedNetwork.seeded(1);
  private final Transport atHost = network.newTransport();
  private final List<GameLoop<Quest>> loops = new ArrayList<>();
  private final List<String> desyncs = new ArrayList<>();
  private final MatchSettings<Quest> settings =
      MatchSettings.of(
              SaveFormat.builder(new SharedObjectsTest_QuestOps())
                  .sharedBy(Level.class, level -> Objects.requireNonNull(level.name), name -> CAVE)
                  .build(),
              "secret")
          .players(1);

  private final Quest quest = new Quest();
  private final Match host = Match.host(loopOf(quest), atHost, settings);

  @Shared
  static final class Level {
    String name;

    Level(String name) {
      this.name = name;
    }
  }

  @GameState
  static final class Quest {
    Level level = CAVE;
    @Shared Object camera;
    final List<Level> visited = new ArrayList<>(List.of(CAVE));
    final Polygon hull = new Polygon(new float[] {0, 0, 1, 0, 1, 1});
    final IntMap<String> names = new IntMap<>();
  }

  @Test
  void aSharedObjectThatIsPutInFromOutsideATickIsNamedAndTakenOut() {
    host.onDesync(desync -> desync.differences().forEach(line -> desyncs.add(line.toString())));

    quest.level = new Level("sky");
    quest.camera = "mine";
    quest.visited.set(0, quest.level);
    run(2);

    assertThat(quest.level).isSameInstanceAs(CAVE);
    assertThat(desyncs)
        .containsExactly(
            "level: a shared object versus another",
            "camera: a shared object versus null",
            "visited[0]: a shared object versus another");
  }

  @Test
  void aCacheThatReadingFillsIsNoDesync() {
    for (int frame = 0; frame < 5; frame++) {
      quest.hull.getBoundingRectangle();
      quest.names.forEach(entry -> {});
      run(1);
    }

    assertThat(host.stats().desyncs()).isEqualTo(0);
  }

  @Test
  void aNameThatThrowsTurnsTheNewcomerAwayAndTheMatchGoesOn() {
    Quest other = new Quest();
    other.level = new Level("sky");
    Transport transport = network.newTransport();
    Match second = Match.host(loopOf(other), transport, settings);
    other.level.name = null;

    Match guest =
        Match.join(loopOf(new Quest()), network.newTransport(), transport.address(), settings);
    run(20);

    assertThat(guest.endReason())
        .contains("the host cannot send it the state. java.lang.NullPointerException");
    assertThat(second.status()).isEqualTo(Match.Status.RUNNING);
  }

  private GameLoop<Quest> loopOf(Quest state) {
    GameLoop<Quest> loop =
        GameLoop.builder(
                new SharedObjectsTest_QuestOps(), state, (game, tick) -> game.hull.rotate(1))
            .input(TickInput.of(Key.class))
            .input(TickInput.of(Key.class))
            .build();
    loops.add(loop);
    return loop;
  }

  private void run(int frames) {
    for (int frame = 0; frame < frames; frame++) {
      network.advance(1.0 / 60);
      loops.forEach(loop -> loop.update(1.0 / 60));
    }
  }
}
