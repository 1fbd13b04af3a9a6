package launcher;

import dev.midtick.GameLoop;
import dev.midtick.TickInput;
import dev.midtick.net.Match;
import dev.midtick.net.MatchSettings;
import dev.midtick.net.SimulatedNetwork;
import dev.midtick.net.Transport;
import exchange.Exchange.Key;
import game.World;
import game.WorldOps;
import java.time.Duration;

/** One of two players of a match. Neither fires, since both have the same static fields here. */
final class Duel {
  private final TickInput<Key> keys = TickInput.of(Key.class);
  private final MatchSettings<World> settings = MatchSettings.of(Main.saves(), "").controls(keys);
  private final GameLoop<World> loop;

  private Duel(World world) {
    TickInput<Key> first = TickInput.of(Key.class);
    TickInput<Key> second = TickInput.of(Key.class);
    loop =
        GameLoop.builder(
                new WorldOps(),
                world,
                (state, tick) ->
                    state.tick(first.isDown(Key.LEFT) != second.isDown(Key.LEFT), false, tick.dt()))
            .input(first)
            .input(second)
            .build();
  }

  /** Plays on from a state over a bad line, and prints where the guest stands after it. */
  static void play(World start) {
    SimulatedNetwork network =
        SimulatedNetwork.seeded(1).roundTrip(Duration.ofMillis(200)).loss(0.05);
    Duel host = new Duel(start);
    Duel guest = new Duel(new World());
    Transport hosts = network.newTransport();
    Match hosted = Match.host(host.loop, hosts, host.settings);
    Match joined = Match.join(guest.loop, network.newTransport(), hosts.address(), guest.settings);
    joined.onDesync(desync -> System.out.println("desync " + desync));
    for (int frame = 0; frame < 300; frame++) {
      // The last second has no change of input, so no guess is wrong by its end.
      host.keys.set(Key.LEFT, frame % 30 > 20 && frame < 240);
      guest.keys.set(Key.LEFT, frame % 17 > 9 && frame < 240);
      network.advance(1 / 60.0);
      host.loop.update(1 / 60.0);
      guest.loop.update(1 / 60.0);
    }
    System.out.println("match " + hosted.status() + " " + joined.status() + joined.endReason());
    System.out.println(guest.loop.state().text());
  }
}
