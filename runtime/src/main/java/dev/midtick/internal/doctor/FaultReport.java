package dev.midtick.internal.doctor;

import org.jspecify.annotations.Nullable;

/** One fault that was found in one field. */
public final class FaultReport {
  private final Fault fault;
  private final String path;
  private final String seen;
  private final String fix;

  FaultReport(Fault fault, String path, String seen, String fix) {
    this.fault = fault;
    this.path = path;
    this.seen = seen;
    this.fix = fix;
  }

  /** Returns the way from the root to the field, or nothing for the game as a whole. */
  public String path() {
    return path;
  }

  boolean isAboutExamination() {
    return fault == Fault.THROWS || fault == Fault.NOT_EXAMINED;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FaultReport && toString().equals(other.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  @Override
  public String toString() {
    return "[" + fault.tag + "] " + (path.isEmpty() ? "" : path + " ") + seen + "\n  " + fix;
  }
}
