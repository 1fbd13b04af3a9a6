package dev.midtick;

import dev.midtick.internal.codec.LoadedSave;
import java.util.List;

/**
 * A state that {@link SaveFormat#read} has made from a file. Pass it to {@link GameLoop#load},
 * which also sets the clock and the saved static fields.
 *
 * @param <T> the root of the state
 */
public final class Loaded<T> {
  private final LoadedSave save;

  Loaded(LoadedSave save) {
    this.save = save;
  }

  /**
   * Returns the root. Objects in static final fields get their values only when a loop loads it.
   */
  @SuppressWarnings("unchecked") // The reader has checked the root's class.
  public T state() {
    return (T) save.root();
  }

  /**
   * Returns a line for each field that was added, dropped or converted since the file was written.
   * There are none if the classes are as they were.
   */
  public List<String> changes() {
    return save.changes();
  }

  /** Returns the file's version, label and tick count. */
  public SaveInfo info() {
    return new SaveInfo(save.header());
  }

  LoadedSave save() {
    return save;
  }
}
