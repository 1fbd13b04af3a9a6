package dev.midtick.internal.compare;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Field;
import dev.midtick.internal.Kind;
import dev.midtick.internal.array.PrimitiveArrays;
import dev.midtick.internal.snapshot.SavedContainers;
import dev.midtick.internal.snapshot.SavedObjects;
import dev.midtick.internal.track.FieldPath;
import dev.midtick.internal.type.BlobShape;
import dev.midtick.internal.type.CollectionLayout;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.TypeRegistry;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One saved object as checksums and diffs see it: a type and a list of slots. */
abstract class Node {
  /** What the slots are. */
  enum Form {
    FIELDS,
    SEQUENCE,
    /** Members in no order. */
    SET,
    /** Key, value, key, value, in a meaningful order. */
    ORDERED_MAP,
    /** Key, value, key, value, in no order. */
    MAP;

    boolean isOrdered() {
      return this != SET && this != MAP;
    }

    /** Returns how many slots make one entry. */
    int width() {
      return this == ORDERED_MAP || this == MAP ? 2 : 1;
    }
  }

  final Object object;
  final String type;
  final Form form;

  /** The place in a walk's own arrays. */
  int number;

  Node(Object object, String type, Form form) {
    this.object = object;
    this.type = type;
    this.form = form;
  }

  abstract int size();

  /** Returns the kind of a slot: {@link Kind#SHARED} for one to pass over. */
  abstract Kind kind(int slot);

  abstract long bits(int slot);

  abstract @Nullable Object ref(int slot);

  /** Returns what a slot holds, a primitive in a box. */
  final @Nullable Object boxed(int slot) {
    Kind kind = kind(slot);
    return kind.isReference() ? ref(slot) : box(kind, bits(slot));
  }

  static Object box(Kind kind, long bits) {
    return switch (kind) {
      case BOOLEAN -> Boolean.valueOf(bits != 0);
      case CHAR -> Character.valueOf((char) bits);
      case INT, LONG -> Long.valueOf(bits);
      case FLOAT -> Float.valueOf(Float.intBitsToFloat((int) bits));
      case DOUBLE -> Double.valueOf(Double.longBitsToDouble(bits));
      case VALUE, SHARED, LINK, PART -> throw new IllegalArgumentException(kind + " has no bits");
    };
  }

  /** Returns the path of a slot, given the path of this object. */
  abstract FieldPath trail(TypeRegistry types, FieldPath self, int slot);

  /** An object with generated code, or a part within its holder's row. */
  static final class OfFields extends Node {
    private final List<Field> fields;
    private final Buffers buffers;
    private final @Nullable SavedObjects sheet;
    private final int row;
    final @Nullable CollectionLayout backing;

    /** What stands for a library collection's contents, to which one last slot links. */
    @Nullable Object contents;

    OfFields(
        Object object,
        String type,
        List<Field> fields,
        Buffers buffers,
        @Nullable SavedObjects sheet,
        int row) {
      super(object, type, Form.FIELDS);
      this.fields = fields;
      this.buffers = buffers;
      this.sheet = sheet;
      this.row = row;
      backing = sheet == null ? null : sheet.shape().backing();
    }

    @Override
    int size() {
      return fields.size() + (backing == null ? 0 : 1);
    }

    @Override
    Kind kind(int slot) {
      if (slot == fields.size()) {
        return Kind.LINK;
      }
      Field field = fields.get(slot);
      return field.isCompared() && !field.isBacking() ? field.kind() : Kind.SHARED;
    }

    @Override
    long bits(int slot) {
      return bits(fields.get(slot));
    }

    long bits(Field field) {
      return buffers.bits(field.kind(), row, field.column());
    }

    @Override
    @Nullable Object ref(int slot) {
      return slot == fields.size() ? contents : ref(fields.get(slot));
    }

    @Nullable Object ref(Field field) {
      return field.kind().isLink()
          ? Objects.requireNonNull(sheet).link(row, field.column())
          : buffers.ref(row, field.column());
    }

    @Nullable Object boxed(Field field) {
      return field.kind().isReference() ? ref(field) : box(field.kind(), bits(field));
    }

    @Override
    FieldPath trail(TypeRegistry types, FieldPath self, int slot) {
      return slot == fields.size() ? self : self.field(fields.get(slot).name());
    }
  }

  /** What a library collection holds, with its primitives in boxes. */
  static final class OfContents extends Node {
    private final @Nullable Object[] items;

    OfContents(String type, Form form, @Nullable Object[] items) {
      super(items, type, form);
      this.items = items;
    }

    @Override
    int size() {
      return items.length;
    }

    @Override
    Kind kind(int slot) {
      return Kind.LINK;
    }

    @Override
    long bits(int slot) {
      throw new IllegalArgumentException("A box has no bits");
    }

    @Override
    @Nullable Object ref(int slot) {
      return items[slot];
    }

    @Override
    FieldPath trail(TypeRegistry types, FieldPath self, int slot) {
      return form.width() == 2 ? self.entry(types, items[slot & ~1], slot) : self.element(slot);
    }
  }

  /** A container. */
  static final class OfItems extends Node {
    private final SavedContainers sheet;
    private final int row;

    OfItems(Object object, SavedContainers sheet, int row) {
      super(object, sheet.shape().name(), formOf(sheet.shape()));
      this.sheet = sheet;
      this.row = row;
    }

    private static Form formOf(ContainerShape shape) {
      boolean unordered = shape.has(ContainerShape.Trait.UNORDERED);
      if (shape.has(ContainerShape.Trait.MAP)) {
        return unordered ? Form.MAP : Form.ORDERED_MAP;
      }
      return unordered ? Form.SET : Form.SEQUENCE;
    }

    @Override
    int size() {
      return sheet.size(row);
    }

    @Override
    Kind kind(int slot) {
      return Kind.LINK;
    }

    @Override
    long bits(int slot) {
      throw new IllegalArgumentException("An item has no bits");
    }

    @Override
    @Nullable Object ref(int slot) {
      return sheet.items()[sheet.start(row) + slot];
    }

    @Override
    FieldPath trail(TypeRegistry types, FieldPath self, int slot) {
      return self.item(types, sheet.shape(), sheet.items(), sheet.start(row), slot);
    }
  }

  /** An array of primitives, or one value that stands for a whole object. */
  static final class OfBlob extends Node {
    private final Object view;
    private final @Nullable Kind elements;

    OfBlob(Object object, BlobShape shape, Object blob) {
      super(object, shape.name(), Form.SEQUENCE);
      view = shape.view(blob);
      elements = shape.isIndexed() ? Kind.ofElements(view) : null;
    }

    @Override
    int size() {
      return elements != null ? PrimitiveArrays.length(view) : 1;
    }

    @Override
    Kind kind(int slot) {
      return elements != null ? elements : Kind.VALUE;
    }

    @Override
    long bits(int slot) {
      return PrimitiveArrays.bits(view, slot);
    }

    @Override
    @Nullable Object ref(int slot) {
      return view;
    }

    @Override
    FieldPath trail(TypeRegistry types, FieldPath self, int slot) {
      return elements != null ? self.element(slot) : self;
    }
  }
}
