package dev.midtick.internal.blend;

import dev.midtick.internal.CacheLog;
import dev.midtick.internal.Catalog;
import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.track.ClassTable;
import dev.midtick.internal.track.Table;
import dev.midtick.internal.type.TypeRegistry;
import java.util.ArrayList;
import java.util.List;

/**
 * Puts the caches of library objects back after a render. Computing them again would not do: a
 * sprite that adds each step to its vertices ends a rounding away from one that starts afresh.
 *
 * <p>An object that draw code has really changed keeps its new caches, which agree with it.
 */
public final class CacheUndo {
  private final BlendedObjects blended;
  private final boolean isNeeded;
  private final CacheLog log = new CacheLog();
  private final List<Object> objects = new ArrayList<>();
  private final List<ClassAccessor> accessors = new ArrayList<>();

  /** Serves the objects that {@code blended} tracks. */
  public CacheUndo(BlendedObjects blended, TypeRegistry types) {
    this.blended = blended;
    isNeeded = types.hasCaches();
  }

  /** Returns whether the state can hold an object with such caches. */
  public boolean isNeeded() {
    return isNeeded;
  }

  /** Saves the caches of the objects that are tracked now. */
  public void save() {
    forget();
    List<Table> tables = blended.graph().tables();
    for (int t = 0; t < tables.size(); t++) {
      if (tables.get(t) instanceof ClassTable table && table.shape().has(Catalog.Trait.CACHES)) {
        ClassAccessor accessor = table.shape().slices()[0];
        for (int row = 0; row < table.count(); row++) {
          Object object = table.objects()[row];
          if (object != null) {
            log.startWriting();
            accessor.keepCaches(object, log);
            objects.add(object);
            accessors.add(accessor);
          }
        }
      }
    }
  }

  /** Puts back what was saved, if anything. The objects must have their true state again. */
  public void restore() {
    for (int i = 0; i < objects.size(); i++) {
      log.startReading(i);
      accessors.get(i).keepCaches(objects.get(i), log);
    }
    forget();
  }

  private void forget() {
    log.clear();
    objects.clear();
    accessors.clear();
  }
}
