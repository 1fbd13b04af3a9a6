package dev.midtick.internal;

/** The width of one row in each of the {@link Buffers}. */
public record Layout(int ints, int longs, int floats, int doubles, int refs) {
  /** A row with no columns. */
  public static final Layout EMPTY = new Layout(0, 0, 0, 0, 0);

  /** Returns the width of a row in the buffer for {@code kind}. */
  public int width(Kind kind) {
    return switch (kind) {
      case BOOLEAN, CHAR, INT -> ints;
      case LONG -> longs;
      case FLOAT -> floats;
      case DOUBLE -> doubles;
      case VALUE, SHARED, LINK, PART -> refs;
    };
  }

  /** Returns this layout, widened to hold a value of {@code kind} at {@code column}. */
  public Layout with(Kind kind, int column) {
    int width = column + 1;
    return switch (kind) {
      case BOOLEAN, CHAR, INT -> new Layout(Math.max(ints, width), longs, floats, doubles, refs);
      case LONG -> new Layout(ints, Math.max(longs, width), floats, doubles, refs);
      case FLOAT -> new Layout(ints, longs, Math.max(floats, width), doubles, refs);
      case DOUBLE -> new Layout(ints, longs, floats, Math.max(doubles, width), refs);
      case VALUE, SHARED -> new Layout(ints, longs, floats, doubles, Math.max(refs, width));
      case LINK, PART -> this;
    };
  }
}
