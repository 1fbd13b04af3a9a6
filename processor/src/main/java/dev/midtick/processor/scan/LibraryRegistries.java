package dev.midtick.processor.scan;

import dev.midtick.processor.library.JdkNames;
import dev.midtick.processor.model.RegistryField;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/**
 * The registries of the included packages. No snapshot has them, but a save file must say what
 * their numbers meant.
 */
final class LibraryRegistries {
  private final List<RegistryField> fields = new ArrayList<>();
  private final Set<TypeElement> needed = new LinkedHashSet<>();
  private final Set<TypeElement> handedOut = new HashSet<>();

  LibraryRegistries(Program program, Options options, Classifier classifier) {
    LibraryStatics statics = new LibraryStatics(program, classifier);
    List<TypeElement> types = options.interpolateOnly() ? List.of() : classifier.packages.classes();
    for (TypeElement type : types) {
      List<VariableElement> left = statics.leftAloneIn(type, program.registry().ruleOf(type));
      if (left.stream().anyMatch(statics::isRegistry)) {
        String owner = Mirrors.ref(type).binaryName();
        for (VariableElement field : left) {
          String values = statics.isRegistry(field) ? addMap((DeclaredType) field.asType()) : null;
          fields.add(new RegistryField(owner, field.getSimpleName().toString(), values));
        }
      }
    }
    needed.removeIf(type -> JdkNames.isJdk(Mirrors.name(type)));
    handedOut.retainAll(needed);
  }

  /** Returns the name of the class of a map's values. With one type argument they are numbers. */
  private String addMap(DeclaredType map) {
    needed.add((TypeElement) map.asElement());
    List<? extends TypeMirror> arguments = map.getTypeArguments();
    if (arguments.size() < 2) {
      return Object.class.getName();
    }
    TypeElement values = Objects.requireNonNull(Mirrors.classOf(arguments.get(1)));
    needed.add(values);
    handedOut.add(values);
    return Mirrors.ref(values).binaryName();
  }

  List<RegistryField> fields() {
    return fields;
  }

  /** Returns the classes of the maps and of their values, which need code to be read. */
  Set<TypeElement> classes() {
    return needed;
  }

  /** Returns whether a registry makes the objects of a class, whose constructor may number them. */
  boolean handsOut(TypeElement type) {
    return Mirrors.lineage(type).stream().anyMatch(handedOut::contains);
  }
}
