package dev.midtick.processor.scan;

import dev.midtick.processor.diagnostic.Message;
import dev.midtick.processor.diagnostic.Problem;
import dev.midtick.processor.library.LibraryType;
import dev.midtick.processor.model.Member;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * All that adapters and rules say about types, by canonical name. A user's declaration replaces a
 * built-in one. It does not change once it is read.
 */
final class Registry {
  /**
   * The declaration in force for one class.
   *
   * @param written the name as the declaration has it, which for an adapter is the binary name
   */
  record Entry(String name, String written, Declaration declaration, boolean isBuiltIn) {
    @Nullable LibraryType rule() {
      return declaration instanceof Declaration.Rule rule ? rule.type() : null;
    }

    boolean isState() {
      return declaration instanceof Declaration.Rule rule && rule.type().isState();
    }

    boolean isValue() {
      return declaration instanceof Declaration.Rule rule
          && rule.type().role() == LibraryType.Role.VALUE;
    }
  }

  private final Program program;
  private final Map<String, Entry> entries = new TreeMap<>();
  private final Map<String, List<Problem>> conflicts = new HashMap<>();
  private final Map<String, Map<String, Member.ByMethods>> closedFields = new HashMap<>();
  private final Map<String, Annotations.Values> provisional = new HashMap<>();
  private final List<Declaration> ofUsers = new ArrayList<>();
  private final List<TypeElement> libraryClasses = new ArrayList<>();
  private final Map<TypeElement, Optional<Entry>> coverings = new HashMap<>();

  Registry(Program program) {
    this.program = program;
    DeclaringClasses found = new DeclaringClasses(program);
    for (TypeElement site : found.builtIn()) {
      DeclarationReader.read(site).forEach(declaration -> add(declaration, true));
      DeclarationReader.readClosedFields(site, closedFields);
      Annotations.all(site, DeclarationReader.PROVISIONAL)
          .forEach(values -> provisional.put(values.text("type"), values));
    }
    found.ofUsers().forEach(site -> ofUsers.addAll(DeclarationReader.read(site)));
    ofUsers.forEach(declaration -> add(declaration, false));
    for (Entry entry : entries.values()) {
      boolean isListed = (entry.rule() == null || entry.isValue()) && !isJdkDefault(entry);
      TypeElement type = isListed ? program.find(entry.name()) : null;
      if (type != null) {
        libraryClasses.add(type);
      }
    }
  }

  private void add(Declaration declaration, boolean isBuiltIn) {
    for (LibraryType.Name target : declaration.targets()) {
      for (String written : target.spellings()) {
        String name = canonical(written);
        Entry old = entries.put(name, new Entry(name, written, declaration, isBuiltIn));
        if (old != null && old.isBuiltIn() == isBuiltIn && !old.declaration().equals(declaration)) {
          TypeElement first = old.declaration().site();
          TypeElement second = declaration.site();
          conflicts
              .computeIfAbsent(name, unused -> new ArrayList<>())
              .add(
                  Problem.at(
                      program.hasSource(second) ? second : first,
                      Message.TYPE_CONFLICT,
                      name,
                      Mirrors.name(first),
                      Mirrors.name(second)));
        }
      }
    }
  }

  /** A dollar sign is a nested class's, unless a class has it in its own name. */
  String canonical(String written) {
    boolean isNested =
        written.contains("$") && (written.startsWith("java.") || program.find(written) == null);
    return isNested ? written.replace('$', '.') : written;
  }

  /** Returns whether an entry is one of those that every root has, whatever it reaches. */
  static boolean isJdkDefault(Entry entry) {
    return entry.isBuiltIn()
        && (entry.name().startsWith("java.") || entry.name().startsWith("dev.midtick."));
  }

  /** Returns all entries, sorted by name. */
  Collection<Entry> entries() {
    return Collections.unmodifiableCollection(entries.values());
  }

  /** Returns the declarations that are not Midtick's own. */
  List<Declaration> ofUsers() {
    return Collections.unmodifiableList(ofUsers);
  }

  /** Returns the errors about a class that has several declarations. */
  List<Problem> conflictsOver(String name) {
    return conflicts.getOrDefault(name, List.of());
  }

  /** Returns the entry for exactly this class, or null. */
  @Nullable Entry entryOf(TypeElement type) {
    return entries.get(Mirrors.name(type));
  }

  /**
   * Returns the entry for a class, or else that for its nearest supertype which is adapted or
   * immutable with its subclasses, or else null.
   */
  @Nullable Entry covering(TypeElement type) {
    // Asked for each field.
    return coverings.computeIfAbsent(type, this::findCovering).orElse(null);
  }

  private Optional<Entry> findCovering(TypeElement type) {
    for (TypeElement above : program.ancestry(type)) {
      Entry entry = entryOf(above);
      // Of the JDK's types, only its own subclasses are known to add nothing.
      if (entry != null
          && (above.equals(type)
              || (coversSubclasses(entry, above)
                  && !(entry.isBuiltIn() && program.isLocal(type))))) {
        return Optional.of(entry);
      }
    }
    return Optional.empty();
  }

