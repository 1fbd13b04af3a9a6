package dev.midtick.processor.emit;

import com.palantir.javapoet.CodeBlock;
import dev.midtick.processor.model.Family;
import dev.midtick.processor.model.StateClass;
import dev.midtick.processor.model.TypeRef;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Tells the catalog the names that classes and shared constants have before any obfuscator runs.
 */
final class NameRegistrations {
  private NameRegistrations() {}

  /** Returns the binary names that the family's code then gives. */
  static Set<String> addTo(PackageClass lead, Map<String, PackageClass> packages, Family family) {
    Set<String> given = new HashSet<>();
    // The description of a state class starts with its name.
    for (StateClass type : family.classes()) {
      if (!type.has(StateClass.Trait.STATICS)) {
        given.add(type.type().binaryName());
      }
    }
    for (TypeRef type : family.knownClasses().named()) {
      PackageClass neighbour = packages.get(type.packageName());
      if (given.contains(type.binaryName())) {
        continue;
      } else if (Imports.canName(type, lead.packageName())) {
        lead.addStatement(
            CodeBlock.of("catalog.name($T.class, $S);\n", Names.erased(type), type.binaryName()));
      } else if (neighbour != null
          && (Imports.canName(type, type.packageName()) || family.weaving().covers(type))) {
        neighbour.addName(type);
      } else {
        continue;
      }
      given.add(type.binaryName());
    }
    family.knownClasses().constants().forEach((owner, names) -> addConstants(lead, owner, names));
    return given;
  }

  /** The fields are read when a save file first needs them, since that initializes their class. */
  private static void addConstants(PackageClass lead, TypeRef owner, List<String> names) {
    if (Imports.canName(owner, lead.packageName())) {
      lead.addStatement(
          CodeBlock.of(
              "catalog.addConstants($T.class, $S, () -> new $T[] {$L});\n",
              Names.erased(owner),
              String.join(" ", names),
              Names.OBJECT,
              names.stream()
                  .map(name -> CodeBlock.of("$T.$L", Names.erased(owner), name))
                  .collect(CodeBlock.joining(",$W"))));
    }
  }
}
