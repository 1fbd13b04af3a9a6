package dev.midtick.internal.doctor.heap;

import dev.midtick.internal.platform.Classes;
import dev.midtick.internal.platform.Unportable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** What could not be watched, each with the way to change that. */
@Unportable("The doctor needs a desktop JVM.")
public final class Gaps {
  private static final int MOST_LISTED = 4;

  private final Set<String> closedPackages = new TreeSet<>();
  private final Set<String> withoutFile = new TreeSet<>();
  private final Set<String> unknown = new TreeSet<>();
  private final Set<String> unreadable = new TreeSet<>();
  private final ClassOrigin origin;
  private int limit;

  Gaps(ClassOrigin origin) {
    this.origin = origin;
  }

  /** Returns a sentence or two for each kind of gap. */
  public List<String> describe() {
    List<String> texts = new ArrayList<>();
    add(
        texts,
        closedPackages,
        "The doctor cannot read the fields in %s. Open each package, with `opens` in its"
            + " module-info.java or with --add-opens.");
    add(
        texts,
        withoutFile,
        "The doctor found no class file for %s, so it may miss static fields that their code"
            + " writes. Examine the game on a desktop JVM.");
    add(
        texts,
        unknown,
        "This JVM does not tell whether %s has been initialised, so the doctor leaves those static"
            + " fields unread. Before JDK 22, pass --add-modules jdk.unsupported.");
    add(texts, unreadable, "The doctor could not read %s, and does not see writes there.");
    if (limit > 0) {
      texts.add(
          "A tick can reach more than "
              + limit
              + " objects, and the doctor does not see writes to the rest. Examine a smaller"
              + " level.");
    }
    return texts;
  }

  void closed(Class<?> type) {
    closedPackages.add(type.getModule().getName() + "/" + Classes.packageOf(type));
  }

  void noClassFile(Class<?> type) {
    if (origin.isGame(type)) { // Libraries make classes at run time, such as proxies.
      withoutFile.add(type.getName());
    }
  }

  void unknownInitialization(Class<?> type) {
    if (SlotFinder.isOpen(type)) {
      unknown.add(type.getName());
    } else {
      closed(type);
    }
  }

  void unreadable(Class<?> type, Throwable cause) {
    if (origin.isGame(type) || !(cause instanceof LinkageError)) {
      unreadable.add(type.getName() + " (" + cause + ")");
    }
  }

  void tooMany(int objects) {
    limit = objects;
  }

  private static void add(List<String> texts, Set<String> names, String text) {
    if (!names.isEmpty()) {
      String listed = names.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
      int more = names.size() - MOST_LISTED;
      texts.add(text.replace("%s", listed + (more > 0 ? " and " + more + " more" : "")));
    }
  }
}
