package dev.midtick.processor.diagnostic;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.Messager;
import javax.tools.Diagnostic;

/** Hands problems to the compiler, each once, however many roots or subclasses share it. */
public final class Reporter {
  private final Messager messager;
  private final Suppressions suppressions;
  private final Set<List<Object>> reported = new HashSet<>();

  /** Reports through {@code messager}. */
  public Reporter(Messager messager, Suppressions suppressions) {
    this.suppressions = suppressions;
    this.messager = messager;
  }

  /** Reports a problem, unless it is a suppressed warning. */
  public void report(Problem problem) {
    Message message = problem.message();
    if (message.isWarning() && suppressions.cover(problem.site(), message.tag())) {
      return;
    }
    if (reported.add(List.of(message, problem.site(), subject(problem)))) {
      messager.printMessage(
          message.isWarning() ? Diagnostic.Kind.WARNING : Diagnostic.Kind.ERROR,
          problem.text(),
          problem.site());
    }
  }

  /** One fix mends all that lies inside a library, so one error is enough. */
  private static List<String> subject(Problem problem) {
    return problem.message() == Message.INSIDE_LIBRARY
        ? problem.details().subList(1, 2)
        : problem.details();
  }

  /** Reports an error that belongs to no class. */
  public void report(Message message, String... details) {
    messager.printMessage(Diagnostic.Kind.ERROR, Problem.text(message, "", "", List.of(details)));
  }
}
