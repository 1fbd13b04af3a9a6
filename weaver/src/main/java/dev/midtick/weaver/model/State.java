package dev.midtick.weaver.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Which classes are state. It is read from the generated code's class files, since those are all
 * that every compiler leaves behind.
 */
public record State(List<Family> families) {
  /** How the names of the classes that describe a family end. */
  public static final String CODE_SUFFIX = "_Midtick";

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
              internalNames(covers.strings("statics")),
              internalNames(covers.strings("shared")),
              covers.flag("interpolateOnly"),
              covers.flag("woven")));
    }
    return new State(List.copyOf(families));
  }

  /** Returns the families in which a class is state. */
  public List<Family> familiesOf(String name) {
    return families.stream().filter(family -> family.classes().contains(name)).toList();
  }

  /** Returns whether snapshots save a class's fields, which {@code interpolateOnly} does not. */
  public boolean isSaved(String name) {
    return familiesOf(name).stream().anyMatch(family -> !family.interpolateOnly());
  }

  /** Returns whether snapshots save a class's static fields. */
  public boolean savesStaticsOf(String name) {
    return families.stream().anyMatch(family -> family.statics().contains(name));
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
