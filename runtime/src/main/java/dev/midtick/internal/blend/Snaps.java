package dev.midtick.internal.blend;

import dev.midtick.internal.graph.ClassTable;
import dev.midtick.internal.graph.Graph;
import dev.midtick.internal.graph.IntStack;
import dev.midtick.internal.snapshot.Roster;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The fields, each of one object, that must not be blended. */
public final class Snaps {
  private final Motion motion;
  private final List<BitSet> fields = new ArrayList<>();

  /** Objects that snap with all that they alone hold. One search settles them all. */
  private final List<Object> renewed = new ArrayList<>();

  private final IntStack blocked = new IntStack();
  private final Pose scratch;

  Snaps(Motion motion) {
    this.motion = motion;
    scratch = motion.newPose();
  }

  /** Adds each field that differs between two poses, and returns whether there was one. */
  public boolean addChanged(Pose expected, Pose live) {
    boolean any = false;
    for (int t = 0; t < motion.troupes().size(); t++) {
      Troupe troupe = motion.troupes().get(t);
      Roster a = expected.roster(t);
      Roster b = live.roster(t);
      boolean same =
          a.sameMembership(b)
              && a.buffers().samePrimitives(b.buffers(), b.count())
              && a.buffers().sameRefs(b.buffers(), b.count());
      for (int row = 0; !same && row < b.count(); row++) {
        for (int c = 0; c < troupe.channels.length && a.shares(b, row); c++) {
          if (troupe.channels[c].differs(a.buffers(), b.buffers(), row)) {
            any = true;
            fields(t).set(row * troupe.channels.length + c);
            if (troupe.channels[c].blend.isGeneration()) {
              renewed.add(b.objects()[row]);
            }
          }
        }
      }
    }
    return any;
  }

  /** Adds the objects whose generation changed, and those that moved past a {@code snapAbove}. */
  public void addJumps(Pose from, Pose to) {
    for (int t = 0; t < motion.troupes().size(); t++) {
      Roster a = from.roster(t);
      Roster b = to.roster(t);
      for (Channel channel : motion.troupes().get(t).channels) {
        boolean generation = channel.blend.isGeneration();
        if (!generation && channel.blend.snapAbove() == Double.POSITIVE_INFINITY) {
          continue;
        }
        for (int row = 0; row < b.count(); row++) {
          if (!a.shares(b, row)) {
            continue;
          }
          if (generation && channel.differs(a.buffers(), b.buffers(), row)) {
            renewed.add(b.objects()[row]);
          } else if (!generation && channel.jumps(a.buffers(), b.buffers(), row)) {
            addRow(t, row);
          }
        }
      }
    }
  }

  /**
   * Adds an object and those that it alone holds. Given the vector in a blended field, adds that
   * field's object. Any other object is ignored.
   */
  public void addObject(Object teleported) {
    Graph graph = motion.graph();
    if (graph.idOf(teleported) != 0) {
      renewed.add(teleported);
      return;
    }
    scratch.read();
    for (int t = 0; t < motion.troupes().size(); t++) {
      Roster roster = scratch.roster(t);
      for (Channel channel : motion.troupes().get(t).channels) {
        for (int row = 0; row < roster.count(); row++) {
          if (channel.isHeldBy(roster.buffers(), row, teleported)) {
            addRow(t, row);
          }
        }
      }
    }
    scratch.clear();
  }

  /** Removes all fields. */
  public void clear() {
    for (int t = 0; t < fields.size(); t++) {
      fields.get(t).clear();
    }
    renewed.clear();
  }

  /** Returns whether no field is snapped. */
  public boolean isEmpty() {
    for (int t = 0; t < fields.size(); t++) {
      if (!fields.get(t).isEmpty()) {
        return false;
      }
    }
    return renewed.isEmpty();
  }

  /** Turns the renewed objects into fields: theirs, and those of all that only they lead to. */
  void resolve() {
    if (renewed.isEmpty()) {
      return;
    }
    Graph graph = motion.graph();
    blocked.clear();
    for (int i = 0; i < renewed.size(); i++) {
      blocked.push(graph.idOf(renewed.get(i)));
    }
    renewed.clear();
    graph.marker().run(blocked);
    for (int t = 0; t < motion.troupes().size(); t++) {
      ClassTable table = motion.troupes().get(t).table;
      for (int row = 0; row < table.count(); row++) {
        if (table.id(row) != 0 && !graph.marker().reached(table.id(row))) {
          addRow(t, row);
        }
      }
    }
  }

  BitSet fields(int troupe) {
    while (fields.size() <= troupe) {
      fields.add(new BitSet());
    }
    return fields.get(troupe);
  }

  private void addRow(int troupe, int row) {
    int width = motion.troupes().get(troupe).channels.length;
    fields(troupe).set(row * width, (row + 1) * width);
  }
}
