package dev.midtick.internal.type;

import dev.midtick.internal.bytes.InputStreams;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;

/** Finds a class that was woven together with the generated code, and has been recompiled since. */
final class WovenCheck {
  private static final String MARK = "Ldev/midtick/internal/Woven;";
  private static final Set<Class<?>> PASSED =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  private WovenCheck() {}

  /** Throws if one of the classes with these internal names lacks the weaver's mark. */
  static void run(Class<?> generated, List<String> classes) {
    // A shrinker takes the mark off every class alike.
    if (PASSED.contains(generated) || lacksMark(generated, generated.getName().replace('.', '/'))) {
      return;
    }
    for (String name : classes) {
      if (lacksMark(generated, name)) {
        throw new IllegalStateException(
            "This game is only partly woven: "
                + name.replace('/', '.')
                + " was compiled again without Midtick's weaver. Rebuild from clean, or run"
                + " midtick-weaver on the output again.");
      }
    }
    PASSED.add(generated);
  }

  /** Returns false too where there are no class files, as on Android. */
  private static boolean lacksMark(Class<?> neighbour, String name) {
    try (InputStream file = neighbour.getResourceAsStream("/" + name + ".class")) {
      return file != null
          && !new String(InputStreams.readAll(file), StandardCharsets.ISO_8859_1).contains(MARK);
    } catch (IOException unreadable) {
      return false;
    }
  }
}
