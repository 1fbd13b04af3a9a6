package dev.midtick.internal.compare;

import dev.midtick.internal.Kind;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.Leaf;
import dev.midtick.internal.type.Shape;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.IntToLongFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Hashes of values, and of an object's own contents without what it links to. Replays store
 * checksums, so a change to any result here is a change to their format.
 */
final class Digests {
  private static final long NULL = 1;
  private static final long SHARED = 2;
  private static final long NODE = 3;

  private final Nodes nodes;
  private final IdentityHashMap<Object, Long> records = new IdentityHashMap<>();
  private final long[] own;

  Digests(Nodes nodes) {
    this.nodes = nodes;
    own = new long[nodes.size()];
  }

  /**
   * Folds {@code value} into {@code hash}. For a fixed one of them, it is a bijection of the other.
   */
  static long mix(long hash, long value) {
    long mixed = (Long.rotateLeft(hash, 27) + 0x9E3779B97F4A7C15L) * 0xBF58476D1CE4E5B9L + value;
    mixed = (mixed ^ (mixed >>> 32)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 29);
  }

  /** Folds a hash of each slot: in order, or entry by entry into a sum if there is no order. */
  static long fold(Node node, long seed, IntToLongFunction slotHash) {
    int size = node.size();
    long hash = mix(seed, size);
    if (node.form.isOrdered()) {
      for (int slot = 0; slot < size; slot++) {
        hash = node.kind(slot) == Kind.SHARED ? hash : mix(hash, slotHash.applyAsLong(slot));
      }
      return hash;
    }
    long sum = 0;
    for (int slot = 0; slot < size; slot += node.form.width()) {
      sum +=
          mix(
              slotHash.applyAsLong(slot),
              node.form.width() == 2 ? slotHash.applyAsLong(slot + 1) : 0);
    }
    return mix(hash, sum);
  }

  /** Returns the hash of an object's type, primitives and values. */
  long own(Node node) {
    if (own[node.number] == 0) {
      own[node.number] =
          fold(
              node,
              node.type.hashCode(),
              slot -> nodes.child(node, slot) != null ? NODE : leaf(node, slot));
    }
    return own[node.number];
  }

  /** Returns the hash of a slot, looking {@code depth} links deep. */
  long slot(Node node, int slot, int depth) {
    Node child = nodes.child(node, slot);
    if (child == null) {
      return leaf(node, slot);
    }
    // A container may be huge, and many objects may point at it.
    return depth == 0 || child.form != Node.Form.FIELDS
        ? own(child)
        : fold(child, own(child), inner -> slot(child, inner, depth - 1));
  }

  /** Returns the hash of a slot that links to no node. */
  long leaf(Node node, int slot) {
    return node.kind(slot).isReference() ? value(node.ref(slot)) : node.bits(slot);
  }

  private long value(@Nullable Object value) {
    if (value == null) {
      return NULL;
    }
    Shape shape = nodes.types.shapeOf(value);
    if (shape == Leaf.SHARED) {
      return SHARED;
    }
    return shape instanceof ClassShape ? record(value) : plain(value);
  }

  /** Hashes the records inside first, without recursion: they may form a long chain. */
  private long record(Object outermost) {
    Deque<Object> pending = new ArrayDeque<>();
    pending.push(outermost);
    while (!records.containsKey(outermost)) {
      Node node = Objects.requireNonNull(nodes.recordOf(pending.element()));
      int waiting = pending.size();
      for (int slot = 0; slot < node.size(); slot++) {
        Object inner = node.kind(slot) == Kind.VALUE ? node.ref(slot) : null;
        if (inner != null
            && nodes.types.shapeOf(inner) instanceof ClassShape
            && !records.containsKey(inner)) {
          pending.push(inner);
        }
      }
      if (pending.size() == waiting) {
        records.put(pending.pop(), fold(node, node.type.hashCode(), slot -> leaf(node, slot)));
      }
    }
    return records.get(outermost);
  }

  private static long plain(Object value) {
    if (value instanceof Enum<?> constant) {
      return text(constant.getDeclaringClass().getName().hashCode(), constant.name());
    } else if (value instanceof Path || value instanceof File) {
      return text(NODE, value.toString().replace('\\', '/'));
    } else if (value instanceof Class<?> type) {
      return text(SHARED, type.getName());
    } else if (value instanceof long[] words) {
      return Arrays.stream(words).reduce(words.length, Digests::mix);
    }
    String type = value.getClass().getName();
    // The text of a floating-point number differs between JDK releases, and a colour's lacks alpha.
    if (value instanceof Float || value instanceof Double) {
      return mix(type.hashCode(), Double.doubleToLongBits(((Number) value).doubleValue()));
    } else if (value instanceof OptionalDouble optional) {
      return optional.isPresent()
          ? mix(type.hashCode(), Double.doubleToLongBits(optional.getAsDouble()))
          : type.hashCode();
    } else if (value instanceof Integer || type.equals("java.awt.Color")) {
      return mix(type.hashCode(), value.hashCode());
    } else if (value instanceof Pattern pattern) {
      return text(pattern.flags(), pattern.pattern());
    }
    return text(type.startsWith("java.") ? type.hashCode() : 0, value.toString());
  }

  private static long text(long seed, String text) {
    long hash = mix(seed, text.length());
    for (int i = 0; i < text.length(); i++) {
      hash = mix(hash, text.charAt(i));
    }
    return hash;
  }
}
