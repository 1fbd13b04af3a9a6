package dev.midtick.internal.doctor;

import dev.midtick.internal.Blend;
import dev.midtick.internal.Buffers;
import dev.midtick.internal.Curve;
import dev.midtick.internal.Field;
import dev.midtick.internal.Kind;
import dev.midtick.internal.PoseColumn;
import dev.midtick.internal.array.PrimitiveArrays;
import dev.midtick.internal.track.FieldPath;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Items;
import dev.midtick.internal.type.Shape;
import dev.midtick.internal.type.TypeRegistry;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Walks the live objects for a {@link Reading}. It keeps blended fields, those with a {@link Role},
 * and any that is not finite.
 */
final class Reader {
  private final TypeRegistry types;
  private final IdentityHashMap<ClassShape, Row> rows = new IdentityHashMap<>();
  private final Map<Naming, Role> roles = new HashMap<>();

  private record Naming(String holder, boolean inVector, String field) {}

  Reader(TypeRegistry types) {
    this.types = types;
  }

  Reading read(Object root) {
    Reading reading = new Reading();
    reading.add(new Owner(root, FieldPath.ROOT, null, ""));
    for (Object statics : types.statics()) {
      reading.add(new Owner(statics, FieldPath.ofStatics(types.shapeOf(statics).name()), null, ""));
    }
    for (int i = 0; i < reading.owners.size(); i++) {
      Owner owner = reading.owners.get(i);
      Shape shape = types.nearestShapeOf(owner.object);
      if (shape instanceof ClassShape type) {
        readBlends(owner, row(type));
        readFields(owner, row(type), reading);
      } else if (shape instanceof ContainerShape container) {
        readItems(owner, container, reading);
      } else {
        readArray(owner, "", owner.object, role("", false, owner.holder), null);
      }
    }
    return reading;
  }

  /** Moves every blended number of the live objects in {@code reading} by {@code amount}. */
  void nudge(Reading reading, int amount) {
    for (Owner owner : reading.owners) {
      if (types.nearestShapeOf(owner.object) instanceof ClassShape type) {
        row(type).nudge(owner.object, amount);
      }
    }
  }

  private void readBlends(Owner owner, Row row) {
    Buffers pose = row.readPose(owner.object);
    for (Row.Blended blended : row.blended) {
      Blend blend = blended.blend();
      Role role = role(owner.holder, false, blend.name());
      double[] values = new double[blended.numbers().size()];
      boolean present = values.length > 0;
      for (PoseColumn lane : blend.lanes()) {
        Object held = lane.kind().isReference() ? pose.ref(0, lane.column()) : lane;
        present &= held != null;
        if (lane.role() == PoseColumn.Role.ARRAY && held != null) {
          readTranslation(owner, blend.name(), held, Collections.nCopies(3, lane.curve()));
          readArray(owner, blend.name(), held, role, lane);
        }
      }
      for (int i = 0; i < values.length; i++) {
        PoseColumn lane = blended.numbers().get(i);
        values[i] = number(lane.kind(), pose.bits(lane.kind(), 0, lane.column()));
      }
      if (present) {
        owner.quantities.add(new Quantity(owner, blend.name(), -1, role, values, blended.curves()));
      }
    }
  }

  private void readFields(Owner owner, Row row, Reading reading) {
    Buffers saved = row.save(owner.object);
    for (Field field : row.unblended) {
      Kind kind = field.kind();
      if (kind == Kind.BOOLEAN) {
        owner.flags = 31 * owner.flags + (int) saved.bits(kind, 0, field.column());
      } else if (!kind.isReference()) {
        double value = number(kind, saved.bits(kind, 0, field.column()));
        keep(owner, field.name(), role(owner.holder, row.isVector, field.name()), value);
      } else {
        Object child =
            kind.isLink()
                ? row.type.link(owner.object, field.column())
                : saved.ref(0, field.column());
        readChild(owner, field.name(), child, reading);
      }
    }
  }

