package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A user's project directory, outside the checkout, and a shell in it. */
final class Workspace {
  static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();
  static final Path PROJECTS = Path.of("src/test/projects").toAbsolutePath();

  static final List<String> MODULES =
      List.of("annotations", "runtime", "netcode", "processor", "weaver");

  private static final String VERSION = System.getProperty("midtick.version");
  private static final String REPOSITORY = System.getProperty("midtick.repository");
  private static final Set<String> BUILD_OUTPUT =
      Set.of("target", "build", ".gradle", ".git", "dependency-reduced-pom.xml");
  static final int MINUTES_BEFORE_A_HANG = 10;

  // These JVMs live for seconds, so the optimizing compiler would only take a core from them.
  static final String SHORT_LIVED = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

  static final String RUNTIME = jar("runtime") + ":" + jar("annotations");
  static final String NETCODE = jar("netcode");
  static final String PROCESSOR = jar("processor");
  static final String WEAVER = jar("weaver");

  private final Path directory;
  private final Jdk jdk;

  /** Creates a project with Midtick's jars, ecj, Lombok and libGDX in {@code lib}. */
  Workspace(Path directory, Jdk jdk) throws IOException {
    this.directory = directory;
    this.jdk = jdk;
    copy(Path.of("target/tools").toAbsolutePath(), "lib");
    for (String module : MODULES) {
      Files.copy(installed(module, ".jar"), path(jar(module)));
    }
  }

  private static String jar(String module) {
    return "lib/midtick-" + module + "-" + VERSION + ".jar";
  }

  /** Returns a file that {@code mvn install} put in the local repository. */
  static Path installed(String module, String suffix) {
    String artifact = "midtick-" + module;
    return Path.of(REPOSITORY, "dev/midtick", artifact, VERSION, artifact + "-" + VERSION + suffix);
  }

  /**
   * Creates a local repository that shares the real one's downloads but has none of Midtick, and
   * returns the line after which Maven uses it.
   */
  String emptyRepository(String name) throws IOException {
    linkAllBut("dev", Path.of(REPOSITORY), path(name));
    linkAllBut("midtick", Path.of(REPOSITORY, "dev"), path(name + "/dev"));
    return "MAVEN_OPTS='%s -Dmaven.repo.local=%s'\n".formatted(SHORT_LIVED, path(name));
  }

  private static void linkAllBut(String name, Path from, Path to) throws IOException {
    Files.createDirectories(to);
    try (Stream<Path> children = Files.list(from)) {
      for (Path child : children.filter(each -> !each.endsWith(name)).toList()) {
        Files.createSymbolicLink(to.resolve(child.getFileName()), child);
      }
    }
  }

  Path path(String name) {
    return directory.resolve(name);
  }

  /** Copies a tree, less what builds have left in it. */
  void copy(Path from, String to) throws IOException {
    if (!Files.isDirectory(from)) {
      Files.createDirectories(path(to).getParent());
      Files.copy(from, path(to), REPLACE_EXISTING);
      return;
    }
    try (Stream<Path> children = Files.list(from)) {
      for (Path child : children.toList()) {
        if (!BUILD_OUTPUT.contains(child.getFileName().toString())) {
          copy(child, to + "/" + child.getFileName());
        }
      }
    }
  }

  void write(String name, String text) throws IOException {
    Files.createDirectories(path(name).getParent());
    Files.writeString(path(name), text);
  }

  void edit(String name, String old, String replacement) throws IOException {
    String text = Files.readString(path(name));
    assertWithMessage(name).that(text).contains(old);
    write(name, text.replace(old, replacement));
  }

  /** Returns the text of each Java source under a directory, by its relative path. */
  Map<String, String> sourcesIn(String name) throws IOException {
    Map<String, String> sources = new TreeMap<>();
    try (Stream<Path> files = Files.walk(path(name))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".java")).toList()) {
        sources.put(path(name).relativize(file).toString(), Files.readString(file));
      }
    }
    return sources;
  }

  /** Runs a shell command that must succeed, and returns all that it printed. */
  String run(String command) throws IOException, InterruptedException {
    return run(command, true);
  }

  /** Runs a shell command that must fail, and returns all that it printed. */
  String fail(String command) throws IOException, InterruptedException {
    return run(command, false);
  }

  /** Starts a shell command, which prints to a file. */
  Process start(String command, Path log) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder("bash", "-ec", command)
            .directory(directory.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    Map<String, String> environment = builder.environment();
    environment.put("JAVA_HOME", jdk.home().toString());
    environment.put("PATH", jdk.home().resolve("bin") + File.pathSeparator + System.getenv("PATH"));
    environment.put("MAVEN_OPTS", SHORT_LIVED + " -Dmaven.repo.local=" + REPOSITORY);
    // The launcher of the Maven that runs these tests may have pinned this to the checkout.
    environment.remove("MAVEN_BASEDIR");
    environment.put("GRADLE_OPTS", SHORT_LIVED + " -Dmaven.repo.local=" + REPOSITORY);
    Process process = builder.start();
    process.getOutputStream().close();
    return process;
  }

  private String run(String command, boolean succeeds) throws IOException, InterruptedException {
    Path log = path("command.log");
    Process process = start(command, log);
    if (!process.waitFor(MINUTES_BEFORE_A_HANG, TimeUnit.MINUTES)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      throw new AssertionError("Hung: " + command + "\n" + Files.readString(log));
    }
    String output = Files.readString(log).strip();
    assertWithMessage("success of: %s\n%s", command, output)
        .that(process.exitValue() == 0)
        .isEqualTo(succeeds);
    return output;
  }
}
