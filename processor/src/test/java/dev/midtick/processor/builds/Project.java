package dev.midtick.processor.builds;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.midtick.StateOps;
import dev.midtick.annotation.GameState;
import dev.midtick.processor.GameStateProcessor;
import dev.midtick.processor.MarkerProcessor;
import java.io.File;
import java.io.StringWriter;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** A module on disk whose class output lasts from one compilation to the next. */
public final class Project {
  final Path out;

  private final Path sources;
  private final List<Path> classPath = new ArrayList<>();
  private final List<Path> changed = new ArrayList<>();

  /** Creates a module with no classes yet. */
  public Project(Path directory, Project... dependencies) throws Exception {
    sources = directory.resolve("src");
    out = Files.createDirectories(directory.resolve("out"));
    classPath.add(out);
    Stream.of(dependencies).forEach(dependency -> classPath.add(dependency.out));
  }

  /** Puts a jar on the class path. */
  public Project dependOn(Path jar) {
    classPath.add(jar);
    return this;
  }

  /** Packs the class output, and returns the jar. */
  public Path jar() {
    Path jar = out.resolveSibling("out.jar");
    String[] arguments = {"cf", jar.toString(), "-C", out.toString(), "."};
    var tool = java.util.spi.ToolProvider.findFirst("jar").orElseThrow();
    assertThat(tool.run(System.out, System.err, arguments)).isEqualTo(0);
    return jar;
  }

  /** Returns a new loader for the module and those that it depends on. */
  public URLClassLoader load() throws Exception {
    List<URL> urls = new ArrayList<>();
    for (Path entry : classPath) {
      urls.add(entry.toUri().toURL());
    }
    return new URLClassLoader(urls.toArray(URL[]::new), getClass().getClassLoader());
  }

  /** Writes the class with a qualified name, for the next compilation. */
  public Project write(String name, String declaration) throws Exception {
    Path file = sources.resolve(name.replace('.', '/') + ".java");
    Files.createDirectories(file.getParent());
    Files.writeString(
        file,
        "package %s; import dev.midtick.annotation.*; import java.util.*; %s"
            .formatted(name.substring(0, name.lastIndexOf('.')), declaration));
    changed.add(file);
    return this;
  }

  /** Has the next compilation take a class again. */
  Project touch(String name) {
    changed.add(sources.resolve(name.replace('.', '/') + ".java"));
    return this;
  }

  /** Compiles only what was written since the last time, and expects no message. */
  public Project compile(String... options) throws Exception {
    assertThat(messages(options)).isEmpty();
    return this;
  }

  /** Compiles only what was written since the last time, and returns the compiler's output. */
  public String messages(String... options) throws Exception {
    List<Path> path = new ArrayList<>(classPath);
    for (Class<?> type : List.of(GameState.class, StateOps.class)) {
      path.add(Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()));
    }
    List<String> arguments = new ArrayList<>(List.of(options));
    arguments.addAll(List.of("-Xlint:all,-processing", "-d", out.toString(), "-sourcepath", ""));
    arguments.add("-cp");
    arguments.add(
        path.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StringWriter messages = new StringWriter();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
      JavaCompiler.CompilationTask task =
          compiler.getTask(
              messages, files, null, arguments, null, files.getJavaFileObjectsFromPaths(changed));
      task.setProcessors(List.of(new GameStateProcessor(), new MarkerProcessor()));
      task.call();
    }
    changed.clear();
    return messages.toString();
  }

  /**
   * Creates a root, changes every {@code int} that it reaches, and returns those that a snapshot
   * put back.
   *
   * @param extras classes to add an object of to the root's list {@code things}
   */
  List<String> restoredFields(String root, String... extras) throws Exception {
    try (URLClassLoader loader = load()) {
      return new RestoreProbe(loader).restoredFields(root, extras);
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
