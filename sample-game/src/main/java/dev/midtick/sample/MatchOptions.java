package dev.midtick.sample;

import static java.util.Objects.requireNonNull;

import dev.midtick.net.Match;
import dev.midtick.net.MatchSettings;
import dev.midtick.net.SimulatedNetwork;
import dev.midtick.net.Transport;
import dev.midtick.sample.game.World;
import dev.midtick.sample.play.Game;
import dev.midtick.sample.play.OnlineGame;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options that play over a network. */
final class MatchOptions {
  /** Input goes out once a tick, so a match feels better with more ticks than the usual 15. */
  static final int TICK_RATE = 60;

  private static final int MOST_LAG = 2000;

  @Option(
      names = "--host",
      paramLabel = "PORT",
      converter = Address.class,
      description =
          "Host a match for up to four players. ADDRESS:PORT listens on one address only.")
  private @Nullable InetSocketAddress host;

  @Option(
      names = "--join",
      paramLabel = "HOST:PORT",
      converter = Address.class,
      description = "Play in a match.")
  private @Nullable InetSocketAddress join;

  @Option(
      names = "--watch",
      paramLabel = "HOST:PORT",
      converter = Address.class,
      description = "Watch a match.")
  private @Nullable InetSocketAddress watch;

  @Option(names = "--password", paramLabel = "TEXT", description = "The match's password.")
  private String password = "";

  @Option(
      names = "--lag",
      paramLabel = "MS",
      description = "Add this much to the match's round trip, 0 to 2000.")
  private int lag;

  @Option(
      names = "--loss",
      paramLabel = "PERCENT",
      description = "Lose this share of the match's packets each way, 0 to 100.")
  private double loss;

  /** Reads {@code HOST:PORT}, or a port alone, which stands for all of this machine's addresses. */
  static final class Address implements CommandLine.ITypeConverter<InetSocketAddress> {
    private static final Pattern FORM = Pattern.compile("(?:(\\[.+]|[^:]+):)?([0-9]{1,5})");

    @Override
    public InetSocketAddress convert(String text) {
      Matcher matcher = FORM.matcher(text.strip());
      int port = matcher.matches() ? Integer.parseInt(matcher.group(2)) : 0;
      if (port < 1 || port > 65_535) {
        throw new CommandLine.TypeConversionException(
            "it needs a port from 1 to 65535, as in localhost:7777, not " + text);
      }
      return matcher.group(1) == null
          ? new InetSocketAddress(port)
          : new InetSocketAddress(matcher.group(1), port);
    }
  }

  /** Returns whether one of the three ways into a match was chosen. */
  boolean isChosen() {
    return address() != null;
  }

  boolean isHost() {
    return host != null;
  }

  /** Returns what is wrong with these options, or null. */
  @Nullable String mistake() {
    InetSocketAddress address = address();
    if (Stream.of(host, join, watch).filter(Objects::nonNull).count() > 1) {
      return "Choose one of --host, --join and --watch";
    } else if (lag < 0 || lag > MOST_LAG) {
      return "--lag must be from 0 to " + MOST_LAG + ", not " + lag;
    } else if (!(loss >= 0 && loss <= 100)) {
      return "--loss must be from 0 to 100, not " + loss;
    } else if (address == null) {
      boolean hasOthers = lag > 0 || loss > 0 || !password.isEmpty();
      return hasOthers ? "--password, --lag and --loss need --host, --join or --watch" : null;
    } else if (address.isUnresolved()) {
      return "No address was found for " + address.getHostString();
    }
    boolean lacksHost = host == null && address.getAddress().isAnyLocalAddress();
    return lacksHost ? "Name the host too, as in localhost:" + address.getPort() : null;
  }

  /** Puts a game into the match. */
  OnlineGame connect(Game game) throws Failure {
    InetSocketAddress address = requireNonNull(address());
    SimulatedNetwork line =
        SimulatedNetwork.seeded(1).roundTrip(Duration.ofMillis(lag)).loss(loss / 100);
    Transport transport = line.wrap(open(address));
    MatchSettings<World> settings = MatchSettings.of(game.saves(), password).players(1);
    Match match;
    if (host != null) {
      match = Match.host(game.loop(), transport, settings);
    } else if (join != null) {
      match = Match.join(game.loop(), transport, address, settings);
    } else {
      match = Match.watch(game.loop(), transport, address, settings);
    }
    return new OnlineGame(game, match, line);
  }

  private Transport open(InetSocketAddress address) throws Failure {
    // A guest of its own machine opens no port to the network.
    InetAddress own = address.getAddress().isLoopbackAddress() ? address.getAddress() : null;
    try {
      return Transport.udp(host != null ? address : new InetSocketAddress(own, 0));
    } catch (IOException e) {
      throw new Failure(String.valueOf(e.getMessage()));
    }
  }

  private @Nullable InetSocketAddress address() {
    return host != null ? host : join != null ? join : watch;
  }
}
