package dev.midtick.behaviour.library.releases;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.midtick.processor.GameStateProcessor;
import dev.midtick.processor.MarkerProcessor;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/**
 * Compiles tests against one {@link Release}, with the processor, and runs them in this JVM.
 *
 * <p>A line that ends in {@code // from 1.12.1} is left out for earlier releases, and one that ends
 * in {@code // before 1.14.0} for that release and later ones.
 */
final class Rebuild {
  private static final Pattern LIMIT = Pattern.compile("// (from|before) ([0-9.]+)$");

  private final Release release;
  private final Path directory;
  private final List<Path> sources = new ArrayList<>();

  Rebuild(Release release, Path directory) {
    this.release = release;
    this.directory = directory;
  }

  /** Adds a source file. Its lines keep their numbers. */
  void add(String fileName, String text) throws IOException {
    List<String> lines = text.lines().map(line -> applies(line) ? line : "").toList();
    sources.add(Files.write(directory.resolve(fileName), lines));
  }

  private boolean applies(String line) {
    Matcher limit = LIMIT.matcher(line);
    return !limit.find() || release.isBefore(limit.group(2)) == limit.group(1).equals("before");
  }

  /** Fails on any error or warning. Then runs the tests in a package, and returns the outcome. */
  TestExecutionSummary run(String testPackage) throws IOException, ClassNotFoundException {
    assertThat(compile("-g")).isEmpty();
    List<URL> urls = new ArrayList<>(List.of(directory.toUri().toURL()));
    for (Path entry : release.classPath()) {
      urls.add(entry.toUri().toURL());
    }
    try (URLClassLoader loader = new Isolated(urls)) {
      LauncherDiscoveryRequestBuilder request =
          LauncherDiscoveryRequestBuilder.request()
              .filters(EngineFilter.includeEngines("junit-jupiter"));
      for (Path source : sources) {
        String name = String.valueOf(source.getFileName()).replace(".java", "");
        if (name.endsWith("Test")) {
          request.selectors(
              DiscoverySelectors.selectClass(loader.loadClass(testPackage + "." + name)));
        }
      }
      SummaryGeneratingListener outcome = new SummaryGeneratingListener();
      LauncherFactory.create().execute(request.build(), outcome);
      return outcome.getSummary();
    }
  }

  /** Returns the errors and warnings. */
  List<String> compile(String option) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
    String path =
        release.classPath().stream()
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));
    List<String> options = List.of(option, "-cp", path, "-d", directory.toString());
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
      JavaCompiler.CompilationTask task =
          javac.getTask(
              null, files, messages, options, null, files.getJavaFileObjectsFromPaths(sources));
      // These are warm after the first release, as those from a processor path would not be.
      task.setProcessors(List.of(new GameStateProcessor(), new MarkerProcessor()));
      task.call();
    }
    return messages.getDiagnostics().stream()
        .filter(message -> message.getKind() != Diagnostic.Kind.NOTE)
        .map(Object::toString)
        .toList();
  }

  /** Loads the libraries and the tests itself, and takes Midtick and JUnit from this JVM. */
  private static final class Isolated extends URLClassLoader {
    private static final Pattern OWN =
        Pattern.compile("(com.badlogic|com.jme3|dev.midtick.behaviour)\\b.*");

    Isolated(List<URL> urls) {
      super(urls.toArray(URL[]::new), Rebuild.class.getClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (!OWN.matcher(name).matches()) {
        return super.loadClass(name, resolve);
      }
      synchronized (getClassLoadingLock(name)) {
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name);
      }
    }

    /** Midtick reads class files, and libGDX its native code. Both must be this release's. */
    @Override
    public URL getResource(String name) {
      URL own = findResource(name);
      return own != null ? own : super.getResource(name);
    }
  }
}
