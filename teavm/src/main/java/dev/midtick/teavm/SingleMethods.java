package dev.midtick.teavm;

import java.util.Arrays;

/** For the classes in which the runtime needs one method that TeaVM lacks or gets wrong. */
final class SingleMethods {
  private SingleMethods() {}

  abstract static class OfBitSet {
    abstract int length();

    abstract int nextSetBit(int from);

    /** TeaVM's own spreads bit 31 of a word over the bits above it. */
    public long[] toLongArray() {
      long[] words = new long[(length() + Long.SIZE - 1) / Long.SIZE];
      for (int bit = nextSetBit(0); bit >= 0; bit = nextSetBit(bit + 1)) {
        words[bit / Long.SIZE] |= 1L << bit;
      }
      return words;
    }
  }

  abstract static class OfCharSequence {
    public static int compare(CharSequence first, CharSequence second) {
      for (int i = 0; i < Math.min(first.length(), second.length()); i++) {
        if (first.charAt(i) != second.charAt(i)) {
          return first.charAt(i) - second.charAt(i);
        }
      }
      return first.length() - second.length();
    }
  }

  abstract static class OfCharset {
    abstract String name();

    /** Files and checksums hold this text. */
    @Override
    public String toString() {
      return name();
    }
  }

  abstract static class OfDouble {
    /** Also reads what {@link Double#toHexString} writes, which a save file may hold. */
    public static double parseDouble(String text) {
      if (!text.matches("-?0x[01]\\.[0-9a-f]{1,13}p-?\\d{1,4}")) {
        return original(text);
      }
      int point = text.indexOf('.');
      int end = text.indexOf('p');
      double value = Long.parseLong(text.substring(point - 1, end).replace(".", ""), 16);
      int twos = Integer.parseInt(text.substring(end + 1)) - 4 * (end - point - 1);
      for (int i = 0; i < Math.abs(twos); i++) {
        value *= twos < 0 ? 0.5 : 2;
      }
      return text.startsWith("-") ? -value : value;
    }

    static native double original(String text);
  }

  abstract static class OfClassLoader {
    /** Finds the classes whose names the build has kept. */
    public Class<?> loadClass(String name) throws ClassNotFoundException {
      return Class.forName(name);
    }
  }

  abstract static class OfObjects {
    /** TeaVM's own compares arrays of longs by identity. */
    public static boolean deepEquals(Object a, Object b) {
      if (a instanceof long[] first && b instanceof long[] second) {
        return Arrays.equals(first, second);
      }
      return original(a, b);
    }

    static native boolean original(Object a, Object b);
  }

  /** A checksum takes the text of such a value. */
  abstract static class OfOptionalInt {
    abstract boolean isPresent();

    abstract int getAsInt();

    @Override
    public String toString() {
      return isPresent()
          ? "OptionalInt[".concat(Integer.toString(getAsInt())).concat("]")
          : "OptionalInt.empty";
    }
  }

  abstract static class OfOptionalLong {
    abstract boolean isPresent();

    abstract long getAsLong();

    @Override
    public String toString() {
      return isPresent()
          ? "OptionalLong[".concat(Long.toString(getAsLong())).concat("]")
          : "OptionalLong.empty";
    }
  }

  abstract static class OfRuntime {
    /** A page cannot ask how much it may use, so this is a limit of our choosing. */
    public long maxMemory() {
      return 512L << 20;
    }
  }
}
