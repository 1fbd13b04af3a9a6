package dev.midtick.internal.copy;

import dev.midtick.internal.track.Graph;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.Items;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Copies the values of a source into a target again, for as long as no link of either has changed.
 *
 * <p>An object may be written only once it is known that the target still holds it and the source
 * does not. So all of the source's links are checked first, and most of the target's. A link to an
 * owned part is the only way to that part, so it is checked just before its batch is copied, which
 * saves a pass over the target's memory.
 */
final class RepeatedCopy {
  /** Counts the copies that wrote final fields of existing objects, which no watch reads. */
  private static final AtomicLong FINAL_WRITES = new AtomicLong();

  final CopyPlan plan;
  final CopyBatch[] batches;

  private final long finalWrites = FINAL_WRITES.get();
  private final List<LinkWatch> checkedFirst = new ArrayList<>();

  /** By batch. */
  private final @Nullable LinkWatch[] checkedLate;

  /** Takes a plan that has just been applied. */
  RepeatedCopy(CopyPlan plan) {
    this.plan = plan;
    batches = plan.targets.batches;
    checkedLate = new LinkWatch[batches.length];
    Items scratch = new Items();
    for (int b = 0; b < batches.length; b++) {
      LinkWatch watch = LinkWatch.of(batches[b], scratch);
      if (watch != null && changesOnlyOwnedParts(batches[b].source)) {
        checkedLate[b] = watch;
      } else if (watch != null) {
        checkedFirst.add(watch);
      }
    }
  }

  private static boolean changesOnlyOwnedParts(Batch batch) {
    if (!(batch.shape() instanceof ClassShape type)) {
      return false;
    }
    for (int slot = 0; slot < type.linkCount(); slot++) {
      if (!type.linkField(slot).isFinal() && !batch.owns(slot)) {
        return false;
      }
    }
    return true;
  }

  /** Ends all repeated copies, and makes every graph read its final links again. */
  static void finalFieldsWereWritten() {
    FINAL_WRITES.incrementAndGet();
    Graph.finalLinksWereWritten();
  }

  /** Returns whether writing may start. {@code source} must have just been tracked. */
  boolean canStart(Graph source) {
    if (!plan.targets.source.describes(source) || finalWrites != FINAL_WRITES.get()) {
      return false;
    }
    for (int i = 0; i < checkedFirst.size(); i++) {
      if (!checkedFirst.get(i).isUnchanged()) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether the batch with this number may be written, once {@link #canStart} holds. */
  boolean canWrite(int batch) {
    LinkWatch watch = checkedLate[batch];
    return watch == null || watch.isUnchanged();
  }

  /** Copies the values. Returns false if it stopped halfway, at a link that has changed. */
  boolean run() {
    for (int b = 0; b < batches.length; b++) {
      if (!canWrite(b)) {
        return false;
      }
      batches[b].copyValues();
    }
    plan.placeKeys();
    return true;
  }
}
