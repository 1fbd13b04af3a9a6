package dev.midtick.weaver.files;

import dev.midtick.weaver.model.Changes;
import dev.midtick.weaver.model.ClassFile;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** A compiler's output directory. */
public record ClassDirectory(Path root) {
  /** Returns whether there is a file for the class with an internal name. */
  public boolean contains(String name) {
    return Files.isRegularFile(fileOf(name));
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

  /** Changes the files, as {@link Replacement} does. */
  public void apply(Changes changes) throws IOException {
    try (Replacement replacement = new Replacement()) {
      for (Map.Entry<String, byte[]> change : changes.written().entrySet()) {
        Files.write(replacement.draftOf(fileOf(change.getKey())), change.getValue());
      }
      changes.removed().forEach(name -> replacement.delete(fileOf(name)));
      replacement.commit();
    }
  }

  private Path fileOf(String name) {
    return root.resolve(name + ClassFile.EXTENSION);
  }
}
