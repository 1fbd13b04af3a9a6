package dev.midtick.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.annotation.processing.Filer;
import javax.tools.StandardLocation;

/**
 * The list of top-level classes that is kept in the class output. A compiler that is given only the
 * changed sources shows the processor only those; the list brings back the rest.
 */
final class ClassIndex {
  static final String PATH = "META-INF/midtick/classes";

  private final Filer filer;

  ClassIndex(Filer filer) {
    this.filer = filer;
  }

  /** Returns the classes of earlier compilations, less those that have since been deleted. */
  Set<String> read() {
    try (InputStream in = open(PATH)) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(this::isCompiled)
          .collect(Collectors.toCollection(TreeSet::new));
    } catch (IOException | IllegalArgumentException | IllegalStateException firstCompilation) {
      return Set.of();
    }
  }

  /** Returns whether the output holds the class file of a top-level class. */
  private boolean isCompiled(String name) {
    try {
      open(name.replace('.', '/') + ".class").close();
      return true;
    } catch (IOException | IllegalArgumentException | IllegalStateException absent) {
      return false;
    }
  }

  void write(Set<String> names) throws IOException {
    try (OutputStream out =
        filer.createResource(StandardLocation.CLASS_OUTPUT, "", PATH).openOutputStream()) {
      for (String name : new TreeSet<>(names)) {
        out.write((name + "\n").getBytes(UTF_8));
      }
    }
  }

  private InputStream open(String path) throws IOException {
    return filer.getResource(StandardLocation.CLASS_OUTPUT, "", path).openInputStream();
  }
}
