package dev.midtick.internal.doctor.heap;

import dev.midtick.internal.platform.Unportable;
import dev.midtick.internal.type.open.ClassFile;
import dev.midtick.internal.type.open.ClassStatics;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The classes whose static fields a tick may reach: those of the watched objects, and all that
 * their class files name in turn. One that has not been initialised has run no code, so it waits
 * until the game has used it.
 */
@Unportable("The doctor needs a desktop JVM.")
final class UsedClasses {
  private record Facts(
      List<Class<?>> uses, boolean hasStatics, boolean isPlain, boolean hasClassFile) {}

  private static final ClassValue<Facts> FACTS =
      new ClassValue<>() {
        @Override
        protected Facts computeValue(Class<?> type) {
          return factsOf(type);
        }
      };

  private final Gaps gaps;
  private final Set<Class<?>> taken = new HashSet<>();
  private final Set<Class<?>> waiting = new LinkedHashSet<>();
  private final Deque<Class<?>> ready = new ArrayDeque<>();

  UsedClasses(Gaps gaps) {
    this.gaps = gaps;
  }

  /** Adds the class of an object. A lambda's has no file, but its host's holds the code. */
  void addClassOf(Object object) {
    Class<?> type = object.getClass();
    if (taken.contains(type)) {
      return;
    } else if (type.isHidden()) {
      taken.add(type);
      offer(type.getNestHost());
      return;
    }
    for (; type != null && !type.isArray(); type = type.getSuperclass()) {
      take(type);
    }
  }

  /** Looks again at the waiting classes, and returns whether the game has used any by now. */
  boolean recheck() {
    int before = waiting.size();
    for (Class<?> type : List.copyOf(waiting)) {
      if (Initialization.of(type) == Initialization.Status.DONE) {
        take(type);
      }
    }
    return waiting.size() < before;
  }

  /** Hands over each class with static fields that can be read, and has not been handed over. */
  void drain(Consumer<Class<?>> watcher) {
    while (!ready.isEmpty()) {
      Class<?> type = ready.remove();
      Facts facts = FACTS.get(type);
      if (!facts.hasClassFile()) {
        gaps.noClassFile(type);
      }
      if (facts.hasStatics() || !facts.hasClassFile()) {
        watcher.accept(type);
      }
      facts.uses().forEach(this::offer);
    }
  }

  /** Notes the classes that still wait only because this JVM does not tell. */
  void reportUnknown() {
    waiting.stream()
        .filter(type -> Initialization.of(type) == Initialization.Status.UNKNOWN)
        .forEach(gaps::unknownInitialization);
  }

  private void offer(Class<?> type) {
    if (taken.contains(type) || waiting.contains(type) || isForeign(type)) {
      return;
    }
    Initialization.Status status = Initialization.of(type);
    if (status == Initialization.Status.DONE || mayInitialize(type)) {
      take(type);
    } else if (status == Initialization.Status.UNKNOWN && !FACTS.get(type).hasStatics()) {
      take(type); // There is nothing to read, but its code may have run.
    } else {
      waiting.add(type);
      // Code that names an inherited static member initialises only the class that declares it.
      if (type.getSuperclass() != null) {
        offer(type.getSuperclass());
      }
      List.of(type.getInterfaces()).forEach(this::offer);
    }
  }

  private void take(Class<?> type) {
    waiting.remove(type);
    if (taken.add(type) && !isForeign(type)) {
      ready.add(type);
    }
  }

  /** Initialising a class also initialises its superclasses and some of its interfaces. */
  private static boolean mayInitialize(Class<?> type) {
    Facts facts = FACTS.get(type);
    Class<?> parent = type.getSuperclass();
    return facts.hasStatics()
        && facts.isPlain()
        && type.getInterfaces().length == 0
        && (parent == null || parent == Object.class);
  }

  private static boolean isForeign(Class<?> type) {
    return ClassOrigin.isJdk(type) || ClassOrigin.isUnwatched(type.getName());
  }

  private static Facts factsOf(Class<?> type) {
    ClassStatics file = ClassStatics.read(type, type.getName());
    if (file == null) {
      return new Facts(List.of(), false, false, false);
    }
    List<Class<?>> uses = new ArrayList<>();
    for (String name : file.usedClasses()) {
      try {
        if (!name.startsWith("java.") && !ClassOrigin.isUnwatched(name)) {
          uses.add(Class.forName(name, false, type.getClassLoader()));
        }
      } catch (ClassNotFoundException | LinkageError absent) {
        // An optional dependency. No tick can use a class that cannot be loaded.
      }
    }
    boolean hasStatics = file.fields().stream().anyMatch(UsedClasses::canChange);
    return new Facts(List.copyOf(uses), hasStatics, file.hasPlainInitializer(), true);
  }

  private static boolean canChange(ClassFile.Member field) {
    String type = field.descriptor();
    boolean constant = field.isFinal() && (type.length() == 1 || type.equals("Ljava/lang/String;"));
    return !field.isSynthetic() && !constant;
  }
}
