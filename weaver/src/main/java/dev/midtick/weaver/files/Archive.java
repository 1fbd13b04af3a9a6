package dev.midtick.weaver.files;

import dev.midtick.weaver.model.WeaveException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A directory or a jar. Its files have paths such as {@code game/World.class}. */
public interface Archive extends Closeable {
  /** Opens a directory, or else a jar. */
  static Archive open(Path path) throws IOException {
    if (!Files.exists(path)) {
      throw new WeaveException(path + " does not exist.");
    }
    return Files.isDirectory(path) ? new ClassDirectory(path) : new Jar(path);
  }

  /** Returns the paths of all files. */
  List<String> paths() throws IOException;

  /** Returns the contents of a file, or null if there is none. */
  byte @Nullable [] read(String path) throws IOException;

  /** Returns what a message calls a file. */
  String describe(String path);

  /** Writes an archive of the same kind, which may be this one. After that it cannot be read. */
  void writeTo(Path target, Edits edits) throws IOException;
}
