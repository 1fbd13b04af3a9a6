package dev.midtick.weaver.files;

import dev.midtick.weaver.model.WeaveException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** A jar. What is written keeps the order and the times of its entries, so it is reproducible. */
final class Jar implements Archive {
  private static final LocalDateTime TIME_OF_NEW_ENTRIES = LocalDateTime.of(2000, 1, 1, 0, 0);

  private final Path file;
  private final ZipFile zip;

  Jar(Path file) throws IOException {
    this.file = file;
    try {
      zip = new ZipFile(file.toFile());
    } catch (ZipException e) {
      throw new WeaveException(file + " is neither a directory nor a whole jar.", e);
    }
  }

  @Override
  public List<String> paths() {
    return zip.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName).toList();
  }

  @Override
  public byte @Nullable [] read(String path) throws IOException {
    ZipEntry entry = zip.getEntry(path);
    if (entry == null) {
      return null;
    }
    try (InputStream in = zip.getInputStream(entry)) {
      byte[] bytes = in.readAllBytes();
      // ZipFile does not compare it, and the damage would get a right checksum in the new jar.
      if (checksum(bytes) != entry.getCrc()) {
        throw new ZipException("wrong checksum");
      }
      return bytes;
    } catch (IOException e) {
      throw new WeaveException(describe(path) + " is damaged. Fetch or build the jar again.", e);
    }
  }

  @Override
  public String describe(String path) {
    return path + " in " + file;
  }

  @Override
  public void writeTo(Path target, Edits edits) throws IOException {
    if (Files.isDirectory(target)) {
      throw new WeaveException(target + " is a directory. A jar is woven into a jar.");
    } else if (edits.isEmpty() && Files.exists(target) && Files.isSameFile(file, target)) {
      return;
    }
    try (Replacement replacement = new Replacement()) {
      Path draft = replacement.draftOf(target);
      if (edits.isEmpty()) {
        Files.copy(file, draft);
      } else {
        write(draft, edits);
      }
      // Windows cannot replace a file that is open.
      close();
      replacement.commit();
    }
  }

  private void write(Path draft, Edits edits) throws IOException {
    try (ZipOutputStream out =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(draft)))) {
      out.setComment(zip.getComment());
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String path = entry.getName();
        byte[] bytes = edits.written.containsKey(path) ? edits.written.get(path) : read(path);
        if (bytes != null && !edits.removed.contains(path)) {
          put(new ZipEntry(entry), bytes, out);
        }
      }
      for (Map.Entry<String, byte[]> added : edits.written.entrySet()) {
        if (zip.getEntry(added.getKey()) == null) {
          ZipEntry entry = new ZipEntry(added.getKey());
          entry.setTimeLocal(TIME_OF_NEW_ENTRIES);
          put(entry, added.getValue(), out);
        }
      }
    }
  }

  private static void put(ZipEntry entry, byte[] bytes, ZipOutputStream out) throws IOException {
    entry.setSize(bytes.length);
    entry.setCompressedSize(-1);
    entry.setCrc(checksum(bytes));
    out.putNextEntry(entry);
    out.write(bytes);
    out.closeEntry();
  }

  private static long checksum(byte[] bytes) {
    CRC32 checksum = new CRC32();
    checksum.update(bytes);
    return checksum.getValue();
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }
}
