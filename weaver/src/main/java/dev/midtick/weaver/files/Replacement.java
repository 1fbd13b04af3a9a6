package dev.midtick.weaver.files;

import dev.midtick.weaver.model.State;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Replaces files only once all their new contents are written, so that a full disk loses nothing.
 */
final class Replacement implements AutoCloseable {
  private final List<Path> targets = new ArrayList<>();
  private final List<Path> deleted = new ArrayList<>();

  /** Returns where to write what will replace {@code target}. */
  Path draftOf(Path target) throws IOException {
    Path directory = target.toAbsolutePath().getParent();
    if (directory != null && !Files.isDirectory(directory)) {
      Files.createDirectories(directory);
    }
    Files.deleteIfExists(draft(target));
    targets.add(target);
    return draft(target);
  }

  void delete(Path file) {
    deleted.add(file);
  }

  void commit() throws IOException {
    // Generated code throws until it is woven. It goes last, so a build that is cut short says so.
    targets.sort(
        Comparator.comparing(file -> file.toString().endsWith(State.CODE_SUFFIX + ".class")));
    for (Path target : targets) {
      Files.move(draft(target), target, StandardCopyOption.ATOMIC_MOVE);
    }
    targets.clear();
    for (Path file : deleted) {
      Files.deleteIfExists(file);
    }
  }

  @Override
  public void close() throws IOException {
    for (Path target : targets) {
      Files.deleteIfExists(draft(target));
    }
  }

  private static Path draft(Path target) {
    return target.resolveSibling(target.getFileName() + ".midtick-draft");
  }
}
