package dev.midtick.net.internal.wire;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.bytes.Source;
import dev.midtick.net.internal.input.SeatLog;
import dev.midtick.net.internal.input.Seats;
import java.io.IOException;
import java.util.Arrays;

/**
 * The input packets of one link. For each seat, a packet has either all the ticks that the other
 * end has not said it has, or how many this end has. So nothing is ever asked for again: the next
 * packet makes up for a lost one.
 */
public final class InputExchange {
  private static final int IS_READY = 1;
  private static final int HAS_SEAT = 2;
  private static final int HAS_TIMES = 4;
  private static final int HAS_CHECK = 8;
  private static final int ALPHA_SHIFT = 4;
  private static final int ALPHA_STEPS = 16;
  private static final int TICK_BITS = 16;
  private static final long FARTHEST_STEP = 4 * Protocol.MILLISECOND;

  /** No tick in a packet is further than this from its sender's. */
  private static final int REACH = 1 << 20;

  /** Leaves room for the rest of a packet, however many seats it has. */
  private static final int FULL_AT = Protocol.PACKET_BYTES - Link.TAG_BYTES - 128;

  private static final int MOST_PACKETS_AT_ONCE = 8;
  private static final long ONE_AT_ONCE_AFTER = Protocol.SECOND;
  private static final long TIMES_EVERY = 100 * Protocol.MILLISECOND;

  private final Link link;
  private final Seats seats;
  private final SendBudget budget = new SendBudget();

  /** For each seat, the first tick that the other end has not said it has. */
  private final long[] seen;

  /** For each seat, the first tick that the last packet did not have. */
  private final long[] sent;

  /** A bit for each seat whose ticks this end sends, and for each that the other end has sent. */
  private int given;

  private int taken;

  /** When the other end last said that it has more. */
  private long answeredAt;

  private long timesSentAt = -TIMES_EVERY;
  private long checkSent = Progress.NONE;

  /** Starts where both ends have all input before {@code tick}. This end sends no seat's yet. */
  public InputExchange(Link link, Seats seats, long tick) {
    this.link = link;
    this.seats = seats;
    seen = new long[seats.count()];
    sent = new long[seats.count()];
    Arrays.fill(seen, tick);
    Arrays.fill(sent, tick);
    answeredAt = link.now();
  }

  /** Has this end send a seat's ticks, from {@code tick} on. */
  public void give(int seat, long tick) {
    given |= 1 << seat;
    seen[seat] = tick;
    sent[seat] = tick;
  }

  /** Has it stop. */
  public void stopGiving(int seat) {
    given &= ~(1 << seat);
  }

  /** Returns whether the other end has sent input for a seat. */
  public boolean hasTaken(int seat) {
    return (taken & 1 << seat) != 0;
  }

  /** Returns the first of a seat's ticks that this end still has to send, if it sends any. */
  public long needed(int seat) {
    return gives(seat) ? seen[seat] : Long.MAX_VALUE;
  }

  /** Sends packets if it is time to. Call it once a frame. */
  public void send(Progress own) {
    link.roundTrip().endFrame();
    boolean hasNews = false;
    boolean isUrgent = false;
    for (int seat = 0; seat < sent.length; seat++) {
      SeatLog log = seats.log(seat);
      if (gives(seat) && sent[seat] < log.end()) {
        hasNews = true;
        isUrgent |= log.nextChange(Math.max(sent[seat], seen[seat])) < log.end();
      }
    }
    if (budget.allows(link.now(), hasNews, isUrgent)) {
      sendNow(own);
    }
  }

  /** Sends them whether it is time to or not. */
  public void sendNow(Progress own) {
    System.arraycopy(seen, 0, sent, 0, seen.length);
    int most = link.now() - answeredAt > ONE_AT_ONCE_AFTER ? 1 : MOST_PACKETS_AT_ONCE;
    boolean isWhole = false;
    for (int count = 0; !isWhole && count < most; count++) {
      isWhole = sendOne(own);
    }
  }

  /**
   * Reads the input packet that has just been opened, and returns whether it is the newest. If so,
   * {@code theirs} has what it says.
   *
   * @param tick this end's next tick
   * @param writable a bit for each seat whose new ticks the other end may give
   * @param horizon the first tick that the other end cannot have input for
   */
  public boolean receive(long tick, int writable, long horizon, Progress theirs)
      throws IOException {
    Source in = link.content();
    int flags = in.u8();
    long base = Wrapping.nearest(tick, in.fixed(TICK_BITS / Byte.SIZE), TICK_BITS);
    for (int seat = 0; seat < seen.length; seat++) {
      long code = in.signed("a tick's distance", -2L * REACH, 2L * REACH);
      long first = base + (code >> 1);
      if ((code & 1) != 0) {
        readTicks(in, seat, first, (writable & 1 << seat) != 0, horizon);
      } else if (first > seats.log(seat).end()) {
        throw new IOException("it claims to have input that was never sent");
      } else if (first > seen[seat]) {
        seen[seat] = first;
        answeredAt = link.now();
      }
    }
    if (link.isNewest()) {
      readProgress(in, flags, base, theirs);
    }
    return link.isNewest();
  }

