package dev.midtick.internal.replay;

import static java.util.stream.Collectors.toList;

import dev.midtick.internal.bytes.Ranges;
import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.bytes.Source;
import dev.midtick.internal.input.Players;
import dev.midtick.internal.time.Clock;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What a recording starts from.
 *
 * @param settings the user's text
 * @param checksum of the state before the first tick
 * @param clock before the first tick; never changed
 * @param players the names of each player's actions. Entries number them all in this order.
 */
record Header(String settings, long checksum, Clock.Mark clock, List<List<String>> players) {
  private static final String SETTINGS = "the settings string";
  private static final String NAME = "an action's name";
  private static final String PLAYERS = "the number of players";
  private static final String ACTIONS = "the number of a player's actions";

  /** Returns the header for a loop with these players. */
  static Header of(String settings, long checksum, Clock.Mark clock, Players players) {
    return new Header(
        settings,
        checksum,
        clock,
        IntStream.range(0, players.size())
            .mapToObj(i -> players.get(i).actions())
            .collect(toList()));
  }

  /** Returns the number of actions of all players. */
  int actionCount() {
    return players.stream().mapToInt(List::size).sum();
  }

  /** Returns each player's input as it is before the first entry. */
  StoredInput[] newInputs() {
    return players.stream().map(names -> new StoredInput(names.size())).toArray(StoredInput[]::new);
  }

  /** Writes the header, or throws if it is past a limit. */
  void write(Sink out) throws IOException {
    out.text(SETTINGS, settings, Format.MAX_SETTINGS_BYTES);
    out.fixed(checksum, Long.BYTES);
    out.varint(clock.ticks());
    out.varint(clock.rate());
    out.varint(clock.ticksAtRate());
    out.fixed(Double.doubleToLongBits(clock.secondsAtOtherRates()), Double.BYTES);
    out.varint(clock.variableNanos());
    out.varint(Ranges.within(PLAYERS, players.size(), 0, Format.MAX_PLAYERS));
    int room = Format.MAX_ACTIONS;
    for (List<String> names : players) {
      out.varint(Ranges.within(ACTIONS, names.size(), 0, room));
      room -= names.size();
      for (String name : names) {
        out.text(NAME, name, Format.MAX_NAME_BYTES);
      }
    }
  }

  static Header read(Source in) throws IOException {
    String settings = in.text(SETTINGS, Format.MAX_SETTINGS_BYTES);
    long checksum = in.fixed(Long.BYTES);
    Clock.Mark clock = readClock(in);
    List<List<String>> players = new ArrayList<>();
    int room = Format.MAX_ACTIONS;
    for (int left = in.varint(PLAYERS, 0, Format.MAX_PLAYERS); left > 0; left--) {
      int count = in.varint(ACTIONS, 0, room);
      room -= count;
      players.add(readNames(in, count));
    }
    return new Header(settings, checksum, clock, List.copyOf(players));
  }

  private static Clock.Mark readClock(Source in) throws IOException {
    long ticks = in.varlong("the first tick's number", 0, Format.MAX_COUNT);
    int rate = in.varint("the tick rate", 1, Clock.MAX_RATE);
    long ticksAtRate = in.varlong("the number of ticks at that rate", 0, ticks);
    double seconds = Double.longBitsToDouble(in.fixed(Double.BYTES));
    if (!(seconds >= 0 && seconds <= (double) Format.MAX_COUNT)) {
      throw new IOException("the game time at the start is " + seconds);
    }
    long nanos = in.varlong("the time of variable ticks", 0, Format.MAX_COUNT);
    return new Clock.Mark(ticks, rate, ticksAtRate, seconds, nanos);
  }

  private static List<String> readNames(Source in, int count) throws IOException {
    Set<String> names = new LinkedHashSet<>();
    while (names.size() < count) {
      String name = in.text(NAME, Format.MAX_NAME_BYTES);
      // Names end up in messages, and so on terminals and in logs.
      for (int i = 0; i < name.length(); i++) {
        if (Character.isISOControl(name.charAt(i))) {
          throw new IOException(NAME + " holds a control character");
        }
      }
      if (!names.add(name)) {
        throw new IOException("a player has two actions named " + name);
      }
    }
    return List.copyOf(names);
  }
}
