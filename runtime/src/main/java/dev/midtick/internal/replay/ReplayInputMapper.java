package dev.midtick.internal.replay;

import static java.util.stream.Collectors.toList;

import dev.midtick.internal.array.ArrayFill;
import dev.midtick.internal.input.FrameSlicer;
import dev.midtick.internal.input.InputFrame;
import dev.midtick.internal.input.Players;
import java.util.List;

/** Hands recorded input to a loop's players, matching actions by name. */
final class ReplayInputMapper {
  private final Players players;

  /** For each player and each of their actions in the file, its index in the loop. */
  private final int[][] indexes;

  private final FrameSlicer[] slicers;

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
    indexes = new int[players.size()][];
    ArrayFill.setAll(indexes, player -> match(player, header.players().get(player)));
    slicers =
        header.players().stream()
            .map(names -> new FrameSlicer(names.size()))
            .toArray(FrameSlicer[]::new);
  }

  /** Makes the input at {@code cursor} what the next real or repeated tick reads. */
  void applyInput(Cursor cursor) {
    for (int i = 0; i < indexes.length; i++) {
      players.get(i).real().set(cursor.input(i), indexes[i]);
    }
  }

  /** Makes a part of that input, in the clock's units, what the next predicted tick reads. */
  void applyPredictedInput(Cursor cursor, long from, long to, double seconds) {
    for (int i = 0; i < indexes.length; i++) {
      InputFrame part = slicers[i].slice(cursor.input(i), from, to, seconds);
      players.get(i).predicted().set(part, indexes[i]);
    }
  }

  private int[] match(int player, List<String> names) {
    List<String> actions = players.get(player).actions();
    List<String> missing = names.stream().filter(name -> !actions.contains(name)).collect(toList());
    if (!missing.isEmpty()) {
      throw new IllegalArgumentException(
          "The replay has actions that are missing from the enum of player "
              + (player + 1)
              + ": "
              + String.join(", ", missing.subList(0, Math.min(missing.size(), 10)))
              + (missing.size() > 10 ? " and more" : "")
              + ". Actions may be added and reordered, but keep the old names.");
    }
    return names.stream().mapToInt(actions::indexOf).toArray();
  }
}
