package dev.midtick.libraries;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a test's {@code main} in a JVM of its own. */
public final class Jvm {
  /** With these, identity hashes differ from those of a JVM without them. */
  public static final List<String> OTHER_HASHES =
      List.of("-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=3");

  private Jvm() {}

  /**
   * Passes the job and the directory, and returns all that is printed. Classes in the directory
   * take the place of this module's.
   */
  public static String run(Class<?> main, String job, Path directory, List<String> options)
      throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(options);
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp"));
    command.add(directory + File.pathSeparator + System.getProperty("java.class.path"));
    command.addAll(List.of(main.getName(), job, directory.toString()));
    Process child = new ProcessBuilder(command).redirectErrorStream(true).start();
    return new String(child.getInputStream().readAllBytes(), UTF_8);
  }
}
