package dev.midtick.behaviour.library.releases;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** One release of a library, by its artifact's name and its version. */
record Release(String artifact, String version) {
  static final String GDX = "gdx";
  static final String JME = "jme3-core";

  /** The pom lists the same. */
  static List<Release> all() {
    return Stream.concat(
            Stream.of("1.9.10", "1.9.13", "1.12.1", "1.14.2").map(each -> new Release(GDX, each)),
            Stream.of("3.3.2", "3.4.1", "3.5.2").map(each -> new Release(JME, each + "-stable")))
        .toList();
  }

  boolean isGdx() {
    return artifact.equals(GDX);
  }

  boolean isBefore(String other) {
    return Arrays.compare(numbers(version), numbers(other)) < 0;
  }

  private static int[] numbers(String version) {
    return Arrays.stream(version.replace("-stable", "").split("[.]"))
        .mapToInt(Integer::parseInt)
        .toArray();
  }

  /** Returns its jars, with the native code. */
  List<Path> jars() {
    List<Path> jars =
        Stream.of(
                artifact + "-" + version + ".jar",
                "gdx-platform-" + version + "-natives-desktop.jar")
            .limit(isGdx() ? 2 : 1)
            .map(name -> Path.of("target/releases", name).toAbsolutePath())
            .toList();
    jars.forEach(
        jar -> assertWithMessage("Maven has copied %s", jar).that(Files.exists(jar)).isTrue());
    return jars;
  }

  /** Returns this module's class path without its tests, and with this release in its place. */
  List<Path> classPath() {
    Stream<Path> others =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(Path::of)
            .filter(entry -> !Files.isDirectory(entry.resolve("dev/midtick/behaviour")))
            .filter(
                entry ->
                    !String.valueOf(entry.getFileName())
                        .matches("(" + artifact + "|gdx-platform)-[0-9].*"));
    return Stream.concat(jars().stream(), others).toList();
  }

  @Override
  public String toString() {
    return artifact + " " + version;
  }
}
