package dev.midtick.internal.codec.file;

/** The limits of a save file, which the writer and the reader both hold. */
public final class Limits {
  /** The most bytes after the header. */
  public static final int BODY_BYTES = 1 << 30;

  /** The most objects, values included. */
  public static final int NODES = 100_000_000;

  /** The most types, and the most fields of one class. */
  public static final int NAMES = 65_535;

  /** The most bytes in the label, or in the name of a class or a field. */
  public static final int TEXT_BYTES = 65_535;

  /** The most entries in one of a library's registries. */
  public static final int REGISTRY_ENTRIES = 10_000;

  private Limits() {}
}
