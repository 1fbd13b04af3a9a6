package dev.midtick.processor.scan;

import dev.midtick.processor.diagnostic.Message;
import dev.midtick.processor.diagnostic.Problem;
import dev.midtick.processor.library.JdkNames;
import dev.midtick.processor.library.LibraryType;
import dev.midtick.processor.library.LibraryType.Name;
import dev.midtick.processor.library.LibraryType.Part;
import dev.midtick.processor.library.LibraryType.Use;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/** Checks one {@code @LibraryRules} against one of its classes. */
final class RuleCheck {
  private final Program program;
  private final Registry.Entry entry;
  private final LibraryType rule;
  private final TypeElement type;
  private final List<Problem> problems = new ArrayList<>();

  RuleCheck(Program program, Registry.Entry entry, TypeElement type) {
    this.program = program;
    this.entry = entry;
    this.type = type;
    rule = Objects.requireNonNull(entry.rule());
  }

  List<Problem> problems() {
    if (rule.isState()) {
      checkState();
    } else if (!rule.members().isEmpty() || rule.layout() != null) {
      report(
          "it names fields of " + entry.name() + ", which is " + rule.role(),
          "Remove them, or leave out `as`.");
    } else if (entry.isValue() && !entry.isBuiltIn() && Mirrors.isConcrete(type)) {
      checkValue();
    }
    return problems;
  }

  private void checkValue() {
    List<TypeElement> lineage = Mirrors.lineage(type);
    if (lineage.stream().noneMatch(step -> Mirrors.declaresMethod(step, "equals", 1))
        || lineage.stream().noneMatch(step -> Mirrors.declaresMethod(step, "toString", 0))) {
      report(
          "the VALUE " + entry.name() + " lacks its own equals or toString",
          "Comparisons and checksums need both. Leave out `as`, and it is saved field by field.");
    }
    for (TypeElement below : program.ownSubtypes(type)) {
      if (!program.registry().isValue(below)) {
        report(
            "a field of the VALUE " + entry.name() + " may hold a " + Mirrors.name(below),
            "Name that class in the rule too if it is immutable. Otherwise leave out `as`.");
      }
    }
  }

  private void checkState() {
    for (Use use : Use.values()) {
      rule.names(use).forEach(name -> checkMember(use, name));
    }
    if (JdkNames.isJdk(entry.name()) && !entry.isBuiltIn() && !namesOnlyPublicFields()) {
      report(
          "the JDK keeps the private fields of " + entry.name() + " closed",
          "List its state in `only` if all of that is public. Otherwise write an adapter.");
    }
    LibraryType.Layout layout = rule.layout();
    if (layout != null) {
      checkParts(layout);
      layout.fields().forEach(this::checkPart);
    }
  }

  private boolean namesOnlyPublicFields() {
    return !rule.names(Use.ONLY).isEmpty()
        && Mirrors.fields(type).stream()
            .filter(field -> rule.has(Use.ONLY, field.getSimpleName().toString()))
            .allMatch(field -> Mirrors.is(field, Modifier.PUBLIC));
  }

  private void checkMember(Use use, Name name) {
    switch (use) {
      case INVALIDATOR ->
          requireOne(
              use.element(),
              name,
              "public no-arg method",
              ElementFilter.methodsIn(type.getEnclosedElements()),
              method -> Mirrors.is(method, Modifier.PUBLIC) && method.getParameters().isEmpty());
      case LOOKUP ->
          requireOne(
              use.element(),
              name,
              "public method that takes a key",
              ElementFilter.methodsIn(program.elements.getAllMembers(type)),
              method ->
                  Mirrors.is(type, Modifier.PUBLIC)
                      && Mirrors.is(method, Modifier.PUBLIC)
                      && method.getParameters().size() == 1
                      && method.getReturnType().getKind() == TypeKind.BOOLEAN);
      case VIA_SETTER ->
          requireOne(
              use.element(),
              name,
              "field with a public setter",
              instanceFields(List.of(type)),
              this::hasSetter);
      case CACHE ->
          requireOne(
              use.element(),
              name,
              "field that is a number, an array, or an object made of those",
              instanceFields(List.of(type)),
              field -> CacheScanner.canKeep(field.asType()));
      case STATIC ->
          requireOne(
              use.element(),
              name,
              "static field",
              Mirrors.fields(type),
              field -> Mirrors.is(field, Modifier.STATIC));
      case IGNORED, ANY_ORDER ->
          requireOne(use.element(), name, "field", Mirrors.fields(type), field -> true);
      case DIRTY_FLAG ->
          requireOne(
              use.element(),
              name,
              "boolean field that is not final",
              instanceFields(List.of(type)),
              field -> is(field, TypeKind.BOOLEAN) && !Mirrors.is(field, Modifier.FINAL));
      case PROMISES ->
          requireOne(
              use.element(),
              name,
              "int field",
              instanceFields(List.of(type)),
              field -> is(field, TypeKind.INT));
      default ->
          requireOne(
              use.element(),
              name,
              "instance field",
              instanceFields(use == Use.SETTING ? Mirrors.lineage(type) : List.of(type)),
              field -> true);
    }
  }

