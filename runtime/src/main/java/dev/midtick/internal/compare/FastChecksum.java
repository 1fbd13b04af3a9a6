package dev.midtick.internal.compare;

import dev.midtick.internal.snapshot.SavedBlobs;
import dev.midtick.internal.snapshot.SavedObjects;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SavedTable;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.TypeRegistry;
import java.util.IdentityHashMap;

/**
 * The checksum of {@code SnapshotBuffer.checksum} and of replay format 2. It reads the saved
 * columns in the order in which they lie, and allocates nothing once it has room for the state.
 *
 * <p>Unlike {@link Checksum} it takes a part as fields of its holder, so it does not see whether
 * two holders share one. It also passes over the link from an inner class to its enclosing
 * instance, which some compilers leave out.
 */
public final class FastChecksum {
  private final GraphHash graph = new GraphHash();
  private final ValueHashes values;
  private final ContainerHasher containers;
  private final IdentityHashMap<ClassShape, ClassHasher> classes = new IdentityHashMap<>();
  private long work;

  /** Creates a checksum of states with these types. */
  public FastChecksum(TypeRegistry types) {
    values = new ValueHashes(types);
    containers = new ContainerHasher(graph, values);
  }

  /** Returns the checksum of a saved state. */
  public long of(SavedState state) {
    Object root = state.root();
    values.dropUnused();
    graph.start(state.idLimit());
    work = 0;
    try {
      for (int i = 0; i < state.tables().size(); i++) {
        SavedTable table = state.tables().get(i);
        for (int page = 0; page < table.pageCount(); page++) {
          work += add(state, table, page);
        }
      }
    } finally {
      containers.finish();
    }
    return graph.hash(state.rootIds()) + (state.rootIds()[0] == 0 ? values.of(root) : 0);
  }

  /** Returns about how many values the last checksum read, which its time is in proportion to. */
  public long work() {
    return work;
  }

  private long add(SavedState state, SavedTable table, int page) {
    if (table instanceof SavedObjects objects) {
      ClassHasher hasher = classes.get(objects.shape());
      if (hasher == null) {
        hasher = new ClassHasher(objects.type(), graph, values, containers);
        classes.put(objects.shape(), hasher);
      }
      return hasher.add(state, objects, page);
    } else if (table instanceof SavedBlobs blobs) {
      return BlobHasher.add(blobs, page, graph);
    }
    return containers.add(state, table, page);
  }
}