  static boolean coversSubclasses(Entry entry, TypeElement type) {
    return entry.declaration() instanceof Declaration.Adapter adapter
        ? adapter.subclasses()
        : entry.isValue() && !Mirrors.isConcrete(type);
  }

  /** Returns the rule for a class that is saved field by field or is shared, else null. */
  @Nullable LibraryType ruleOf(TypeElement type) {
    Entry entry = entryOf(type);
    return entry == null || entry.isValue() ? null : entry.rule();
  }

  /** Returns the adapter that serves a class, or null. */
  Declaration.@Nullable Adapter adapterOf(TypeElement type) {
    Entry entry = covering(type);
    return entry != null && entry.declaration() instanceof Declaration.Adapter adapter
        ? adapter
        : null;
  }

  /** Returns whether a class has an adapter that is not one of Midtick's for the JDK. */
  boolean hasLibraryAdapter(TypeElement type) {
    return adapterOf(type) != null && !isJdkDefault(Objects.requireNonNull(covering(type)));
  }

  /** Returns whether a rule says that a class is immutable. */
  boolean isValue(TypeElement type) {
    Entry entry = covering(type);
    return entry != null && entry.isValue();
  }

  /** Returns whether a rule says that a class is saved field by field. */
  boolean isState(TypeElement type) {
    Entry entry = entryOf(type);
    return entry != null && entry.isState();
  }

  /** Returns whether Midtick itself declares the class with this canonical name. */
  boolean isBuiltIn(String name) {
    return entries.containsKey(name) && entries.get(name).isBuiltIn();
  }

  /** Returns whether a class has an adapter, or has a subtype with one. */
  boolean isAboveAdapted(TypeElement type) {
    return entries.values().stream()
        .filter(entry -> entry.rule() == null)
        .map(entry -> program.find(entry.name()))
        .anyMatch(adapted -> adapted != null && program.ancestry(adapted).contains(type));
  }

  /** Returns the adapted and immutable classes, but for those that every root has. */
  List<TypeElement> libraryClasses() {
    return Collections.unmodifiableList(libraryClasses);
  }

  /** Returns the names of the classes that users' rules and adapters are for. */
  List<String> namedByUsers() {
    return entries.values().stream().filter(entry -> !entry.isBuiltIn()).map(Entry::name).toList();
  }

  /** Returns the methods that reach each number which the JDK keeps closed in a class. */
  Map<String, Member.ByMethods> closedFieldsOf(TypeElement type) {
    return closedFields.getOrDefault(Mirrors.name(type), Map.of());
  }

  /** Returns those of the closed fields of a class that are always blended. */
  List<String> alwaysBlendedIn(TypeElement type) {
    Annotations.Values values = provisional.get(Mirrors.name(type));
    return values == null ? List.of() : values.texts("blended");
  }

  /** Returns the classes that objects of a class may hold, though no saved field's type says so. */
  Stream<TypeElement> mayBeReachedFrom(TypeElement type) {
    return Stream.ofNullable(provisional.get(Mirrors.name(type)))
        .flatMap(values -> values.texts("mayReach").stream())
        .map(program::find)
        .filter(Objects::nonNull);
  }

  /** Returns whether a class's subclasses are left out, with no error, if they cannot be saved. */
  boolean guessesSubclassesOf(TypeElement type) {
    Annotations.Values values = provisional.get(Mirrors.name(type));
    return values != null && values.flag("guessesSubclasses");
  }

  /**
   * Returns the expression that a built-in rule creates the objects of a class with, or nothing.
   */
  String creationOf(TypeElement type) {
    Annotations.Values values = provisional.get(Mirrors.name(type));
    return values == null || !isBuiltIn(Mirrors.name(type)) ? "" : values.text("created");
  }

  /** Returns the classes whose names start in some way, and that have a rule or an adapter. */
  Stream<TypeElement> classesBelow(String prefix) {
    return entries.keySet().stream()
        .filter(name -> name.startsWith(prefix))
        .map(program::find)
        .filter(Objects::nonNull);
  }

  /** Returns whether a package is that of a class with a built-in rule. */
  boolean hasBuiltInClassIn(String packageName) {
    return entries.values().stream()
        .anyMatch(
            entry ->
                entry.isBuiltIn()
                    && entry.name().startsWith(packageName + ".")
                    && Character.isUpperCase(entry.name().charAt(packageName.length() + 1)));
  }

  /**
   * Returns the classes with a rule that may extend a type in a package: Midtick's own in or below
   * that package, and all of users'.
   */
  List<String> near(String packageName, boolean stateOnly) {
    // A point in java.awt extends one in java.awt.geom, and the reverse holds for shapes.
    String prefix = (packageName.startsWith("java.awt") ? "java.awt" : packageName) + ".";
    return entries.values().stream()
        .filter(entry -> !entry.isBuiltIn() || entry.name().startsWith(prefix))
        .filter(entry -> stateOnly ? entry.isState() : entry.rule() != null && !entry.isValue())
        .map(Entry::name)
        .toList();
  }
}
