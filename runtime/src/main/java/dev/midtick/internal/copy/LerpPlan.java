package dev.midtick.internal.copy;

import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.type.ClassShape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Pairs the objects of two graphs by their position, and blends each pair into a third object. */
final class LerpPlan {
  private final Graph from;
  private final Graph to;
  private final long fromVersion;
  private final List<Batch> batches;
  private final List<Object[]> starts = new ArrayList<>();
  private final IntStack renewed = new IntStack();

  /** For each id of {@link #to}, the id of its partner in {@link #from}, or 0. */
  private final int[] partners;

  LerpPlan(Graph from, Graph to, CopyPlan copy) {
    this.from = from;
    this.to = to;
    fromVersion = from.version();
    partners = new Positions(from, to).pair();
    boolean[] unpaired = new boolean[partners.length];
    for (int id = 0; id < partners.length; id++) {
      unpaired[id] = partners[id] == 0;
    }
    List<Selection> blended =
        Selection.of(
            to, shape -> shape instanceof ClassShape type && !type.blends().isEmpty(), unpaired);
    batches = Batch.of(blended, copy.twins());
    for (Batch batch : batches) {
      starts.add(Arrays.stream(batch.ids()).mapToObj(id -> from.object(partners[id])).toArray());
    }
  }

  boolean holdsFor(Graph start) {
    return start == from && start.version() == fromVersion;
  }

  void apply(float alpha) {
    findRenewed();
    if (!renewed.isEmpty()) {
      to.reachability().run(renewed);
    }
    for (int b = 0; b < batches.size(); b++) {
      Batch batch = batches.get(b);
      ClassShape shape = (ClassShape) batch.shape();
      int count = batch.ids().length;
      if (renewed.isEmpty() && !shape.canJump()) {
        blend(shape, b, 0, count, alpha);
        continue;
      }
      int runStart = 0;
      for (int i = 0; i < count; i++) {
        boolean snaps =
            (!renewed.isEmpty() && !to.reachability().reached(batch.ids()[i]))
                || shape.jumped(starts.get(b)[i], batch.sources()[i]);
        if (snaps) {
          blend(shape, b, runStart, i, alpha);
          runStart = i + 1;
        }
      }
      blend(shape, b, runStart, count, alpha);
    }
  }

  private void blend(ClassShape shape, int b, int first, int end, float alpha) {
    for (ClassAccessor slice : shape.slices()) {
      slice.lerp(
          starts.get(b), batches.get(b).sources(), alpha, batches.get(b).twins(), first, end);
    }
  }

  private void findRenewed() {
    renewed.clear();
    for (int b = 0; b < batches.size(); b++) {
      Batch batch = batches.get(b);
      ClassShape shape = (ClassShape) batch.shape();
      for (int i = 0; shape.hasGeneration() && i < batch.ids().length; i++) {
        if (shape.renewed(starts.get(b)[i], batch.sources()[i])) {
          renewed.push(batch.ids()[i]);
        }
      }
    }
  }
}
