package dev.midtick.internal.codec.read;

import dev.midtick.internal.Buffers;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Goes through objects of one class, as many at a time as stay in the cache. */
final class ObjectPage {
  static final int MOST_ROWS = 256;

  final ClassBinding binding;

  final Object[] objects;
  final Buffers values;
  final @Nullable Object[] links;
  int size;

  private final Load load;
  private final NodeRuns nodes;
  private int run;
  private int firstNode;
  private int firstRow;

  ObjectPage(Load load, ClassBinding binding, NodeRuns nodes) {
    this.load = load;
    this.binding = binding;
    this.nodes = nodes;
    objects = new Object[Math.min(MOST_ROWS, nodes.size())];
    links = new Object[objects.length * binding.owner.keptLinks()];
    values = new Buffers(binding.owner.layout());
    values.reserve(objects.length);
  }

  /** Moves to the next objects, whose rows follow each other, and returns whether there are any. */
  boolean advance() {
    if (size > 0 && firstNode + size < nodes.end(run - 1)) {
      firstNode += size;
    } else if (run < nodes.runs()) {
      firstNode = nodes.first(run++);
    } else {
      return false;
    }
    size = Math.min(objects.length, nodes.end(run - 1) - firstNode);
    firstRow = load.state.row(firstNode);
    System.arraycopy(load.objects(), firstNode, objects, 0, size);
    return true;
  }

  int node(int i) {
    return firstNode + i;
  }

  /** Returns an object's row in the file. */
  int row(int i) {
    return firstRow + i;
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
    Object wanted = slot.wanted(row(i), load);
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
