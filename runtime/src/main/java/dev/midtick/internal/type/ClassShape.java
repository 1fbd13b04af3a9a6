package dev.midtick.internal.type;

import static java.util.stream.Collectors.toList;

import dev.midtick.internal.Blend;
import dev.midtick.internal.Buffers;
import dev.midtick.internal.Catalog;
import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.CollectionFields;
import dev.midtick.internal.Field;
import dev.midtick.internal.Kind;
import dev.midtick.internal.Layout;
import dev.midtick.internal.PoseColumn;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A class that is handled field by field, by generated code. */
public final class ClassShape implements Shape {
  private final String name;
  private final Class<?> type;
  private final Set<Catalog.Trait> traits = EnumSet.noneOf(Catalog.Trait.class);
  private final ClassAccessor[] slices;
  private final List<Field> fields;
  private final List<Blend> blends;
  private final Field[] links;
  private final ClassAccessor[] linkOwners;
  private final int keptLinks;
  private final Layout layout;
  private final Layout poseLayout;
  private final boolean inner;
  private final boolean finalValues;
  private final boolean generation;
  private final boolean jumps;
  private final @Nullable CollectionLayout backing;

  /** Joins the generated slices of one class. */
  ClassShape(Catalog.Entry entry, @Nullable CollectionFields collection) {
    name = entry.name();
    type = entry.type();
    traits.addAll(entry.traits());
    slices = entry.slices().toArray(new ClassAccessor[0]);
    fields = Arrays.stream(slices).flatMap(slice -> slice.fields().stream()).collect(toList());
    blends = Arrays.stream(slices).flatMap(slice -> slice.blends().stream()).collect(toList());
    links = new Field[(int) fields.stream().filter(field -> field.kind().isLink()).count()];
    linkOwners = new ClassAccessor[links.length];
    Layout row = Layout.EMPTY;
    for (ClassAccessor slice : slices) {
      for (Field field : slice.fields()) {
        row = row.with(field.kind(), field.column());
        for (Field inner : field.inner()) {
          row = row.with(inner.kind(), inner.column());
        }
        if (field.kind().isLink()) {
          links[field.column()] = field;
          linkOwners[field.column()] = slice;
        }
      }
    }
    keptLinks =
        (int)
            Arrays.stream(links)
                .filter(link -> link.kind() != Kind.PART || !link.isFinal())
                .count();
    layout = row;
    poseLayout = layoutOf(blends);
    backing = collection == null ? null : new CollectionLayout(collection, fields);
    finalValues = fields.stream().anyMatch(field -> field.isFinal() && !field.kind().isLink());
    inner = fields.stream().anyMatch(Field::isOuter);
    generation = blends.stream().anyMatch(Blend::isGeneration);
    jumps = blends.stream().anyMatch(blend -> Double.isFinite(blend.snapAbove()));
  }

  private static Layout layoutOf(List<Blend> blends) {
    Layout row = Layout.EMPTY;
    for (Blend blend : blends) {
      for (PoseColumn column : blend.columns()) {
        row = row.with(column.kind(), column.column() + column.width() - 1);
      }
    }
    return row;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public boolean isNode() {
    return !has(Catalog.Trait.VALUE);
  }

  /** Returns the class. */
  public Class<?> type() {
    return type;
  }

  /** Returns whether the class has {@code trait}. */
  public boolean has(Catalog.Trait trait) {
    return traits.contains(trait);
  }

  /** Returns where a library collection keeps its contents, or null for any other class. */
  public @Nullable CollectionLayout backing() {
    return backing;
  }

  /** Returns the saved fields. */
  public List<Field> fields() {
    return fields;
  }

  /** Returns the blended fields and the generation fields. */
  public List<Blend> blends() {
    return blends;
  }

  /** Returns the width of one object's row in a snapshot. */
  public Layout layout() {
    return layout;
  }

  /** Returns the width of one object's row in a pose. */
  public Layout poseLayout() {
    return poseLayout;
  }

  /** Runs {@link ClassAccessor#save} of every slice. */
  public void save(@Nullable Object[] objects, int count, Buffers out) {
    for (ClassAccessor slice : slices) {
      slice.save(objects, count, out);
    }
  }

  /** Returns new buffers whose one row has the values of an object. */
  public Buffers valuesOf(Object object) {
    Buffers row = new Buffers(layout);
    row.reserve(1);
    save(new Object[] {object}, 1, row);
    return row;
  }

  /** Runs {@link ClassAccessor#restore} of every slice. */
  public void restore(@Nullable Object[] objects, int count, Buffers in, @Nullable Object[] links) {
    for (ClassAccessor slice : slices) {
      slice.restore(objects, count, in, links);
    }
  }

  /** Runs {@link ClassAccessor#readPose} of every slice. */
  public void readPose(@Nullable Object[] objects, int count, Buffers out) {
    for (ClassAccessor slice : slices) {
      slice.readPose(objects, count, out);
    }
  }

  /** Runs {@link ClassAccessor#writePose} of every slice. */
  public void writePose(@Nullable Object[] objects, int count, Buffers in, boolean exact) {
    for (ClassAccessor slice : slices) {
      slice.writePose(objects, count, in, exact);
    }
  }

  /** Returns the generated code. Callers must not change the array. */
  public ClassAccessor[] slices() {
    return slices;
  }

  /** Returns how many links an object has. */
  public int linkCount() {
    return links.length;
  }

  /** Returns how many links a row keeps. The rest are final parts, which the object itself has. */
  public int keptLinks() {
    return keptLinks;
  }

  /** Returns the description of a link. */
  public Field linkField(int column) {
    return links[column];
  }

  /** Returns the generated code that reads and writes a link. */
  public ClassAccessor linkOwner(int column) {
    return linkOwners[column];
  }

  /** Returns what a link of {@code object} points at. */
  public @Nullable Object link(Object object, int column) {
    return linkOwners[column].link(object, column);
  }

  /** Points a link that is not final at {@code target}. */
  public void setLink(Object object, int column, @Nullable Object target) {
    linkOwners[column].setLink(object, column, target);
  }

  /** Returns whether the objects have an enclosing instance. */
  public boolean isInner() {
    return inner;
  }

  /** Returns whether some final field is no link. */
  public boolean hasFinalValues() {
    return finalValues;
  }

  /** Returns whether the class has a generation field. */
  public boolean hasGeneration() {
    return generation;
  }

  /** Returns whether a blended field has a {@code snapAbove}. */
  public boolean canJump() {
    return jumps;
  }

  /** Returns whether a generation field differs between two objects. */
  public boolean renewed(Object a, Object b) {
    for (ClassAccessor slice : slices) {
      if (slice.renewed(a, b)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether two objects are further apart than a {@code snapAbove} allows. */
  public boolean jumped(Object a, Object b) {
    for (ClassAccessor slice : slices) {
      if (slice.jumped(a, b)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the name of a final field, links aside, in which two objects differ, or null. */
  public @Nullable String differingFinal(Object a, Object b) {
    for (ClassAccessor slice : slices) {
      String field = slice.differingFinal(a, b);
      if (field != null) {
        return field;
      }
    }
    return null;
  }
}
