package dev.midtick.weaver.model;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The classes that a build depends on. */
@FunctionalInterface
public interface ClassPath {
  /** Returns the class file with an internal name such as {@code game/World}, or null. */
  byte @Nullable [] read(String name) throws IOException;
}
