package dev.midtick.processor.games;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.base.Throwables;
import dev.midtick.processor.builds.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds the promise that wrong state is never silent. For a longer search, set the system
 * properties {@code games.first} and {@code games.count}. A failure leaves its sources on disk.
 */
class RandomGamesTest {
  private static final int FIRST = Integer.getInteger("games.first", 0);
  private static final int COUNT = Integer.getInteger("games.count", 2 * GameSources.KINDS);
  private static final int LIBRARIES = 7;
  private static final Pattern MESSAGE = Pattern.compile("(?m)^(?=\\S.*(warning|error): )");
  private static final Pattern OURS = Pattern.compile("(warning|error): \\[[A-Z]\\w+] ");

  private enum Outcome {
    EQUAL,
    WARNED,
    REFUSED,
    FAILED
  }

  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path folder;

  private final Map<Integer, Path> libraries = new HashMap<>();
  private final List<String> failures = new ArrayList<>();

  @Test
  void eachGameIsEqualOrWarnedOfOrRefused() throws Exception {
    Map<String, Map<Outcome, Integer>> counts = new TreeMap<>();
    Set<String> equalKinds = new TreeSet<>();
    for (int seed = FIRST; seed < FIRST + COUNT; seed++) {
      GameSources game = new GameSources(seed);
      Outcome outcome = outcomeOf(game, seed);
      String group = (game.isWoven ? "woven" : "unwoven") + (game.isExact() ? ", exact" : "");
      counts
          .computeIfAbsent(group, unused -> new EnumMap<>(Outcome.class))
          .merge(outcome, 1, Integer::sum);
      if (game.isExact() && outcome == Outcome.EQUAL) {
        game.parts.forEach(part -> equalKinds.add(part.kind()));
      }
    }
    System.out.println("Random games: " + counts);

    assertWithMessage(String.join("\n\n", failures)).that(failures.size()).isEqualTo(0);
    if (COUNT >= 2 * GameSources.KINDS) {
      // Otherwise warnings and refusals alone could pass, or an oracle that sees nothing.
      assertThat(equalKinds).hasSize(GameSources.KINDS);
      assertThat(counts.get("unwoven").keySet()).containsAtLeast(Outcome.WARNED, Outcome.REFUSED);
    }
  }

  private Outcome outcomeOf(GameSources sources, int seed) throws Exception {
    Path home = folder.resolve("game" + seed);
    Project game = new Project(home).dependOn(library(seed % LIBRARIES));
    for (Map.Entry<String, String> type : sources.classes().entrySet()) {
      game.write(type.getKey(), type.getValue());
    }
    String output = game.messages("-Amidtick.weave=" + sources.isWoven);
    List<String> messages =
        MESSAGE.splitAsStream(output).filter(each -> OURS.matcher(each).find()).toList();
    if (output.contains("error: ")) {
      boolean isOurs = !messages.isEmpty() && !output.matches("(?s).*error: [^\\[].*");
      return isOurs && !sources.isExact() ? Outcome.REFUSED : failed(home, output);
    }
    Trial trial;
    try {
      trial = new Trial(game, home.resolve("game.replay"));
    } catch (Exception | LinkageError e) {
      return failed(home, Throwables.getStackTraceAsString(e));
    }
    if (sources.isExact() && !messages.isEmpty()) {
      return failed(home, "A correct game got a warning:\n" + output);
    } else if (!trial.differences.isEmpty()) {
      return messages.stream().anyMatch(sources::isExcusedBy)
          ? Outcome.WARNED
          : failed(home, "Silently wrong in " + trial.differences + "\n" + output);
    } else if (!trial.refusals.isEmpty()) {
      return sources.isExact() ? failed(home, trial.refusals.get(0)) : Outcome.REFUSED;
    }
    return Outcome.EQUAL;
  }

  private Outcome failed(Path home, String cause) {
    failures.add(home + ": " + cause);
    return Outcome.FAILED;
  }

  private Path library(int seed) throws Exception {
    if (!libraries.containsKey(seed)) {
      Project library = new Project(folder.resolve("library" + seed));
      for (Map.Entry<String, String> type : LibrarySources.classes(new Dice(seed)).entrySet()) {
        library.write(type.getKey(), type.getValue());
      }
      libraries.put(seed, library.compile("-proc:none").jar());
    }
    return libraries.get(seed);
  }
}
