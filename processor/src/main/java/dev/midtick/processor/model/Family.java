package dev.midtick.processor.model;

import java.util.List;

/**
 * Roots that have the same options and reach common classes. They share one set of generated code,
 * which therefore grows with the number of classes and not with roots times classes.
 *
 * @param shared the types whose instances are never entered, wherever they turn up
 * @param covered the classes of this module that the roots reach, abstract ones too
 * @param mayHoldGdxRandom whether libGDX is on the class path, and a field can hold its generator
 */
public record Family(
    List<Root> roots,
    List<StateClass> classes,
    List<TypeRef> shared,
    List<TypeRef> covered,
    boolean mayHoldGdxRandom) {
  /** Returns the root after which the shared code is named. */
  public Root lead() {
    return roots.get(0);
  }
}
