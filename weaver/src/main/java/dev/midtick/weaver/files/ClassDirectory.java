package dev.midtick.weaver.files;

import dev.midtick.weaver.model.ClassFile;
import dev.midtick.weaver.model.WeaveException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A compiler's output directory. */
public record ClassDirectory(Path root) implements Archive {
  /** Returns whether there is a file for the class with an internal name. */
  public boolean contains(String name) {
    return Files.isRegularFile(root.resolve(name + ClassFile.EXTENSION));
  }

  /** Reads the classes of some packages, such as {@code game/foes}, and of none below them. */
  public List<ClassFile> classesIn(Collection<String> packages) throws IOException {
    List<ClassFile> classes = new ArrayList<>();
    for (String packageName : packages) {
      Path directory = root.resolve(packageName);
      if (!Files.isDirectory(directory)) {
        continue;
      }
      try (DirectoryStream<Path> files = Files.newDirectoryStream(directory)) {
        for (Path file : files) {
          String prefix = packageName.isEmpty() ? "" : packageName + "/";
          String name = ClassFile.nameOfEntry(prefix + file.getFileName());
          if (name != null) {
            classes.add(new ClassFile(name, file.toString(), Files.readAllBytes(file)));
          }
        }
      }
    }
    return classes;
  }

  @Override
  public List<String> paths() throws IOException {
    try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> root.relativize(file).toString().replace(File.separatorChar, '/'))
          .sorted()
          .toList();
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  @Override
  public byte @Nullable [] read(String path) throws IOException {
    Path file = root.resolve(path);
    return Files.isRegularFile(file) ? Files.readAllBytes(file) : null;
  }

  @Override
  public String describe(String path) {
    return root.resolve(path).toString();
  }

  @Override
  public void writeTo(Path target, Edits edits) throws IOException {
    boolean isInPlace = Files.exists(target) && Files.isSameFile(root, target);
    if (Files.isRegularFile(target)) {
      throw new WeaveException(target + " is a file. A directory is woven into a directory.");
    } else if (!isInPlace
        && target.toAbsolutePath().normalize().startsWith(root.toAbsolutePath().normalize())) {
      throw new WeaveException(
          target + " is inside " + root + ". Weave in place, or to a directory outside it.");
    }
    try (Replacement replacement = new Replacement()) {
      for (String path : isInPlace ? List.<String>of() : paths()) {
        if (!edits.written.containsKey(path) && !edits.removed.contains(path)) {
          Files.copy(root.resolve(path), replacement.draftOf(target.resolve(path)));
        }
      }
      for (Map.Entry<String, byte[]> edit : edits.written.entrySet()) {
        Files.write(replacement.draftOf(target.resolve(edit.getKey())), edit.getValue());
      }
      edits.removed.forEach(path -> replacement.delete(target.resolve(path)));
      replacement.commit();
    }
  }

  @Override
  public void close() {}
}
