package dev.midtick.internal.snapshot;

import dev.midtick.internal.Kind;
import dev.midtick.internal.track.FieldPath;
import dev.midtick.internal.type.TypeRegistry;
import org.jspecify.annotations.Nullable;

/**
 * A saved state as a graph of numbered nodes, each with a type and a list of slots. It is all that
 * a reader of state needs. Node 0 is null. The numbers depend on what was saved earlier, so they
 * mean nothing outside one view. Reading allocates nothing, but for boxes, paths and {@link
 * #fieldsOf}.
 *
 * <p>A part is a node like any other, and one node however many fields hold it. A library
 * collection has one more slot after its fields, which leads to a node with its contents: free of
 * capacity, stale places and hash order.
 */
public interface StateView {
  /** Returns the types of the state. */
  TypeRegistry types();

  /** Returns the number of roots: the state's own, then one for each class's static fields. */
  int rootCount();

  /** Returns the node of a root. */
  int root(int index);

  /** Returns a number above every node that {@link #root} and {@link #child} return. */
  int nodeLimit();

  /** Returns the type of a node. */
  TypeInfo type(int node);

  /** Returns the game's object that a node was saved from, or null for a collection's contents. */
  @Nullable Object object(int node);

  /** Returns the number of slots. */
  int size(int node);

  /** Returns what kind of thing a slot holds. */
  Kind kind(int node, int slot);

  /** Returns a primitive as bits. All NaNs give the same bits, since processors differ there. */
  long bits(int node, int slot);

  /** Returns the object in a slot that holds no primitive. Only a value's contents may be read. */
  @Nullable Object value(int node, int slot);

  /**
   * Returns the node that a slot leads to, or 0 for a primitive, a value, a shared object or null.
   */
  int child(int node, int slot);

  /** Returns a new node with the fields of a value that has generated code, or else 0. */
  int fieldsOf(@Nullable Object value);

  /** Returns what a slot holds, a primitive in a box. */
  default @Nullable Object boxed(int node, int slot) {
    Kind kind = kind(node, slot);
    long bits = kind.isReference() ? 0 : bits(node, slot);
    return switch (kind) {
      case BOOLEAN -> Boolean.valueOf(bits != 0);
      case CHAR -> Character.valueOf((char) bits);
      case INT, LONG -> Long.valueOf(bits);
      case FLOAT -> Float.valueOf(Float.intBitsToFloat((int) bits));
      case DOUBLE -> Double.valueOf(Double.longBitsToDouble(bits));
      case VALUE, SHARED, LINK, PART -> value(node, slot);
    };
  }

  /** Returns the path of a root. */
  default FieldPath rootPath(int index) {
    return index == 0 ? FieldPath.ROOT : FieldPath.ofStatics(type(root(index)).name());
  }

  /** Returns the path of a slot, given that of its node. */
  default FieldPath path(FieldPath ofNode, int node, int slot) {
    TypeInfo type = type(node);
    return switch (type.form()) {
      case FIELDS ->
          slot < type.fields().size() ? ofNode.field(type.fields().get(slot).name()) : ofNode;
      case SEQUENCE, SET, NUMBERS -> ofNode.element(slot);
      case ORDERED_MAP, MAP -> ofNode.entry(types(), boxed(node, slot & ~1), slot);
      case BOX, OPAQUE -> ofNode;
    };
  }
}
