package dev.midtick.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.midtick.processor.model.CollectionClass;
import dev.midtick.processor.model.DeclaredTypes;
import dev.midtick.processor.model.Family;
import dev.midtick.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;

/** Tells the catalog what adapters and rules say about the types of a family. */
final class TypeRegistrations {
  private static final String ADAPTER_PACKAGE = "dev.midtick.adapter";
  private static final ClassName TRAIT =
      ClassName.get(ADAPTER_PACKAGE, "ContainerAdapter", "Trait");
  private static final ClassName STYLE = ClassName.get(ADAPTER_PACKAGE, "LibraryRules", "Style");
  private static final ClassName ROLE = Names.internal("CollectionFields").nestedClass("Role");

  private TypeRegistrations() {}

  static void addTo(PackageClass lead, Family family) {
    String home = lead.packageName();
    lead.addStatement(CodeBlock.of("$T.addTo(catalog.jdkTypes());\n", jdkClassName(family)));
    statements(
            "catalog.libraryTypes()",
            family.libraryTypes(),
            adapter ->
                adapter.forwarded().isEmpty()
                    ? Names.className(adapter.type())
                    : lead.addNested(
                        adapter.name() + "_Adapter", name -> forwarding(adapter, name)))
        .forEach(lead::addStatement);
    for (TypeRef shared : family.shared()) {
      lead.addStatement(CodeBlock.of("catalog.share($L);\n", Names.classLiteral(shared, home)));
    }
    for (String name : family.includedPackages()) {
      lead.addStatement(CodeBlock.of("catalog.includePackage($S);\n", name));
    }
    for (TypeRef type : family.savedNames().enums()) {
      lead.addStatement(CodeBlock.of("catalog.addEnum($L);\n", Names.classLiteral(type, home)));
    }
    for (Map.Entry<String, List<String>> names : family.savedNames().former().entrySet()) {
      for (String former : names.getValue()) {
        lead.addStatement(CodeBlock.of("catalog.addFormerName($S, $S);\n", names.getKey(), former));
      }
    }
    family.collections().forEach(each -> lead.addStatement(collection(each, home)));
  }

  /** Returns the class that lists the JDK's types for all families of one package. */
  static TypeSpec jdkClass(Family family) {
    ClassName name = jdkClassName(family);
    MethodSpec.Builder addTo =
        MethodSpec.methodBuilder("addTo")
            .addModifiers(Modifier.STATIC)
            .addParameter(Names.internal("TypeTable"), "types");
    statements("types", family.jdkTypes(), adapter -> Names.className(adapter.type()))
        .forEach(addTo::addCode);
    return TypeSpec.classBuilder(name)
        .addOriginatingElement(family.lead().element())
        .addJavadoc("The JDK types that any field may turn out to hold. Not API.\n")
        .addAnnotation(Names.covers(name))
        .addAnnotation(Names.suppressWarnings())
        .addModifiers(Modifier.FINAL)
        .addMethod(addTo.build())
        .build();
  }

  private static ClassName jdkClassName(Family family) {
    TypeRef lead = Objects.requireNonNullElse(family.jdkTypesOwner(), family).lead().type();
    return ClassName.get(lead.packageName(), lead.flatName() + "_MidtickJdk");
  }

  private static List<CodeBlock> statements(
      String table,
      DeclaredTypes types,
      Function<DeclaredTypes.Adapter, ClassName> implementation) {
    List<CodeBlock> statements = new ArrayList<>();
    if (!types.immutables().isEmpty()) {
      statements.add(CodeBlock.of("$L.immutable()$L;\n", table, targets(types.immutables())));
    }
    for (DeclaredTypes.Adapter adapter : types.adapters()) {
      CodeBlock.Builder code =
          CodeBlock.builder()
              .add(
                  "$L.$L($S, new $T$L()",
                  table,
                  adapter.isContainer() ? "container" : "value",
                  adapter.name(),
                  implementation.apply(adapter),
                  adapter.type().typeParameters() > 0 ? "<>" : "");
      adapter.traits().forEach(trait -> code.add(", $T.$L", TRAIT, trait));
      statements.add(code.add(")$L;\n", targets(adapter.targets())).build());
    }
    return statements;
  }

  /**
   * Classes go by name, so that a platform may lack them. The catalog knows any that is renamed.
   */
  private static CodeBlock targets(List<DeclaredTypes.Target> targets) {
    CodeBlock.Builder code = CodeBlock.builder();
    for (DeclaredTypes.Target target : targets) {
      code.add(target.subclasses() ? "\n    .below($S)" : "\n    .of($S)", target.binaryName());
    }
    return code.build();
  }

  private static CodeBlock collection(CollectionClass collection, String home) {
    CodeBlock.Builder code =
        CodeBlock.builder()
            .add(
                "catalog.addCollection($L, $T.$L)",
                Names.classLiteral(collection.type(), home),
                STYLE,
                collection.style());
    collection
        .fields()
        .forEach((role, field) -> code.add("\n    .with($T.$L, $S)", ROLE, role, field));
    return code.add(";\n").build();
  }

  /** Returns a subclass of a built-in adapter that implements its {@code @Forwards} methods. */
  private static TypeSpec forwarding(DeclaredTypes.Adapter adapter, String name) {
    TypeName adapted = Names.erased(Objects.requireNonNull(adapter.targets().get(0).type()));
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addModifiers(Modifier.STATIC, Modifier.FINAL)
            .superclass(Names.className(adapter.type()));
    adapter.forwarded().forEach(method -> type.addMethod(forwarding(method, adapted)));
    return type.build();
  }

  private static MethodSpec forwarding(ExecutableElement method, TypeName adapted) {
    String name = method.getSimpleName().toString();
    MethodSpec.Builder code =
        MethodSpec.methodBuilder(name)
            .addModifiers(Modifier.PROTECTED)
            .returns(TypeName.get(method.getReturnType()));
    // Compilers differ in the names that they read from a class file.
    List<String> arguments = new ArrayList<>();
    for (int i = 0; i < method.getParameters().size(); i++) {
      arguments.add("arg" + i);
      code.addParameter(TypeName.get(method.getParameters().get(i).asType()), "arg" + i);
    }
    code.addCode(method.getReturnType().getKind() == TypeKind.VOID ? "" : "return ");
    Optional<?> expression =
        method.getAnnotationMirrors().stream()
            .filter(mirror -> mirror.getAnnotationType().toString().endsWith(".Forwards"))
            .flatMap(mirror -> mirror.getElementValues().values().stream())
            .map(AnnotationValue::getValue)
            .findFirst();
    if (expression.isPresent()) {
      return code.addCode("$L;\n", expression.get()).build();
    } else if (name.equals("construct")) {
      code.addCode("new $T(", adapted);
    } else {
      code.addCode("(($T) $L).$L(", adapted, arguments.remove(0), name);
    }
    return code.addCode("$L);\n", String.join(", ", arguments)).build();
  }
}
