package dev.midtick.behaviour.net;

import dev.midtick.GameLoop;
import dev.midtick.SaveFormat;
import dev.midtick.Simulation;
import dev.midtick.TickInput;
import dev.midtick.annotation.GameState;
import dev.midtick.net.Match;
import dev.midtick.net.MatchSettings;
import dev.midtick.net.Transport;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** One of the two processes of {@link LoopbackTest}. It is the host unless it is given a port. */
final class LoopbackPeer {
  static final int TICKS = 120;

  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

  /** Each process has its own, as real games have. */
  @GameState
  static final class Race {
    @GameState static int laps;

    final float[] places = new float[2];
  }

  private LoopbackPeer() {}

  public static void main(String[] args) throws IOException {
    List<TickInput<Key>> seats = List.of(TickInput.of(Key.class), TickInput.of(Key.class));
    List<String> lines = new ArrayList<>();
    Simulation<Race> rules =
        (race, tick) -> {
          for (int seat = 0; seat < 2; seat++) {
            race.places[seat] += seats.get(seat).heldSeconds(Key.RIGHT);
            Race.laps = 3 * Race.laps + seats.get(seat).pressCount(Key.RIGHT);
          }
          String line = race.places[0] + " " + race.places[1] + " " + Race.laps;
          tick.whenConfirmed(() -> lines.add(line));
        };
    LoopbackPeer_RaceOps ops = new LoopbackPeer_RaceOps();
    GameLoop<Race> loop =
        GameLoop.builder(ops, new Race(), rules).input(seats.get(0)).input(seats.get(1)).build();
    MatchSettings<Race> settings =
        MatchSettings.of(SaveFormat.builder(ops).build(), "secret").timeout(Duration.ofSeconds(60));
    Transport transport = Transport.udp(new InetSocketAddress(LOOPBACK, 0));
    Race.laps = args.length == 0 ? 1 : 2;
    try (Match match =
        args.length == 0
            ? Match.host(loop, transport, settings)
            : Match.join(
                loop,
                transport,
                new InetSocketAddress(LOOPBACK, Integer.parseInt(args[0])),
                settings)) {
      System.out.println(((InetSocketAddress) transport.address()).getPort());
      Random random = new Random(args.length);
      // The host stays until its guest has had all ticks and has left.
      loop.run(
          120,
          race -> {
            seats.get(0).set(Key.RIGHT, random.nextInt(4) == 0);
            boolean isDone =
                lines.size() >= TICKS && (match.seat() > 0 || match.stats().players() == 1);
            if (isDone || match.status() == Match.Status.ENDED) {
              loop.stop();
            }
          });
      System.out.println(match.stats().desyncs() + " desyncs " + match.endReason());
      System.out.println(match.warnings());
      System.out.println(
          IntStream.range(1, 1000)
              .mapToDouble(x -> Math.sin(x / 100.0))
              .boxed()
              .toList()
              .hashCode());
      lines.subList(0, TICKS).forEach(System.out::println);
    }
  }
}
