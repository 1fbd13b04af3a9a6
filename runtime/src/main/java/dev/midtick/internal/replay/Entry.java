package dev.midtick.internal.replay;

import dev.midtick.internal.bytes.Ranges;
import dev.midtick.internal.bytes.Source;
import dev.midtick.internal.time.Clock;
import java.io.IOException;

/** The entry that was read last. Which of the fields count depends on its {@link #kind}. */
final class Entry {
  static final int NO_CHECK = -1;

  private final int actionCount;
  private final int seatCount;
  private final boolean hasEvents;

  /** One of the entry constants of {@link Format}; a checked tick is a TICK with a check. */
  int kind;

  int action;
  int flags;
  int presses;
  int releases;

  /** A held time, an axis or a delta. */
  float value;

  /** The clock's units from the start of the tick to an event. */
  long time;

  /** A tick rate, the ticks that a rewind undoes, or the seat that is taken or left. */
  int count;

  int check;
  long checksum;

  Entry(Header header, int version) {
    actionCount = header.actionCount();
    seatCount = version >= Format.WITH_SEATS ? header.players().size() : 0;
    hasEvents = version > 1;
  }

  /** Reads the next entry and checks its values. */
  void read(Source in) throws IOException {
    int first = in.u8();
    if (hasEvents && (first & ~(Format.IS_PRESS | Format.HAS_TIME)) == Format.EVENT) {
      readEvent(first, in);
      return;
    }
    if (first == Format.SEAT && seatCount > 0) {
      kind = first;
      count = in.varint("a seat's number", 0, seatCount - 1);
      return;
    }
    kind = first >= Format.CHECKED_TICK ? Format.TICK : Math.min(first, Format.BUTTON);
    switch (kind) {
      case Format.TICK -> check = first == Format.TICK ? NO_CHECK : check(first, in);
      case Format.CHECK -> check = check(in.u8(), in);
      case Format.BUTTON -> readButton(first, in);
      case Format.AXIS, Format.DELTA -> {
        readAction(in);
        value = in.f32("an axis or a delta");
      }
      case Format.RATE -> count = in.varint("a tick rate", 1, Clock.MAX_RATE);
      case Format.REWIND -> count = in.varint("the length of a rewind", 1, Integer.MAX_VALUE);
      case Format.CHECKED_END -> checksum = in.fixed(Long.BYTES);
      case Format.END -> {}
      default -> throw new IOException("it has an entry of the unknown kind " + first);
    }
  }

  boolean has(int flag) {
    return (flags & flag) != 0;
  }

  private static int check(int high, Source in) throws IOException {
    return (high << 8 | in.u8()) & Format.CHECK_MASK;
  }

  private void readEvent(int first, Source in) throws IOException {
    kind = Format.EVENT;
    flags = first;
    readAction(in);
    long stored = has(Format.HAS_TIME) ? in.fixed(Integer.BYTES) : 0;
    time = Ranges.within("an event's time", stored, 0, Clock.TICK - 1);
  }

  private void readButton(int first, Source in) throws IOException {
    flags = first;
    readAction(in);
    presses = has(Format.PRESSED) ? 1 : 0;
    releases = has(Format.RELEASED) ? 1 : 0;
    if (has(Format.HAS_COUNTS)) {
      presses = in.varint("a tick's number of presses", 0, Format.MAX_EDGES);
      releases = in.varint("a tick's number of releases", 0, Format.MAX_EDGES);
    }
    if (has(Format.HAS_HELD)) {
      value = in.f32("a held time");
      if (value < 0) {
        throw new IOException("a held time is " + value + ", but must be 0 or more");
      }
    }
  }

  private void readAction(Source in) throws IOException {
    action = in.varint("an action's number", 0, actionCount - 1);
  }
}
