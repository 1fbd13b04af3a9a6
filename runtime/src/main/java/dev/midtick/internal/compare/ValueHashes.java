package dev.midtick.internal.compare;

import static dev.midtick.internal.array.Hashes.mix;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Field;
import dev.midtick.internal.Kind;
import dev.midtick.internal.array.Hashes;
import dev.midtick.internal.platform.BinaryNames;
import dev.midtick.internal.platform.Classes;
import dev.midtick.internal.track.IdentityIndex;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.Leaf;
import dev.midtick.internal.type.Shape;
import dev.midtick.internal.type.TypeRegistry;
import java.io.File;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Hashes of immutable objects, by their contents. Replays store checksums, so a change to any
 * result here is a change to their format.
 */
final class ValueHashes {
  static final long NULL = 1;
  static final long SHARED = 2;
  static final long NODE = 3;

  private final TypeRegistry types;

  /**
   * The values that were hashed lately. Values may share their insides, so this is not optional.
   */
  private final IdentityIndex known = new IdentityIndex();

  private long[] hashes = new long[16];
  private int uses;
  private final IdentityHashMap<ClassShape, Buffers> rows = new IdentityHashMap<>();
  private final @Nullable Object[] one = new Object[1];
  private final ArrayDeque<Object> pending = new ArrayDeque<>();
  private final StringBuilder digits = new StringBuilder();

  ValueHashes(TypeRegistry types) {
    this.types = types;
  }

  /** Call between two states. It forgets the known values once most of them are out of use. */
  void dropUnused() {
    if (known.size() > 2 * uses + 64) {
      known.clear();
    }
    uses = 0;
  }

  /** Returns the hash of a value, of a shared object or of null. */
  long of(@Nullable Object value) {
    if (value == null) {
      return NULL;
    }
    uses++;
    int id = known.idOf(value);
    return id != 0 ? hashes[id] : ofUnknown(value);
  }

  private long ofUnknown(Object value) {
    if (value instanceof Integer || value instanceof Float || value instanceof Double) {
      return plain(value);
    }
    Shape shape = types.shapeOf(value);
    if (shape == Leaf.SHARED) {
      return SHARED;
    } else if (shape instanceof ClassShape) {
      return record(value);
    }
    return shape == Leaf.VALUE ? remember(value, plain(value)) : plain(value);
  }

  private long remember(Object value, long hash) {
    int id = known.add(value);
    if (id >= hashes.length) {
      hashes = Arrays.copyOf(hashes, 2 * id);
    }
    hashes[id] = hash;
    return hash;
  }

  /** Hashes the records inside first, without recursion: they may form a long chain. */
  private long record(Object outermost) {
    pending.push(outermost);
    while (!pending.isEmpty()) {
      Object record = pending.element();
      if (known.idOf(record) != 0) {
        pending.pop();
        continue;
      }
      ClassShape shape = (ClassShape) types.shapeOf(record);
      Buffers row = read(shape, record);
      if (!awaitsInner(shape.fields(), row)) {
        remember(pending.pop(), fold(shape, row));
      }
      row.clearRow(0);
    }
    return hashes[known.idOf(outermost)];
  }

  private Buffers read(ClassShape shape, Object record) {
    Buffers row = rows.get(shape);
    if (row == null) {
      row = new Buffers(shape.layout());
      row.reserve(1);
      rows.put(shape, row);
    }
    one[0] = record;
    shape.save(one, 1, row);
    one[0] = null;
    return row;
  }

  private boolean awaitsInner(List<Field> fields, Buffers row) {
    int waiting = pending.size();
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      Object inner =
          field.kind() == Kind.VALUE && field.isCompared() ? row.ref(0, field.column()) : null;
      if (inner != null && known.idOf(inner) == 0 && types.shapeOf(inner) instanceof ClassShape) {
        pending.push(inner);
      }
    }
    return pending.size() > waiting;
  }

  private long fold(ClassShape shape, Buffers row) {
    long hash = mix(shape.name().hashCode(), shape.fields().size());
    for (int i = 0; i < shape.fields().size(); i++) {
      Field field = shape.fields().get(i);
      if (field.isCompared()) {
        hash =
            mix(
                hash,
                field.kind().isReference()
                    ? of(row.ref(0, field.column()))
                    : row.bits(field.kind(), 0, field.column()));
      }
    }
    return hash;
  }

  private long plain(Object value) {
    if (value instanceof Enum<?> constant) {
      return text(BinaryNames.of(constant.getDeclaringClass()).hashCode(), constant.name());
    } else if (value instanceof File || (Classes.PATH != null && Classes.PATH.isInstance(value))) {
      return text(NODE, value.toString().replace('\\', '/'));
    } else if (value instanceof Class<?> type) {
      return text(SHARED, BinaryNames.of(type));
    } else if (value instanceof long[] words) {
      return Arrays.stream(words).reduce(words.length, Hashes::mix);
    }
    String type = BinaryNames.of(value.getClass());
    // The text of a floating-point number differs between JDK releases, and a colour's lacks alpha.
    if (value instanceof Float || value instanceof Double) {
      return mix(type.hashCode(), Double.doubleToLongBits(((Number) value).doubleValue()));
    } else if (value instanceof OptionalDouble optional) {
      return optional.isPresent()
          ? mix(type.hashCode(), Double.doubleToLongBits(optional.getAsDouble()))
          : type.hashCode();
    } else if (value instanceof Integer || type.equals("java.awt.Color")) {
      return mix(type.hashCode(), value.hashCode());
    } else if (value instanceof Long || value instanceof Short || value instanceof Byte) {
      digits.setLength(0);
      return text(type.hashCode(), digits.append(((Number) value).longValue()));
    } else if (value instanceof Pattern pattern) {
      return text(pattern.flags(), pattern.pattern());
    }
    // The class of a charset is the platform's own choice.
    boolean isNamed = type.startsWith("java.") && !(value instanceof Charset);
    return text(isNamed ? type.hashCode() : 0, value.toString());
  }

  static long text(long seed, CharSequence text) {
    long hash = mix(seed, text.length());
    for (int i = 0; i < text.length(); i++) {
      hash = mix(hash, text.charAt(i));
    }
    return hash;
  }
}
