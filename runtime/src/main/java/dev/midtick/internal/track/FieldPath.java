package dev.midtick.internal.track;

import dev.midtick.adapter.ContainerAdapter.Trait;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Leaf;
import dev.midtick.internal.type.TypeRegistry;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The way from a root to an object or a field, such as {@code bullets[3].pos.x}. Paths share their
 * beginnings and become text only on request, so a walk can keep one for every object.
 */
public final class FieldPath {
  /** The root itself. */
  public static final FieldPath ROOT = new FieldPath(null, "", -1);

  private static final int LONGEST = 400;

  private final @Nullable FieldPath parent;
  private final String step;
  private final int index;

  private FieldPath(@Nullable FieldPath parent, String step, int index) {
    this.parent = parent;
    this.step = step;
    this.index = index;
  }

  /** Returns the path of the static fields of the class with this binary name. */
  public static FieldPath ofStatics(String owner) {
    return ROOT.field(owner.substring(owner.lastIndexOf('.') + 1).replace('$', '.'));
  }

  /** Returns the path of a field of this object. */
  public FieldPath field(String name) {
    return new FieldPath(this, name, -1);
  }

  /** Returns the path of an element of this sequence. */
  public FieldPath element(int position) {
    return new FieldPath(this, "", position);
  }

  /**
   * Returns the path of one item of this container. A map's value is named by its key if that is a
   * plain value, and else by the entry's position.
   */
  public FieldPath item(
      TypeRegistry types, ContainerShape shape, @Nullable Object[] items, int from, int slot) {
    if (shape.has(Trait.BOX)) {
      return this;
    } else if (!shape.has(Trait.MAP)) {
      return element(slot);
    }
    return entry(types, items[from + (slot & ~1)], slot);
  }

  /** Returns the path of the key (in an even slot) or the value of one entry of this map. */
  public FieldPath entry(TypeRegistry types, @Nullable Object key, int slot) {
    boolean isKey = slot % 2 == 0;
    if (!isKey && (key == null || types.shapeOf(key) == Leaf.VALUE)) {
      return key(key instanceof Enum<?> constant ? constant.name() : String.valueOf(key));
    }
    return element(slot / 2).field(isKey ? "key" : "value");
  }

  /** Returns the path of the value of this map whose key reads {@code text}. */
  public FieldPath key(String text) {
    return new FieldPath(this, "[" + text + "]", -1);
  }

  /** Returns the text, less its middle if it is too long for a message. */
  public String abridged() {
    String text = toString();
    return text.length() <= LONGEST
        ? text
        : text.substring(0, LONGEST / 2) + " ... " + text.substring(text.length() - LONGEST / 2);
  }

  @Override
  public String toString() {
    Deque<FieldPath> steps = new ArrayDeque<>();
    for (FieldPath path = this; path.parent != null; path = path.parent) {
      steps.push(path);
    }
    StringBuilder text = new StringBuilder();
    for (FieldPath path : steps) {
      if (path.index >= 0) {
        text.append('[').append(path.index).append(']');
      } else {
        text.append(text.length() == 0 || path.step.startsWith("[") ? "" : ".").append(path.step);
      }
    }
    return text.toString();
  }
}
