package dev.midtick.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.midtick.processor.model.Family;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/** The generated class that holds a family's {@link TypeRegistrations}, if it has any. */
final class TypeRulesClass {
  private final Family family;
  private final ClassName name;
  private final ClassName lead;
  private final List<TypeSpec> nested = new ArrayList<>();
  private final UniqueNames nestedNames = new UniqueNames(Set.of());
  private final List<CodeBlock> statements = new ArrayList<>();

  TypeRulesClass(Family family, ClassName name, ClassName lead) {
    this.family = family;
    this.name = name;
    this.lead = lead;
  }

  ClassName name() {
    return name;
  }

  boolean isEmpty() {
    return statements.isEmpty();
  }

  void addStatement(CodeBlock statement) {
    statements.add(statement);
  }

  ClassName addNested(String wish, Function<String, TypeSpec> named) {
    String free = nestedNames.next(wish);
    nested.add(named.apply(free));
    return name.nestedClass(free);
  }

  Optional<TypeSpec> build() {
    if (isEmpty()) {
      return Optional.empty();
    }
    TypeSpec.Builder type = TypeSpec.classBuilder(name);
    family.roots().forEach(root -> type.addOriginatingElement(root.element()));
    List<List<CodeBlock>> runs = PackageClass.perMethod(statements);
    for (int i = 0; i < runs.size(); i++) {
      type.addMethod(
          MethodSpec.methodBuilder(i == 0 ? "addTo" : "addMore" + i)
              .addModifiers(Modifier.STATIC)
              .addParameter(Names.CATALOG, "catalog")
              .addCode(CodeBlock.join(runs.get(i), ""))
              .addCode(i + 1 < runs.size() ? "addMore" + (i + 1) + "(catalog);\n" : "")
              .build());
    }
    return Optional.of(
        type.addJavadoc("The types that are not saved field by field. Not API.\n")
            .addAnnotation(Names.covers(lead))
            .addAnnotation(Names.suppressWarnings())
            .addModifiers(Modifier.FINAL)
            .addTypes(nested)
            .build());
  }
}
