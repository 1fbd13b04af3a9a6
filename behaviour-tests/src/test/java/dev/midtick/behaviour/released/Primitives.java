package dev.midtick.behaviour.released;

import dev.midtick.annotation.GameState;
import java.util.Arrays;
import java.util.function.Consumer;

/** Every kind of primitive, as a field and as an array. */
@GameState
final class Primitives {
  boolean flag = true;
  byte small = -3;
  short medium = -300;
  char letter = '\uffee';
  int count = -70_000;
  long large = Long.MIN_VALUE + 5;
  float single = -1.5f;
  double precise = 0.25;
  boolean[] flags = {true, false, true};
  byte[] bytes = {-1, 0, 1, 2, 3, 4, 5, 6, 127};
  short[] shorts = {-1, 2, 3};
  char[] letters = {'a', '\uffff'};
  int[] ints = {-1, 0, 1};
  long[] longs = {-1, 1L << 40};
  float[] floats = {0f, -0f, Float.NaN, Float.NEGATIVE_INFINITY};
  double[] doubles = {0.0, -0.0, Double.NaN, Double.MIN_VALUE};
  int[][] grid = {{1, 2}, {}, null, {3}};
  int[] huge = new int[70_000];

  static void addTo(Fixtures fixtures) {
    add(fixtures, "boolean", p -> p.flag = false);
    add(fixtures, "byte", p -> p.small = Byte.MIN_VALUE);
    add(fixtures, "short", p -> p.medium = Short.MAX_VALUE);
    add(fixtures, "char", p -> p.letter = 'x');
    add(fixtures, "int", p -> p.count = 0);
    add(fixtures, "long", p -> p.large = -1);
    add(fixtures, "float zero", p -> p.single = 0f);
    add(fixtures, "float negative zero", p -> p.single = -0f);
    add(fixtures, "float NaN", p -> p.single = Float.NaN);
    add(fixtures, "float other NaN", p -> p.single = Float.intBitsToFloat(0xffc00001));
    add(fixtures, "double zero", p -> p.precise = 0.0);
    add(fixtures, "double negative zero", p -> p.precise = -0.0);
    add(fixtures, "double NaN", p -> p.precise = Double.NaN);
    add(fixtures, "double other NaN", p -> p.precise = Double.longBitsToDouble(-5));
    add(fixtures, "boolean[]", p -> p.flags[1] = true);
    add(fixtures, "byte[]", p -> p.bytes[8] = -128);
    add(fixtures, "short[]", p -> p.shorts[0] = -2);
    add(fixtures, "char[]", p -> p.letters[0] = 'b');
    add(fixtures, "int[] longer", p -> p.ints = Arrays.copyOf(p.ints, 4));
    add(fixtures, "int[] empty", p -> p.ints = new int[0]);
    add(fixtures, "int[] null", p -> p.ints = null);
    add(fixtures, "long[]", p -> p.longs[1]++);
    add(fixtures, "float[] zero", p -> p.floats[1] = 0f);
    add(fixtures, "float[] other NaN", p -> p.floats[2] = Float.intBitsToFloat(0x7fc00123));
    add(fixtures, "double[] zero", p -> p.doubles[0] = -0.0);
    add(fixtures, "double[] other NaN", p -> p.doubles[2] = Double.longBitsToDouble(-5));
    add(fixtures, "int[][] cell", p -> p.grid[3][0] = 4);
    add(fixtures, "int[][] alias", p -> p.grid[2] = p.ints);
    add(fixtures, "large array", p -> p.huge[69_999] = p.huge[1024] = 1);
  }

  private static void add(Fixtures fixtures, String name, Consumer<Primitives> change) {
    fixtures.add("primitive " + name, new PrimitivesOps(), Primitives::new, change);
  }
}
