package dev.midtick.net;

import static java.util.Objects.requireNonNull;

import dev.midtick.SaveFormat;
import dev.midtick.TickInput;
import dev.midtick.internal.codec.SaveCodec;
import dev.midtick.internal.input.InputPort;
import dev.midtick.internal.input.Players;
import dev.midtick.internal.loop.Checks;
import dev.midtick.internal.loop.Internals;
import dev.midtick.net.internal.peer.PeerSettings;
import dev.midtick.net.internal.wire.Protocol;
import dev.midtick.net.internal.wire.Signer;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How a {@link Match} is played. A match reads them when it is made, so one instance can serve
 * many. A method given a value that cannot work throws {@link IllegalArgumentException}.
 *
 * @param <T> the root of the state
 */
public final class MatchSettings<T> {
  private static final Duration SHORTEST_TIMEOUT = Duration.ofMillis(250);
  private static final Duration LONGEST_TIMEOUT = Duration.ofSeconds(60);
  private static final int ALL_SEATS = 0;

  private final SaveCodec codec;
  private final byte[] key;
  private @Nullable InputPort controls;
  private int players = ALL_SEATS;
  private int leastDelay = 0;
  private int mostDelay = 3;
  private int maxRollback = 8;
  private Duration timeout = Duration.ofSeconds(5);

  private MatchSettings(SaveCodec codec, byte[] key) {
    this.codec = codec;
    this.key = key;
  }

  /**
   * Returns the default settings.
   *
   * @param saves writes the state for those who join. Peers whose formats differ in version or in
   *     schema refuse each other, so raise the version whenever the game's rules change.
   * @param password the same for all; an empty one lets anybody in
   */
  public static <T> MatchSettings<T> of(SaveFormat<T> saves, String password) {
    return new MatchSettings<>(
        Internals.codecs.apply(requireNonNull(saves, "saves")),
        Signer.keyOf(requireNonNull(password, "password")));
  }

  /**
   * Sets the input that this machine's handlers write to. It drives whichever seat the player gets.
   * The default is the loop's first input, so handlers that are there already need no change.
   */
  public MatchSettings<T> controls(TickInput<?> keys) {
    controls = Internals.inputPorts.apply(requireNonNull(keys, "keys"));
    return this;
  }

  /**
   * Sets how many players the host waits for before the first tick, itself included. Others may
   * join later. The default is all seats.
   */
  public MatchSettings<T> players(int players) {
    this.players = Checks.within("players", players, 1, Protocol.SEATS);
    return this;
  }

  /**
   * Sets by how many ticks this machine may put off its player's input, so that the others have
   * less to guess. It adapts to the line within these bounds, of at most 30. The default is 0 to 3.
   */
  public MatchSettings<T> inputDelay(int min, int max) {
    Checks.within("min", min, 0, Protocol.INPUT_DELAY);
    mostDelay = Checks.within("max", max, min, Protocol.INPUT_DELAY);
    leastDelay = min;
    return this;
  }

  /**
   * Sets how many ticks may run on guessed input before the game waits, from 0, which is lockstep,
   * to 120. The host's value counts for all. The default is 8, which suits 60 ticks a second. A
   * game whose input takes longer than this many ticks and the input delay to arrive runs slowly.
   */
  public MatchSettings<T> maxRollback(int ticks) {
    maxRollback = Checks.within("maxRollback", ticks, 0, Protocol.ROLLBACK);
    return this;
  }

  /**
   * Sets how long this machine waits for a silent peer, from a quarter of a second to a minute. The
   * game stands still for that long when a player crashes. The default is 5 s.
   */
  public MatchSettings<T> timeout(Duration timeout) {
    if (requireNonNull(timeout, "timeout").compareTo(SHORTEST_TIMEOUT) < 0
        || timeout.compareTo(LONGEST_TIMEOUT) > 0) {
      throw new IllegalArgumentException("timeout must be from 250 ms to 60 s, but is " + timeout);
    }
    this.timeout = timeout;
    return this;
  }

  /**
   * Returns the settings as they are now, or throws if they do not fit a loop with these inputs.
   */
  PeerSettings forLoop(Players seats, boolean plays) {
    if (seats.size() < 2 || seats.size() > Protocol.SEATS) {
      throw new IllegalArgumentException(
          "A match has 2 to 8 seats, but this loop has "
              + seats.size()
              + ". Call the builder's input(...) once for each seat.");
    }
    InputPort own = controls == null ? seats.get(0).port() : controls;
    for (int seat = 0; seat < seats.size(); seat++) {
      if (!seats.get(seat).actions().equals(own.actions())) {
        throw new IllegalArgumentException(
            "Seat "
                + seat
                + " has other actions than the controls. A player may get any seat, so give all"
                + " inputs the same enum.");
      }
    }
    return new PeerSettings(
        codec,
        key,
        plays ? own : null,
        players == ALL_SEATS ? seats.size() : Checks.within("players", players, 1, seats.size()),
        leastDelay,
        mostDelay,
        maxRollback,
        timeout.toNanos());
  }
}
