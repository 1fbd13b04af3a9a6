package dev.midtick.processor.emit;

import com.palantir.javapoet.ClassName;
import dev.midtick.processor.model.Family;
import dev.midtick.processor.model.StateClass;
import dev.midtick.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Writes the {@code @Covers} that describes a family to later compilations and to the weaver. */
final class CoversAnnotation {
  private CoversAnnotation() {}

  /** Only the lead's package lists the classes, so that the code grows with their number. */
  static void write(Code code, Family family, ClassName annotated, ClassName lead) {
    if (!annotated.equals(lead)) {
      code.line("#$Covers({#})", '@', Code.quote(lead.canonicalName()));
      return;
    }
    Set<TypeRef> covered = new HashSet<>(family.covered());
    List<String> libraryClasses = new ArrayList<>();
    List<String> statics = new ArrayList<>();
    for (StateClass type : family.classes()) {
      if (type.has(StateClass.Trait.STATICS)) {
        statics.add(type.type().binaryName());
      } else if (!covered.contains(type.type())) {
        libraryClasses.add(type.type().binaryName());
      }
    }
    List<String> elements = new ArrayList<>();
    elements.add(
        "value = " + array(family.covered().stream().map(TypeRef::canonicalName).toList()));
    add(elements, "roots", family.roots().stream().map(root -> root.type().binaryName()).toList());
    add(elements, "guessed", family.guessed().stream().map(TypeRef::binaryName).toList());
    add(elements, "libraryClasses", libraryClasses);
    add(elements, "statics", statics);
    add(
        elements,
        "factories",
        family.classes().stream()
            .filter(type -> type.has(StateClass.Trait.FACTORY))
            .map(type -> type.type().binaryName())
            .toList());
    add(elements, "shared", family.shared().stream().map(TypeRef::binaryName).toList());
    add(elements, "packages", family.includedPackages());
    add(
        elements,
        "unpredictable",
        family.roots().stream()
            .filter(root -> root.unpredictable() != null)
            .map(root -> root.type().binaryName())
            .toList());
    if (family.lead().interpolateOnly()) {
      elements.add("interpolateOnly = true");
    }
    if (family.weaving().isOn()) {
      elements.add("woven = true");
    }
    code.line("#$Covers(", '@');
    for (int i = 0; i < elements.size(); i++) {
      code.line("    ##", elements.get(i), i + 1 < elements.size() ? "," : ")");
    }
  }

  private static void add(List<String> elements, String element, List<String> names) {
    if (!names.isEmpty()) {
      elements.add(element + " = " + array(names));
    }
  }

  private static String array(List<String> names) {
    return "{" + String.join(", ", names.stream().map(Code::quote).toList()) + "}";
  }
}
