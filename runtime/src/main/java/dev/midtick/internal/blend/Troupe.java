package dev.midtick.internal.blend;

import dev.midtick.internal.Blend;
import dev.midtick.internal.Lane;
import dev.midtick.internal.Refs;
import dev.midtick.internal.graph.ClassTable;
import dev.midtick.internal.snapshot.Roster;
import java.util.Arrays;
import java.util.List;

/** The tracked objects of one class that has blended fields. */
final class Troupe {
  final ClassTable table;
  final Channel[] channels;

  /** Whether some refs are private copies of arrays, which poses must not share. */
  final boolean hasArrays;

  /** Whether a user's function blends numbers. It must not see those left behind a null holder. */
  private final boolean hasUserCurves;

  private boolean[] paired = {};

  Troupe(ClassTable table) {
    this.table = table;
    List<Blend> blends = table.shape().blends();
    channels = blends.stream().map(Channel::new).toArray(Channel[]::new);
    boolean arrays = false;
    boolean userCurves = false;
    for (Blend blend : blends) {
      for (Lane lane : blend.lanes()) {
        arrays |= lane.role() == Lane.Role.ARRAY;
        userCurves |= lane.curve().isUsers();
      }
    }
    hasArrays = arrays;
    hasUserCurves = userCurves;
  }

  /** Moves the values in {@code out}, which are those of the end, toward {@code from}. */
  void blend(Roster from, Roster out, float alpha) {
    int rows = Math.min(from.count(), out.count());
    if (paired.length < rows) {
      paired = new boolean[Refs.grow(paired.length, rows)];
    }
    // With the same objects and holders at both ends, what cannot be paired is never written.
    boolean alike = from.sameMembership(out) && from.buffers().sameRefs(out.buffers(), rows);
    boolean allPaired = alike && !hasUserCurves;
    if (allPaired) {
      Arrays.fill(paired, 0, rows, true);
    }
    for (Channel channel : channels) {
      if (!channel.blend.isGeneration()) {
        for (int row = 0; !allPaired && row < rows; row++) {
          paired[row] =
              from.shares(out, row) && channel.isPresent(from.buffers(), out.buffers(), row);
        }
        for (Lane lane : channel.lanes) {
          Lanes.blend(lane, from.buffers(), out.buffers(), alpha, paired, rows);
        }
      }
    }
  }
}
