package dev.midtick.processor.scan;

import dev.midtick.processor.library.JdkNames;
import dev.midtick.processor.model.DeclaredTypes;
import dev.midtick.processor.model.FieldType;
import dev.midtick.processor.model.KnownClasses;
import dev.midtick.processor.model.SavedField;
import dev.midtick.processor.model.StateClass;
import dev.midtick.processor.model.TypeRef;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** Collects the {@link KnownClasses} of one family. */
final class KnownClassesBuilder {
  private final Program program;
  private final SortedMap<String, TypeElement> named = new TreeMap<>();
  private final Map<TypeRef, List<String>> constants = new LinkedHashMap<>();

  KnownClassesBuilder(Program program) {
    this.program = program;
  }

  KnownClassesBuilder add(List<TypeRef> types) {
    types.forEach(this::add);
    return this;
  }

  private @Nullable TypeElement add(@Nullable TypeRef type) {
    TypeElement element =
        type == null || type.element().isPrimitive() || JdkNames.isJdk(type.binaryName())
            ? null
            : program.find(type.canonicalName());
    if (element != null) {
      named.put(Mirrors.name(element), element);
    }
    return element;
  }

  KnownClassesBuilder addState(List<StateClass> classes) {
    for (StateClass type : classes) {
      add(type.type());
      addFields(type.fields());
    }
    return this;
  }

  private void addFields(List<SavedField> fields) {
    for (SavedField field : fields) {
      addDeclared(field.type());
      addFields(field.inner());
    }
  }

  private void addDeclared(FieldType type) {
    add(type.erasure());
    type.arguments().forEach(this::addDeclared);
  }

  KnownClassesBuilder addDeclared(DeclaredTypes types) {
    types.immutables().forEach(target -> add(target.type()));
    types.adapters().forEach(adapter -> adapter.targets().forEach(target -> add(target.type())));
    return this;
  }

  /** Adds shared types, with the constants that code in the package {@code home} can read. */
  KnownClassesBuilder addShared(List<TypeRef> types, String home) {
    for (TypeRef type : types) {
      TypeElement owner = add(type);
      if (owner != null && owner.getKind() != ElementKind.ENUM) {
        List<String> names =
            Mirrors.fields(owner).stream()
                .filter(field -> isConstantOf(field, owner))
                .filter(field -> Mirrors.visibility(field).reaches(type.packageName(), home))
                .map(field -> field.getSimpleName().toString())
                .sorted()
                .toList();
        if (!names.isEmpty()) {
          constants.put(type, names);
        }
      }
    }
    return this;
  }

  private boolean isConstantOf(VariableElement field, TypeElement owner) {
    TypeElement held = Mirrors.classOf(field.asType());
    return Mirrors.is(field, Modifier.STATIC)
        && Mirrors.is(field, Modifier.FINAL)
        && held != null
        && program.ancestry(held).contains(owner);
  }

  KnownClasses build() {
    SortedMap<String, TypeRef> above = new TreeMap<>();
    for (TypeElement type : named.values()) {
      for (TypeElement ancestor : program.ancestry(type)) {
        String name = Mirrors.name(ancestor);
        if (!named.containsKey(name) && !JdkNames.isJdk(name)) {
          above.put(name, Mirrors.ref(ancestor));
        }
      }
    }
    return new KnownClasses(
        named.values().stream().map(Mirrors::ref).toList(), List.copyOf(above.values()), constants);
  }
}
