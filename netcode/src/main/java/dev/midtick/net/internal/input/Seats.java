package dev.midtick.net.internal.input;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.bytes.Source;
import dev.midtick.internal.input.Players;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** What one peer knows of the input of all seats. An empty seat has input too, which says so. */
public final class Seats {
  /** Stands for no seat. */
  public static final int NONE = -1;

  private static final byte[] ARRIVE = {Changes.ARRIVE};
  private static final byte[] LEAVE = {Changes.LEAVE};

  private final Seat[] seats;
  private final int actions;
  private final Source source = new Source(new byte[0], 0);
  private long firstChanged = Long.MAX_VALUE;
  private long version;

  /** Creates seats that are empty and know no tick. */
  public Seats(int count, int actions, int tickRate) {
    this.actions = actions;
    seats = new Seat[count];
    for (int seat = 0; seat < count; seat++) {
      seats[seat] = new Seat(actions, tickRate);
    }
  }

  /** Returns the number of seats. */
  public int count() {
    return seats.length;
  }

  /** Returns a seat's changes. */
  public SeatLog log(int seat) {
    return seats[seat].log;
  }

  /** Returns the first tick for which some seat but {@code except} has no input yet. */
  public long known(int except) {
    long known = Long.MAX_VALUE;
    for (int seat = 0; seat < seats.length; seat++) {
      known = seat == except ? known : Math.min(known, log(seat).end());
    }
    return known;
  }

  /** Returns the highest {@link SeatLog#fullness}. */
  public double fullness() {
    double fullest = 0;
    for (Seat seat : seats) {
      fullest = Math.max(fullest, seat.log.fullness());
    }
    return fullest;
  }

  /** Returns a number that grows with each tick that has changes. */
  public long version() {
    return version;
  }

  /** Returns the oldest tick that got changes since the last call, or else the highest number. */
  public long takeFirstChanged() {
    long tick = firstChanged;
    firstChanged = Long.MAX_VALUE;
    return tick;
  }

  /** Checks changes that came from another peer, and appends them as a seat's next tick. */
  public void receive(int seat, byte[] bytes, int from, int length, boolean isFromHost)
      throws IOException {
    source.open(bytes, from, from + length);
    while (source.remaining() > 0) {
      if (Changes.read(source, actions, null) >= Changes.ARRIVE && !isFromHost) {
        throw new IOException("its input says who is in the match, as only the host's may");
      }
    }
    append(seat, bytes, from, length);
  }

  /** Appends ticks with no changes, up to {@code end}. */
  public void extend(int seat, long end) {
    while (log(seat).end() < end) {
      append(seat, ARRIVE, 0, 0);
    }
  }

  /** Appends the tick in which a player takes the seat. */
  public void arrive(int seat) {
    append(seat, ARRIVE, 0, ARRIVE.length);
  }

  /** Appends the tick in which the seat becomes empty. */
  public void leave(int seat) {
    append(seat, LEAVE, 0, LEAVE.length);
  }

  /** Appends a tick that may have run on a guess already. */
  private void append(int seat, byte[] bytes, int from, int length) {
    if (length > 0) {
      firstChanged = Math.min(firstChanged, log(seat).end());
    }
    appendAhead(seat, bytes, from, length);
  }

  /** Appends a tick that has yet to run. */
  void appendAhead(int seat, byte[] bytes, int from, int length) {
    version += length > 0 ? 1 : 0;
    log(seat).append(bytes, from, length);
  }

  /** Writes the keys and axes of all seats as they are before a tick. */
  public void writeHeldBefore(long tick, Sink out) {
    for (Seat seat : seats) {
      Sink held = new Sink();
      seat.writeHeldBefore(tick, held);
      out.varint(held.size());
      out.append(held.array(), 0, held.size());
    }
  }

  /** Starts at a tick with what {@link #writeHeldBefore} wrote, or with empty seats for null. */
  public void startAt(long tick, @Nullable Source held) throws IOException {
    for (Seat seat : seats) {
      if (held == null) {
        source.open(ARRIVE, 0, 0);
      } else {
        int length = held.varint("the size of a seat's keys", 0, held.remaining());
        source.open(held.array(), held.skip(length), held.position());
      }
      seat.startAt(tick, source);
    }
  }

  /** Gives the players the frames of a tick that is about to run. */
  public void fill(long tick, Players players) {
    for (int seat = 0; seat < seats.length; seat++) {
      players.get(seat).real().set(seats[seat].run(tick));
    }
  }

  /** Gives them the part of it from {@code from} to {@code to}, to predict with. */
  public void fillPrediction(long tick, long from, long to, double seconds, Players players) {
    for (int seat = 0; seat < seats.length; seat++) {
      players.get(seat).predicted().set(seats[seat].predict(tick, from, to, seconds));
    }
  }

  /** Notes that no tick before this one will run again. */
  public void forgetBefore(long tick) {
    for (Seat seat : seats) {
      seat.forgetBefore(tick);
    }
  }

  /** Drops a seat's changes before {@code tick}, but for those that may run again. */
  public void dropBefore(int seat, long tick) {
    log(seat).dropBefore(Math.min(tick, seats[seat].oldest()));
  }
}
