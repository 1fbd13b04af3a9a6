package dev.midtick.internal.replay;

import dev.midtick.internal.bytes.Ranges;
import java.io.IOException;

/** The numbers of the file format, and the limits that writer and reader share. */
final class Format {
  /** The byte 0x89, which no text starts with, and "MIDTICK". */
  static final long MAGIC = 0x894D49445449434BL;

  /** The version of a file with no start state. Version 1 has another checksum, and no events. */
  static final int INPUT_ONLY = 2;

  /** The version from which on a save file follows the header. */
  static final int WITH_START_STATE = 3;

  /** The newest version, for a match: a seat may be empty. */
  static final int WITH_SEATS = 4;

  static final int MAX_FILE_BYTES = 32 << 20;
  static final int MAX_START_BYTES = 24 << 20;
  static final int MAX_BLOCK_BYTES = 0xFFFF;
  static final int MAX_SETTINGS_BYTES = 1 << 20;
  static final int MAX_PLAYERS = 64;
  static final int MAX_ACTIONS = 4096;
  static final int MAX_NAME_BYTES = 255;
  static final int MAX_EDGES = 0xFF_FFFF;
  static final int MAX_INPUT_ENTRIES = 1_000_000;
  static final int MAX_REWINDS = 500_000;

  /** For the clock at the start. Leaves room to count on. */
  static final long MAX_COUNT = 1L << 62;

  // The first byte of an entry. EVENT, BUTTON and CHECKED_TICK keep more in their low bits.
  static final int TICK = 1;
  static final int CHECK = 2;
  static final int AXIS = 3;
  static final int DELTA = 4;
  static final int RATE = 5;
  static final int REWIND = 6;
  static final int END = 7;
  static final int CHECKED_END = 8;
  static final int SEAT = 9;
  static final int EVENT = 0x10;
  static final int BUTTON = 0x40;
  static final int CHECKED_TICK = 0x80;

  // The low bits of EVENT.
  static final int IS_PRESS = 1;
  static final int HAS_TIME = 2;

  // The low bits of BUTTON.
  static final int DOWN = 1;
  static final int STAYS_DOWN = 2;
  static final int PRESSED = 4;
  static final int RELEASED = 8;
  static final int HAS_COUNTS = 16;
  static final int HAS_HELD = 32;

  /** The part of a checksum that is kept of a tick. */
  static final int CHECK_MASK = 0x7FFF;

  private Format() {}

  /** Checks how many entries describe the input of one tick. */
  static void inputEntries(int count) throws IOException {
    Ranges.within("the number of a tick's input entries", count, 0, MAX_INPUT_ENTRIES);
  }

  /** Returns the {@code dt} of a tick at this rate. */
  static float dt(int rate) {
    return (float) (1.0 / rate);
  }
}
