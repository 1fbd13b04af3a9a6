package dev.midtick.processor.emit;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Hands out names that differ from each other, even on a file system that ignores case. */
final class UniqueNames {
  private final Set<String> taken = new HashSet<>();

  String next(String wish) {
    String name = wish;
    for (int n = 2; !taken.add(name.toLowerCase(Locale.ROOT)); n++) {
      name = wish + n;
    }
    return name;
  }
}
