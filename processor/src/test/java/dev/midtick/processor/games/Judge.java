package dev.midtick.processor.games;

import com.google.common.base.Throwables;
import dev.midtick.processor.builds.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compiles and runs one game, and says which of the promised outcomes it has. */
final class Judge {
  private static final Pattern MESSAGE = Pattern.compile("(?m)^(?=(\\S*: )?(warning|error): )");
  private static final Pattern OURS = Pattern.compile("(\\S*: )?(warning|error): \\[[A-Z]\\w+] ");
  private static final String IN_SUSPECT = "(?s)\\S*" + GameSources.SUSPECT + "\\.java:\\d+: ";

  /** Such a warning excuses no run of the loop. */
  private static final String OF_COPY = "in a copy of the state";

  private static final int LATEST_SAVE = 90;

  enum Outcome {
    EQUAL,
    /** It went wrong, and a warning of the right kind was at a line of the part that did. */
    WARNED,
    /** A compile error or an exception of ours named that part, and nothing went wrong before. */
    REFUSED,
    FAILED
  }

  /**
   * Has a cause only if the game failed.
   *
   * @param onceSaved the outcome of a save and a load
   */
  record Verdict(Outcome outcome, Outcome onceSaved, String cause) {
    Verdict(Outcome outcome, String cause) {
      this(outcome, outcome, cause);
    }
  }

  /** A jar as its makers built it, and once it is woven. */
  record Library(Path plain, Path woven) {}

  private Judge() {}

  static Verdict of(GameSources sources, Path home, Library library) {
    try {
      return ofBuild(sources, home, library);
    } catch (Exception | LinkageError e) {
      return failed(Throwables.getStackTraceAsString(e));
    }
  }

  private static Verdict ofBuild(GameSources sources, Path home, Library library) throws Exception {
    Project game = new Project(home).dependOn(library.plain);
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
    Verdict verdict;
    try (Trial trial = new Trial(game, sources.hasGlobals())) {
      trial.run(home.resolve("game.replay"), sources.makesCopies());
      verdict = ofRuns(sources, trial, messages);
    }
    if (verdict.outcome == Outcome.FAILED) {
      return verdict;
    }
    Path jar = sources.isWoven() ? library.woven : library.plain;
    Verdict saved =
        ofSave(
            sources, new SavedGame(home.resolve("out"), jar, home.resolve("game.save")), messages);
    return saved.outcome == Outcome.FAILED
        ? saved
        : new Verdict(verdict.outcome, saved.outcome, "");
  }

  /** A refusal must come when the file is written. The jar's closures need weaving for it. */
  private static Verdict ofSave(GameSources sources, SavedGame game, List<String> warnings)
      throws Exception {
    int tick = 1 + sources.worldSeed() % LATEST_SAVE;
    try {
      game.save(tick);
    } catch (IllegalStateException e) {
      String refusal = String.valueOf(e.getMessage());
      boolean isExcused =
          (!sources.isExact() && namesSuspect(refusal))
              || (!sources.isWoven() && sources.usesJar() && refusal.contains("-Amidtick.weave"));
      return refusal.startsWith("Midtick cannot") && isExcused
          ? new Verdict(Outcome.REFUSED, "")
          : failed("A correct part was refused in a save: " + refusal);
    }
    if ((sources.loadsInAnotherJvm() ? game.resumeInAnotherJvm() : game.resume())
        .equals(game.plainRun(tick))) {
      return new Verdict(Outcome.EQUAL, "");
    }
    return warningsOfKind(sources, warnings).findAny().isPresent()
        ? new Verdict(Outcome.WARNED, "")
        : failed("Silently wrong once saved at tick " + tick + "\n" + String.join("", warnings));
  }

  private static Stream<String> warningsOfKind(GameSources sources, List<String> warnings) {
    String ofKind = IN_SUSPECT + "warning: \\[(" + sources.suspect().kind().tags + ")].*";
    return warnings.stream().filter(each -> each.matches(ofKind));
  }

  private static Verdict ofRuns(GameSources sources, Trial trial, List<String> warnings) {
    if (!trial.differences.isEmpty()) {
      boolean isOnlyInCopy = trial.differences.stream().allMatch(run -> run.startsWith("copy"));
      return warningsOfKind(sources, warnings)
              .anyMatch(each -> isOnlyInCopy || !each.contains(OF_COPY))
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
