package dev.midtick.processor.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Roots that have the same options and reach common classes. They share one set of generated code,
 * which therefore grows with the number of classes and not with roots times classes.
 *
 * @param shared the types whose instances are never entered, wherever they turn up
 * @param covered the classes of this module that the roots reach, abstract ones too
 * @param guessed those of them that only a field such as one of type {@code Object} may reach
 * @param includedPackages those whose other classes the runtime opens when it meets them
 * @param jdkTypes what Midtick knows of the JDK, which any field may turn out to hold
 * @param libraryTypes the other adapted and immutable types that the roots may reach
 * @param jdkTypesOwner an earlier family of this package whose code lists {@code jdkTypes}, if any
 */
public record Family(
    List<Root> roots,
    List<StateClass> classes,
    List<TypeRef> shared,
    List<TypeRef> covered,
    List<TypeRef> guessed,
    List<CollectionClass> collections,
    List<String> includedPackages,
    SavedNames savedNames,
    KnownClasses knownClasses,
    DeclaredTypes jdkTypes,
    DeclaredTypes libraryTypes,
    @Nullable Family jdkTypesOwner,
    Weaving weaving) {
  /** Returns the root after which the shared code is named. */
  public Root lead() {
    return roots.get(0);
  }
}
