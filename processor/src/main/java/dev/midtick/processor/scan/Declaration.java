package dev.midtick.processor.scan;

import dev.midtick.processor.library.LibraryType;
import java.util.List;
import javax.lang.model.element.TypeElement;

/** What one {@code @Adapts} or {@code @LibraryRules} says about one or more classes. */
sealed interface Declaration {
  /** Returns the annotated class. */
  TypeElement site();

  /** Returns the classes that it is for, each with a binary or a canonical name. */
  List<LibraryType.Name> targets();

  /** A {@code @LibraryRules}. */
  record Rule(TypeElement site, List<LibraryType.Name> targets, LibraryType type)
      implements Declaration {}

  /**
   * An {@code @Adapts}.
   *
   * @param isResolved whether the compiler has found every class that a literal names
   * @param oddTypes the primitives and arrays that literals name
   */
  record Adapter(
      TypeElement site,
      List<LibraryType.Name> targets,
      boolean isResolved,
      List<String> oddTypes,
      boolean isContainer,
      boolean subclasses,
      String name,
      List<String> traits,
      List<TypeElement> items)
      implements Declaration {}
}
