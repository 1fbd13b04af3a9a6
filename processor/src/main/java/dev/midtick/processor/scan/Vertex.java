package dev.midtick.processor.scan;

import dev.midtick.processor.diagnostic.Problem;
import dev.midtick.processor.library.LibraryType;
import dev.midtick.processor.model.BlendedField;
import dev.midtick.processor.model.Storage;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** A type that state can hold, or the saved static fields of a class, in a {@link TypeGraph}. */
final class Vertex {
  /**
   * A way to another vertex.
   *
   * @param slot the field, or null for the way to a subtype or to static fields
   * @param weak whether the target is only a guess, to be left out if it cannot be saved
   */
  record Edge(Vertex target, @Nullable Slot slot, boolean weak) {}

  /**
   * A field and where it leads.
   *
   * @param generic whether a type argument, given where the class is used, may lead further
   */
  record Draft(Slot slot, Storage storage, List<Vertex> targets, boolean generic) {}

  final TypeElement type;
  final boolean isStatics;
  final Classifier.Nature nature;
  final @Nullable LibraryType rule;
  final List<Edge> edges = new ArrayList<>();
  final List<Draft> drafts = new ArrayList<>();
  final List<BlendedField> blends = new ArrayList<>();
  final List<Problem> problems = new ArrayList<>();

  /** Whether it is abstract, and its code serves subclasses that the runtime opens. */
  boolean isBase;

  /** Whether the class path lacks a type that its code would name, so that the runtime opens it. */
  boolean isIncomplete;

  Vertex(
      TypeElement type, boolean isStatics, Classifier.Nature nature, @Nullable LibraryType rule) {
    this.rule = rule;
    this.type = type;
    this.isStatics = isStatics;
    this.nature = nature;
  }

  /** Returns whether generated code is wanted for this type, and is possible. */
  boolean needsCode() {
    return hasFields() && !isIncomplete;
  }

  /** Returns whether there are objects whose fields are read as those of this type. */
  boolean hasFields() {
    return isStatics
        || (nature == Classifier.Nature.STATE
            && (Mirrors.isConcrete(type) || isFactory() || isBase));
  }

  boolean isFactory() {
    return rule != null && rule.role() == LibraryType.Role.FACTORY;
  }

  boolean hasErrors() {
    return problems.stream().anyMatch(problem -> !problem.message().isWarning());
  }

  String sortKey() {
    return Mirrors.name(type) + (isStatics ? " static" : "");
  }
}
