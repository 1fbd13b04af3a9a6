package dev.midtick.processor.scan;

import dev.midtick.processor.library.JdkNames;
import dev.midtick.processor.library.LibraryType;
import dev.midtick.processor.library.LibraryType.Use;
import dev.midtick.processor.model.Caches;
import dev.midtick.processor.model.Member;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Takes the caches of library classes apart into numbers, and the fields that they come from. */
final class CacheScanner {
  /** Enough for a camera's frustum, its planes and their normals. It also ends a cycle. */
  private static final int DEEPEST = 4;

  private final Program program;
  private final FieldLister lister;
  private final String home;

  /** Takes the package that the code goes in. */
  CacheScanner(Program program, FieldLister lister, String home) {
    this.program = program;
    this.lister = lister;
    this.home = home;
  }

  /** Returns whether draw code may fill the caches of a class's objects by merely reading them. */
  static boolean fillsOnDemand(Program program, TypeElement type) {
    return Mirrors.lineage(type).stream()
        .map(program.registry()::ruleOf)
        .anyMatch(rule -> rule != null && rule.fillsCachesOnDemand());
  }

  /** Returns whether all that a field of this type holds can be put back. */
  static boolean canKeep(TypeMirror type) {
    return isNumeric(type, DEEPEST);
  }

  private static boolean isNumeric(TypeMirror type, int depth) {
    if (Mirrors.ref(type).element().isPrimitive()) {
      return true;
    }
    TypeElement held = heldClass(type);
    return held != null
        && depth > 0
        && held.getKind() == ElementKind.CLASS
        && Mirrors.isConcrete(held)
        && !JdkNames.isJdk(Mirrors.name(held))
        && fieldsOf(held).stream().allMatch(field -> isNumeric(field.asType(), depth - 1));
  }

  /** Returns the class of a field's object, or of the objects in its array. */
  private static @Nullable TypeElement heldClass(TypeMirror type) {
    TypeMirror held = type instanceof ArrayType array ? array.getComponentType() : type;
    return held.getKind() == TypeKind.DECLARED ? Mirrors.classOf(held) : null;
  }

  private static List<VariableElement> fieldsOf(TypeElement type) {
    return Mirrors.lineage(type).stream().flatMap(step -> declaredBy(step).stream()).toList();
  }

  private static List<VariableElement> declaredBy(TypeElement type) {
    return Mirrors.fields(type).stream()
        .filter(field -> !Mirrors.is(field, Modifier.STATIC))
        .filter(
            field -> !Mirrors.is(field, Modifier.FINAL) || !field.asType().getKind().isPrimitive())
        .sorted(Comparator.comparing(field -> field.getSimpleName().toString()))
        .toList();
  }

  /** Returns the caches of a class, or null if it has none. */
  @Nullable Caches scan(TypeElement type) {
    List<VariableElement> inputs = new ArrayList<>();
    List<VariableElement> kept = new ArrayList<>();
    for (TypeElement step : Mirrors.lineage(type)) {
      LibraryType rule = program.registry().ruleOf(step);
      for (VariableElement field : rule == null ? List.<VariableElement>of() : declaredBy(step)) {
        String name = field.getSimpleName().toString();
        if (Objects.requireNonNull(rule).has(Use.CACHE, name)) {
          kept.add(field);
        } else if (rule.saves(name) && !Mirrors.is(field, Modifier.TRANSIENT)) {
          inputs.add(field);
        }
      }
    }
    return kept.isEmpty() ? null : new Caches(entries(inputs, type), entries(kept, type));
  }

  private List<Caches.Entry> entries(List<VariableElement> fields, TypeElement holder) {
    List<Caches.Entry> entries = new ArrayList<>();
    for (VariableElement field : fields) {
      boolean inherited = !holder.equals(field.getEnclosingElement());
      Member member = lister.member(field, field.asType(), 0, inherited);
      // A portable build does without what needs a handle, rather than fail for a cache.
      if (!program.portable || member.isDirectFrom(home, Mirrors.ref(holder))) {
        TypeElement held = canKeep(field.asType()) ? heldClass(field.asType()) : null;
        boolean isArray = field.asType().getKind() == TypeKind.ARRAY;
        entries.add(
            held == null
                ? new Caches.Entry(member, null, List.of())
                : new Caches.Entry(
                    member, isArray ? Mirrors.ref(held) : null, entries(fieldsOf(held), held)));
      }
    }
    return entries;
  }
}
