package dev.midtick.processor.scan;

import dev.midtick.processor.library.JdkNames;
import dev.midtick.processor.library.LibraryType;
import dev.midtick.processor.library.LibraryType.Name;
import dev.midtick.processor.library.LibraryType.Use;
import dev.midtick.weaver.library.LookupFields;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import org.jspecify.annotations.Nullable;

/**
 * Writes the rule that nobody wrote for a library's class, from what its fields show. A user's rule
 * for the class is added to it; one of Midtick's own is complete already.
 */
final class ImpliedRules {
  private static final Set<String> ITERATORS =
      Set.of("java.util.Iterator", "java.util.Enumeration", "java.util.Spliterator");

  private final Program program;
  private final Options options;
  private final IncludedPackages packages;
  private final LibraryStatics statics;
  private final Map<TypeElement, LibraryType> rules = new HashMap<>();

  ImpliedRules(Program program, Options options, Classifier classifier) {
    this.program = program;
    this.options = options;
    packages = classifier.packages;
    statics = new LibraryStatics(program, classifier);
  }

  /** Returns the rule for the fields that {@code owner} gives to a {@code holder}, or null. */
  @Nullable LibraryType ruleOf(TypeElement owner, TypeElement holder) {
    LibraryType written = program.registry().ruleOf(owner);
    Registry.Entry entry = program.registry().entryOf(owner);
    if (program.isOwn(owner)
        || JdkNames.isJdk(Mirrors.name(owner))
        || (entry != null && (entry.isBuiltIn() || !entry.isState()))) {
      return written;
    } else if (packages.declares(owner, holder)) {
      return rules.computeIfAbsent(owner, unused -> ofIncluded(owner, written));
    }
    // A class that is named in include keeps its checksum, and so its other iterators stay in that.
    List<Name> cached = names(instanceFields(owner).filter(this::holdsKnownIterator));
    return cached.isEmpty() ? written : with(written, Map.of(Use.DERIVED, cached));
  }

  private LibraryType ofIncluded(TypeElement type, @Nullable LibraryType written) {
    Map<Use, List<Name>> implied = new EnumMap<>(Use.class);
    if (written == null || written.names(Use.ONLY).isEmpty()) {
      // A library marks a field transient for Java's serialization, and often keeps its data there.
      implied.put(Use.ONLY, names(instanceFields(type)));
    }
    List<VariableElement> saved =
        options.interpolateOnly() ? List.of() : statics.savedIn(type, written);
    implied.put(Use.STATIC, names(saved.stream()));
    // What a static field holds depends on what else the JVM has run.
    implied.put(
        Use.DERIVED,
        names(
            Stream.concat(
                saved.stream(), instanceFields(type).filter(field -> isCache(field, type)))));
    implied.put(Use.ANY_ORDER, names(tablesInAnyOrder(type)));
    return with(written, implied);
  }

  /** Returns the JDK's tables that are never walked, or whose order differs in each run anyway. */
  private Stream<VariableElement> tablesInAnyOrder(TypeElement type) {
    List<VariableElement> tables =
        Mirrors.fields(type).stream().filter(this::mayHoldHashTable).toList();
    Set<String> lookups =
        tables.isEmpty() || options.interpolateOnly()
            ? Set.of()
            : LookupFields.of(
                Mirrors.ref(type).binaryName().replace('.', '/'), program.classPath::read);
    return tables.stream()
        .filter(
            field ->
                lookups.contains(field.getSimpleName().toString())
                    || isKeyedByIdentity((DeclaredType) field.asType()));
  }

  private boolean mayHoldHashTable(VariableElement field) {
    TypeElement type = Mirrors.classOf(field.asType());
    return type != null
        && JdkNames.isJdk(Mirrors.name(type))
        && (isBelow(type, "java.util.Map") || isBelow(type, "java.util.Set"));
  }

  private boolean isKeyedByIdentity(DeclaredType table) {
    TypeElement key =
        table.getTypeArguments().isEmpty()
            ? null
            : Mirrors.classOf(table.getTypeArguments().get(0));
    return key != null
        && (key.getKind() == ElementKind.ENUM
            || Mirrors.name(key).equals("java.lang.Class")
            || (packages.contains(key)
                && !key.getKind().isInterface()
                && Stream.concat(
                        packages.subtypesOf(key).stream(), program.ownSubtypes(key).stream())
                    .noneMatch(ModelBuilder::hasOwnHashCode)));
  }

  private static LibraryType with(@Nullable LibraryType written, Map<Use, List<Name>> implied) {
    Map<Use, List<Name>> members = new EnumMap<>(Use.class);
    for (Map<Use, List<Name>> source :
        written == null ? List.of(implied) : List.of(written.members(), implied)) {
      source.forEach(
          (use, names) -> members.computeIfAbsent(use, unused -> new ArrayList<>()).addAll(names));
    }
    return written == null
        ? new LibraryType(LibraryType.Role.STATE, members, null)
        : new LibraryType(written.role(), members, written.layout());
  }

  /** Draw code that walks a collection makes and moves its cached iterators and views. */
  private boolean isCache(VariableElement field, TypeElement holder) {
    TypeElement type = Mirrors.classOf(field.asType());
    return type != null
        && (isIterator(type)
            || (isBelow(holder, "java.util.Map")
                && Mirrors.is(field, Modifier.TRANSIENT)
                && !Mirrors.is(field, Modifier.FINAL)
                && isBelow(type, "java.util.Collection")));
  }

  private boolean holdsKnownIterator(VariableElement field) {
    TypeElement type = Mirrors.classOf(field.asType());
    Registry.Entry entry = type == null ? null : program.registry().entryOf(type);
    return type != null
        && entry != null
        && entry.isBuiltIn()
        && !options.include().contains(type)
        && isIterator(type);
  }

  private boolean isIterator(TypeElement type) {
    return ITERATORS.stream().anyMatch(name -> isBelow(type, name))
        || (Mirrors.isConcrete(type)
            && type.getSimpleName().toString().endsWith("Iterable")
            && isBelow(type, "java.lang.Iterable"));
  }

  private boolean isBelow(TypeElement type, String name) {
    return program.ancestry(type).stream().map(Mirrors::name).anyMatch(name::equals);
  }

  private static Stream<VariableElement> instanceFields(TypeElement type) {
    return Mirrors.fields(type).stream().filter(field -> !Mirrors.is(field, Modifier.STATIC));
  }

  private static List<Name> names(Stream<VariableElement> fields) {
    return fields.map(field -> new Name(List.of(field.getSimpleName().toString()), false)).toList();
  }
}
