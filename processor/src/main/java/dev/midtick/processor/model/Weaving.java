package dev.midtick.processor.model;

import java.util.Set;

/**
 * Which classes the weaver will rewrite once they are compiled.
 *
 * @param classes the canonical names of this module's classes
 */
public record Weaving(boolean isOn, Set<String> classes) {
  /** Returns whether a class, or the element class of an array, will be woven. */
  public boolean covers(TypeRef type) {
    return isOn && classes.contains(type.canonicalName());
  }
}
