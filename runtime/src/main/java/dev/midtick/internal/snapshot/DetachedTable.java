package dev.midtick.internal.snapshot;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.type.BlobShape;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Items;
import dev.midtick.internal.type.Shape;
import dev.midtick.internal.type.UnsavableException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The {@link DetachedObjects} of one shape. No table has them, so they are read one by one. */
abstract class DetachedTable implements Restorable {
  @Nullable Object[] objects = {};
  int count;

  static DetachedTable of(Shape shape) {
    if (shape instanceof ClassShape type) {
      return new OfClass(type);
    }
    return shape instanceof ContainerShape container
        ? new OfContainers(container)
        : new OfBlobs((BlobShape) shape);
  }

  final void add(Object object) {
    objects = Refs.reserve(objects, count + 1);
    objects[count++] = object;
  }

  final Object object(int row) {
    return Objects.requireNonNull(objects[row]);
  }

  abstract void save();

  /** Lets go of the objects, and keeps the room for them. */
  void clear() {
    Arrays.fill(objects, 0, count, null);
    count = 0;
  }

  private static final class OfClass extends DetachedTable {
    private final ClassShape shape;
    private final Buffers values;
    private @Nullable Object[] links = {};
    private int saved;

    OfClass(ClassShape shape) {
      this.shape = shape;
      values = new Buffers(shape.layout());
    }

    @Override
    void save() {
      int width = shape.keptLinks();
      links = Refs.reserve(links, count * width);
      values.reserve(count);
      saved = count;
      for (int i = 0; i < count * width; i++) {
        links[i] = shape.link(object(i / width), i % width);
      }
      shape.save(objects, count, values);
    }

    @Override
    public void restore(ContainerRestorer containers) {
      shape.restore(objects, count, values, links);
    }

    @Override
    public void addAnyOrderTables(Set<Object> out) {
      AnyOrderTables.add(shape, objects, count, out);
    }

    @Override
    void clear() {
      Arrays.fill(links, 0, saved * shape.keptLinks(), null);
      Arrays.fill(values.refs, 0, saved * shape.layout().refs(), null);
      saved = 0;
      super.clear();
    }
  }

  private static final class OfContainers extends DetachedTable {
    private final ContainerShape shape;
    private final Restorer.Turn turn;
    private final List<Items> items = new ArrayList<>();

    OfContainers(ContainerShape shape) {
      this.shape = shape;
      turn = Restorer.Turn.of(shape);
    }

    @Override
    void save() {
      for (int row = 0; row < count; row++) {
        if (row == items.size()) {
          items.add(new Items());
        }
        shape.read(object(row), items.get(row));
      }
    }

    @Override
    public Restorer.Turn turn() {
      return turn;
    }

    @Override
    public void restore(ContainerRestorer containers) {
      for (int row = 0; row < count; row++) {
        containers.restore(shape, object(row), items.get(row).array(), items.get(row).size());
      }
    }

    @Override
    void clear() {
      for (int row = 0; row < Math.min(count, items.size()); row++) {
        items.get(row).clear();
      }
      super.clear();
    }
  }

  private static final class OfBlobs extends DetachedTable {
    private final BlobShape shape;
    private final List<Object> blobs = new ArrayList<>();

    OfBlobs(BlobShape shape) {
      this.shape = shape;
    }

    @Override
    void save() {
      for (int row = 0; row < count; row++) {
        blobs.add(shape.save(object(row), null));
      }
    }

    @Override
    public void restore(ContainerRestorer containers) {
      for (int row = 0; row < count; row++) {
        try {
          shape.restore(blobs.get(row), object(row));
        } catch (UnsavableException e) {
          containers.fail(object(row), e);
        }
      }
    }

    @Override
    void clear() {
      blobs.clear();
      super.clear();
    }
  }
}
