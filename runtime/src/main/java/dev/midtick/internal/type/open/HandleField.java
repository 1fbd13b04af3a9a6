package dev.midtick.internal.type.open;

import dev.midtick.internal.Kind;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/** A field behind a handle. Each call names the field's exact type, since any other would box. */
final class HandleField extends OpenField {
  private final VarHandle handle;

  /** The first letter of the field's descriptor. */
  private final char sort;

  HandleField(ClassFile.Member member, Class<?> owner, VarHandle handle) {
    super(
        member.name(),
        kindOf(member),
        handle.varType(),
        member.isSynthetic() && kindOf(member) == Kind.LINK,
        member.isFinal() ? owner : null);
    this.handle = handle;
    sort = member.descriptor().charAt(0);
  }

  private static Kind kindOf(ClassFile.Member member) {
    return switch (member.descriptor().charAt(0)) {
      case 'Z' -> Kind.BOOLEAN;
      case 'C' -> Kind.CHAR;
      case 'B', 'S', 'I' -> Kind.INT;
      case 'J' -> Kind.LONG;
      case 'F' -> Kind.FLOAT;
      case 'D' -> Kind.DOUBLE;
      default -> member.isShared() ? Kind.SHARED : Kind.LINK;
    };
  }

  /** Returns the primitive that has these bits, in its box. */
  Object box(long bits) {
    return switch (sort) {
      case 'Z' -> bits != 0;
      case 'C' -> (char) bits;
      case 'B' -> (byte) bits;
      case 'S' -> (short) bits;
      case 'I' -> (int) bits;
      case 'J' -> bits;
      case 'F' -> Float.intBitsToFloat((int) bits);
      default -> Double.longBitsToDouble(bits);
    };
  }

  @Override
  public long bits(Object holder) {
    return switch (sort) {
      case 'Z' -> (boolean) handle.get(holder) ? 1 : 0;
      case 'C' -> (char) handle.get(holder);
      case 'B' -> (byte) handle.get(holder);
      case 'S' -> (short) handle.get(holder);
      case 'I' -> (int) handle.get(holder);
      case 'J' -> (long) handle.get(holder);
      case 'F' -> Float.floatToRawIntBits((float) handle.get(holder));
      default -> Double.doubleToRawLongBits((double) handle.get(holder));
    };
  }

  @Override
  public @Nullable Object object(Object holder) {
    return (Object) handle.get(holder);
  }

  @Override
  public void set(Object holder, long bits, @Nullable Object object) {
    switch (sort) {
      case 'Z' -> handle.set(holder, bits != 0);
      case 'C' -> handle.set(holder, (char) bits);
      case 'B' -> handle.set(holder, (byte) bits);
      case 'S' -> handle.set(holder, (short) bits);
      case 'I' -> handle.set(holder, (int) bits);
      case 'J' -> handle.set(holder, bits);
      case 'F' -> handle.set(holder, Float.intBitsToFloat((int) bits));
      case 'D' -> handle.set(holder, Double.longBitsToDouble(bits));
      default -> handle.set(holder, object);
    }
  }
}
