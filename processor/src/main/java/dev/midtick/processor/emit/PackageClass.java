package dev.midtick.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.midtick.processor.model.Family;
import dev.midtick.processor.model.StateClass;
import dev.midtick.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** The generated class that holds a family's code for one package, and adds it to a catalog. */
final class PackageClass {
  // Keeps each method far below the size limit, however many classes there are.
  private static final int STATEMENTS_PER_METHOD = 200;

  private final Family family;
  private final ClassName name;
  private final TypeSpec.Builder type;
  private final UniqueNames nested = new UniqueNames();
  private final List<CodeBlock> statements = new ArrayList<>();

  PackageClass(Family family, String packageName) {
    this.family = family;
    name = nameOf(family, packageName);
    type = TypeSpec.classBuilder(name);
  }

  static ClassName nameOf(Family family, String packageName) {
    TypeRef lead = family.lead().type();
    String prefix =
        lead.packageName().equals(packageName) ? "" : lead.packageName().replace('.', '_') + "_";
    return ClassName.get(packageName, prefix + lead.flatName() + "_Midtick");
  }

  void add(StateClass state) {
    boolean isStatics = state.has(StateClass.Trait.STATICS);
    List<CodeBlock> slices = new ArrayList<>();
    for (Slice slice : Slice.cut(state)) {
      String sliceName =
          nested.next(state.type().flatName() + (isStatics ? "_Statics" : "_Fields"));
      type.addType(SliceClass.of(slice, sliceName, slices.isEmpty()));
      slices.add(CodeBlock.of("new $T()", name.nestedClass(sliceName)));
    }
    if (isStatics) {
      statements.add(
          CodeBlock.of(
              "catalog.addStatics($S, $L);\n",
              state.type().binaryName(),
              CodeBlock.join(slices, ",$W")));
      return;
    }
    if (!state.fieldCounts().isEmpty()) {
      statements.add(
          CodeBlock.of(
              "catalog.expectFields($L, $L);\n",
              Names.classLiteral(state.type(), name.packageName()),
              state.fieldCounts().stream().map(String::valueOf).collect(Collectors.joining(", "))));
    }
    CodeBlock traits =
        Stream.of(
                StateClass.Trait.RECORD,
                StateClass.Trait.VALUE,
                StateClass.Trait.HASHED,
                StateClass.Trait.FACTORY)
            .filter(state::has)
            .map(trait -> CodeBlock.of("$T.$L", Names.CATALOG.nestedClass("Trait"), trait))
            .collect(CodeBlock.joining(", "));
    statements.add(
        CodeBlock.of(
            "catalog.add($L, $T.of($L), $L);\n",
            Names.classLiteral(state.type(), name.packageName()),
            Set.class,
            traits,
            CodeBlock.join(slices, ",$W")));
  }

  String packageName() {
    return name.packageName();
  }

  /** Adds a statement that may use the variable {@code catalog}. */
  void addStatement(CodeBlock statement) {
    statements.add(statement);
  }

  /** Adds the class that {@code named} makes under a free name like {@code wish}. */
  ClassName addNested(String wish, Function<String, TypeSpec> named) {
    String free = nested.next(wish);
    type.addType(named.apply(free));
    return name.nestedClass(free);
  }

  /** Makes this class add the code of another package too. */
  void include(PackageClass other) {
    statements.add(CodeBlock.of("$T.addTo(catalog);\n", other.name));
  }

  TypeSpec build() {
    MethodSpec.Builder addTo =
        catalogMethod("addTo")
            .addModifiers(Modifier.PUBLIC)
            .addJavadoc("Adds this package's classes to a catalog, and returns it.\n")
            .returns(Names.CATALOG);
    List<MethodSpec> overflow = new ArrayList<>();
    for (int first = 0; first < statements.size(); first += STATEMENTS_PER_METHOD) {
      CodeBlock run =
          CodeBlock.join(
              statements.subList(first, Math.min(statements.size(), first + STATEMENTS_PER_METHOD)),
              "");
      if (first == 0) {
        addTo.addCode(run);
      } else {
        overflow.add(
            catalogMethod("addMore" + overflow.size())
                .addModifiers(Modifier.PRIVATE)
                .addCode(run)
                .build());
        addTo.addCode("$N(catalog);\n", overflow.get(overflow.size() - 1));
      }
    }
    family.roots().forEach(root -> type.addOriginatingElement(root.element()));
    return type.addJavadoc(
            "The field-by-field code behind {@code $LOps}. Not API.\n",
            family.lead().type().flatName())
        .addAnnotation(covers(listed()))
        .addAnnotation(Names.suppressWarnings())
        .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
        .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build())
        .addMethod(addTo.addCode("return catalog;\n").build())
        .addMethods(overflow)
        .build();
  }

  /** Only the lead's package lists the classes, so that the code grows with their number. */
  private List<ClassName> listed() {
    ClassName lead = nameOf(family, family.lead().type().packageName());
    return name.equals(lead)
        ? family.covered().stream().map(Names::className).toList()
        : List.of(lead);
  }

  static AnnotationSpec covers(List<ClassName> classes) {
    return AnnotationSpec.builder(Names.internal("Covers"))
        .addMember(
            "value",
            "{$L}",
            classes.stream()
                .map(each -> CodeBlock.of("$S", each.canonicalName()))
                .collect(CodeBlock.joining(",$W")))
        .build();
  }

  private static MethodSpec.Builder catalogMethod(String method) {
    return MethodSpec.methodBuilder(method)
        .addModifiers(Modifier.STATIC)
        .addParameter(Names.CATALOG, "catalog");
  }
}
