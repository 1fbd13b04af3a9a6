package dev.midtick.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.midtick.processor.model.RegistryField;
import dev.midtick.processor.model.Root;
import javax.lang.model.element.Modifier;

/** Writes the one generated class that users name: {@code WorldOps}. */
final class OpsClass {
  /** The version of the contract with the runtime, whose {@code Catalog} checks it. */
  private static final int CONTRACT = 3;

  private OpsClass() {}

  static TypeSpec of(Root root, ClassName code) {
    CodeBlock.Builder schema =
        CodeBlock.builder()
            .add(
                "new $T($S, $T.class, $T.addTo(new $T($L)))",
                Names.SCHEMA,
                root.element().getSimpleName(),
                Names.className(root.type()),
                code,
                Names.CATALOG,
                CONTRACT);
    root.statics().forEach(owner -> schema.add("\n    .withStatics($S)", owner));
    for (RegistryField field : root.registries()) {
      schema.add("\n    .withRegistry($S, $S, $S)", field.owner(), field.name(), field.values());
    }
    schema
        .add(root.interpolateOnly() ? "\n    .interpolateOnly()" : "")
        .add(root.bypassConstructors() ? "\n    .bypassConstructors()" : "");
    if (root.unpredictable() != null) {
      schema.add("\n    .unpredictable($S)", root.unpredictable());
    }
    return withSchema(root, schema.build());
  }

  /** Stands in for a root with errors, so that they are not buried under "cannot find symbol". */
  static TypeSpec placeholder(Root root) {
    return withSchema(
        root, CodeBlock.of("$T.failed($S)", Names.SCHEMA, root.element().getSimpleName()));
  }

  private static TypeSpec withSchema(Root root, CodeBlock schema) {
    TypeSpec.Builder type = TypeSpec.classBuilder(root.type().flatName() + "Ops");
    TypeName state = Names.erased(root.type());
    if (root.type().typeParameters() > 0) {
      root.element()
          .getTypeParameters()
          .forEach(parameter -> type.addTypeVariable(TypeVariableName.get(parameter)));
      state = TypeName.get(root.element().asType());
    }
    String kind = root.interpolateOnly() ? "LerpOps" : "StateOps";
    return type.addOriginatingElement(root.element())
        .addJavadoc(
            "$L for {@code $L}.\n",
            root.interpolateOnly() ? "Blending" : "Copies, blends, snapshots and checksums",
            String.join(".", root.type().names()))
        .addAnnotation(Names.suppressWarnings())
        .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
        .superclass(
            ParameterizedTypeName.get(
                ClassName.get("dev.midtick.internal.ops", "Generated" + kind), state))
        .addSuperinterface(ParameterizedTypeName.get(ClassName.get("dev.midtick", kind), state))
        .addMethod(
            MethodSpec.constructorBuilder()
                .addJavadoc("Creates an instance, for use by one thread at a time.\n")
                .addModifiers(Modifier.PUBLIC)
                .addCode("super($L);\n", schema)
                .build())
        .build();
  }
}
