package dev.midtick.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.midtick.processor.library.GdxTypes;
import dev.midtick.processor.model.Family;
import dev.midtick.processor.model.TypeRef;

/** Tells the catalog about the types of a family that are not saved field by field. */
final class TypeRegistrations {
  private TypeRegistrations() {}

  static void addTo(PackageClass lead, Family family) {
    for (TypeRef shared : family.shared()) {
      lead.addStatement(
          CodeBlock.of("catalog.share($L);\n", Names.classLiteral(shared, lead.packageName())));
    }
    if (family.mayHoldGdxRandom()) {
      ClassName adapter = lead.addNested("RandomXS128_Adapter", GdxRandomAdapter::named);
      lead.addStatement(CodeBlock.of("catalog.adapt($S, new $T());\n", GdxTypes.RANDOM, adapter));
    }
  }
}
