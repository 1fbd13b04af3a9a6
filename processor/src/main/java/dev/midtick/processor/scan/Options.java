package dev.midtick.processor.scan;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * The options that a root is scanned with. Roots with equal options share one scan.
 *
 * @param includePackages the valid ones
 * @param interpolate the names that the annotated class itself has no field for
 */
record Options(
    Set<TypeElement> include,
    Set<String> includePackages,
    Set<TypeElement> share,
    Set<String> interpolate,
    boolean interpolateOnly,
    boolean bypassConstructors) {
  static Options declaredOn(TypeElement root, Registry registry) {
    Annotations.Values values =
        Objects.requireNonNull(Annotations.find(root, Annotations.GAME_STATE));
    Set<String> names = new TreeSet<>(interpolatedNames(root));
    for (TypeElement step : Mirrors.lineage(root)) {
      Mirrors.fields(step).forEach(field -> names.remove(field.getSimpleName().toString()));
      names.removeAll(registry.closedFieldsOf(step).keySet());
    }
    Set<TypeElement> include = classes(values, "include");
    include.removeIf(Options::onlyDeclares);
    Set<String> packages = new TreeSet<>(packagesNamedOn(root));
    packages.removeIf(name -> !PackageAdvice.isIncludable(name));
    return new Options(
        include,
        packages,
        classes(values, "share"),
        names,
        values.flag("interpolateOnly"),
        values.flag("bypassConstructors"));
  }

  /** Returns whether a class is included for its adapter or its rules, and not as state. */
  private static boolean onlyDeclares(TypeElement type) {
    return !Annotations.all(type, DeclarationReader.ADAPTS).isEmpty()
        || (DeclarationReader.declares(type)
            && Mirrors.fields(type).stream().allMatch(field -> Mirrors.is(field, Modifier.STATIC)));
  }

  /** Returns all names in a class's {@code interpolate}. */
  static List<String> interpolatedNames(TypeElement type) {
    Annotations.Values values = Annotations.find(type, Annotations.GAME_STATE);
    return values == null
        ? List.of()
        : values.list("interpolate").stream().map(String::valueOf).toList();
  }

  static List<String> packagesNamedOn(TypeElement root) {
    return Objects.requireNonNull(Annotations.find(root, Annotations.GAME_STATE))
        .texts("includePackages");
  }

  /** Returns whether a name in {@code interpolate} is a field's, with the name of its class. */
  static boolean qualifies(String name, Element field) {
    String full = Mirrors.name((TypeElement) Objects.requireNonNull(field.getEnclosingElement()));
    return name.contains(".") && ("." + full + "." + field.getSimpleName()).endsWith("." + name);
  }

  /** Returns whether the annotation names a class that does not exist yet. */
  static boolean hasUnresolvedClass(TypeElement root) {
    Annotations.Values values =
        Objects.requireNonNull(Annotations.find(root, Annotations.GAME_STATE));
    return Stream.concat(values.list("include").stream(), values.list("share").stream())
        .anyMatch(value -> !(value instanceof TypeMirror type) || type.getKind() == TypeKind.ERROR);
  }

  private static Set<TypeElement> classes(Annotations.Values values, String name) {
    Set<TypeElement> classes = sortedSet();
    values.list(name).stream().map(Mirrors::classOf).filter(Objects::nonNull).forEach(classes::add);
    return classes;
  }

  static Set<TypeElement> sortedSet() {
    return new TreeSet<>(Comparator.comparing(Mirrors::name));
  }

  /** Returns whether there is nothing here for a related root to take over. */
  boolean isPlain() {
    return include.isEmpty()
        && includePackages.isEmpty()
        && share.isEmpty()
        && interpolate.isEmpty()
        && !bypassConstructors;
  }

  /** Returns these options with those of a related root. Each root decides on interpolateOnly. */
  Options with(Options other) {
    return new Options(
        union(sortedSet(), include, other.include),
        union(new TreeSet<>(), includePackages, other.includePackages),
        union(sortedSet(), share, other.share),
        union(new TreeSet<>(), interpolate, other.interpolate),
        interpolateOnly,
        bypassConstructors || other.bypassConstructors);
  }

  Options withPackages(Set<String> more) {
    return with(new Options(Set.of(), more, Set.of(), Set.of(), false, false));
  }

  private static <T> Set<T> union(Set<T> all, Set<T> a, Set<T> b) {
    all.addAll(a);
    all.addAll(b);
    return all;
  }
}
