package dev.midtick;

import dev.midtick.internal.input.InputPort;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/** The events of the running tick. Its elements and its iterators are made once and reused. */
final class EventList<A extends Enum<A>> extends AbstractList<TickInput.Event<A>>
    implements RandomAccess {
  /** A tick that iterates more often than this gets new iterators, so that the pool stays small. */
  private static final int MOST_CURSORS = 1 << 16;

  private final InputPort port;
  private final IntFunction<TickInput.Event<A>> newEvent;
  private final List<TickInput.Event<A>> events = new ArrayList<>();

  /** Each is handed out once in a tick, so loops may nest and may be left early. */
  private final List<Cursor> cursors = new ArrayList<>();

  private int cursorsInUse;
  private long frameOfCursors;

  EventList(InputPort port, IntFunction<TickInput.Event<A>> newEvent) {
    this.port = port;
    this.newEvent = newEvent;
  }

  @Override
  public int size() {
    return port.frame().events().size();
  }

  @Override
  public TickInput.Event<A> get(int index) {
    Objects.checkIndex(index, size());
    while (events.size() <= index) {
      events.add(newEvent.apply(events.size()));
    }
    return events.get(index);
  }

  @Override
  public Iterator<TickInput.Event<A>> iterator() {
    if (isEmpty()) {
      return Collections.emptyIterator();
    }
    if (frameOfCursors != port.framesShown()) {
      frameOfCursors = port.framesShown();
      cursorsInUse = 0;
    }
    if (cursorsInUse == MOST_CURSORS) {
      return new Cursor();
    }
    if (cursorsInUse == cursors.size()) {
      cursors.add(new Cursor());
    }
    Cursor cursor = cursors.get(cursorsInUse++);
    cursor.next = 0;
    return cursor;
  }

  private final class Cursor implements Iterator<TickInput.Event<A>> {
    int next;

    @Override
    public boolean hasNext() {
      return next < size();
    }

    @Override
    public TickInput.Event<A> next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      return get(next++);
    }
  }
}