  private boolean gives(int seat) {
    return (given & 1 << seat) != 0;
  }

  /** Returns whether the packet had room for all that was left. */
  private boolean sendOne(Progress own) {
    boolean hasTimes = !link.roundTrip().isSettled() || link.now() - timesSentAt >= TIMES_EVERY;
    boolean hasCheck = own.checkedTick != checkSent;
    Sink out = link.start(Protocol.INPUT);
    out.u8(
        (int) (own.alpha * ALPHA_STEPS) << ALPHA_SHIFT
            | (own.isReady ? IS_READY : 0)
            | (own.seatedFrom != Progress.NONE ? HAS_SEAT : 0)
            | (hasTimes ? HAS_TIMES : 0)
            | (hasCheck ? HAS_CHECK : 0));
    out.fixed(own.tick, TICK_BITS / Byte.SIZE);
    boolean isWhole = true;
    for (int seat = 0; seat < sent.length; seat++) {
      if (gives(seat)) {
        out.signed((sent[seat] - own.tick) << 1 | 1);
        isWhole &= writeTicks(out, seat);
      } else {
        out.signed((seats.log(seat).end() - own.tick) << 1);
      }
    }
    if (own.seatedFrom != Progress.NONE) {
      out.signed(own.seatedFrom - own.tick);
    }
    if (hasTimes) {
      writeTimes(out, own);
    }
    if (hasCheck) {
      checkSent = own.checkedTick;
      out.signed(own.checkedTick - own.tick);
      out.fixed(own.checksum, Integer.BYTES);
    }
    link.send();
    return isWhole;
  }

  private void writeTimes(Sink out, Progress own) {
    timesSentAt = link.now();
    link.roundTrip().write(out, link.now());
    if (link.isAtHost()) {
      out.u8((int) Math.min(own.farthest / FARTHEST_STEP, 255));
      out.u8(own.players);
    }
  }

  private void readProgress(Source in, int flags, long base, Progress theirs) throws IOException {
    theirs.tick = base;
    theirs.alpha = ((flags >> ALPHA_SHIFT) + 0.5) / ALPHA_STEPS;
    theirs.isReady = (flags & IS_READY) != 0;
    theirs.seatedFrom = (flags & HAS_SEAT) != 0 ? readTick(in, base) : Progress.NONE;
    if ((flags & HAS_TIMES) != 0) {
      link.roundTrip().read(in, link.now());
      if (!link.isAtHost()) {
        theirs.farthest = (double) in.u8() * FARTHEST_STEP;
        theirs.players = in.varint("the number of players", 0, seats.count());
      }
    }
    theirs.checkedTick = Progress.NONE;
    if ((flags & HAS_CHECK) != 0) {
      theirs.checkedTick = readTick(in, base);
      theirs.checksum = (int) in.fixed(Integer.BYTES);
    }
  }

  private static long readTick(Source in, long base) throws IOException {
    return base + in.signed("a tick's distance", -REACH, REACH);
  }

  /** Each varint has a number of ticks with no changes, and whether one with changes follows. */
  private boolean writeTicks(Sink out, int seat) {
    SeatLog log = seats.log(seat);
    while (true) {
      long next = log.nextChange(sent[seat]);
      boolean follows = next < log.end() && out.size() + log.length(next) <= FULL_AT;
      out.varint((next - sent[seat]) << 1 | (follows ? 1 : 0));
      sent[seat] = next;
      if (!follows) {
        return next == log.end();
      }
      out.u8(log.length(next));
      out.append(log.array(), log.start(next), log.length(next));
      sent[seat]++;
    }
  }

  private void readTicks(Source in, int seat, long first, boolean isWritable, long horizon)
      throws IOException {
    SeatLog log = seats.log(seat);
    taken |= 1 << seat;
    // An earlier packet of the same burst may have been lost.
    boolean connects = first <= log.end();
    boolean follows = true;
    for (long tick = first; follows; tick++) {
      int code = in.varint("a number of ticks", 0, 2 * REACH);
      follows = (code & 1) != 0;
      tick += code >> 1;
      long end = follows ? tick + 1 : tick;
      if (end > log.end() && !isWritable) {
        throw new IOException("it sent input for a seat that is not its own");
      } else if (end > horizon) {
        throw new IOException("it sent input for tick " + (end - 1) + ", far in the future");
      }
      int length = follows ? in.u8() : 0;
      int start = in.skip(length);
      if (connects) {
        seats.extend(seat, tick);
        if (follows && tick == log.end()) {
          seats.receive(seat, in.array(), start, length, !link.isAtHost());
        }
      }
    }
  }
}
