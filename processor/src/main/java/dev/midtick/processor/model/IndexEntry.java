package dev.midtick.processor.model;

import java.util.List;
import javax.lang.model.element.TypeElement;

/**
 * The adapters and rules that a top-level class declares or includes, for later compilations.
 *
 * @param listed the annotated classes
 */
public record IndexEntry(TypeElement origin, List<TypeRef> listed) {
  /** The package of the generated classes that hold the entries, in every jar. */
  public static final String PACKAGE = "dev.midtick.index";
}
