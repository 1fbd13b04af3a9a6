package dev.midtick.weaver;

import dev.midtick.weaver.files.Archive;
import dev.midtick.weaver.files.Edits;
import dev.midtick.weaver.files.SearchPath;
import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import dev.midtick.weaver.model.Family;
import dev.midtick.weaver.model.WeaveException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Checks and weaves a directory or a jar, for the command line and the Maven goal.
 *
 * @param output where the result goes, which may be {@code input}
 * @param removesSignature whether a signed jar may be changed, and lose its signature
 * @param suppressed the tags of the warnings to leave out
 */
public record WeaveJob(
    Path input,
    Path output,
    List<Path> classPath,
    boolean removesSignature,
    Set<String> suppressed) {
  private static final Pattern VERSIONED = Pattern.compile("META-INF/versions/(\\d{1,9})/(.*)");
  private static final Pattern SIGNATURE =
      Pattern.compile("(?i)META-INF/([^/]*\\.(SF|RSA|DSA|EC)|SIG-[^/]*)");

  /**
   * Does the job, and passes on each warning.
   *
   * @throws WeaveException if it cannot, with one line that says why
   */
  public void run(Consumer<String> warnings) {
    try (Archive archive = Archive.open(input)) {
      Set<String> found = new LinkedHashSet<>();
      Edits edits = weave(archive, found);
      checkSignature(archive, edits);
      archive.writeTo(output, edits);
      found.forEach(warnings);
    } catch (IOException e) {
      throw new WeaveException(
          input + " was not woven, since a file cannot be read or written: " + e, e);
    } catch (WeaveException e) {
      throw e;
    } catch (RuntimeException e) {
      throw new WeaveException(
          input + " has a class file that is damaged or not understood: " + e, e);
    }
  }

  /** Weaves each release of a multi-release jar as the JVM would see it: over those before it. */
  private Edits weave(Archive archive, Set<String> warnings) throws IOException {
    Edits edits = new Edits();
    try (SearchPath libraries = new SearchPath()) {
      for (Path entry : classPath) {
        libraries.add(entry);
      }
      List<String> generated = libraries.generatedClasses();
      Map<String, String> visible = new TreeMap<>();
      for (Map.Entry<Integer, Map<String, String>> release : releasesOf(archive).entrySet()) {
        Map<String, String> added = release.getValue();
        visible.putAll(added);
        Build build = new Build(read(archive, visible), libraries, generated, true);
        Weaver.check(build).stream()
            .filter(finding -> !suppressed.contains(finding.tag()))
            .forEach(finding -> warnings.add(finding.describe()));
        warnOfUnpreparedCode(build, warnings);
        edits.add(
            release.getKey() == 0 ? "" : "META-INF/versions/" + release.getKey() + "/",
            Weaver.weave(build),
            name -> added.containsKey(hostOf(name, visible.keySet())));
      }
    }
    return edits;
  }

  /** Returns the path of each class, by release and name. The base release is 0. */
  private static SortedMap<Integer, Map<String, String>> releasesOf(Archive archive)
      throws IOException {
    SortedMap<Integer, Map<String, String>> releases = new TreeMap<>();
    for (String path : archive.paths()) {
      Matcher versioned = VERSIONED.matcher(path);
      int release = versioned.matches() ? Integer.parseInt(versioned.group(1)) : 0;
      String name = ClassFile.nameOfEntry(release == 0 ? path : versioned.group(2));
      if (name != null) {
        releases.computeIfAbsent(release, unused -> new TreeMap<>()).put(name, path);
      }
    }
    return releases;
  }

  private static List<ClassFile> read(Archive archive, Map<String, String> paths)
      throws IOException {
    List<ClassFile> classes = new ArrayList<>();
    for (Map.Entry<String, String> entry : paths.entrySet()) {
      byte[] bytes = Objects.requireNonNull(archive.read(entry.getValue()));
      ClassFile file = new ClassFile(entry.getKey(), archive.describe(entry.getValue()), bytes);
      file.requireReadable();
      classes.add(file);
    }
    return classes;
  }

  /** A class that a step added is named after the one that it was made for. */
  private static String hostOf(String name, Set<String> existing) {
    int end = name.lastIndexOf('$');
    return existing.contains(name) || end < 0 ? name : hostOf(name.substring(0, end), existing);
  }

  private static void warnOfUnpreparedCode(Build build, Set<String> warnings) {
    for (Family family : build.state().families()) {
      if (build.owns(family.code()) && !family.expectsWeaving()) {
        warnings.add(
            family.roots().get(0).replace('/', '.')
                + ": warning: it was compiled without -Amidtick.weave, so its code still uses"
                + " handles and constructors. Pass that option to the compiler too.");
      }
    }
  }

  private void checkSignature(Archive archive, Edits edits) throws IOException {
    List<String> signature =
        archive.paths().stream().filter(path -> SIGNATURE.matcher(path).matches()).toList();
    if (edits.isEmpty() || signature.isEmpty()) {
      return;
    } else if (!removesSignature) {
      throw new WeaveException(
          input
              + " is signed, and a JVM would refuse its woven classes. Weave it before signing, or"
              + " pass --remove-signature (in Maven, removeSignature).");
    }
    signature.forEach(edits::remove);
  }
}