  private boolean hasSetter(VariableElement field) {
    String setter = LibraryType.setterOf(field.getSimpleName().toString());
    return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
        .anyMatch(
            method ->
                method.getSimpleName().contentEquals(setter)
                    && Mirrors.is(method, Modifier.PUBLIC)
                    && method.getThrownTypes().isEmpty()
                    && method.getParameters().size() == 1
                    && program.types.isSameType(
                        method.getParameters().get(0).asType(), field.asType()));
  }

  private void checkParts(LibraryType.Layout layout) {
    Set<Part> needed =
        switch (layout.style()) {
          case "ARRAY" -> EnumSet.of(Part.ELEMENTS, Part.SIZE);
          case "RING" -> EnumSet.of(Part.ELEMENTS, Part.SIZE, Part.HEAD);
          case "PAIRS" -> EnumSet.of(Part.ELEMENTS, Part.VALUES, Part.SIZE);
          default -> EnumSet.of(Part.ELEMENTS);
        };
    Set<Part> optional =
        layout.isTable()
            ? EnumSet.of(Part.VALUES, Part.SIZE, Part.ORDER, Part.HAS_ZERO_KEY, Part.ZERO_VALUE)
            : Set.of();
    Set<Part> given = layout.fields().keySet();
    if (!given.containsAll(needed)
        || !given.stream().allMatch(part -> needed.contains(part) || optional.contains(part))) {
      report(
          "its layout does not suit the style " + layout.style(),
          "Give "
              + elements(needed)
              + (optional.isEmpty() ? "" : ", and maybe " + elements(optional))
              + ", and no other field.");
    }
  }

  private static String elements(Set<Part> parts) {
    return parts.stream().map(Part::element).collect(Collectors.joining(", "));
  }

  private void checkPart(Part part, Name name) {
    List<VariableElement> saved =
        instanceFields(Mirrors.lineage(type)).stream().filter(this::isSavedByACollection).toList();
    // A layout that lacked one of its fields would hide the contents from checksums.
    Name needed = new Name(name.spellings(), false);
    String element = part.element();
    switch (part) {
      case ELEMENTS, VALUES ->
          requireOne(element, needed, "saved array", saved, field -> is(field, TypeKind.ARRAY));
      case SIZE, HEAD ->
          requireOne(element, needed, "saved int", saved, field -> is(field, TypeKind.INT));
      case HAS_ZERO_KEY ->
          requireOne(element, needed, "saved boolean", saved, field -> is(field, TypeKind.BOOLEAN));
      case ORDER ->
          requireOne(element, needed, "saved list with a layout", saved, this::holdsCollection);
      case ZERO_VALUE -> requireOne(element, needed, "saved field", saved, field -> true);
    }
  }

  private boolean isSavedByACollection(VariableElement field) {
    LibraryType owner =
        program
            .registry()
            .ruleOf((TypeElement) Objects.requireNonNull(field.getEnclosingElement()));
    String name = field.getSimpleName().toString();
    return owner != null
        && owner.layout() != null
        && owner.saves(name)
        && !owner.has(Use.SHARED, name)
        && (!Mirrors.is(field, Modifier.TRANSIENT) || owner.has(Use.ONLY, name));
  }

  private boolean holdsCollection(VariableElement field) {
    TypeElement held = Mirrors.classOf(field.asType());
    LibraryType its = held == null ? null : program.registry().ruleOf(held);
    return its != null && its.layout() != null;
  }

  private static boolean is(VariableElement field, TypeKind kind) {
    return field.asType().getKind() == kind;
  }

  private static List<VariableElement> instanceFields(List<TypeElement> owners) {
    return owners.stream()
        .flatMap(owner -> Mirrors.fields(owner).stream())
        .filter(field -> !Mirrors.is(field, Modifier.STATIC))
        .toList();
  }

  private <E extends Element> void requireOne(
      String element, Name name, String what, List<E> members, Predicate<E> suits) {
    List<E> named =
        members.stream()
            .filter(member -> name.spellings().contains(member.getSimpleName().toString()))
            .toList();
    if (named.isEmpty() ? !name.isOptional() : named.stream().noneMatch(suits)) {
      report(
          element + " names \"" + name + "\", but " + entry.name() + " declares no such " + what,
          entry.isBuiltIn()
              ? "This release of the library differs from those that Midtick knows. Write a"
                  + " @LibraryRules for the class, which replaces Midtick's."
              : "Use the name in the library's source, in a rule for the class that declares it."
                  + " If releases differ, write \"new|old\", or \"name?\" if it may be missing.");
    }
  }

  private void report(String cause, String fix) {
    TypeElement site = entry.declaration().site();
    problems.add(Problem.at(site, Message.BAD_RULE, Mirrors.name(site), cause, fix));
  }
}
