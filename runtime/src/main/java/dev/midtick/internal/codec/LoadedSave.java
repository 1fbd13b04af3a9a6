package dev.midtick.internal.codec;

import dev.midtick.internal.codec.file.SaveHeader;
import dev.midtick.internal.codec.read.Loader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A state that has been read, and that one loop can take. */
public final class LoadedSave {
  private final SaveHeader header;
  private final Object root;
  private final List<String> changes;

  /** Null if the file has nothing for the program's lasting objects. */
  private @Nullable Loader loader;

  private boolean isTaken;

  LoadedSave(SaveHeader header, Object root, Loader loader) {
    this.header = header;
    this.root = root;
    changes = loader.changes();
    this.loader = loader.hasLasting() ? loader : null;
  }

  /** Returns what the file says before its state. */
  public SaveHeader header() {
    return header;
  }

  /** Returns the root of the state. */
  public Object root() {
    return root;
  }

  /** Returns a line for each difference between the file's classes and the game's. */
  public List<String> changes() {
    return changes;
  }

  /** Throws if a loop has already taken the state. */
  public void requireUnused() {
    if (isTaken) {
      throw new IllegalStateException(
          "This state was already loaded, and has been played since. Read the file again.");
    }
  }

  /** Writes the saved static fields and constants. If that fails, nothing has changed. */
  public void take() {
    requireUnused();
    if (loader != null) {
      try {
        loader.writeLasting();
      } catch (IOException e) {
        throw new UncheckedIOException(
            "Midtick cannot load the saved static fields: " + e.getMessage(), e);
      }
    }
    loader = null;
    isTaken = true;
  }
}
