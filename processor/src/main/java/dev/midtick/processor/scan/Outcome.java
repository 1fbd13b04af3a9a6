package dev.midtick.processor.scan;

import dev.midtick.processor.diagnostic.Message;
import dev.midtick.processor.diagnostic.Problem;
import dev.midtick.processor.model.Family;
import dev.midtick.processor.model.Root;
import java.util.List;

/**
 * What to generate and what to report.
 *
 * @param failedRoots those with errors
 */
public record Outcome(List<Family> families, List<Root> failedRoots, List<Problem> problems) {
  /** Returns whether a later round may still bring a type that is missing. */
  public boolean hasUnresolvedTypes() {
    return problems.stream().anyMatch(problem -> problem.message() == Message.UNRESOLVED_TYPE);
  }
}
