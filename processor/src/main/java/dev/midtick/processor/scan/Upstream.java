package dev.midtick.processor.scan;

import dev.midtick.processor.library.JdkNames;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Finds the classes that are state in the jars and modules that this compilation depends on. The
 * code generated there lists them, and has a class in each of their packages.
 */
final class Upstream {
  private final Program program;
  private final Set<String> packagesRead = new HashSet<>();
  private final Set<TypeElement> listsRead = new HashSet<>();
  private final List<List<TypeElement>> families = new ArrayList<>();

  Upstream(Program program) {
    this.program = program;
  }

  /** Returns the classes of each family found so far. */
  List<List<TypeElement>> families() {
    return families;
  }

  /** Looks for families in the package of a class from elsewhere. */
  void lookNear(TypeElement type) {
    String name = Mirrors.name(type);
    // Listing JOML's package would load its Kotlin classes, and javac warns about their
    // annotations.
    if (!JdkNames.isJdk(name)
        && packagesRead.add(Mirrors.packageOf(type))
        && !program.registry().hasBuiltInClassIn(Mirrors.packageOf(type))) {
      ElementFilter.typesIn(program.elements.getPackageOf(type).getEnclosedElements()).stream()
          .filter(neighbour -> neighbour.getSimpleName().toString().endsWith("_Midtick"))
          .forEach(this::read);
    }
  }

  private void read(TypeElement generated) {
    if (!listsRead.add(generated)) {
      return;
    }
    List<TypeElement> family = new ArrayList<>();
    for (String name : Annotations.covered(generated)) {
      TypeElement listed = program.find(name);
      if (listed != null && Program.isGenerated(listed)) {
        read(listed);
      } else if (listed != null) {
        family.add(listed);
      }
    }
    if (!family.isEmpty()) {
      families.add(family);
    }
  }
}
