package dev.midtick.benchmarks.report;

import static dev.midtick.benchmarks.speed.Shape.ARRAYS;
import static dev.midtick.benchmarks.speed.Shape.CHURN;
import static dev.midtick.benchmarks.speed.Shape.GRAPH;
import static dev.midtick.benchmarks.speed.Shape.TREE;
import static dev.midtick.benchmarks.speed.Work.CAPTURE;
import static dev.midtick.benchmarks.speed.Work.COPY;
import static dev.midtick.benchmarks.speed.Work.COPY_INTO;
import static dev.midtick.benchmarks.speed.Work.FRAME;
import static dev.midtick.benchmarks.speed.Work.HAND_CLONE;
import static dev.midtick.benchmarks.speed.Work.HAND_COPY;
import static dev.midtick.benchmarks.speed.Work.HAND_LERP;
import static dev.midtick.benchmarks.speed.Work.KRYO;
import static dev.midtick.benchmarks.speed.Work.LERP;
import static dev.midtick.benchmarks.speed.Work.RESTORE;

import dev.midtick.benchmarks.speed.Shape;
import dev.midtick.benchmarks.speed.Work;
import java.util.List;

/**
 * A goal for one time against a peer's.
 *
 * @param factor how many times faster than Kryo the work must be, or how many times as long as any
 *     other peer it may take
 */
public record Target(Shape shape, Work work, Work peer, double factor) {
  static final List<Target> ALL =
      List.of(
          new Target(TREE, CAPTURE, HAND_COPY, 1),
          new Target(GRAPH, CAPTURE, HAND_COPY, 1),
          new Target(TREE, RESTORE, HAND_COPY, 1),
          new Target(GRAPH, RESTORE, HAND_COPY, 1),
          new Target(CHURN, CAPTURE, HAND_COPY, 2.5),
          new Target(ARRAYS, CAPTURE, HAND_COPY, 1.2),
          new Target(ARRAYS, RESTORE, HAND_COPY, 1.2),
          new Target(TREE, COPY_INTO, HAND_COPY, 1.2),
          new Target(TREE, LERP, HAND_LERP, 1.2),
          new Target(TREE, COPY, HAND_CLONE, 3),
          new Target(TREE, FRAME, HAND_LERP, 2.5),
          new Target(GRAPH, FRAME, HAND_LERP, 2.5),
          new Target(TREE, CAPTURE, KRYO, 25),
          new Target(GRAPH, CAPTURE, KRYO, 25),
          new Target(TREE, RESTORE, KRYO, 25),
          new Target(GRAPH, RESTORE, KRYO, 25),
          new Target(CHURN, CAPTURE, KRYO, 10),
          new Target(TREE, COPY, KRYO, 3),
          new Target(GRAPH, COPY, KRYO, 3),
          new Target(CHURN, COPY, KRYO, 3),
          new Target(ARRAYS, COPY, KRYO, 3));

  /** Returns whether some target needs the time of this work. */
  public static boolean needs(Shape shape, Work work) {
    return ALL.stream()
        .anyMatch(target -> target.shape == shape && (target.work == work || target.peer == work));
  }

  String goal() {
    return peer == KRYO
        ? "at least " + (int) factor + "x faster than Kryo"
        : "at most " + factor + "x " + peer.label();
  }

  /** Returns the ratio that the goal speaks of, marked if it misses. */
  String judge(double nanos, double peerNanos) {
    return peer == KRYO
        ? Markdown.judged(peerNanos / nanos, peerNanos / nanos >= factor)
        : Markdown.judged(nanos / peerNanos, nanos / peerNanos <= factor);
  }
}
