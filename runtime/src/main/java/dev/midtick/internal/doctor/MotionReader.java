package dev.midtick.internal.doctor;

import dev.midtick.internal.Blend;
import dev.midtick.internal.Buffers;
import dev.midtick.internal.Curve;
import dev.midtick.internal.Field;
import dev.midtick.internal.Kind;
import dev.midtick.internal.PoseColumn;
import dev.midtick.internal.array.PrimitiveArrays;
import dev.midtick.internal.blend.BlendedObjects;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SavedStateView;
import dev.midtick.internal.snapshot.TypeInfo;
import dev.midtick.internal.track.FieldPath;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.Shape;
import dev.midtick.internal.type.TypeRegistry;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes {@link Reading}s. It keeps blended fields, those with a {@link Role}, and any that is not
 * finite.
 */
final class MotionReader {
  private final TypeRegistry types;
  private final SavedStateView view = new SavedStateView();
  private final IdentityHashMap<ClassShape, BlendedClass> classes = new IdentityHashMap<>();
  private final Map<Naming, Role> roles = new HashMap<>();

  private record Naming(String holder, boolean inVector, String field) {}

  MotionReader(TypeRegistry types) {
    this.types = types;
  }

  /** Reads a state that has just been saved. The blended fields come from the live objects. */
  Reading read(SavedState state) {
    view.open(state);
    Reading reading = new Reading();
    for (int i = 0; i < view.rootCount(); i++) {
      add(reading, view.root(i), view.rootPath(i), null, "");
    }
    for (int i = 0; i < reading.owners.size(); i++) {
      ObjectReading owner = reading.owners.get(i);
      if (view.type(owner.node).form() == TypeInfo.Form.FIELDS) {
        readBlends(owner);
        readFields(owner, reading);
      } else {
        readItems(owner, owner.node, reading);
      }
    }
    return reading;
  }

  /** Reads only the blended fields, for a state that cannot be saved. The owners get no paths. */
  Reading readBlends(BlendedObjects blended) {
    Reading reading = new Reading();
    blended.forEach(object -> reading.add(new ObjectReading(object, 0, FieldPath.ROOT, null, "")));
    reading.owners.forEach(this::readBlends);
    return reading;
  }

  /** Moves every blended number of the live objects in {@code reading} by {@code amount}. */
  void nudge(Reading reading, int amount) {
    for (ObjectReading owner : reading.owners) {
      if (types.shapeOf(owner.object) instanceof ClassShape type) {
        classOf(type).nudge(owner.object, amount);
      }
    }
  }

  /** Returns the options of a blended quantity's field. */
  Blend blendOf(Quantity quantity) {
    return classOf(types.nearestShapeOf(quantity.owner.object)).blended.stream()
        .map(BlendedClass.Blended::blend)
        .filter(blend -> blend.name().equals(quantity.name))
        .findFirst()
        .orElseThrow();
  }

  /** Returns whether a blended quantity is in a field of an array type, and not in a matrix. */
  boolean isElement(Quantity quantity) {
    return quantity.index >= 0 && blendOf(quantity).columns().size() <= 2;
  }

  private void add(
      Reading reading, int node, FieldPath path, @Nullable ObjectReading parent, String holder) {
    reading.add(
        new ObjectReading(Objects.requireNonNull(view.object(node)), node, path, parent, holder));
  }

  private void readBlends(ObjectReading owner) {
    BlendedClass type = classOf(types.nearestShapeOf(owner.object));
    Buffers pose = type.readPose(owner.object);
    for (BlendedClass.Blended blended : type.blended) {
      Blend blend = blended.blend();
      Role role = role(owner.holder, false, blend.name());
      double[] values = new double[blended.numbers().size()];
      boolean present = values.length > 0;
      for (PoseColumn column : blend.columns()) {
        Object held = column.kind().isReference() ? pose.ref(0, column.column()) : column;
        present &= held != null;
        if (column.role() == PoseColumn.Role.ARRAY
            && held != null
            && PrimitiveArrays.isOne(held.getClass())) {
          readBlendedArray(owner, blend.name(), held, role, column.curve());
        }
      }
      for (int i = 0; i < values.length; i++) {
        PoseColumn column = blended.numbers().get(i);
        values[i] = number(column.kind(), pose.bits(column.kind(), 0, column.column()));
      }
      if (present) {
        owner.quantities.add(new Quantity(owner, blend.name(), -1, role, values, blended.curves()));
      }
    }
  }

  private static void readBlendedArray(
      ObjectReading owner, String name, Object array, Role role, Curve curve) {
    Kind kind = Kind.ofElements(array);
    int length = PrimitiveArrays.length(array);
    IntToDoubleFunction element = i -> number(kind, PrimitiveArrays.bits(array, i));
    if (isTransform(name, kind, length)) {
      readTranslation(owner, name, element, Collections.nCopies(3, curve));
    }
    for (int i = 0; i < length; i++) {
      double[] values = {element.applyAsDouble(i)};
      owner.quantities.add(new Quantity(owner, name, i, role, values, List.of(curve)));
    }
  }

