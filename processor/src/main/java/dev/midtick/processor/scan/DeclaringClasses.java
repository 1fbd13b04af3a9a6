package dev.midtick.processor.scan;

import dev.midtick.processor.model.IndexEntry;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Finds the classes that may declare adapters and rules. A processor cannot search the class path,
 * but it can list a package across all jars. So each compilation leaves an index in one package.
 */
final class DeclaringClasses {
  static final String BUILT_IN_INDEX = "dev.midtick.internal.type.BuiltInTypes";

  private final Program program;

  DeclaringClasses(Program program) {
    this.program = program;
  }

  /** Returns Midtick's own. */
  List<TypeElement> builtIn() {
    return sorted(Stream.ofNullable(program.find(BUILT_IN_INDEX)).flatMap(this::listedBy));
  }

  /** Returns those of this module, those that its roots include, and those of its dependencies. */
  List<TypeElement> ofUsers() {
    Stream<TypeElement> own = program.localClasses().flatMap(DeclaringClasses::withIncluded);
    Stream<TypeElement> indexed =
        classesIn(program.elements.getPackageElement(IndexEntry.PACKAGE)).flatMap(this::listedBy);
    return sorted(Stream.of(own, indexed, inOtherModules()).flatMap(found -> found));
  }

  /**
   * Returns what to index for a top-level class, or null if nothing. A named module has no index,
   * since two modules cannot share a package.
   */
  @Nullable IndexEntry indexOf(TypeElement type) {
    List<TypeElement> listed =
        withNested(type)
            .flatMap(DeclaringClasses::withIncluded)
            .filter(DeclarationReader::declares)
            .distinct()
            .toList();
    return listed.isEmpty() || namedModuleOf(type) != null
        ? null
        : new IndexEntry(type, listed.stream().map(Mirrors::ref).toList());
  }

  private Stream<TypeElement> inOtherModules() {
    if (program.localClasses().limit(1).allMatch(type -> namedModuleOf(type) == null)) {
      return Stream.empty();
    }
    return program.elements.getAllModuleElements().stream()
        .filter(module -> !module.isUnnamed() && requiresMidtick(module))
        .flatMap(module -> ElementFilter.exportsIn(module.getDirectives()).stream())
        .flatMap(exports -> classesIn(exports.getPackage()))
        .flatMap(DeclaringClasses::withNested);
  }

  private static boolean requiresMidtick(ModuleElement module) {
    // An automatic module has no such directives of its own, and may be any library.
    return ElementFilter.requiresIn(module.getDirectives()).stream()
        .anyMatch(
            requires -> requires.getDependency().getQualifiedName().contentEquals("dev.midtick"));
  }

  private @Nullable ModuleElement namedModuleOf(TypeElement type) {
    ModuleElement module = program.elements.getModuleOf(type);
    return module == null || module.isUnnamed() ? null : module;
  }

  private Stream<TypeElement> listedBy(TypeElement index) {
    return Annotations.covered(index).stream()
        .map(program::find)
        .filter(Objects::nonNull)
        .flatMap(DeclaringClasses::withNested);
  }

  private static Stream<TypeElement> classesIn(@Nullable PackageElement found) {
    return found == null
        ? Stream.empty()
        : ElementFilter.typesIn(found.getEnclosedElements()).stream();
  }

  private static Stream<TypeElement> withIncluded(TypeElement type) {
    Annotations.Values root = Annotations.find(type, Annotations.GAME_STATE);
    return Stream.concat(
        Stream.of(type),
        Stream.ofNullable(root)
            .flatMap(values -> values.list("include").stream())
            .map(Mirrors::classOf)
            .filter(Objects::nonNull)
            .flatMap(DeclaringClasses::withNested));
  }

  static Stream<TypeElement> withNested(TypeElement type) {
    return Stream.concat(
        Stream.of(type),
        ElementFilter.typesIn(type.getEnclosedElements()).stream()
            .flatMap(DeclaringClasses::withNested));
  }

  private static List<TypeElement> sorted(Stream<TypeElement> found) {
    return found
        .filter(DeclarationReader::declares)
        .distinct()
        .sorted(Comparator.comparing(Mirrors::name))
        .toList();
  }
}
