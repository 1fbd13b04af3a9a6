package dev.midtick.internal.input;

/**
 * A queue of {@link InputFrame}s in one ring of numbers. A frame takes room only for the actions
 * that are in use, and the ring grows only when it is full, so a busy tick seldom allocates.
 *
 * <p>A frame is found by its position, which stays the same for as long as the frame is held.
 */
public final class InputLog {
  private static final int FIRST_ROOM = 1024;

  /** Ends a list of actions. */
  private static final int END = -1;

  /** Ends that of an empty seat. */
  private static final int END_OF_EMPTY_SEAT = -2;

  private static final int DOWN = 1;
  private static final int DOWN_AT_END = 2;
  private static final int FLAG_BITS = 2;

  /** Its length is 0 or a power of two. */
  private int[] ring = {};

  private long first;
  private long end;
  private long reading;

  /** Returns the position that the next frame will get. */
  public long end() {
    return end;
  }

  /** Drops the frames before a position. */
  public void dropBefore(long position) {
    first = position;
  }

  /** Drops the frames from a position on. */
  public void dropFrom(long position) {
    end = position;
  }

  /** Appends what a real tick reads of a frame, apart from its length. */
  public void add(InputFrame frame) {
    for (int action = 0; action < frame.size(); action++) {
      addAction(frame, action);
    }
    put(frame.isConnected() ? END : END_OF_EMPTY_SEAT);
    EventLog events = frame.events();
    put(events.size());
    for (int event = 0; event < events.size(); event++) {
      put(events.isPress(event) ? events.action(event) : ~events.action(event));
      put((int) (events.time(event) >> Integer.SIZE));
      put((int) events.time(event));
      for (int axis = 0; events.axesMoved() && axis < frame.size(); axis++) {
        int value = bits(frame.axisAt(event, axis));
        if (value != bits(frame.axisAt(event + 1, axis))) {
          put(axis);
          put(value);
        }
      }
      put(END);
    }
  }

  /** Fills frames with those that were added one after the other from a position on. */
  public void read(long position, InputFrame[] frames) {
    reading = position;
    for (InputFrame frame : frames) {
      read(frame);
    }
  }

  private void addAction(InputFrame frame, int action) {
    int flags = (frame.isDown(action) ? DOWN : 0) | (frame.isDownAtEnd(action) ? DOWN_AT_END : 0);
    int presses = frame.presses(action);
    int releases = frame.releases(action);
    int held = bits(frame.heldSeconds(action));
    int axis = bits(frame.axis(action));
    int delta = bits(frame.delta(action));
    if ((flags | presses | releases | held | axis | delta) != 0) {
      put(action << FLAG_BITS | flags);
      put(presses);
      put(releases);
      put(held);
      put(axis);
      put(delta);
    }
  }

  private void read(InputFrame frame) {
    frame.clear();
    int head = next();
    for (; head >= 0; head = next()) {
      int action = head >> FLAG_BITS;
      frame.setCounts(action, next(), next());
      frame.setHeld(action, (head & DOWN) != 0, (head & DOWN_AT_END) != 0, nextFloat());
      frame.setAnalog(action, nextFloat(), nextFloat());
    }
    frame.setConnected(head == END);
    for (int left = next(); left > 0; left--) {
      int code = next();
      long time = (long) next() << Integer.SIZE | Integer.toUnsignedLong(next());
      frame.events().add(code < 0 ? ~code : code, code >= 0, time);
      for (int axis = next(); axis != END; axis = next()) {
        frame.events().axisLeaves(axis, nextFloat());
      }
    }
  }

  private void put(int value) {
    if (end - first == ring.length) {
      int[] larger = new int[Math.max(FIRST_ROOM, 2 * ring.length)];
      for (long at = first; at < end; at++) {
        larger[(int) at & (larger.length - 1)] = ring[(int) at & (ring.length - 1)];
      }
      ring = larger;
    }
    ring[(int) end++ & (ring.length - 1)] = value;
  }

  private int next() {
    return ring[(int) reading++ & (ring.length - 1)];
  }

  private float nextFloat() {
    return Float.intBitsToFloat(next());
  }

  private static int bits(float value) {
    return Float.floatToRawIntBits(value);
  }
}
