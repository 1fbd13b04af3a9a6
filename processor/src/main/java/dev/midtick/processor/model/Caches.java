package dev.midtick.processor.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The caches of a class's library superclasses, which a render puts back.
 *
 * @param inputs the fields that they are computed from. If draw code changes one, they stay.
 */
public record Caches(List<Entry> inputs, List<Entry> kept) {
  /**
   * A field.
   *
   * @param element for an array of objects that are entered, their class
   * @param inner the fields of its object, or of each of its array's objects
   */
  public record Entry(Member member, @Nullable TypeRef element, List<Entry> inner) {}
}
