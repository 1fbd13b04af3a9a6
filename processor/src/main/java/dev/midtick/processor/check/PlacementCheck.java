package dev.midtick.processor.check;

import dev.midtick.processor.diagnostic.Message;
import dev.midtick.processor.diagnostic.Problem;
import dev.midtick.processor.model.TypeRef;
import dev.midtick.processor.model.Visibility;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** Finds {@code @GameState} where it cannot work. */
public final class PlacementCheck {
  private PlacementCheck() {}

  /** Returns why a type cannot be a root, if it cannot. */
  public static Optional<Problem> checkRoot(TypeElement root, TypeRef type, boolean isShared) {
    if (root.getKind() == ElementKind.ANNOTATION_TYPE) {
      return problem(root, "an annotation", "Put it on the class that holds the game's state.");
    } else if (type.visibility() == Visibility.PRIVATE) {
      return problem(
          root,
          "a private class",
          "Remove private, or annotate a class that holds this one: what a root reaches may be private.");
    } else if (isShared) {
      return problem(root, "a class that is also @Shared", "Remove one of the two.");
    }
    return Optional.empty();
  }

  /** Returns why an annotated enum or Kotlin object cannot be saved, if it cannot. */
  public static Optional<Problem> checkSingletons(TypeElement type, boolean hasOptions) {
    return hasOptions
        ? problem(
            type,
            (type.getKind() == ElementKind.ENUM ? "an enum" : "an object") + " with options",
            "Move the options to the @GameState on the root class.")
        : Optional.empty();
  }

  /** Returns why an annotated field cannot be saved on its own, if it cannot. */
  public static Optional<Problem> checkField(VariableElement field, boolean hasOptions) {
    if (!field.getModifiers().contains(Modifier.STATIC)) {
      return problem(
          field,
          "an instance field",
          "Remove it: the instance fields of a state class are saved anyway.");
    }
    return hasOptions
        ? problem(
            field, "a field with options", "Move the options to the @GameState on the root class.")
        : Optional.empty();
  }

  private static Optional<Problem> problem(Element site, String what, String fix) {
    return Optional.of(Problem.at(site, Message.MISPLACED_GAME_STATE, what, fix));
  }
}
