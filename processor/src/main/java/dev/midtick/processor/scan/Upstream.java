package dev.midtick.processor.scan;

import dev.midtick.processor.library.JdkTypes;
import dev.midtick.processor.library.Libraries;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/**
 * Finds the classes that are state in the jars and modules that this compilation depends on. The
 * code generated there lists them, and has a class in each of their packages.
 */
final class Upstream {
  private final Elements elements;
  private final Set<String> packagesRead = new HashSet<>();
  private final Set<TypeElement> listsRead = new HashSet<>();
  private final List<List<TypeElement>> families = new ArrayList<>();

  Upstream(Elements elements) {
    this.elements = elements;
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
    if (!JdkTypes.isJdk(name)
        && packagesRead.add(Mirrors.packageOf(type))
        && !Libraries.hasClassIn(Mirrors.packageOf(type))) {
      ElementFilter.typesIn(elements.getPackageOf(type).getEnclosedElements()).stream()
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
      TypeElement listed = elements.getTypeElement(name);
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
