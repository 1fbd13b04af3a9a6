package dev.midtick.internal.replay;

import dev.midtick.internal.input.InputFrame;
import dev.midtick.internal.input.Players;
import java.util.List;

/** Hands recorded input to a loop's players, matching actions by name. */
final class ReplayInputMapper {
  private final Players players;

  /** For each player and each of their actions, its number in the file, or -1 if it is newer. */
  private final int[][] recorded;

  /** Throws {@link IllegalArgumentException} if the loop cannot take all recorded input. */
  ReplayInputMapper(Header header, Players players) {
    this.players = players;
    if (header.players().size() != players.size()) {
      throw new IllegalArgumentException(
          "The number of players is "
              + header.players().size()
              + " in the replay, but "
              + players.size()
              + " in this loop. Call the builder's input(...) once for each, in the same order.");
    }
    recorded = new int[players.size()][];
    int first = 0;
    for (int i = 0; i < recorded.length; i++) {
      List<String> names = header.players().get(i);
      recorded[i] = match(i, names, first);
      first += names.size();
    }
  }

  /** Makes {@code input} what the next real or repeated tick reads. */
  void applyInput(InputFrame input) {
    for (int i = 0; i < recorded.length; i++) {
      copy(input, recorded[i], players.get(i).real(), 1);
    }
  }

  /** Makes a share of {@code input} what the next predicted tick reads. */
  void applyPredictedInput(InputFrame input, float share, boolean withEdges) {
    for (int i = 0; i < recorded.length; i++) {
      copy(input, recorded[i], players.get(i).predicted(), share);
    }
    if (!withEdges) {
      players.hidePredictedEdges();
    }
  }

  private int[] match(int player, List<String> names, int first) {
    List<String> actions = players.get(player).actions();
    List<String> missing = names.stream().filter(name -> !actions.contains(name)).toList();
    if (!missing.isEmpty()) {
      throw new IllegalArgumentException(
          "The replay has actions that are missing from the enum of player "
              + (player + 1)
              + ": "
              + String.join(", ", missing.subList(0, Math.min(missing.size(), 10)))
              + (missing.size() > 10 ? " and more" : "")
              + ". Actions may be added and reordered, but keep the old names.");
    }
    return actions.stream().mapToInt(names::indexOf).map(at -> at < 0 ? -1 : first + at).toArray();
  }

  private static void copy(InputFrame from, int[] numbers, InputFrame to, float share) {
    to.clear();
    for (int action = 0; action < numbers.length; action++) {
      int at = numbers[action];
      if (at >= 0) {
        float held = from.heldSeconds(at) * share;
        to.setButton(action, from.isDown(at), from.presses(at), from.releases(at), held);
        to.setAnalog(action, from.axis(at), from.delta(at) * share);
      }
    }
  }
}
