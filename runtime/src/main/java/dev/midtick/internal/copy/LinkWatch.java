package dev.midtick.internal.copy;

import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.Links;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Items;
import dev.midtick.internal.type.Shape;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Remembers what the copies in one batch link to, and tells whether they still do. */
sealed interface LinkWatch {
  /** Returns whether every link is as it was when the watch was made. */
  boolean isUnchanged();

  /** Returns a watch on the links as they are now, or null if none of them can change. */
  static @Nullable LinkWatch of(CopyBatch batch, Items scratch) {
    Shape shape = batch.source.shape();
    if (shape instanceof ContainerShape container && !Shapes.isImmutable(shape)) {
      return new OfItems(container, batch.copies(), scratch);
    } else if (shape instanceof ClassShape type
        && type.fields().stream().anyMatch(field -> field.kind().isLink() && !field.isFinal())) {
      return new OfFields(type, batch.copies());
    }
    return null;
  }

  /** Watches the link fields that are not final. */
  final class OfFields extends Links implements LinkWatch {
    private final ClassAccessor[] slices;
    private final Object[] objects;
    private boolean differs;

    private OfFields(ClassShape shape, Object[] objects) {
      this.objects = objects;
      slices = shape.slices();
      seen = new Object[objects.length * shape.keptLinks()];
      for (int slot = 0; slot < shape.keptLinks(); slot++) {
        for (int i = 0; !shape.linkField(slot).isFinal() && i < objects.length; i++) {
          seen[i * shape.keptLinks() + slot] = shape.link(objects[i], slot);
        }
      }
    }

    @Override
    public boolean isUnchanged() {
      differs = false;
      for (ClassAccessor slice : slices) {
        slice.track(objects, objects.length, this);
      }
      return !differs;
    }

    @Override
    protected void changed(int index, @Nullable Object target) {
      differs = true;
    }
  }

  /** Watches the items of containers. */
  final class OfItems implements LinkWatch {
    private final ContainerShape shape;
    private final Object[] containers;
    private final @Nullable Object[][] items;
    private final Items scratch;

    private OfItems(ContainerShape shape, Object[] containers, Items scratch) {
      this.shape = shape;
      this.containers = containers;
      this.scratch = scratch;
      items = new Object[containers.length][];
      for (int i = 0; i < containers.length; i++) {
        shape.read(containers[i], scratch);
        items[i] = Arrays.copyOf(scratch.array(), scratch.size());
        scratch.clear();
      }
    }

    @Override
    public boolean isUnchanged() {
      for (int i = 0; i < containers.length; i++) {
        if (!shape.holds(containers[i], items[i], 0, items[i].length, scratch)) {
          return false;
        }
      }
      return true;
    }
  }
}
