package dev.midtick.internal.copy;

import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.type.ClassShape;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Blends each object of one graph with the object in its place in another, into its copy. */
final class LerpPlan {
  private final Graph from;
  private final Graph to;
  private final long fromVersion;
  private final RepeatedCopy copy;
  private final List<BlendedBatch> blended = new ArrayList<>();
  private final IntStack unblended = new IntStack();
  private final IntStack renewed = new IntStack();
  private final boolean interleaves;

  /** A batch of a class with blends, and each object's partner at the start, if it has one. */
  private static final class BlendedBatch {
    final int number;
    final Batch ends;
    final ClassShape shape;
    final Object[] starts;
    final Object[] outs;
    final BitSet unpaired = new BitSet(0);

    BlendedBatch(int number, CopyBatch batch, Graph from, int[] partners) {
      this.number = number;
      ends = batch.source;
      shape = (ClassShape) ends.shape();
      outs = batch.copies();
      starts = ends.objects.clone();
      for (int i = 0; i < starts.length; i++) {
        int partner = partners[ends.ids[i]];
        if (partner == 0) {
          unpaired.set(i);
        } else {
          starts[i] = from.object(partner);
        }
      }
    }

    void blend(int first, int end, float alpha) {
      for (ClassAccessor slice : shape.slices()) {
        slice.lerp(starts, ends.objects, alpha, outs, first, end);
      }
    }
  }

  LerpPlan(Graph from, RepeatedCopy copy) {
    this.from = from;
    this.copy = copy;
    to = copy.plan.targets.graph;
    fromVersion = from.version();
    int[] partners = new PositionMatcher(from, to).match();
    boolean overlaps = false;
    for (int b = 0; b < copy.batches.length; b++) {
      Batch batch = copy.batches[b].source;
      if (Shapes.hasBlends(batch.shape())) {
        blended.add(new BlendedBatch(b, copy.batches[b], from, partners));
      } else {
        unblended.push(b);
      }
      overlaps = overlaps || BlendOverlap.in(batch, to);
    }
    interleaves = !overlaps && !copy.plan.placesKeys();
  }

  /** Returns whether this plan fits {@code start} as it was last tracked. */
  boolean holdsFor(Graph start) {
    return start == from && start.version() == fromVersion;
  }

  /** Blends into objects that are already copies of the end. */
  void blend(float alpha) {
    findRenewed();
    for (int b = 0; b < blended.size(); b++) {
      blendRuns(blended.get(b), alpha);
    }
  }

  /**
   * Does {@link RepeatedCopy#run} and then {@link #blend}, if possible in one pass over memory.
   * Returns false where that method does.
   */
  boolean copyAndBlend(float alpha) {
    if (!interleaves) {
      boolean copied = copy.run();
      if (copied) {
        blend(alpha);
      }
      return copied;
    }
    // These come first, since the blends write into the arrays among them.
    for (int i = 0; i < unblended.size(); i++) {
      if (!copy.canWrite(unblended.get(i))) {
        return false;
      }
      copy.batches[unblended.get(i)].copyValues();
    }
    findRenewed();
    for (int b = 0; b < blended.size(); b++) {
      BlendedBatch batch = blended.get(b);
      if (!copy.canWrite(batch.number)) {
        return false;
      }
      copy.batches[batch.number].copyValues();
      blendRuns(batch, alpha);
    }
    return true;
  }

  private boolean maySnap(BlendedBatch batch) {
    return !renewed.isEmpty() || batch.shape.canJump() || !batch.unpaired.isEmpty();
  }

  /** Blends the runs of objects between those that snap to the end. */
  private void blendRuns(BlendedBatch batch, float alpha) {
    int runStart = 0;
    for (int i = 0, count = maySnap(batch) ? batch.ends.size() : 0; i < count; i++) {
      if (batch.unpaired.get(i)
          || (!renewed.isEmpty() && !to.reachability().reached(batch.ends.ids[i]))
          || batch.shape.jumped(batch.starts[i], batch.ends.objects[i])) {
        batch.blend(runStart, i, alpha);
        runStart = i + 1;
      }
    }
    batch.blend(runStart, batch.ends.size(), alpha);
  }

  /** Finds the objects whose generation changed, and what the root reaches without them. */
  private void findRenewed() {
    renewed.clear();
    for (int b = 0; b < blended.size(); b++) {
      BlendedBatch batch = blended.get(b);
      for (int i = 0; batch.shape.hasGeneration() && i < batch.ends.size(); i++) {
        if (batch.shape.renewed(batch.starts[i], batch.ends.objects[i])) {
          renewed.push(batch.ends.ids[i]);
        }
      }
    }
    if (!renewed.isEmpty()) {
      to.reachability().run(renewed);
    }
  }
}
