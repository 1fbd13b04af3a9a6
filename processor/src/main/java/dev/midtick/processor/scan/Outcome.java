package dev.midtick.processor.scan;

import dev.midtick.processor.diagnostic.Message;
import dev.midtick.processor.diagnostic.Problem;
import dev.midtick.processor.model.Family;
import dev.midtick.processor.model.Root;
import java.util.List;
import java.util.stream.Stream;

/**
 * What to generate and what to report.
 *
 * @param failedRoots those with errors
 */
public record Outcome(List<Family> families, List<Root> failedRoots, List<Problem> problems) {
  /** Returns all roots that there is something to generate for. */
  public Stream<Root> roots() {
    return Stream.concat(
        families.stream().flatMap(family -> family.roots().stream()), failedRoots.stream());
  }

  /** Returns whether a later round may still bring a type that is missing. */
  public boolean hasUnresolvedTypes() {
    return problems.stream().anyMatch(problem -> problem.message() == Message.UNRESOLVED_TYPE);
  }
}
