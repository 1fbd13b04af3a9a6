package dev.midtick.internal.snapshot;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Field;
import dev.midtick.internal.Kind;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.track.Contents;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.TypeRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The {@link StateView} of a {@link SavedState}. A tracked object's node is its id. After the ids
 * come the contents of library collections, then the parts, then values that were asked for.
 */
public final class SavedStateView implements StateView {
  private final CollectionContents collections = new CollectionContents(this);
  private final PartNodes parts = new PartNodes();
  private final List<ValueNode> values = new ArrayList<>();
  private @Nullable SavedState state;
  private int[] tableOf = {};
  private int[] rowOf = {};
  private int firstContents;
  private int firstPart;

  /** The node of a root that is a value, once it has been asked for. */
  private int valueRoot;

  private record ValueNode(Object value, TypeInfo type, Buffers row) {}

  /** Creates a view of nothing yet. */
  public SavedStateView() {}

  /** Shows {@code saved}, which must not change meanwhile, and returns this view. */
  public SavedStateView open(SavedState saved) {
    close();
    saved.root();
    state = saved;
    firstContents = saved.idLimit();
    firstPart = firstContents;
    tableOf = Refs.reserve(tableOf, firstContents);
    rowOf = Refs.reserve(rowOf, firstContents);
    for (int index = 0; index < saved.tables().size(); index++) {
      SavedTable table = saved.tables().get(index);
      firstPart = table.type().hasContents() ? 2 * firstContents : firstPart;
      for (int page = 0; page < table.pageCount(); page++) {
        SavedRows rows = table.rows(page);
        for (int i = 0; i < rows.count; i++) {
          tableOf[rows.ids[i]] = index;
          rowOf[rows.ids[i]] = page << Table.PAGE_BITS | i;
        }
      }
    }
    collections.start(firstPart - firstContents);
    return this;
  }

  /** Lets go of the state, and keeps the room for another. */
  public void close() {
    state = null;
    valueRoot = 0;
    parts.clear();
    values.clear();
  }

  /**
   * Returns the array of references whose start is a library collection's contents, or null if they
   * lie otherwise. Reading that array is much faster than asking for each slot.
   */
  public @Nullable Contents arrayOfContents(int collection) {
    int array = collections.plainArray(collection);
    return array != 0 && table(array) instanceof SavedContainers arrays
        ? arrays.contents(rowOf[array])
        : null;
  }

  private SavedState state() {
    return Objects.requireNonNull(state);
  }

  private SavedTable table(int id) {
    return state().tables().get(tableOf[id]);
  }

  /** Numbering the parts takes a lookup for each, so it waits for a reader that needs it. */
  private PartNodes parts() {
    if (!parts.isNumbered()) {
      parts.number(state(), firstPart);
    }
    return parts;
  }

  private boolean isValue(int node) {
    return node >= nodeLimitOfParts();
  }

  private int nodeLimitOfParts() {
    return firstPart + parts().count();
  }

  private ValueNode valueNode(int node) {
    return values.get(node - nodeLimitOfParts());
  }

  @Override
  public TypeRegistry types() {
    return state().types();
  }

  @Override
  public int rootCount() {
    return state().rootIds().length;
  }

  @Override
  public int root(int index) {
    int id = state().rootIds()[index];
    if (id == 0 && valueRoot == 0) {
      valueRoot = fieldsOf(state().root());
      if (valueRoot == 0) {
        throw new IllegalArgumentException("The root is not a state class");
      }
    }
    return id != 0 ? id : valueRoot;
  }

  @Override
  public int nodeLimit() {
    return Math.max(nodeLimitOfParts(), root(0) + 1);
  }

  @Override
  public TypeInfo type(int node) {
    if (node < firstContents) {
      return table(node).type();
    } else if (node < firstPart) {
      return table(node - firstContents).type().contents();
    } else if (isValue(node)) {
      return valueNode(node).type;
    }
    return type(parts.holder(node))
        .part(parts.slot(node), Objects.requireNonNull(object(node)), types());
  }

  @Override
  public @Nullable Object object(int node) {
    if (node < firstContents) {
      return table(node).object(rowOf[node]);
    } else if (node < firstPart) {
      return null;
    }
    return isValue(node) ? valueNode(node).value : parts.object(node);
  }

  @Override
  public int size(int node) {
    if (node < firstContents) {
      return table(node).size(rowOf[node]);
    }
    return node < firstPart ? collections.size(node - firstContents) : type(node).fields().size();
  }

  @Override
  public Kind kind(int node, int slot) {
    if (node < firstContents) {
      return table(node).kind(rowOf[node], slot);
    } else if (node < firstPart) {
      int source = collections.find(node - firstContents, slot);
      return source == 0 ? Kind.LONG : kind(source, collections.foundSlot());
    }
    return type(node).fields().get(slot).kind();
  }

  @Override
  public long bits(int node, int slot) {
    if (node < firstContents) {
      return table(node).bits(rowOf[node], slot);
    } else if (node < firstPart) {
      int source = collections.find(node - firstContents, slot);
      return source == 0 ? 0 : bits(source, collections.foundSlot());
    }
    Field field = type(node).fields().get(slot);
    if (isValue(node)) {
      return valueNode(node).row.bits(field.kind(), 0, field.column());
    }
    int holder = parts.holder(node);
    return ((SavedObjects) table(holder)).bits(rowOf[holder], field);
  }

  @Override
  public @Nullable Object value(int node, int slot) {
    if (node < firstContents) {
      return table(node).value(rowOf[node], slot);
    } else if (node < firstPart) {
      return value(collections.find(node - firstContents, slot), collections.foundSlot());
    }
    return valueNode(node).row.ref(0, type(node).fields().get(slot).column());
  }

  @Override
  public int child(int node, int slot) {
    if (node >= firstPart) {
      return 0;
    } else if (node >= firstContents) {
      int source = collections.find(node - firstContents, slot);
      return source == 0 ? 0 : child(source, collections.foundSlot());
    }
    SavedTable table = table(node);
    int row = rowOf[node];
    if (table.type().hasContents() && slot == table.type().fields().size()) {
      return firstContents + node;
    }
    int id = table.edge(row, slot);
    if (id != 0 || !table.type().form().hasChildren()) {
      return id;
    }
    Kind kind = table.kind(row, slot);
    Object target = kind.isLink() ? table.value(row, slot) : null;
    if (target == null) {
      return 0;
    }
    return kind == Kind.PART ? parts().nodeOf(target) : target == state().root() ? root(0) : 0;
  }

  @Override
  public int fieldsOf(@Nullable Object value) {
    if (value == null || !(types().shapeOf(value) instanceof ClassShape shape) || shape.isNode()) {
      return 0;
    }
    Buffers row = shape.valuesOf(value);
    values.add(new ValueNode(value, TypeInfo.of(shape), row));
    return nodeLimitOfParts() + values.size() - 1;
  }
}
