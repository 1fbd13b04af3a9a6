package dev.midtick.sample.play;

import dev.midtick.SaveFormat;
import dev.midtick.sample.game.Arena;
import dev.midtick.sample.game.World;
import dev.midtick.sample.game.WorldOps;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** The game's save format, and what to tell a player when a file fails. */
public final class Saves {
  private Saves() {}

  /** Returns the format. The levels are shared, so a file holds only their names. */
  public static SaveFormat<World> newFormat() {
    return SaveFormat.builder(new WorldOps())
        .shared("main", Arena.MAIN)
        .shared("yard", Arena.YARD)
        .build();
  }

  /** Returns the cause of a failure in a few words, with no path and no advice for programmers. */
  public static String reason(Throwable failure) {
    Throwable cause = failure;
    while (cause.getCause() instanceof IOException deeper) {
      cause = deeper;
    }
    // The messages of these are only a path.
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    } else if (cause instanceof NoSuchFileException) {
      return "no such file or directory";
    } else if (cause instanceof FileAlreadyExistsException exists) {
      return exists.getFile() + " already exists as a file";
    } else if (cause instanceof FileSystemException other && other.getReason() != null) {
      return other.getReason();
    }
    return printable(String.valueOf(cause.getMessage()).split("\\. ", 2)[0]);
  }

  /** Names of files and names in them get into lines, and a terminal obeys control characters. */
  static String printable(String text) {
    return text.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", "?");
  }
}
