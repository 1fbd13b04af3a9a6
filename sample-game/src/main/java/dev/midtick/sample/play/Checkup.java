package dev.midtick.sample.play;

import dev.midtick.Doctor;
import dev.midtick.Finding;
import dev.midtick.GameLoop;
import dev.midtick.sample.game.Action;
import dev.midtick.sample.game.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Shows a scripted game to the doctor. The doctor holds the keys as they are, so it is called again
 * and again as the game goes on.
 */
public final class Checkup {
  /** How many times the doctor is called. */
  public static final int VISITS = 20;

  /** How many ticks it examines each time. */
  public static final int TICKS = 10;

  private static final int FRAMES_BETWEEN_VISITS = 80;
  private static final double FRAME = 1.0 / 60;

  private Checkup() {}

  /** Plays {@code game}, and returns the first finding for each path. */
  public static List<Finding> run(Game game, Consumer<World> draw) {
    GameLoop<World> loop = game.loop();
    Map<String, Finding> findings = new LinkedHashMap<>();
    for (int frame = 1; frame <= VISITS * FRAMES_BETWEEN_VISITS; frame++) {
      Autopilot.steer(game.input(), frame * FRAME);
      game.input().set(Action.DASH, frame % (3 * FRAMES_BETWEEN_VISITS) == 0);
      if (frame % FRAMES_BETWEEN_VISITS == 0) {
        Doctor.examine(loop, TICKS, draw)
            .forEach(found -> findings.putIfAbsent(found.path(), found));
      }
      game.update(FRAME);
    }
    return List.copyOf(findings.values());
  }
}
