package dev.midtick.consumer;

import java.nio.file.Path;
import java.util.Objects;

/** The JDKs that games are built with. */
enum Jdk {
  /** The one that runs these tests, which is 17 in CI. */
  DEFAULT,
  JDK_25;

  Path home() {
    return Path.of(
        this == DEFAULT
            ? System.getProperty("java.home")
            : Objects.requireNonNull(
                System.getenv("JAVA_25_HOME"), "Set JAVA_25_HOME to a JDK 25, as .ci/run does"));
  }
}
