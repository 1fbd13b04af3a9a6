package dev.midtick.internal.type;

/** How Midtick handles the objects of one class. */
public sealed interface Shape permits Leaf, ClassShape, ContentsShape {
  /** Returns the name for checksums and messages, the same on every JVM. */
  String name();

  /** Returns whether the objects have an identity and contents that can change. */
  boolean isNode();
}
