package dev.midtick.internal.type;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.GameRandom;
import dev.midtick.adapter.ValueAdapter;
import dev.midtick.internal.TypeTable;
import dev.midtick.internal.ops.MidtickTypes;
import dev.midtick.internal.type.jdk.MutableValues;
import dev.midtick.internal.type.jdk.RandomAdapter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The bytes of the built-in value adapters, of which there is one test for each saved form. */
class BuiltInValuesTest {
  /**
   * One adapter.
   *
   * @param objects makes equal objects from equal numbers
   * @param oracle shows an object through its own methods
   * @param hash that of the object for 1, which replays store
   */
  record Case<T, S>(
      ValueAdapter<T, S> adapter, IntFunction<T> objects, Function<T, Object> oracle, long hash) {
    byte[] bytes() throws IOException {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      adapter.write(adapter.save(objects.apply(1), null), new DataOutputStream(bytes));
      return bytes.toByteArray();
    }

    T load(byte[] bytes) throws IOException {
      S saved = adapter.read(new DataInputStream(new ByteArrayInputStream(bytes)));
      T made = adapter.create(saved);
      adapter.restore(saved, made);
      return made;
    }
  }

  private static <R extends Random> R withCachedGaussian(R random) {
    random.nextGaussian();
    random.nextInt();
    return random;
  }

  private static Object draws(Random random) {
    return List.of(random.nextGaussian(), random.nextLong());
  }

  static List<Case<?, ?>> cases() {
    return List.of(
        new Case<>(
            new MutableValues.OfAtomicLong(),
            AtomicLong::new,
            AtomicLong::get,
            2859198849357565622L),
        new Case<>(
            new MutableValues.OfAtomicIntegerArray(),
            n -> new AtomicIntegerArray(new int[] {-7, n}),
            Object::toString,
            4733915016011372097L),
        new Case<>(
            new MutableValues.OfBitSet(),
            n -> BitSet.valueOf(new long[] {Long.MIN_VALUE | 5, 0, n}),
            Object::toString,
            -8439667970502745587L),
        new Case<>(
            new MutableValues.OfStringBuilder(),
            n -> new StringBuilder("\u20ac").append(n),
            Object::toString,
            1145235384177878367L),
        new Case<>(
            new RandomAdapter(),
            n -> withCachedGaussian(new Random(n)),
            BuiltInValuesTest::draws,
            9128033030231768406L),
        new Case<>(
            new MidtickTypes.OfGameRandom(),
            n -> withCachedGaussian(new GameRandom(n)),
            BuiltInValuesTest::draws,
            1307355682503836253L));
  }

  @ParameterizedTest
  @MethodSource("cases")
  <T, S> void bytesAloneMakeAnEqualObject(Case<T, S> each) throws IOException {
    assertThat(each.oracle.apply(each.load(each.bytes())))
        .isEqualTo(each.oracle.apply(each.objects.apply(1)));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void bytesThatAreCutShortAreRefused(Case<?, ?> each) throws IOException {
    byte[] bytes = each.bytes();

    assertThrows(IOException.class, () -> each.load(Arrays.copyOf(bytes, bytes.length - 1)));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void sameAndHashFollowTheState(Case<?, ?> each) {
    BlobShape shape = new AdaptedValue(new TypeTable.ByValueAdapter("name", each.adapter));
    Object one = shape.save(each.objects.apply(1), null);
    Object two = shape.save(each.objects.apply(2), null);

    assertThat(shape.same(one, shape.save(each.objects.apply(1), null))).isTrue();
    assertThat(shape.same(one, two)).isFalse();
    assertThat(shape.hash(two)).isNotEqualTo(each.hash);
    assertThat(shape.hash(one)).isEqualTo(each.hash);
  }
}
