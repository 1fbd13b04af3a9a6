package dev.midtick.internal.type;

import dev.midtick.adapter.ValueAdapter;
import dev.midtick.internal.TypeTable;
import dev.midtick.internal.array.PrimitiveArrays;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The shape of the objects of a {@link ValueAdapter}. Their blob is the adapter's saved form. */
public final class AdaptedValue extends BlobShape {
  private final ValueAdapter<Object, Object> adapter;
  private final @Nullable BuiltInValueAdapter<Object, Object> builtIn;
  private final WrittenBytes first = new WrittenBytes();
  private final WrittenBytes second = new WrittenBytes();
  private @Nullable Object scratch;

  @SuppressWarnings("unchecked") // The processor has checked the adapter's type arguments.
  AdaptedValue(TypeTable.ByValueAdapter entry) {
    super(entry.name());
    adapter = (ValueAdapter<Object, Object>) entry.adapter();
    builtIn = adapter instanceof BuiltInValueAdapter<Object, Object> own ? own : null;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // The live object itself would change under a snapshot.
  public Object save(Object live, @Nullable Object spare) {
    Object blob;
    try {
      blob = adapter.save(live, spare);
    } catch (RuntimeException e) {
      throw UnsavableException.from(e, adapter, "save");
    }
    if (blob == null || blob == live) {
      throw UnsavableException.misuse(
          adapter,
          "save",
          (blob == null ? "returned null" : "returned the live object")
              + ". Return a copy of the object's state.");
    }
    return blob;
  }

  /** Returns the contents of {@code source}, valid until the next call. */
  private Object saveBriefly(Object source) {
    if (builtIn == null) {
      return save(source, null);
    }
    scratch = save(source, scratch);
    return scratch;
  }

  @Override
  public void restore(Object blob, Object live) {
    try {
      adapter.restore(blob, live);
    } catch (RuntimeException e) {
      throw UnsavableException.from(e, adapter, "restore");
    }
  }

  @Override
  public Object create(Object source) {
    return UnsavableException.requireNew(createFor(saveBriefly(source)), source, adapter);
  }

  /** Returns a new object that can take a blob. */
  public Object createFor(Object blob) {
    try {
      return adapter.create(blob);
    } catch (RuntimeException e) {
      throw UnsavableException.from(e, adapter, "create");
    }
  }

  @Override
  public boolean fits(Object source, Object target) {
    return canTake(saveBriefly(source), target);
  }

  /** Returns whether {@code target} can take a blob. */
  public boolean canTake(Object blob, Object target) {
    try {
      return adapter.fits(blob, target);
    } catch (RuntimeException e) {
      throw UnsavableException.from(e, adapter, "fits");
    }
  }

  /** Returns how many steps restoring a blob takes beyond copying it, where that is known. */
  public long stepsToRestore(Object blob) {
    return builtIn == null ? 0 : builtIn.stepsToRestore(blob);
  }

  /** Returns the bytes that the adapter writes for a blob. */
  public byte[] toBytes(Object blob) {
    return write(blob, first).toArray();
  }

  /** Returns the blob that the adapter reads from bytes, all of which it must use. */
  public Object fromBytes(byte[] bytes) {
    ByteArrayInputStream in = new ByteArrayInputStream(bytes);
    Object blob;
    try {
      blob = adapter.read(new DataInputStream(in));
    } catch (IOException | RuntimeException e) {
      throw UnsavableException.from(e, adapter, "read");
    }
    if (blob == null || in.available() > 0) {
      throw UnsavableException.misuse(
          adapter, "read", "returned null or left bytes over. It must read all that write wrote.");
    }
    return blob;
  }

  /** Throws unless a user's adapter reads what it wrote. Nothing but a load would show it. */
  public void requireReadable(byte[] bytes) {
    if (builtIn == null && !Arrays.equals(toBytes(fromBytes(bytes)), bytes)) {
      throw UnsavableException.misuse(
          adapter, "read", "returned another state than write was given.");
    }
  }

  @Override
  public void copy(Object source, Object target) {
    restore(saveBriefly(source), target);
  }

  @Override
  public boolean same(Object a, Object b) {
    return builtIn != null ? builtIn.same(a, b) : write(a, first).sameAs(write(b, second));
  }

  /** The bytes cannot tell: they may leave out a cache, and they merge all NaNs. */
  @Override
  public boolean canShare(Object a, Object b) {
    if (builtIn != null) {
      return builtIn.same(a, b);
    }
    return Objects.deepEquals(a, b)
        && (!PrimitiveArrays.isOne(a.getClass())
            || PrimitiveArrays.sameBits(a, 0, b, PrimitiveArrays.length(a)));
  }

  @Override
  public int bytesLastHashed() {
    return first.size();
  }

  @Override
  public Object view(Object blob) {
    return builtIn != null ? builtIn.view(blob) : write(blob, first).toHex();
  }

  @Override
  public long hash(Object blob) {
    return write(blob, first).hash();
  }

  @Override
  public boolean isIndexed() {
    return builtIn != null && builtIn.isIndexed();
  }

  private WrittenBytes write(Object blob, WrittenBytes into) {
    try {
      adapter.write(blob, into.start());
      return into;
    } catch (IOException | RuntimeException e) {
      throw UnsavableException.from(e, adapter, "write");
    }
  }
}
