package dev.midtick.processor.scan;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.annotation.processing.Filer;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/**
 * Lists the packages of a jar or a directory of classes. A processor cannot ask for the packages
 * below a name, but it can ask where a file is. An IDE may not say, and then there are none.
 */
final class ClassPath {
  private final Filer filer;
  private final Map<Path, SortedSet<String>> listings = new HashMap<>();

  ClassPath(Filer filer) {
    this.filer = filer;
  }

  /** Returns the packages of the first entry that has a directory for this package. */
  Set<String> packagesBeside(String packageName) {
    return packagesOf(entryWith(packageName.replace('.', '/')));
  }

  /** Returns the packages of the entry that a class comes from. */
  Set<String> packagesBeside(TypeElement type) {
    return packagesOf(entryWith(Mirrors.ref(type).binaryName().replace('.', '/') + ".class"));
  }

  /** Returns the class file with an internal name, or throws if the compiler does not show it. */
  byte[] read(String name) throws IOException {
    try (InputStream in =
        filer.getResource(StandardLocation.CLASS_PATH, "", name + ".class").openInputStream()) {
      return in.readAllBytes();
    }
  }

  private @Nullable Path entryWith(String resource) {
    try {
      URI uri = filer.getResource(StandardLocation.CLASS_PATH, "", resource).toUri();
      return uri == null ? null : entryOf(uri, resource);
    } catch (IOException | URISyntaxException | RuntimeException absentOrNotSupported) {
      return null;
    }
  }

  private static @Nullable Path entryOf(URI uri, String resource) throws URISyntaxException {
    if ("jar".equals(uri.getScheme())) {
      // javac gives jar:file:/a.jar!/b, and ecj jar:/a.jar!b.
      String text = uri.getRawSchemeSpecificPart();
      String jar = text.substring(0, text.lastIndexOf('!'));
      return Path.of(new URI(jar.startsWith("file:") ? jar : "file:" + jar));
    }
    Path directory = Path.of(uri);
    for (int i = resource.split("/", -1).length; i > 0 && directory != null; i--) {
      directory = directory.getParent();
    }
    return directory;
  }

  private Set<String> packagesOf(@Nullable Path entry) {
    return entry == null ? Set.of() : listings.computeIfAbsent(entry, ClassPath::list);
  }

  private static SortedSet<String> list(Path entry) {
    try {
      if (Files.isDirectory(entry)) {
        try (Stream<Path> files = Files.walk(entry)) {
          return packages(
              files.map(file -> entry.relativize(file).toString().replace(File.separator, "/")));
        }
      }
      try (ZipFile jar = new ZipFile(entry.toFile())) {
        return packages(jar.stream().map(ZipEntry::getName));
      }
    } catch (IOException unreadable) {
      // The compiler reports a broken entry itself.
      return new TreeSet<>();
    }
  }

  private static SortedSet<String> packages(Stream<String> files) {
    SortedSet<String> packages = new TreeSet<>();
    files
        .filter(file -> file.endsWith(".class") && file.contains("/"))
        .forEach(file -> packages.add(file.substring(0, file.lastIndexOf('/')).replace('/', '.')));
    return packages;
  }
}
