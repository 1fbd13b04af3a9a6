package mine;

import dev.midtick.GameLoop;
import dev.midtick.SaveFormat;
import dev.midtick.TickInput;
import dev.midtick.annotation.GameState;
import dev.midtick.net.Match;
import dev.midtick.net.MatchSettings;
import dev.midtick.net.SimulatedNetwork;
import dev.midtick.net.Transport;
import java.time.Duration;

/** Two players in Java 8 tap a key over a slow network, and each prints both counts. */
@GameState
public final class Race {
  private enum Action {
    STEP
  }

  private int left;
  private int right;

  private static final class Player {
    final TickInput<Action> keys = TickInput.of(Action.class);
    final TickInput<Action> second = TickInput.of(Action.class);
    final MatchSettings<Race> settings =
        MatchSettings.of(SaveFormat.builder(new RaceOps()).build(), "");
    final GameLoop<Race> loop =
        GameLoop.builder(
                new RaceOps(),
                new Race(),
                (race, tick) -> {
                  race.left += keys.pressCount(Action.STEP);
                  race.right += second.pressCount(Action.STEP);
                })
            .input(keys)
            .input(second)
            .build();

    void frame(boolean taps) {
      keys.set(Action.STEP, taps);
      loop.update(1.0 / 60);
    }
  }

  public static void main(String[] arguments) {
    SimulatedNetwork network = SimulatedNetwork.seeded(1).roundTrip(Duration.ofMillis(100));
    Transport server = network.newTransport();
    Player host = new Player();
    Player guest = new Player();
    try (Match hosted = Match.host(host.loop, server, host.settings);
        Match joined =
            Match.join(guest.loop, network.newTransport(), server.address(), guest.settings)) {
      for (int frame = 0; frame < 480; frame++) {
        network.advance(1.0 / 60);
        host.frame(frame == 240 || frame == 260);
        guest.frame(frame == 250 || frame == 270 || frame == 290);
      }
      System.out.println(hosted.status() + " " + host.loop.state());
      System.out.println(joined.status() + " " + guest.loop.state());
    }
  }

  @Override
  public String toString() {
    return left + ":" + right;
  }
}
