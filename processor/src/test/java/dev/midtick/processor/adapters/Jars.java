package dev.midtick.processor.adapters;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.midtick.StateOps;
import dev.midtick.annotation.GameState;
import dev.midtick.processor.GameStateProcessor;
import dev.midtick.processor.MarkerProcessor;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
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

/** Builds jars one after another, each against those before it. */
final class Jars {
  static final Path PROJECTS = Path.of("../consumer-tests/src/test/projects/adapters");

  private final Path directory;
  private final List<Path> built = new ArrayList<>();

  Jars(Path directory) {
    this.directory = directory;
  }

  /** Adds a project of {@link #PROJECTS}, which must compile without a message. */
  Jars add(String project, boolean withProcessor) throws Exception {
    assertThat(build(PROJECTS.resolve(project), withProcessor)).isEmpty();
    return this;
  }

  /** Adds a jar of one class, and returns the compiler's output. */
  String build(String name, String declaration, boolean withProcessor) throws Exception {
    int dot = name.lastIndexOf('.');
    Path sources = Files.createTempDirectory(directory, "src");
    Files.writeString(
        sources.resolve(name.substring(dot + 1) + ".java"),
        "package %s; import dev.midtick.adapter.*; import dev.midtick.annotation.*; %s"
            .formatted(name.substring(0, dot), declaration));
    return build(sources, withProcessor);
  }

  private String build(Path sources, boolean withProcessor) throws Exception {
    Path out = Files.createTempDirectory(directory, "out");
    List<Path> path = new ArrayList<>(built);
    for (Class<?> type : List.of(GameState.class, StateOps.class)) {
      path.add(Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()));
    }
    String classPath =
        path.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    List<String> options =
        new ArrayList<>(List.of("-Xlint:all", "-d", out.toString(), "-cp", classPath));
    options.addAll(withProcessor ? List.of("-sourcepath", "") : List.of("-proc:none"));
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StringWriter messages = new StringWriter();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8);
        Stream<Path> all = Files.walk(sources)) {
      var units = files.getJavaFileObjectsFromPaths(all.filter(Files::isRegularFile).toList());
      JavaCompiler.CompilationTask task =
          compiler.getTask(messages, files, null, options, null, units);
      task.setProcessors(List.of(new GameStateProcessor(), new MarkerProcessor()));
      if (task.call()) {
        pack(out);
      }
    }
    return messages.toString();
  }

  private void pack(Path classes) {
    Path jar = directory.resolve(built.size() + ".jar");
    int status =
        java.util.spi.ToolProvider.findFirst("jar")
            .orElseThrow()
            .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), ".");
    assertThat(status).isEqualTo(0);
    built.add(jar);
  }

  URLClassLoader load() throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path jar : built) {
      urls.add(jar.toUri().toURL());
    }
    return new URLClassLoader(urls.toArray(URL[]::new), getClass().getClassLoader());
  }

  /** Returns what the public static method {@code run()} of a class returns, as text. */
  String run(String className) throws Exception {
    try (URLClassLoader loader = load()) {
      return String.valueOf(loader.loadClass(className).getMethod("run").invoke(null));
    }
  }
}
