package dev.midtick.processor.emit;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.SourceVersion;

/**
 * Hands out names that are no keywords, and differ from each other even on a file system that
 * ignores case.
 */
final class UniqueNames {
  // Variables may have these names, but not every statement may start with one.
  private static final Set<String> RESTRICTED =
      Set.of("permits", "record", "sealed", "var", "when", "yield");

  private final Set<String> avoided;
  private final Set<String> taken = new HashSet<>();

  /** Never hands out one of {@code avoided}. */
  UniqueNames(Set<String> avoided) {
    this.avoided = avoided;
  }

  String next(String wish) {
    String name = wish;
    for (int n = 2; !take(name); n++) {
      name = wish + n;
    }
    return name;
  }

  private boolean take(String name) {
    return !avoided.contains(name)
        && !SourceVersion.isKeyword(name)
        && !RESTRICTED.contains(name)
        && taken.add(name.toLowerCase(Locale.ROOT));
  }
}
