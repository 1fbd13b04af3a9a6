package dev.midtick.internal.doctor;

import static java.util.stream.Collectors.toList;

import dev.midtick.internal.Blend;
import dev.midtick.internal.Buffers;
import dev.midtick.internal.Curve;
import dev.midtick.internal.Field;
import dev.midtick.internal.PoseColumn;
import dev.midtick.internal.type.ClassShape;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A class as the doctor sees it: which of its fields are blended, and the way to read and move
 * those.
 */
final class BlendedClass {
  final ClassShape type;
  final List<Blended> blended = new ArrayList<>();
  private final Set<String> names;

  /** Whether the class is only a few coordinates. */
  final boolean isVector;

  private final Buffers pose;

  /** A blended field, with the columns of its plain numbers and their curves. */
  record Blended(Blend blend, List<PoseColumn> numbers, List<Curve> curves) {}

  BlendedClass(ClassShape type) {
    this.type = type;
    for (Blend blend : type.blends()) {
      List<PoseColumn> numbers =
          blend.columns().stream()
              .filter(column -> column.role() == PoseColumn.Role.NUMBER)
              .collect(toList());
      if (!blend.isGeneration()) {
        blended.add(
            new Blended(blend, numbers, numbers.stream().map(PoseColumn::curve).collect(toList())));
      }
    }
    names = type.blends().stream().map(Blend::name).collect(Collectors.toSet());

    isVector =
        names.isEmpty()
            && (Role.isVector(type.type().getName()) || !type.isNode())
            && type.fields().stream()
                .filter(Field::isCompared)
                .allMatch(field -> !field.kind().isReference() && field.name().length() == 1);

    pose = new Buffers(type.poseLayout());
    pose.reserve(1);
  }

  boolean isBlended(Field field) {
    return names.contains(field.name());
  }

  /** Returns the blended fields in row 0, until the next call. */
  Buffers readPose(Object object) {
    type.readPose(new Object[] {object}, 1, pose);
    return pose;
  }

  /** Adds {@code amount} to each blended number that is on a line. */
  void nudge(Object object, int amount) {
    readPose(object);
    for (Blended field : blended) {
      for (PoseColumn column : field.numbers) {
        int by = column.curve() == Curve.LINEAR ? amount : 0;
        switch (column.kind()) {
          case FLOAT -> pose.floats[column.column()] += (float) by;
          case DOUBLE -> pose.doubles[column.column()] += by;
          case LONG -> pose.longs[column.column()] += by;
          default -> pose.ints[column.column()] += by;
        }
      }
    }
    type.writePose(new Object[] {object}, 1, pose, false);
  }
}
