package dev.midtick.internal.type;

import dev.midtick.internal.array.Hashes;
import dev.midtick.internal.array.PrimitiveArrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An array of primitives, whose blob is a copy of it. */
final class PrimitiveArrayShape extends BlobShape {
  PrimitiveArrayShape(Class<?> type) {
    super(type.getSimpleName());
  }

  @Override
  public Object save(Object live, @Nullable Object spare) {
    return PrimitiveArrays.copy(live, spare);
  }

  @Override
  public void restore(Object blob, Object live) {
    if (!PrimitiveArrays.copyInto(blob, live)) {
      throw new IllegalArgumentException("The arrays differ in type or length");
    }
  }

  @Override
  public Object create(Object source) {
    return PrimitiveArrays.copy(source, null);
  }

  @Override
  public boolean createsWhole() {
    return true;
  }

  @Override
  public boolean fits(Object source, Object target) {
    return PrimitiveArrays.length(source) == PrimitiveArrays.length(target);
  }

  @Override
  public void copy(Object source, Object target) {
    restore(source, target);
  }

  @Override
  public boolean same(Object a, Object b) {
    return Objects.deepEquals(a, b);
  }

  @Override
  public Object view(Object blob) {
    return blob;
  }

  @Override
  public long hash(Object blob) {
    int length = PrimitiveArrays.length(blob);
    long hash = Hashes.mix(0, length);
    for (int i = 0; i < length; i++) {
      hash = Hashes.mix(hash, PrimitiveArrays.bits(blob, i));
    }
    return hash;
  }

  @Override
  public boolean isIndexed() {
    return true;
  }
}
