package dev.midtick.internal.type;

/** The shape of an array, or of an object that an adapter reads and writes. */
public abstract sealed class ContentsShape implements Shape permits ContainerShape, BlobShape {
  private final String name;

  /** Takes the name for checksums and messages. */
  ContentsShape(String name) {
    this.name = name;
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final boolean isNode() {
    return true;
  }
}
