package dev.midtick.benchmarks.cost;

import dev.midtick.StateOps;
import dev.midtick.annotation.GameState;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;

/**
 * What it costs to compile a made-up game with {@code javac}, from a cold start.
 *
 * @param plainSeconds the shortest run without the processor
 * @param processedSeconds the shortest run with it
 * @param readingSeconds the part of that run in which Midtick read the class files
 */
public record Compilation(
    int classes,
    double plainSeconds,
    double processedSeconds,
    double readingSeconds,
    long sourceBytes,
    long generatedBytes) {

  private record Run(double seconds, double readingSeconds, String messages) {}

  /** Writes a game of this many state classes below {@code directory}, and compiles it. */
  public static Compilation of(int classes, int runs, Path directory)
      throws IOException, InterruptedException {
    Path home = Files.createTempDirectory(Files.createDirectories(directory), "game");
    Path sources = home.resolve("sources");
    Path list = home.resolve("files");
    Files.write(list, SyntheticGame.write(classes, sources));
    double plain = Double.MAX_VALUE;
    Run processed = new Run(Double.MAX_VALUE, 0, "");
    for (int run = 0; run < runs; run++) {
      plain = Math.min(plain, javac(home, "plain" + run, "-proc:none").seconds);
      Run latest = javac(home, "processed" + run, "-processorpath", location(processor()));
      processed = latest.seconds < processed.seconds ? latest : processed;
    }
    if (!processed.messages.contains("[UnsavedStatic]")) {
      throw new IllegalStateException("The class files were not read in " + home);
    }
    long generated = javaBytes(home.resolve("processed0"));
    if (!Files.exists(home.resolve("processed0/game/WorldOps.class"))) {
      throw new IllegalStateException("The processor generated no WorldOps in " + home);
    }
    return new Compilation(
        classes, plain, processed.seconds, processed.readingSeconds, javaBytes(sources), generated);
  }

  private static Run javac(Path home, String output, String... options)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-cp", location(TimedJavac.class), TimedJavac.class.getName(), "files"));
    command.addAll(List.of(options));
    String classPath = location(StateOps.class) + File.pathSeparator + location(GameState.class);
    command.addAll(List.of("-cp", classPath, "-d", output));
    long start = System.nanoTime();
    Process javac =
        new ProcessBuilder(command)
            .directory(home.toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String printed = new String(javac.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (javac.waitFor() != 0) {
      throw new IllegalStateException("javac failed in " + home + ":\n" + printed);
    }
    long reading = Long.parseLong(printed.lines().findFirst().orElseThrow());
    return new Run((System.nanoTime() - start) / 1e9, reading / 1e9, printed);
  }

  private static Class<?> processor() {
    return ServiceLoader.load(Processor.class).stream()
        .map(ServiceLoader.Provider::type)
        .filter(type -> type.getName().startsWith("dev.midtick."))
        .findFirst()
        .orElseThrow();
  }

  private static String location(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  private static long javaBytes(Path directory) throws IOException {
    try (Stream<Path> files = Files.walk(directory)) {
      return files
          .map(Path::toFile)
          .filter(file -> file.getName().endsWith(".java"))
          .mapToLong(File::length)
          .sum();
    }
  }
}
