package dev.midtick.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.annotation.processing.Filer;
import javax.tools.FileObject;
import javax.tools.StandardLocation;

/**
 * The list of top-level classes that is kept in the class output, a line for each, with the notes
 * on its source after tabs. A compiler that is given only the changed sources shows the processor
 * only those; the list brings back the rest.
 */
final class ClassIndex {
  /** Android's build refuses two jars with the same file, unless its name starts like this one. */
  static final String PATH = "META-INF/midtick/_classes";

  private final Filer filer;

  ClassIndex(Filer filer) {
    this.filer = filer;
  }

  /** Returns the classes of earlier compilations, less those that have since been deleted. */
  SortedMap<String, List<String>> read() {
    SortedMap<String, List<String>> classes = new TreeMap<>();
    try (InputStream in = find(PATH).openInputStream()) {
      new String(in.readAllBytes(), UTF_8)
          .lines()
          .map(line -> List.of(line.split("\t", -1)))
          .filter(parts -> isCompiled(parts.get(0)))
          .forEach(parts -> classes.put(parts.get(0), parts.subList(1, parts.size())));
      return classes;
    } catch (IOException | IllegalArgumentException | IllegalStateException firstCompilation) {
      return classes;
    }
  }

  /** Returns whether the output holds the class file of a top-level class. */
  private boolean isCompiled(String name) {
    try {
      find(name.replace('.', '/') + ".class").openInputStream().close();
      return true;
    } catch (IOException | IllegalArgumentException | IllegalStateException absent) {
      return false;
    }
  }

  void write(Map<String, List<String>> classes) throws IOException {
    try (OutputStream out =
        filer.createResource(StandardLocation.CLASS_OUTPUT, "", PATH).openOutputStream()) {
      out.write(bytesOf(classes));
    }
  }

  /** Gradle deletes what the {@code Filer} created before the next compilation could read it. */
  void writeDirectly(Map<String, List<String>> classes) throws IOException {
    Path file = Path.of(find(PATH).toUri());
    Files.createDirectories(file.getParent());
    Files.write(file, bytesOf(classes));
  }

  private static byte[] bytesOf(Map<String, List<String>> classes) {
    StringBuilder text = new StringBuilder();
    classes.forEach(
        (name, notes) -> {
          text.append(name);
          notes.forEach(note -> text.append('\t').append(note));
          text.append('\n');
        });
    return text.toString().getBytes(UTF_8);
  }

  private FileObject find(String path) throws IOException {
    return filer.getResource(StandardLocation.CLASS_OUTPUT, "", path);
  }
}
