package dev.midtick.internal.codec.read;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.array.IntStack;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Goes through objects of one class, as many at a time as stay in the cache. */
final class ObjectPage {
  static final int MOST_ROWS = 256;

  final ClassBinding binding;

  /** The objects' rows in the file. */
  final int[] rows;

  final Object[] objects;
  final Buffers values;
  final @Nullable Object[] links;
  int size;

  private final Load load;
  private final IntStack nodes;
  private int first;

  ObjectPage(Load load, ClassBinding binding, IntStack nodes) {
    this.load = load;
    this.binding = binding;
    this.nodes = nodes;
    rows = new int[Math.min(MOST_ROWS, nodes.size())];
    objects = new Object[rows.length];
    links = new Object[rows.length * binding.owner.keptLinks()];
    values = new Buffers(binding.owner.layout());
    values.reserve(rows.length);
  }

  /** Moves to the next objects, and returns whether there are any. */
  boolean advance() {
    first += size;
    size = Math.min(rows.length, nodes.size() - first);
    for (int i = 0; i < size; i++) {
      rows[i] = load.state.row(node(i));
      objects[i] = load.object(node(i));
    }
    return size > 0;
  }

  int node(int i) {
    return nodes.get(first + i);
  }

  /** Reads the objects' values as they are now. */
  void save() {
    binding.owner.save(objects, size, values);
  }

  /** Returns what an object has in a field. For any but a link, {@link #save} must come first. */
  @Nullable Object live(Slot slot, int i) {
    return slot.live(binding.owner, objects[i], values, i);
  }

  /** Returns whether an object has what the file says in a field, on the same terms. */
  boolean isAsWanted(Slot slot, int i) {
    Object live = live(slot, i);
    Object wanted = slot.wanted(rows[i], load);
    if (live == null) {
      return wanted == null || slot.field.isOuter();
    }
    if (wanted == null && slot.field.isOuter()) {
      return load.twoInstancesOf(Objects.requireNonNull(slot.field.type())).size() == 1;
    }
    return load.isSame(live, wanted)
        || (live.getClass() == Object.class && wanted != null && wanted.getClass() == Object.class);
  }
}
