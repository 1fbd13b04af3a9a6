package dev.midtick.behaviour.library.releases;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Runs the tests of the package {@code library} against other releases of their libraries. */
class OtherReleasesTest {
  private static final String PACKAGE = "dev.midtick.behaviour.library";
  private static final String RELEASES = PACKAGE + ".releases.Release#all";
  private static final Path SOURCES = Path.of("src/test/java", PACKAGE.split("[.]"));

  /** Tests of what the module's own release lacks, in a directory for the first that has it. */
  private static final Path NEWER = Path.of("src/test/resources", PACKAGE.split("[.]"));

  @ParameterizedTest
  @MethodSource(RELEASES)
  void testsPass(Release release, @TempDir Path directory) throws Exception {
    Rebuild rebuild = new Rebuild(release, directory);
    add(rebuild, SOURCES.getParent(), "{Dump,PlainRun}.java");
    add(rebuild, SOURCES, "{Checks," + testsFor(release) + "}.java");
    try (DirectoryStream<Path> newer = Files.newDirectoryStream(NEWER, release.artifact() + "-*")) {
      for (Path tests : newer) {
        if (!release.isBefore(tests.toString().replaceFirst(".*-", ""))) {
          add(rebuild, tests, "*.java");
        }
      }
    }

    TestExecutionSummary outcome = rebuild.run(PACKAGE);

    StringWriter failures = new StringWriter();
    outcome.printFailuresTo(new PrintWriter(failures), 12);
    assertWithMessage("%s", failures).that(outcome.getTotalFailureCount()).isEqualTo(0);
    assertThat(outcome.getTestsSucceededCount()).isEqualTo(outcome.getTestsFoundCount());
    assertThat(outcome.getTestsSucceededCount()).isGreaterThan(0);
  }

  @ParameterizedTest
  @MethodSource(RELEASES)
  void eachRuleFitsItsClassAndEachSavedFieldCanBeSaved(Release release, @TempDir Path directory)
      throws IOException {
    Rebuild rebuild = new Rebuild(release, directory);
    rebuild.add("EveryClass.java", rootOfEveryClass(release));

    assertThat(rebuild.compile("-proc:only")).isEmpty();
  }

  private static String testsFor(Release release) {
    if (!release.isGdx()) {
      return "Jme*";
    }
    // It is here for its hash tables, which are new since 1.9.10 and keep their iterators.
    return release.version().equals("1.9.13") ? "GdxCollectionsTest" : "Gdx*,InheritedPositionTest";
  }

  private static void add(Rebuild rebuild, Path directory, String glob) throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(directory, glob)) {
      for (Path file : files) {
        rebuild.add(String.valueOf(file.getFileName()), Files.readString(file));
      }
    }
  }

  private static String rootOfEveryClass(Release release) {
    return Rules.of(release).stream()
        .filter(rule -> rule.isState() && rule.type() != null)
        .filter(rule -> rule.type().getModifiers().contains(Modifier.PUBLIC))
        .map(rule -> rule.type().getQualifiedName() + ".class")
        .collect(
            Collectors.joining(
                ",\n",
                "package " + PACKAGE + "; @dev.midtick.annotation.GameState(include = {\n",
                "}) class EveryClass {}"));
  }
}