  private void readFields(ObjectReading owner, Reading reading) {
    TypeInfo type = view.type(owner.node);
    BlendedClass blended = classOf(type.shape());
    for (int slot = 0; slot < type.fields().size(); slot++) {
      Field field = type.fields().get(slot);
      if (!type.isCompared(slot) || blended.isBlended(field)) {
        continue;
      }
      if (field.kind() == Kind.BOOLEAN) {
        owner.flags = 31 * owner.flags + (int) view.bits(owner.node, slot);
      } else if (field.kind().isReference()) {
        readChild(owner, field.name(), inside(owner.node, slot), reading);
      } else {
        Role role = role(owner.holder, blended.isVector, field.name());
        keep(owner, field.name(), -1, role, number(owner.node, slot));
      }
    }
    if (type.hasContents()) {
      readItems(owner, view.child(owner.node, type.fields().size()), reading);
    }
  }

  /** A vector belongs to its field, so that it does not matter whether a tick replaces it. */
  private void readChild(ObjectReading owner, String name, int child, Reading reading) {
    if (child == 0) {
      return;
    }
    TypeInfo type = view.type(child);
    if (type.form() == TypeInfo.Form.FIELDS && classOf(type.shape()).isVector) {
      double[] axes = comparedSlots(child).mapToDouble(slot -> number(child, slot)).toArray();
      keep(owner, name, -1, role(owner.holder, false, name), axes);
      return;
    }
    int numbers = arrayOf(child);
    if (numbers != 0 && isTransform(name, view.kind(numbers, 0), view.size(numbers))) {
      readTranslation(owner, name, i -> number(numbers, i), List.of());
    }
    add(reading, child, owner.path.field(name), owner, name);
  }

  /** Returns the array that a node is or, as a matrix does, only wraps; else 0. */
  private int arrayOf(int node) {
    int[] slots =
        view.type(node).form() == TypeInfo.Form.FIELDS
            ? comparedSlots(node).limit(2).toArray()
            : new int[0];
    int array = slots.length == 1 ? view.child(node, slots[0]) : node;
    return array != 0 && view.type(array).form() == TypeInfo.Form.NUMBERS ? array : 0;
  }

  private static boolean isTransform(String name, Kind kind, int length) {
    return name.equals("transform") && kind == Kind.FLOAT && length == 16;
  }

  /** A model has no position but the last column of its transform. */
  private static void readTranslation(
      ObjectReading owner, String name, IntToDoubleFunction matrix, List<Curve> curves) {
    double[] values = IntStream.of(12, 13, 14).mapToDouble(matrix).toArray();
    owner.quantities.add(new Quantity(owner, name, -1, Role.POSITION, values, curves));
  }

  /** Reads a container or an array, or the contents of the library collection {@code owner}. */
  private void readItems(ObjectReading owner, int node, Reading reading) {
    TypeInfo.Form form = view.type(node).form();
    Role role = form.isOrdered() && form.width() == 1 ? role("", false, owner.holder) : Role.OTHER;
    for (int slot = 0, size = form == TypeInfo.Form.OPAQUE ? 0 : view.size(node);
        slot < size;
        slot++) {
      if (!view.kind(node, slot).isReference()) {
        keep(owner, "", slot / form.width(), role, number(node, slot));
        continue;
      }
      int item = inside(node, slot);
      if (item != 0) {
        add(reading, item, view.path(owner.path, node, slot), owner, owner.holder);
      }
    }
  }

  private static void keep(
      ObjectReading owner, String name, int index, Role role, double... values) {
    if (role != Role.OTHER || !Quantity.areFinite(values)) {
      owner.quantities.add(new Quantity(owner, name, index, role, values, List.of()));
    }
  }

  /** Returns the node that a slot leads to, or that of the record in it; else 0. */
  private int inside(int node, int slot) {
    int child = view.child(node, slot);
    return child != 0 ? child : view.fieldsOf(view.value(node, slot));
  }

  private IntStream comparedSlots(int node) {
    return IntStream.range(0, view.size(node)).filter(view.type(node)::isCompared);
  }

  private BlendedClass classOf(Shape shape) {
    return classes.computeIfAbsent((ClassShape) shape, BlendedClass::new);
  }

  private Role role(String holder, boolean inVector, String field) {
    return roles.computeIfAbsent(
        new Naming(holder, inVector, field),
        naming -> Role.of(naming.holder, naming.inVector, naming.field));
  }

  private double number(int node, int slot) {
    return number(view.kind(node, slot), view.bits(node, slot));
  }

  private static double number(Kind kind, long bits) {
    return switch (kind) {
      case FLOAT -> Float.intBitsToFloat((int) bits);
      case DOUBLE -> Double.longBitsToDouble(bits);
      default -> (double) bits;
    };
  }
}
