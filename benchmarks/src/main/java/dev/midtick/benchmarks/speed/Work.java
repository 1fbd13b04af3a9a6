package dev.midtick.benchmarks.speed;

import java.util.List;
import java.util.function.Supplier;

/** One contender doing one job. */
public enum Work {
  /** As many bytes as the values take: the limit. */
  ARRAYCOPY("System.arraycopy"),
  /** Field by field, into reused objects. */
  HAND_COPY("hand-written copy"),
  /** {@code Snapshot.capture}. */
  CAPTURE("Midtick capture"),
  /** {@code Snapshot.restore}. */
  RESTORE("Midtick restore"),
  /** {@code StateOps.copyInto}. */
  COPY_INTO("Midtick copyInto"),
  /** Field by field, into reused objects. */
  HAND_LERP("hand-written lerp"),
  /** {@code StateOps.lerp}. */
  LERP("Midtick lerp"),
  /** {@code GameLoop.render} in {@code INTERPOLATE}, with nothing to draw. */
  FRAME("Midtick INTERPOLATE frame"),
  /** Field by field, into new objects. */
  HAND_CLONE("hand-written clone"),
  /** {@code StateOps.copy}. */
  COPY("Midtick copy"),
  /** {@code Kryo.copy}. */
  KRYO("Kryo copy"),
  /** {@code Cloner.deepClone}. */
  CLONING("cloning deepClone"),
  /** Writing to bytes and reading them back. */
  SERIALIZATION("Java serialization");

  private final String label;

  Work(String label) {
    this.label = label;
  }

  /** Returns the name for tables and charts. */
  public String label() {
    return label;
  }

  /** Returns the work that is measured on a shape. */
  public static List<Work> on(Shape shape) {
    return switch (shape) {
      case ARRAYS -> List.of(HAND_COPY, CAPTURE, RESTORE, COPY, KRYO, CLONING, SERIALIZATION);
      case TREE, GRAPH -> List.of(values());
      case CHURN -> List.of(HAND_COPY, CAPTURE, COPY, KRYO, CLONING, SERIALIZATION);
    };
  }

  /**
   * Returns the call to time.
   *
   * @throws IllegalStateException if that call gives a wrong result
   */
  public Supplier<?> prepare(Subject<?> subject) {
    Contenders<?> contenders = new Contenders<>(subject);
    return switch (this) {
      case ARRAYCOPY -> contenders.arraycopy();
      case HAND_COPY -> contenders.handCopy();
      case CAPTURE -> contenders.snapshot(false);
      case RESTORE -> contenders.snapshot(true);
      case COPY_INTO -> contenders.copyInto();
      case HAND_LERP -> contenders.lerp(true);
      case LERP -> contenders.lerp(false);
      case FRAME -> contenders.frame();
      case HAND_CLONE -> contenders.handClone();
      case COPY -> contenders.copy();
      case KRYO -> contenders.kryo();
      case CLONING -> contenders.cloning();
      case SERIALIZATION -> contenders.serialization();
    };
  }
}
