package dev.midtick.internal.blend;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.graph.ClassTable;
import dev.midtick.internal.snapshot.Roster;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The blended fields and generations of a {@link Motion}'s objects at one moment. A pose remembers
 * which objects it read, so two poses pair by identity whatever came or went between them.
 */
public final class Pose {
  private final Motion motion;
  private final List<Roster> rosters = new ArrayList<>();

  /** Whether this holds values that were read, and so should also put their vectors back. */
  private boolean exact;

  Pose(Motion motion) {
    this.motion = motion;
  }

  /** Reads the live objects that are tracked now. */
  public void read() {
    for (int t = 0; t < motion.troupes().size(); t++) {
      ClassTable table = motion.troupes().get(t).table;
      Roster roster = roster(t);
      roster.follow(table);
      table.shape().readPose(roster.objects(), roster.count(), roster.buffers());
    }
    exact = true;
  }

  /** Writes into the objects that were read. */
  public void write() {
    for (int t = 0; t < rosters.size(); t++) {
      Roster roster = rosters.get(t);
      motion
          .troupes()
          .get(t)
          .table
          .shape()
          .writePose(roster.objects(), roster.count(), roster.buffers(), exact);
    }
  }

  /** Makes this pose equal to {@code other}. */
  public void set(Pose other) {
    for (int t = 0; t < motion.troupes().size() && other != this; t++) {
      Troupe troupe = motion.troupes().get(t);
      Roster roster = roster(t);
      Buffers source = other.roster(t).buffers();
      roster.follow(other.roster(t));
      if (troupe.hasArrays) {
        for (int row = 0; row < roster.count(); row++) {
          for (Channel channel : troupe.channels) {
            channel.copy(source, roster.buffers(), row);
          }
        }
      } else {
        roster.buffers().copyPrimitives(source, roster.count());
        roster.buffers().copyRefs(source, roster.count());
      }
    }
    exact = other.exact;
  }

  /**
   * Makes this the blend over {@code to}'s objects. Those that {@code from} lacks are not blended.
   * This pose may be {@code to}, but not {@code from}.
   */
  public void blend(Pose from, Pose to, float alpha) {
    if (from == this) {
      throw new IllegalArgumentException("A pose cannot be blended from itself");
    }
    set(to);
    exact = false;
    for (int t = 0; t < motion.troupes().size(); t++) {
      motion.troupes().get(t).blend(from.roster(t), roster(t), alpha);
    }
  }

  /** Gives the snapped fields the values that they have in {@code source}. */
  public void take(Pose source, Snaps snaps) {
    snaps.resolve();
    for (int t = 0; t < motion.troupes().size(); t++) {
      Channel[] channels = motion.troupes().get(t).channels;
      BitSet snapped = snaps.fields(t);
      for (int bit = snapped.nextSetBit(0); bit >= 0; bit = snapped.nextSetBit(bit + 1)) {
        int row = bit / channels.length;
        if (roster(t).shares(source.roster(t), row)) {
          channels[bit % channels.length].copy(
              source.roster(t).buffers(), roster(t).buffers(), row);
        }
      }
    }
  }

  /** Lets go of all objects. */
  public void clear() {
    for (int t = 0; t < rosters.size(); t++) {
      rosters.get(t).clear();
    }
  }

  Roster roster(int troupe) {
    while (rosters.size() <= troupe) {
      rosters.add(new Roster(motion.troupes().get(rosters.size()).table.shape().poseLayout()));
    }
    return rosters.get(troupe);
  }
}
