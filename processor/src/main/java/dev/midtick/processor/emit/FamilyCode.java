package dev.midtick.processor.emit;

import com.palantir.javapoet.ClassName;
import dev.midtick.processor.model.Family;
import dev.midtick.processor.model.Root;
import dev.midtick.processor.model.StateClass;
import dev.midtick.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** The code of one family: a class in each package that has state classes. */
final class FamilyCode {
  private final SortedMap<String, PackageClass> packages = new TreeMap<>();
  private final PackageClass lead;
  private final KeepRules keepRules;

  FamilyCode(Family family, boolean isJava8) {
    TypeRef root = leadingRoot(family);
    Map<String, List<StateClass>> classes = new TreeMap<>();
    classes.put(root.packageName(), new ArrayList<>());
    for (TypeRef covered : family.covered()) {
      classes.putIfAbsent(covered.packageName(), new ArrayList<>());
    }
    for (StateClass type : family.classes()) {
      classes.computeIfAbsent(type.home(), unused -> new ArrayList<>()).add(type);
    }

    // Generated classes have names that are free in every file, so that any file can import them.
    Set<String> typeNames = new HashSet<>();
    UniqueNames generated = new UniqueNames(typeNames);
    for (Map.Entry<String, List<StateClass>> entry : classes.entrySet()) {
      PackageClass file =
          new PackageClass(family, root, entry.getKey(), entry.getValue(), generated);
      packages.put(entry.getKey(), file);
      typeNames.addAll(file.imports().typeNames());
    }
    lead = Objects.requireNonNull(packages.get(root.packageName()));

    keepRules = new KeepRules(family, NameRegistrations.addTo(lead, packages, family));
    HandleTable handles = new HandleTable(packages, lead, isJava8);
    for (PackageClass file : packages.values()) {
      file.cutSlices(handles);
    }
    for (PackageClass file : packages.values()) {
      file.writeAccessors();
      if (!file.equals(lead)) {
        lead.include(file);
        if (file.packageName().isEmpty()) {
          keepRules.addUnnamedPackage(file.name().simpleName());
        }
      }
    }
    TypeRegistrations.addTo(lead, family);
  }

  /** Every root calls the lead's class, so that must be in a named package if any root is. */
  private static TypeRef leadingRoot(Family family) {
    for (Root root : family.roots()) {
      if (!root.type().packageName().isEmpty()) {
        return root.type();
      }
    }
    return family.lead().type();
  }

  /** Returns the name of the family's class in a package. */
  static ClassName nameIn(String packageName, TypeRef root, String suffix) {
    String prefix =
        root.packageName().equals(packageName) ? "" : root.packageName().replace('.', '_') + "_";
    return ClassName.get(packageName, prefix + root.flatName() + suffix);
  }

  /** Returns the class that adds the whole family to a catalog. */
  PackageClass lead() {
    return lead;
  }

  KeepRules keepRules() {
    return keepRules;
  }

  Collection<PackageClass> packages() {
    return packages.values();
  }
}
