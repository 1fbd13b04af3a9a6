package dev.midtick.behaviour.docs;

import static com.google.common.collect.MoreCollectors.onlyElement;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Turns pages into sources, and compiles them all in one run of javac. */
final class Manual {
  private static final Path RESOURCES = Path.of("src/test/resources/dev/midtick/behaviour/docs");

  private record Excerpt(String origin, String packageName, List<String> lines) {}

  private final Path root;
  private final String header;
  private final String wrapper;
  private final Map<Path, String> origins = new LinkedHashMap<>();
  private final List<Excerpt> excerpts = new ArrayList<>();
  private int packages;

  Manual(Path root) throws IOException {
    this.root = root;
    String template = Files.readString(RESOURCES.resolve("Snippet.txt"));
    header = template.substring(0, template.indexOf("class "));
    wrapper = template.substring(header.length());
    for (Path stock : filesIn(RESOURCES.resolve("stock"))) {
      origins.put(stock.toAbsolutePath(), stock.toString());
    }
  }

  void add(String page, List<String> lines) throws IOException {
    Set<String> declared = new HashSet<>();
    String imports = "";
    packages++;
    for (Block block : Block.allIn(lines)) {
      String origin = page + ":" + block.line();
      if (block.isGenerated()) {
        excerpts.add(new Excerpt(origin, "page" + packages, block.code()));
      } else if (!block.isLeftToConsumerBuilds()) {
        Parts parts = new Parts(block.code());
        if (!Collections.disjoint(declared, parts.types.keySet())) {
          declared.clear();
          packages++;
        }
        declared.addAll(parts.types.keySet());
        imports += parts.imports;
        for (Map.Entry<String, String> type : parts.types.entrySet()) {
          write(origin, type.getKey(), imports + type.getValue());
        }
        String name = "Snippet" + block.line();
        String body = wrapper.formatted(name, block.given(), parts.members, parts.statements);
        write(origin, name, imports + body);
      }
    }
  }

  /** Returns each error and each line that was not generated, with its page and block. */
  List<String> compile() throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
    Path out = Files.createDirectories(root.resolve("out"));
    String path = System.getProperty("java.class.path");
    List<String> options = List.of("-cp", path, "-processorpath", path, "-d", out.toString());
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
      var sources = files.getJavaFileObjectsFromPaths(origins.keySet());
      javac.getTask(null, files, messages, options, null, sources).call();
    }
    List<String> problems = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> message : messages.getDiagnostics()) {
      if (message.getKind() == Diagnostic.Kind.ERROR) {
        String file = message.getSource() == null ? "javac" : message.getSource().getName();
        problems.add(
            origins.getOrDefault(Path.of(file), file) + ": " + message.getMessage(Locale.ROOT));
      }
    }
    if (problems.isEmpty()) {
      for (Excerpt excerpt : excerpts) {
        problems.addAll(missing(excerpt, out.resolve(excerpt.packageName())));
      }
    }
    return problems;
  }

  /** Looks at the one compiled class with a simple name. */
  Constructor<?>[] publicConstructorsOf(String name) throws IOException, ClassNotFoundException {
    Path source =
        origins.keySet().stream()
            .filter(file -> file.endsWith(name + ".java"))
            .collect(onlyElement());
    try (URLClassLoader loader =
        new URLClassLoader(
            new URL[] {root.resolve("out").toUri().toURL()}, getClass().getClassLoader())) {
      return loader
          .loadClass(requireNonNull(source.getParent()).getFileName() + "." + name)
          .getConstructors();
    }
  }

  private static List<String> missing(Excerpt excerpt, Path directory) throws IOException {
    StringBuilder generated = new StringBuilder();
    for (Path file : filesIn(directory)) {
      if (file.toString().endsWith(".java")) {
        generated.append(Files.readString(file).replaceAll("\\s", ""));
      }
    }
    return excerpt.lines().stream()
        .filter(line -> !line.contains("...") && generated.indexOf(line.replaceAll("\\s", "")) < 0)
        .map(line -> excerpt.origin() + ": not generated: " + line.strip())
        .toList();
  }

  private void write(String origin, String name, String code) throws IOException {
    Path file = root.resolve("src/page" + packages + "/" + name + ".java");
    Files.createDirectories(requireNonNull(file.getParent()));
    Files.writeString(file, "package page" + packages + ";\n" + header + code);
    origins.put(file, origin);
  }

  static List<Path> filesIn(Path directory) throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return files.sorted().toList();
    }
  }
}
