package dev.midtick.internal.codec.file;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;

/** Replaces a file so that a crash or a full disk leaves the old one or the new one, whole. */
public final class AtomicFile {
  private static final String SUFFIX = ".part";

  /** No running write is this old, so a part file of this age was left by a crash. */
  private static final Duration ABANDONED = Duration.ofHours(1);

  private AtomicFile() {}

  /** Writes a file's bytes. */
  public interface Content {
    /** Writes to a stream, which the caller closes. */
    void writeTo(OutputStream out) throws IOException;
  }

  /** Writes a file beside {@code file}, syncs it, and renames it. Missing directories are made. */
  public static void replace(Path file, Content content) throws IOException {
    // A channel fails on an interrupted thread, and an interrupt is how many games come to quit.
    boolean wasInterrupted = Thread.interrupted();
    try {
      writeAndRename(file, content);
    } finally {
      if (wasInterrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private static void writeAndRename(Path file, Content content) throws IOException {
    // A link stays one, and what it points at is replaced.
    Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    Path directory = target.getParent();
    if (directory == null || (Files.exists(target) && !Files.isRegularFile(target))) {
      throw new IOException("it is a directory or a device, and not a file");
    } else if (!Files.isDirectory(directory)) {
      Files.createDirectories(directory);
    }
    String prefix = ".midtick-" + Integer.toHexString(target.getFileName().toString().hashCode());
    removeAbandoned(directory, prefix);
    Path part = directory.resolve(prefix + "-" + UUID.randomUUID() + SUFFIX);
    try {
      try (FileChannel channel =
          FileChannel.open(part, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        keepPermissions(target, part);
        content.writeTo(Channels.newOutputStream(channel));
        channel.force(true);
      }
      Files.move(part, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
    } finally {
      Files.deleteIfExists(part);
    }
    syncDirectory(directory);
  }

  private static void keepPermissions(Path target, Path part) {
    try {
      Files.setPosixFilePermissions(part, Files.getPosixFilePermissions(target));
    } catch (IOException | UnsupportedOperationException noneToKeep) {
      // The file is new, or its file system has no such permissions.
    }
  }

  private static void removeAbandoned(Path directory, String prefix) {
    Instant before = Instant.now().minus(ABANDONED);
    try (DirectoryStream<Path> parts =
        Files.newDirectoryStream(directory, prefix + "-*" + SUFFIX)) {
      for (Path part : parts) {
        if (Files.getLastModifiedTime(part).toInstant().isBefore(before)) {
          Files.delete(part);
        }
      }
    } catch (IOException takenByAnotherProcess) {
      // What is left only takes room, and the next save tries again.
    }
  }

  private static void syncDirectory(Path directory) {
    try (FileChannel channel = FileChannel.open(directory, StandardOpenOption.READ)) {
      channel.force(true);
    } catch (IOException asOnWindows) {
      // A power cut may then bring back the old file, which is whole too.
    }
  }
}
