package dev.midtick.internal.snapshot;

import static java.util.stream.Collectors.toList;

import dev.midtick.adapter.ContainerAdapter.Trait;
import dev.midtick.internal.Field;
import dev.midtick.internal.type.BlobShape;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.CollectionLayout;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Shape;
import dev.midtick.internal.type.TypeRegistry;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the nodes of one type in a {@link StateView} have in common. */
public final class TypeInfo {
  /** What a node's slots are. */
  public enum Form {
    /** The fields of a class. */
    FIELDS,
    /** Items in order. */
    SEQUENCE,
    /** One item, which a path does not index. */
    BOX,
    /** Items in no order. */
    SET,
    /** Key, value, key, value, in a meaningful order. */
    ORDERED_MAP,
    /** Key, value, key, value, in no order. */
    MAP,
    /** The elements of an array of primitives. */
    NUMBERS,
    /** One value that stands for a whole object. */
    OPAQUE;

    /** Returns whether the order of the slots is a part of the state. */
    public boolean isOrdered() {
      return this != SET && this != MAP;
    }

    /** Returns how many slots make one entry. */
    public int width() {
      return this == ORDERED_MAP || this == MAP ? 2 : 1;
    }

    /** Returns whether a slot can lead to a node. */
    public boolean hasChildren() {
      return this != NUMBERS && this != OPAQUE;
    }

    private static Form ofItems(boolean map, boolean ordered) {
      if (map) {
        return ordered ? ORDERED_MAP : MAP;
      }
      return ordered ? SEQUENCE : SET;
    }
  }

  private final Shape shape;
  private final Form form;
  private final List<Field> fields;

  /** The type of the contents, if this is a library collection. */
  private @Nullable TypeInfo contents;

  /** By slot, the types of the parts that have been met. */
  private final @Nullable TypeInfo[] parts;

  private TypeInfo(Shape shape, Form form, List<Field> fields) {
    this.shape = shape;
    this.form = form;
    this.fields = fields.stream().filter(field -> !field.isCache()).collect(toList());
    parts = new TypeInfo[this.fields.size()];
  }

  static TypeInfo of(ClassShape shape) {
    TypeInfo type = new TypeInfo(shape, Form.FIELDS, shape.fields());
    CollectionLayout layout = shape.backing();
    if (layout != null) {
      boolean ordered = layout.style() != CollectionLayout.Style.TABLE || layout.order() != null;
      type.contents =
          new TypeInfo(shape, Form.ofItems(layout.values() != null, ordered), List.of());
    }
    return type;
  }

  static TypeInfo of(ContainerShape shape) {
    Form form = Form.ofItems(shape.has(Trait.MAP), !shape.has(Trait.UNORDERED));
    return new TypeInfo(shape, shape.has(Trait.BOX) ? Form.BOX : form, List.of());
  }

  static TypeInfo of(BlobShape shape) {
    return new TypeInfo(shape, shape.isIndexed() ? Form.NUMBERS : Form.OPAQUE, List.of());
  }

  /** Returns the name, which is the same on every JVM. */
  public String name() {
    return shape.name();
  }

  /** Returns how the objects are handled. For a collection's contents, that is the collection's. */
  public Shape shape() {
    return shape;
  }

  /** Returns what the slots are. */
  public Form form() {
    return form;
  }

  /** Returns the fields by slot, which only the form {@code FIELDS} has. Caches have no slot. */
  public List<Field> fields() {
    return fields;
  }

  /** Returns whether a node has one more slot than fields, which leads to its contents. */
  public boolean hasContents() {
    return contents != null;
  }

  /** Returns whether the nodes are the contents of library collections. */
  public boolean isContents() {
    return form != Form.FIELDS && shape instanceof ClassShape;
  }

  /**
   * Returns false for a slot that says nothing of the state: shared, a cache or a backing array.
   */
  public boolean isCompared(int slot) {
    return slot >= fields.size()
        || (fields.get(slot).isCompared() && !fields.get(slot).isBacking());
  }

  TypeInfo contents() {
    return Objects.requireNonNull(contents);
  }

  /** Returns the type of {@code part}, which is in a slot. Its fields are in its holder's row. */
  TypeInfo part(int slot, Object part, TypeRegistry types) {
    TypeInfo type = parts[slot];
    if (type == null) {
      type = new TypeInfo(types.shapeOf(part), Form.FIELDS, fields.get(slot).inner());
      parts[slot] = type;
    }
    return type;
  }
}
