package dev.midtick.weaver.javac;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.midtick.weaver.files.ClassDirectory;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/**
 * Remembers the source of each top-level class from one compilation to the next. A change to one
 * class can make a line of another wrong, and only its source tells whether that is suppressed.
 */
final class SourcePaths {
  private final Path file;
  private final SortedMap<String, Path> paths = new TreeMap<>();

  /** Keeps them in a directory, as paths from there, so that the project may move. */
  SourcePaths(Path directory) throws IOException {
    file = directory.resolve("sources");
    for (String line : Files.exists(file) ? Files.readAllLines(file) : List.<String>of()) {
      String[] parts = line.split("\t", 2);
      paths.put(parts[0], directory.resolve(parts[parts.length - 1]).normalize());
    }
  }

  /** Returns the internal names of the classes that it knows. */
  Set<String> classes() {
    return paths.keySet();
  }

  /** Adds the sources of this compilation, and returns those of the output's other classes. */
  Map<String, JavaFileObject> update(Map<String, JavaFileObject> compiled, ClassDirectory output)
      throws IOException {
    Path directory = Files.createDirectories(file.getParent());
    paths.keySet().removeIf(name -> compiled.containsKey(name) || !output.contains(name));
    Map<String, JavaFileObject> others = new HashMap<>();
    paths.forEach(
        (name, path) -> {
          if (Files.isRegularFile(path)) {
            others.put(name, new OnDisk(path.toUri()));
          }
        });
    compiled.forEach(
        (name, source) -> {
          if ("file".equals(source.toUri().getScheme())) {
            paths.put(name, Path.of(source.toUri()));
          }
        });
    StringBuilder text = new StringBuilder();
    paths.forEach((name, path) -> text.append(name + "\t" + from(directory, path) + "\n"));
    Files.writeString(file, text);
    return others;
  }

  private static String from(Path directory, Path path) {
    // On Windows the sources may be on another drive.
    Path way = directory.getRoot().equals(path.getRoot()) ? directory.relativize(path) : path;
    return way.toString().replace(File.separatorChar, '/');
  }

  private static final class OnDisk extends SimpleJavaFileObject {
    OnDisk(URI location) {
      super(location, Kind.SOURCE);
    }

    @Override
    public String getName() {
      return Path.of(uri).toString();
    }

    /** Another encoding may garble a name or a comment, but keeps the lines and the annotations. */
    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
      return new String(Files.readAllBytes(Path.of(uri)), UTF_8);
    }
  }
}
