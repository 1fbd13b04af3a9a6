package dev.midtick.internal.doctor;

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

/** Reads one object of a class at a time, through the class's generated code. */
final class Row {
  final ClassShape type;
  final List<Blended> blended = new ArrayList<>();
  final List<Field> unblended;

  /** Whether the class is only a few coordinates. */
  final boolean isVector;

  private final Buffers saved;
  private final Buffers pose;

  /** A blended field, with the lanes of its plain numbers and their curves. */
  record Blended(Blend blend, List<PoseColumn> numbers, List<Curve> curves) {}

  Row(ClassShape type) {
    this.type = type;
    for (Blend blend : type.blends()) {
      List<PoseColumn> numbers =
          blend.lanes().stream().filter(lane -> lane.role() == PoseColumn.Role.NUMBER).toList();
      if (!blend.isGeneration()) {
        blended.add(new Blended(blend, numbers, numbers.stream().map(PoseColumn::curve).toList()));
      }
    }
    Set<String> names = type.blends().stream().map(Blend::name).collect(Collectors.toSet());
    unblended =
        type.fields().stream()
            .filter(field -> field.isCompared() && !names.contains(field.name()))
            .toList();
    isVector =
        names.isEmpty()
            && (Role.isVector(type.type().getName()) || !type.isNode())
            && unblended.stream()
                .allMatch(field -> !field.kind().isReference() && field.name().length() == 1);
    saved = new Buffers(type.layout());
    saved.reserve(1);
    pose = new Buffers(type.poseLayout());
    pose.reserve(1);
  }

  /** Returns the saved fields in row 0, until the next call. */
  Buffers save(Object object) {
    type.save(new Object[] {object}, 1, saved);
    return saved;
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
      for (PoseColumn lane : field.numbers) {
        int by = lane.curve() == Curve.LINEAR ? amount : 0;
        switch (lane.kind()) {
          case FLOAT -> pose.floats[lane.column()] += (float) by;
          case DOUBLE -> pose.doubles[lane.column()] += by;
          case LONG -> pose.longs[lane.column()] += by;
          default -> pose.ints[lane.column()] += by;
        }
      }
    }
    type.writePose(new Object[] {object}, 1, pose, false);
  }
}
