package dev.midtick.processor.games;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.midtick.processor.builds.Project;
import dev.midtick.processor.games.Judge.Outcome;
import dev.midtick.weaver.WeaveJob;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds the promise that wrong state is never silent. For a longer search, set the system
 * properties {@code games.first} and {@code games.count}. A failure leaves its sources on disk.
 */
class RandomGamesTest {
  private static final int EACH_KIND = 2 * Part.Kind.values().length;
  private static final int FIRST = Integer.getInteger("games.first", 0);
  private static final int COUNT = Integer.getInteger("games.count", EACH_KIND);
  private static final int LIBRARIES = 7;

  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path folder;

  private final Map<String, Map<Outcome, Integer>> counts = new TreeMap<>();
  private final Map<String, Map<Outcome, Integer>> savedCounts = new TreeMap<>();
  private final Set<Part.Kind> savedKinds = EnumSet.noneOf(Part.Kind.class);
  private final Set<Outcome> outcomes = EnumSet.noneOf(Outcome.class);
  private final Set<Part.Kind> equalKinds = EnumSet.noneOf(Part.Kind.class);
  private final List<Path> failures = new ArrayList<>();
  private int played;

  @Test
  void eachGameIsEqualOrWarnedOfOrRefusedAndThenEqualOnceFixed() throws Exception {
    List<Judge.Library> libraries = new ArrayList<>();
    for (int seed = 0; seed < LIBRARIES; seed++) {
      libraries.add(library(seed));
    }

    IntStream.range(FIRST, FIRST + COUNT)
        .parallel()
        .forEach(seed -> play(seed, libraries.get(seed % LIBRARIES)));

    assertWithMessage("games with a fourth outcome, whose causes are printed above")
        .that(failures)
        .isEmpty();
    if (COUNT >= EACH_KIND) {
      // Otherwise warnings and refusals alone could pass, or an oracle that sees nothing.
      assertThat(equalKinds).containsExactlyElementsIn(Part.Kind.values());
      assertThat(savedKinds).containsExactlyElementsIn(Part.Kind.values());
      assertThat(outcomes).containsExactly(Outcome.EQUAL, Outcome.WARNED, Outcome.REFUSED);
    }
  }

  private void play(int seed, Judge.Library library) {
    GameSources game = GameSources.of(seed);
    String group = (game.isWoven() ? "woven" : "unwoven") + (game.isExact() ? ", correct" : "");
    if (judge(game, group, "game" + seed, library) != Outcome.EQUAL && !game.isExact()) {
      judge(game.fixed(), "fixed", "fixed" + seed, library);
    }
    reportProgress();
  }

  private Outcome judge(GameSources game, String group, String name, Judge.Library library) {
    Path home = folder.resolve(name);
    Judge.Verdict verdict = Judge.of(game, home, library);
    count(game, group, home, verdict);
    return verdict.outcome();
  }

  private synchronized void count(
      GameSources game, String group, Path home, Judge.Verdict verdict) {
    Outcome outcome = verdict.outcome();
    outcomes.add(outcome);
    add(counts, group, outcome);
    add(savedCounts, group, verdict.onceSaved());
    if (verdict.onceSaved() == Outcome.EQUAL) {
      game.parts().forEach(part -> savedKinds.add(part.kind()));
    }
    if (outcome == Outcome.FAILED) {
      failures.add(home);
      System.out.printf("%s (%s, %s): %s%n", home, group, game.suspect().kind(), verdict.cause());
    } else if (outcome == Outcome.EQUAL) {
      game.parts().forEach(part -> equalKinds.add(part.kind()));
    }
  }

  private static void add(Map<String, Map<Outcome, Integer>> to, String group, Outcome outcome) {
    to.computeIfAbsent(group, unused -> new EnumMap<>(Outcome.class))
        .merge(outcome, 1, Integer::sum);
  }

  private synchronized void reportProgress() {
    if (++played % 100 == 0 || played == COUNT) {
      System.out.println(played + " random games: " + counts + "\nonce saved: " + savedCounts);
    }
  }

  private Judge.Library library(int seed) throws Exception {
    Project library = new Project(folder.resolve("library" + seed));
    for (Map.Entry<String, String> type : LibrarySources.classes(new Dice(seed)).entrySet()) {
      library.write(type.getKey(), type.getValue());
    }
    Path plain = library.compile("-proc:none").jar();
    Path woven = plain.resolveSibling("woven.jar");
    new WeaveJob(plain, woven, List.of(), false, Set.of()).run(warning -> {});
    return new Judge.Library(plain, woven);
  }
}
