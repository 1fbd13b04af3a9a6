package dev.midtick.weaver.files;

import dev.midtick.weaver.model.ClassFile;
import dev.midtick.weaver.model.ClassPath;
import dev.midtick.weaver.model.State;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class path of directories and jars. */
public final class SearchPath implements ClassPath, Closeable {
  private final List<Archive> archives = new ArrayList<>();

  /** Starts empty. */
  public SearchPath() {}

  /** Adds a directory or a jar at the end. */
  public void add(Path entry) throws IOException {
    archives.add(Archive.open(entry));
  }

  @Override
  public byte @Nullable [] read(String name) throws IOException {
    for (Archive archive : archives) {
      byte[] bytes = archive.read(name + ClassFile.EXTENSION);
      if (bytes != null) {
        return bytes;
      }
    }
    return null;
  }

  /** Returns the generated classes that may say which classes are state. */
  public List<String> generatedClasses() throws IOException {
    List<String> names = new ArrayList<>();
    for (Archive archive : archives) {
      for (String path : archive.paths()) {
        String name = ClassFile.nameOfEntry(path);
        if (name != null && name.endsWith(State.CODE_SUFFIX) && !name.startsWith("META-INF/")) {
          names.add(name);
        }
      }
    }
    return names;
  }

  @Override
  public void close() throws IOException {
    for (Archive archive : archives) {
      archive.close();
    }
  }
}