  /** A vector belongs to its field, so that it does not matter whether a tick replaces it. */
  private void readChild(Owner owner, String name, @Nullable Object child, Reading reading) {
    if (child == null || !isEntered(child)) {
      return;
    }
    if (types.nearestShapeOf(child) instanceof ClassShape type && row(type).isVector) {
      Buffers saved = row(type).save(child);
      double[] values =
          row(type).unblended.stream()
              .mapToDouble(axis -> number(axis.kind(), saved.bits(axis.kind(), 0, axis.column())))
              .toArray();
      keep(owner, name, role(owner.holder, false, name), values);
    } else {
      readTranslation(owner, name, matrixNumbers(child), List.of());
      // libGDX's lists keep their elements in a field of this name, which says nothing about them.
      String holder = name.equals("items") && !owner.holder.isEmpty() ? owner.holder : name;
      reading.add(new Owner(child, owner.trail.field(name), owner, holder));
    }
  }

  /** Returns the array inside a libGDX matrix, or else the object itself. */
  private @Nullable Object matrixNumbers(Object object) {
    if (types.nearestShapeOf(object) instanceof ClassShape type
        && type.type().getName().equals("com.badlogic.gdx.math.Matrix4")) {
      return type.link(object, row(type).unblended.get(0).column());
    }
    return object;
  }

  /** A model has no position but the last column of its transform. */
  private static void readTranslation(
      Owner owner, String name, @Nullable Object numbers, List<Curve> curves) {
    if (name.equals("transform") && numbers instanceof float[] matrix && matrix.length == 16) {
      double[] values = {matrix[12], matrix[13], matrix[14]};
      owner.quantities.add(new Quantity(owner, name, -1, Role.POSITION, values, curves));
    }
  }

  private void readItems(Owner owner, ContainerShape container, Reading reading) {
    Items items = new Items();
    container.read(owner.object, items);
    for (int slot = 0; slot < items.size(); slot++) {
      Object item = items.array()[slot];
      if (item != null && isEntered(item)) {
        FieldPath trail = owner.trail.item(types, container, items.array(), 0, slot);
        reading.add(new Owner(item, trail, owner, owner.holder));
      }
    }
  }

  private static void readArray(
      Owner owner, String name, Object array, Role role, @Nullable PoseColumn lane) {
    Kind kind = PrimitiveArrays.isOne(array.getClass()) ? Kind.ofElements(array) : null;
    boolean kept = lane != null || role != Role.OTHER;
    if (kind == null || !(kept || kind == Kind.FLOAT || kind == Kind.DOUBLE)) {
      return;
    }
    for (int i = 0, length = PrimitiveArrays.length(array); i < length; i++) {
      double value = number(kind, PrimitiveArrays.bits(array, i));
      if (kept || !Double.isFinite(value)) {
        double[] values = {value};
        owner.quantities.add(
            new Quantity(
                owner, name, i, role, values, lane == null ? List.of() : List.of(lane.curve())));
      }
    }
  }

  private static void keep(Owner owner, String name, Role role, double... values) {
    Quantity quantity = new Quantity(owner, name, -1, role, values, List.of());
    if (role != Role.OTHER || !quantity.isFinite()) {
      owner.quantities.add(quantity);
    }
  }

  private boolean isEntered(Object object) {
    Shape shape = types.nearestShapeOf(object);
    return shape instanceof ClassShape
        || shape instanceof ContainerShape
        || PrimitiveArrays.isOne(object.getClass());
  }

  private Row row(ClassShape type) {
    return rows.computeIfAbsent(type, Row::new);
  }

  private Role role(String holder, boolean inVector, String field) {
    return roles.computeIfAbsent(
        new Naming(holder, inVector, field),
        naming -> Role.of(naming.holder, naming.inVector, naming.field));
  }

  private static double number(Kind kind, long bits) {
    return switch (kind) {
      case FLOAT -> Float.intBitsToFloat((int) bits);
      case DOUBLE -> Double.longBitsToDouble(bits);
      default -> (double) bits;
    };
  }
}
