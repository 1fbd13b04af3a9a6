package dev.midtick.processor.scan;

import dev.midtick.processor.library.LibraryType;
import dev.midtick.processor.library.LibraryType.Use;
import dev.midtick.processor.model.Member;
import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A field of a class, with what the compiler knows about it.
 *
 * @param type the field's type with the class's type arguments put in
 * @param listed whether an {@code interpolate} option names it
 * @param library how its declaring class is treated, if that is a known library class
 */
record Slot(Member member, TypeMirror type, boolean listed, @Nullable LibraryType library) {
  Element site() {
    return member.site();
  }

  /** Returns the class that declares the field. */
  TypeElement owner() {
    return site() instanceof TypeElement type
        ? type
        : (TypeElement) Objects.requireNonNull(site().getEnclosingElement());
  }

  boolean isBlended() {
    return listed || Annotations.has(site(), Annotations.INTERPOLATE);
  }

  boolean isGeneration() {
    return Annotations.has(site(), Annotations.GENERATION);
  }

  boolean isShared() {
    return has(Use.SHARED) || Annotations.has(site(), Annotations.SHARED);
  }

  /** Returns whether a library collection keeps its contents, or something about them, here. */
  boolean isBacking() {
    return library != null && library.layout() != null && !has(Use.SETTING);
  }

  /**
   * Returns whether checksums and diffs do not count it as a field. The released checksum counts
   * those that are derived.
   */
  boolean isUncounted() {
    return (member.route() instanceof Member.Inside inside && !inside.holder().isStatic())
        || (has(Use.CACHE) && !has(Use.DERIVED) && !has(Use.COMPARED));
  }

  boolean has(Use use) {
    return library != null && library.has(use, member.name());
  }
}
