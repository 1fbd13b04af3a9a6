package dev.midtick.internal.copy;

import dev.midtick.adapter.ContainerAdapter.Trait;
import dev.midtick.internal.Catalog;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.CollectionLayout;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Shape;

/** The questions that copying and loading ask of a shape, whatever its kind. */
public final class Shapes {
  private Shapes() {}

  /** Returns whether only a constructor can set an object's links. */
  public static boolean isImmutable(Shape shape) {
    return shape instanceof ClassShape type
        ? type.has(Catalog.Trait.RECORD)
        : shape instanceof ContainerShape container && container.has(Trait.IMMUTABLE);
  }

  /** Returns whether an object shows another container. */
  public static boolean isView(Shape shape) {
    return shape instanceof ContainerShape container && container.has(Trait.VIEW);
  }

  static boolean isAnonymous(Shape shape) {
    return shape instanceof ClassShape type && type.has(Catalog.Trait.FACTORY);
  }

  static boolean hasBlends(Shape shape) {
    return shape instanceof ClassShape type && !type.blends().isEmpty();
  }

  /** Returns whether the class is a library's hash table, which keeps its entries in arrays. */
  static boolean isHashTable(ClassShape shape) {
    CollectionLayout layout = shape.backing();
    return layout != null && layout.style() == CollectionLayout.Style.TABLE;
  }

  /** Returns whether a link of an existing object cannot be changed. */
  static boolean isFixed(Shape holder, int slot) {
    return holder instanceof ClassShape type ? type.linkField(slot).isFinal() : isImmutable(holder);
  }
}
