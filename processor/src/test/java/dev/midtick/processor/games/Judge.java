package dev.midtick.processor.games;

import com.google.common.base.Throwables;
import dev.midtick.processor.builds.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Compiles and runs one game, and says which of the promised outcomes it has. */
final class Judge {
  private static final Pattern MESSAGE = Pattern.compile("(?m)^(?=(\\S*: )?(warning|error): )");
  private static final Pattern OURS = Pattern.compile("(\\S*: )?(warning|error): \\[[A-Z]\\w+] ");
  private static final String IN_SUSPECT = "(?s)\\S*" + GameSources.SUSPECT + "\\.java:\\d+: ";

  /** Such a warning excuses no run of the loop. */
  private static final String OF_COPY = "in a copy of the state";

  enum Outcome {
    EQUAL,
    /** It went wrong, and a warning of the right kind was at a line of the part that did. */
    WARNED,
    /** A compile error or an exception of ours named that part, and nothing went wrong before. */
    REFUSED,
    FAILED
  }

  /** Has a cause only if the game failed. */
  record Verdict(Outcome outcome, String cause) {}

  private Judge() {}

  static Verdict of(GameSources sources, Path home, Path library) {
    try {
      return ofBuild(sources, home, library);
    } catch (Exception | LinkageError e) {
      return failed(Throwables.getStackTraceAsString(e));
    }
  }

  private static Verdict ofBuild(GameSources sources, Path home, Path library) throws Exception {
    Project game = new Project(home).dependOn(library);
    for (Map.Entry<String, String> type : sources.classes().entrySet()) {
      game.write(type.getKey(), type.getValue());
    }
    // The processor looks classes up in each module, so leaving out the unused ones saves time.
    String output =
        game.messages("-Amidtick.weave=" + sources.isWoven(), "--limit-modules=java.base");
    List<String> messages =
        MESSAGE
            .splitAsStream(output)
            .filter(each -> each.contains("error: ") || OURS.matcher(each).lookingAt())
            .toList();
    if (messages.stream().anyMatch(each -> sources.isExact() || !isAboutSuspect(each))) {
      return failed("A correct part got a message, or the message is not ours:\n" + output);
    } else if (output.contains("error: ")) {
      return new Verdict(Outcome.REFUSED, "");
    }
    try (Trial trial = new Trial(game, sources.hasGlobals())) {
      trial.run(home.resolve("game.replay"), sources.makesCopies());
      return ofRuns(sources, trial, messages);
    }
  }

  private static Verdict ofRuns(GameSources sources, Trial trial, List<String> warnings) {
    if (!trial.differences.isEmpty()) {
      String ofKind = IN_SUSPECT + "warning: \\[(" + sources.suspect().kind().tags + ")].*";
      boolean isOnlyInCopy = trial.differences.stream().allMatch(run -> run.startsWith("copy"));
      return warnings.stream()
              .anyMatch(each -> each.matches(ofKind) && (isOnlyInCopy || !each.contains(OF_COPY)))
          ? new Verdict(Outcome.WARNED, "")
          : failed("Silently wrong in " + trial.differences + "\n" + String.join("", warnings));
    }
    for (String refusal : trial.refusals) {
      if (sources.isExact() || !namesSuspect(refusal)) {
        return failed("A correct part was refused in " + refusal);
      }
    }
    return new Verdict(trial.refusals.isEmpty() ? Outcome.EQUAL : Outcome.REFUSED, "");
  }

  private static boolean isAboutSuspect(String message) {
    return OURS.matcher(message).lookingAt() && message.matches(IN_SUSPECT + ".*");
  }

  /** By its class or by its field. */
  private static boolean namesSuspect(String refusal) {
    return refusal.toLowerCase(Locale.ROOT).contains(GameSources.SUSPECT.toLowerCase(Locale.ROOT));
  }

  private static Verdict failed(String cause) {
    return new Verdict(Outcome.FAILED, cause);
  }
}
