package dev.midtick.internal.array;

/** Boxes for primitives that are held as bits. */
public final class Boxes {
  private Boxes() {}

  /** Returns a primitive in its box, given the JVM's letter for its type. */
  public static Object of(char type, long bits) {
    return switch (type) {
      case 'Z' -> Boolean.valueOf(bits != 0);
      case 'C' -> Character.valueOf((char) bits);
      case 'B' -> Byte.valueOf((byte) bits);
      case 'S' -> Short.valueOf((short) bits);
      case 'J' -> Long.valueOf(bits);
      case 'F' -> Float.valueOf(Float.intBitsToFloat((int) bits));
      case 'D' -> Double.valueOf(Double.longBitsToDouble(bits));
      default -> Integer.valueOf((int) bits);
    };
  }
}
