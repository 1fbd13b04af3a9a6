package dev.midtick.sample.play;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.Mode;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.net.Match;
import dev.midtick.net.MatchSettings;
import dev.midtick.net.SimulatedNetwork;
import dev.midtick.net.Transport;
import dev.midtick.sample.game.Action;
import dev.midtick.sample.game.Arena;
import dev.midtick.sample.game.Player;
import dev.midtick.sample.game.World;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OnlineGameTest {
  private static final double FRAME = 1.0 / 60;

  private final SimulatedNetwork network =
      SimulatedNetwork.seeded(1).roundTrip(Duration.ofMillis(120)).loss(0.05);
  private final Transport atHost = network.newTransport();
  private final List<Stage> stages = new ArrayList<>();
  private final List<Match> matches = new ArrayList<>();
  private final Stage host = add(7, Mode.RENDER_TICK);
  private final Stage guest = add(8, Mode.ACCUMULATED_RENDER_TICK);

  @Test
  void eachPlayerSteersTheirOwnShip() {
    run(1);
    guest.set(Action.LEFT, true);
    run(0.2);
    guest.set(Action.LEFT, false);
    run(0.5);

    for (Stage stage : stages) {
      World world = stage.focus().loop().state();
      assertThat(world.ship(0).x()).isEqualTo(Arena.MAIN.startX());
      assertThat(world.ship(1).x()).isWithin(8).of(Arena.MAIN.startX() - 0.2f * Player.SPEED);
      assertThat(world.ship(2)).isNull();
    }
    assertThat(guest.focus().ownSeat()).isEqualTo(1);
    assertThat(String.join("; ", guest.online().overlay()))
        .matches("seat 1, 2 playing; ping 1\\d\\d ms; input delay \\d; rollback \\d; stalls \\d");
  }

  @Test
  void aLongFightStaysInSyncAndItsRecordingVerifies(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("match.replay");
    Recording recording = host.focus().recordWithState(file);
    Random random = new Random(1);
    Set<String> seen = new HashSet<>();
    for (int turn = 0; turn < 400; turn++) {
      if (turn == 100) {
        add(9, Mode.LOOK_AHEAD);
      }
      for (Stage stage : stages) {
        stage.aim(random.nextInt(960), random.nextInt(540));
        stage.set(Stage.BUTTONS.get(random.nextInt(Stage.BUTTONS.size())), random.nextBoolean());
      }
      run(0.15);
      World world = host.focus().loop().state();
      seen.add(world.isOver() ? "over" : world.player().isAlive() ? "flying" : "waiting");
    }
    recording.close();

    assertThat(seen).containsAtLeast("flying", "waiting");
    for (Match match : matches) {
      assertThat(match.status()).isEqualTo(Match.Status.RUNNING);
      assertThat(match.stats().desyncs()).isEqualTo(0);
      assertThat(match.stats().rollbacks()).isGreaterThan(100);
    }
    Game offline = Game.ofTeam(0, Mode.FIXED, 1);
    assertThat(offline.loop().verify(Replay.read(file), offline.saves())).isEmpty();
    assertThat(offline.loop().state().ship(2)).isNotNull();
  }

  @Test
  void noKeyThrowsInAMatch() {
    run(1);
    for (Command command : Command.values()) {
      for (int press = 0; press < Stage.MODES.size(); press++) {
        guest.run(command);
      }
    }
    guest.setRewinding(true);
    long ticks = guest.focus().loop().tickCount();
    run(0.5);

    assertThat(guest.files().notice().text()).startsWith("Not in a match");
    assertThat(guest.focus().loop().tickCount()).isGreaterThan(ticks + 20);
  }

  @Test
  void playersAreToldWhoLeavesAndWhyItEnds() {
    Stage third = add(9, Mode.INTERPOLATE);
    run(2);
    guest.online().close();
    run(0.5);
    assertThat(third.files().notice().text()).isEqualTo("A player has left");

    host.online().close();
    run(10);

    assertThat(third.files().notice().text()).isEqualTo("The host ended the match. Esc quits.");
  }

  private Stage add(long seed, Mode mode) {
    Game game = Game.ofTeam(seed, mode, 60);
    MatchSettings<World> settings = MatchSettings.of(game.saves(), "").players(1);
    Match match =
        stages.isEmpty()
            ? Match.host(game.loop(), atHost, settings)
            : Match.join(game.loop(), network.newTransport(), atHost.address(), settings);
    Stage stage = new Stage(new OnlineGame(game, match, SimulatedNetwork.seeded(0)));
    matches.add(match);
    stages.add(stage);
    return stage;
  }

  private void run(double seconds) {
    for (long frame = Math.round(seconds / FRAME); frame > 0; frame--) {
      network.advance(FRAME);
      for (Stage stage : stages) {
        stage.update(FRAME);
        stage.focus().loop().render(world -> {});
      }
    }
  }
}
