package dev.midtick;

import dev.midtick.internal.codec.SaveFiles;
import dev.midtick.internal.codec.file.Envelope;
import dev.midtick.internal.codec.file.SaveHeader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;

/** What a save file says before its state, for a list of slots. */
public final class SaveInfo {
  private final SaveHeader header;

  SaveInfo(SaveHeader header) {
    this.header = header;
  }

  /**
   * Reads only the start of a file, of any game and version. The rest may still be damaged.
   *
   * @throws IOException with the cause, if it is no save file or its start is damaged
   */
  public static SaveInfo read(Path file) throws IOException {
    return new SaveInfo(
        SaveFiles.read(Objects.requireNonNull(file, "file"), Envelope::read).header());
  }

  /** Returns the version of the format that wrote the file. */
  public int version() {
    return header.version();
  }

  /** Returns the label, which is empty for a state that was written without a loop. */
  public String label() {
    return header.label();
  }

  /** Returns the number of ticks that the loop had run, or 0 if there was no loop. */
  public long tickCount() {
    return header.clock() == null ? 0 : header.clock().ticks();
  }
}
