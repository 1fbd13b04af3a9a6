package dev.midtick.weaver.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Which classes are state. It is read from the generated code's class files, since those are all
 * that every compiler leaves behind.
 */
public final class State {
  /** How the names of the classes that describe a family end. */
  public static final String CODE_SUFFIX = "_Midtick";

  private final List<Family> families;
  private final Map<String, List<Family>> familiesByClass = new HashMap<>();
  private final Set<String> saved = new HashSet<>();
  private final Set<String> roots = new HashSet<>();
  private final Set<String> statics = new HashSet<>();
  private final Set<String> shared = new HashSet<>();
  private final Set<String> packages = new HashSet<>();

  private State(List<Family> families) {
    this.families = families;
    for (Family family : families) {
      for (String name : family.classes()) {
        familiesByClass.computeIfAbsent(name, unused -> new ArrayList<>()).add(family);
      }
      statics.addAll(family.statics());
      if (!family.interpolateOnly()) {
        saved.addAll(family.classes());
        roots.addAll(family.roots());
        shared.addAll(family.shared());
        packages.addAll(family.packages());
      }
    }
  }

  static State read(Collection<String> candidates, Function<String, @Nullable ClassFile> classes) {
    List<Family> families = new ArrayList<>();
    for (String name : new TreeSet<>(candidates)) {
      ClassFile code = name.endsWith(CODE_SUFFIX) ? classes.apply(name) : null;
      if (code == null) {
        continue;
      }
      AnnotationValues covers =
          AnnotationValues.find(
              code.outline().invisibleAnnotations, "Ldev/midtick/internal/Covers;");
      if (covers == null || covers.strings("roots").isEmpty()) {
        continue;
      }
      Set<String> state = internalNames(covers.strings("libraryClasses"));
      covers.strings("value").forEach(canonical -> state.add(resolve(canonical, classes)));
      families.add(
          new Family(
              name,
              List.copyOf(internalNames(covers.strings("roots"))),
              state,
              internalNames(covers.strings("guessed")),
              internalNames(covers.strings("statics")),
              internalNames(covers.strings("factories")),
              internalNames(covers.strings("shared")),
              covers.strings("packages").stream()
                  .map(each -> each.replace('.', '/') + "/")
                  .toList(),
              internalNames(covers.strings("unpredictable")),
              covers.flag("interpolateOnly"),
              covers.flag("woven")));
    }
    return new State(List.copyOf(families));
  }

  /** Returns all the families. */
  public List<Family> families() {
    return families;
  }

  /** Returns the families in which a class is state. */
  public List<Family> familiesOf(String name) {
    return familiesByClass.getOrDefault(name, List.of());
  }

  /** Returns whether snapshots save a class's fields, which {@code interpolateOnly} does not. */
  public boolean isSaved(String name) {
    return saved.contains(name);
  }

  /** Returns whether a class is saved only in case a field of a vague type turns out to hold it. */
  public boolean isGuessed(String name) {
    for (Family family : familiesOf(name)) {
      if (!family.interpolateOnly() && family.surelyHolds(name)) {
        return false;
      }
    }
    return isSaved(name);
  }

  /** Returns whether a class is saved, or lies inside one that is. */
  public boolean isInSavedClass(String name) {
    int inner = name.lastIndexOf('$');
    return isSaved(name) || (inner > 0 && isInSavedClass(name.substring(0, inner)));
  }

  /** Returns whether a class is a root that snapshots save. */
  public boolean isRoot(String name) {
    return roots.contains(name);
  }

  /** Returns whether snapshots save a class's static fields. */
  public boolean savesStaticsOf(String name) {
    return statics.contains(name);
  }

  /** Returns whether an anonymous subclass of a class is saved, if it declares no field. */
  public boolean isFactory(String name) {
    return families.stream().anyMatch(family -> family.factories().contains(name));
  }

  /** Returns whether a root reaches a type, and never enters its instances. */
  public boolean isShared(String name) {
    return shared.contains(name);
  }

  /** Returns whether a class is in one of the packages of {@code includePackages}. */
  public boolean isIncluded(String name) {
    for (String prefix : packages) {
      if (name.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }

  private static Set<String> internalNames(List<String> binaryNames) {
    Set<String> names = new TreeSet<>();
    binaryNames.forEach(name -> names.add(name.replace('.', '/')));
    return names;
  }

  /** A canonical name does not say where the package ends, so each place is tried. */
  private static String resolve(String canonical, Function<String, @Nullable ClassFile> classes) {
    String topLevel = canonical.replace('.', '/');
    StringBuilder name = new StringBuilder(topLevel);
    while (classes.apply(name.toString()) == null) {
      int slash = name.lastIndexOf("/");
      if (slash < 0) {
        return topLevel;
      }
      name.setCharAt(slash, '$');
    }
    return name.toString();
  }
}
