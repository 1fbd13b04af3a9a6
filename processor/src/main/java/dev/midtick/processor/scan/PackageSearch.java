package dev.midtick.processor.scan;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/**
 * Finds the named classes in a package and below it. No one source has them all: a library may span
 * jars, be a module, or come from an IDE that shows no files. So each class that is found also
 * leads to the packages and jars of the classes that it mentions.
 */
final class PackageSearch {
  private final Program program;
  private final String top;
  private final Set<String> seen = new HashSet<>();
  private final Deque<String> unread = new ArrayDeque<>();
  private final SortedMap<String, TypeElement> found = new TreeMap<>();

  private PackageSearch(Program program, String top) {
    this.program = program;
    this.top = top;
  }

  /** Returns the classes, nested ones too, sorted by name. */
  static List<TypeElement> classesIn(Program program, String packageName) {
    return new PackageSearch(program, packageName).run();
  }

  /** Returns whether the package {@code name} is {@code top} or lies below it. */
  static boolean isWithin(String name, String top) {
    return name.startsWith(top)
        && (name.length() == top.length() || name.charAt(top.length()) == '.');
  }

  private List<TypeElement> run() {
    addPackage(top);
    program.classPath.packagesBeside(top).forEach(this::addPackage);
    program.localClasses().forEach(this::addMentionedBy);
    // A rule must hold even if nothing else leads to the jar of its class.
    program.registry().namedByUsers().stream()
        .flatMap(name -> Stream.ofNullable(program.find(name)))
        .forEach(this::addSourceOf);
    while (!unread.isEmpty()) {
      for (PackageElement each : packagesNamed(unread.remove())) {
        ElementFilter.typesIn(each.getEnclosedElements()).forEach(this::addClass);
      }
    }
    return List.copyOf(found.values());
  }

  private List<PackageElement> packagesNamed(String name) {
    return Stream.ofNullable(program.elements.getPackageElement(name)).toList();
  }

  private void addPackage(String name) {
    if (isWithin(name, top) && seen.add(name)) {
      unread.add(name);
    }
  }

  private void addClass(TypeElement type) {
    boolean isNamed =
        type.asType().getKind() == TypeKind.DECLARED
            && (type.getNestingKind() == NestingKind.TOP_LEVEL
                || type.getNestingKind() == NestingKind.MEMBER)
            && !Mirrors.name(type).matches("|.*[.$](\\d.*|package-info)");
    if (isNamed && !Program.isGenerated(type) && found.put(Mirrors.name(type), type) == null) {
      addMentionedBy(type);
      ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::addClass);
    }
  }

  private void addMentionedBy(TypeElement type) {
    Stream.of(
            Stream.of(type.asType(), type.getSuperclass()),
            type.getInterfaces().stream(),
            Mirrors.fields(type).stream().map(Element::asType))
        .flatMap(types -> types)
        .flatMap(Mirrors::mentions)
        .map(Mirrors::classOf)
        .filter(Objects::nonNull)
        .forEach(this::addSourceOf);
  }

  private void addSourceOf(TypeElement type) {
    String name = Mirrors.packageOf(type);
    if (!isWithin(name, top) || !seen.add(name + "/")) {
      return;
    }
    addPackage(name);
    program.classPath.packagesBeside(type).forEach(this::addPackage);
    Stream.ofNullable(program.elements.getModuleOf(type))
        .filter(module -> !module.isUnnamed())
        .flatMap(module -> ElementFilter.exportsIn(module.getDirectives()).stream())
        .forEach(exports -> addPackage(exports.getPackage().getQualifiedName().toString()));
  }
}
