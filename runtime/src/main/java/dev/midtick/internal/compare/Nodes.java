package dev.midtick.internal.compare;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Field;
import dev.midtick.internal.Kind;
import dev.midtick.internal.snapshot.SavedBlobs;
import dev.midtick.internal.snapshot.SavedContainers;
import dev.midtick.internal.snapshot.SavedObjects;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SavedTable;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.TypeRegistry;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The objects of one image, by identity. */
final class Nodes {
  final TypeRegistry types;

  /** The root, then the static fields of each class. */
  final List<Node> roots = new ArrayList<>();

  private final IdentityHashMap<Object, Node> nodes;
  private final List<Node.OfFields> collections = new ArrayList<>();

  Nodes(SavedState image) {
    Object root = image.root();
    types = image.types();
    nodes =
        new IdentityHashMap<>(
            image.sheets().stream().mapToInt(sheet -> sheet.roster().count()).sum());
    for (SavedTable sheet : image.sheets()) {
      for (int row = 0; row < sheet.roster().count(); row++) {
        Object object = sheet.roster().objects()[row];
        if (object != null) {
          add(sheet, object, row);
        }
      }
    }
    for (Node.OfFields collection : collections) {
      Node contents =
          Unpacker.contentsOf(this, collection, Objects.requireNonNull(collection.backing));
      collection.contents = contents.object;
      add(contents);
    }
    Node top = of(root);
    if (top == null) {
      top = Objects.requireNonNull(recordOf(root), "The root is not a state class");
      add(top);
    }
    roots.add(top);
    types.statics().forEach(statics -> roots.add(Objects.requireNonNull(of(statics))));
  }

  private void add(SavedTable sheet, Object object, int row) {
    if (sheet instanceof SavedContainers containers) {
      add(new Node.OfItems(object, containers, row));
    } else if (sheet instanceof SavedBlobs blobs) {
      add(new Node.OfBlob(object, blobs.shape(), blobs.blob(row)));
    } else {
      SavedObjects classes = (SavedObjects) sheet;
      ClassShape shape = classes.shape();
      Buffers buffers = sheet.roster().buffers();
      add(new Node.OfFields(object, shape.name(), shape.fields(), buffers, classes, row));
      for (int slot = 0; slot < shape.linkCount(); slot++) {
        Field field = shape.linkField(slot);
        Object part = field.kind() == Kind.PART ? classes.link(row, slot) : null;
        if (part != null) {
          add(
              new Node.OfFields(
                  part, types.shapeOf(part).name(), field.inner(), buffers, null, row));
        }
      }
    }
  }

  private void add(Node node) {
    node.number = nodes.size();
    nodes.putIfAbsent(node.object, node);
    if (node instanceof Node.OfFields holder && holder.backing != null) {
      collections.add(holder);
    }
  }

  int size() {
    return nodes.size();
  }

  /** Returns the node of an object, or null for a value, a shared object or null. */
  @Nullable Node of(@Nullable Object object) {
    return object == null ? null : nodes.get(object);
  }

  /** Returns the node that a slot links to, or null. */
  @Nullable Node child(Node node, int slot) {
    return node.kind(slot).isLink() ? of(node.ref(slot)) : null;
  }

  /** Returns the fields of an immutable record, read from the record itself; else null. */
  @Nullable Node recordOf(@Nullable Object value) {
    if (value == null || !(types.shapeOf(value) instanceof ClassShape shape) || shape.isNode()) {
      return null;
    }
    Buffers buffers = new Buffers(shape.layout());
    buffers.reserve(1);
    shape.save(new Object[] {value}, 1, buffers);
    return new Node.OfFields(value, shape.name(), shape.fields(), buffers, null, 0);
  }
}
