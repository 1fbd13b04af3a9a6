package dev.midtick.internal.codec.file;

import dev.midtick.internal.Field;
import dev.midtick.internal.array.Boxes;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What the cells of a {@link Column} hold. A cell is the bits of a primitive, or a node. */
public enum CellType {
  /** 0 or 1. */
  BOOLEAN('Z', Boolean.class, new boolean[0], 0, 1),
  /** A {@code char}. */
  CHAR('C', Character.class, new char[0], 0, Character.MAX_VALUE),
  /** A {@code byte}. */
  BYTE('B', Byte.class, new byte[0], Byte.MIN_VALUE, Byte.MAX_VALUE),
  /** A {@code short}. */
  SHORT('S', Short.class, new short[0], Short.MIN_VALUE, Short.MAX_VALUE),
  /** An {@code int}. */
  INT('I', Integer.class, new int[0], Integer.MIN_VALUE, Integer.MAX_VALUE),
  /** A {@code long}. */
  LONG('J', Long.class, new long[0], Long.MIN_VALUE, Long.MAX_VALUE),
  /** The raw bits of a {@code float}. */
  FLOAT('F', Float.class, new float[0], Integer.MIN_VALUE, Integer.MAX_VALUE),
  /** The raw bits of a {@code double}. */
  DOUBLE('D', Double.class, new double[0], Long.MIN_VALUE, Long.MAX_VALUE),
  /** A node, or 0 for null. */
  NODE('L', Void.class, new int[0], 0, Integer.MAX_VALUE);

  private static final List<CellType> PRIMITIVES = List.copyOf(EnumSet.range(BOOLEAN, DOUBLE));

  final char code;
  final long least;
  final long most;
  private final Class<?> box;
  private final Class<?> array;

  CellType(char code, Class<?> box, Object array, long least, long most) {
    this.code = code;
    this.box = box;
    this.array = array.getClass();
    this.least = least;
    this.most = most;
  }

  /** Returns the type of a field's column. */
  public static CellType of(Field field) {
    return switch (field.kind()) {
      case BOOLEAN -> BOOLEAN;
      case CHAR -> CHAR;
      case INT -> Objects.requireNonNullElse(of(field.declared().erasure()), INT);
      case LONG -> LONG;
      case FLOAT -> FLOAT;
      case DOUBLE -> DOUBLE;
      case VALUE, SHARED, LINK, PART -> NODE;
    };
  }

  /** Returns the type for a primitive or its box, and else null. */
  public static @Nullable CellType of(Class<?> type) {
    for (int i = 0; i < PRIMITIVES.size(); i++) {
      CellType each = PRIMITIVES.get(i);
      if (type == each.box || type == each.array.getComponentType()) {
        return each;
      }
    }
    return null;
  }

  /** Returns whether an object is a primitive in its box. */
  public static boolean isBox(Object object) {
    return (object instanceof Number || object instanceof Boolean || object instanceof Character)
        && of(object.getClass()) != null;
  }

  /** Returns the class of the boxes. */
  public Class<?> boxClass() {
    return box;
  }

  /** Returns the class of an array of these cells. */
  public Class<?> arrayClass() {
    return array;
  }

  /** Returns whether a cell takes 64 bits. */
  public boolean isWide() {
    return this == LONG || this == DOUBLE;
  }

  private boolean isWhole() {
    return this == BYTE || this == SHORT || this == INT || this == LONG;
  }

  private boolean isReal() {
    return this == FLOAT || this == DOUBLE;
  }

  /** Returns a primitive in its box. */
  public Object box(long bits) {
    return Boxes.of(code, bits);
  }

  /** Returns the cell for a box of this type. */
  public long unbox(Object value) {
    return switch (this) {
      case BOOLEAN -> (Boolean) value ? 1 : 0;
      case CHAR -> (Character) value;
      case BYTE, SHORT, INT, LONG, NODE -> ((Number) value).longValue();
      case FLOAT -> Float.floatToRawIntBits((Float) value);
      case DOUBLE -> Double.doubleToRawLongBits((Double) value);
    };
  }

  /** Returns a cell of another type as one of this type, if nothing is lost by that. */
  public OptionalLong convert(CellType from, long bits) {
    if (from == this) {
      return OptionalLong.of(bits);
    } else if (!(isWhole() || isReal()) || !(from.isWhole() || from.isReal())) {
      return OptionalLong.empty();
    }
    double real = ((Number) from.box(bits)).doubleValue();
    long whole = from.isWhole() ? bits : (long) real;
    boolean isExactInBoth = (long) real == whole && real == (double) whole && real < 0x1p63;
    if (isWhole()) {
      boolean fits = (from.isWhole() || isExactInBoth) && whole >= least && whole <= most;
      return fits ? OptionalLong.of(whole) : OptionalLong.empty();
    } else if (from.isWhole() && !isExactInBoth) {
      return OptionalLong.empty();
    } else if (this == DOUBLE) {
      return OptionalLong.of(Double.doubleToRawLongBits(real));
    }
    return (float) real == real || Double.isNaN(real)
        ? OptionalLong.of(Float.floatToRawIntBits((float) real))
        : OptionalLong.empty();
  }

  @Override
  public String toString() {
    return this == NODE ? "object" : name().toLowerCase(Locale.ROOT);
  }
}
