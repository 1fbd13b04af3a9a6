package dev.midtick.sample.web;

import dev.midtick.sample.game.Player;
import dev.midtick.sample.game.Score;
import dev.midtick.sample.game.World;
import dev.midtick.sample.play.Comparison;
import dev.midtick.sample.play.Game;
import java.util.ArrayList;
import java.util.List;

/** Draws the session, and the words on and above the stage. */
final class StageView {
  private final Widget page = Widget.withId("page");
  private final Widget advice = Widget.withId("advice");
  private final Widget timeState = Widget.withId("time-state");
  private final Widget points = Widget.withId("points");
  private final Widget multiplier = Widget.withId("multiplier");
  private final Widget best = Widget.withId("best");
  private final Widget health = Widget.withId("health");
  private final Widget over = Widget.withId("over");
  private final ArenaCanvas arena = new ArenaCanvas(Widget.withId("arena"));
  private final List<ModePanel> panels = Game.MODES.stream().map(ModePanel::new).toList();
  private final List<Widget> lives = new ArrayList<>();
  private final Session session;

  StageView(Session session) {
    this.session = session;
    for (int i = 0; i < Player.MAX_HEALTH; i++) {
      lives.add(health.add("i"));
    }
  }

  void paint() {
    Comparison comparison = session.comparison();
    // First, because a canvas has a size only once it shows.
    page.set(
        "data-view", comparison != null ? "compare" : session.viewer() != null ? "replay" : "play");
    if (comparison == null) {
      arena.paint(session.focus(), session.showsOnionSkin());
      showScore(session.loop().state());
    } else {
      panels.forEach(panel -> panel.paint(comparison, session.showsOnionSkin()));
      panels.forEach(panel -> panel.showFigures(comparison));
    }
    page.setFlag("data-script", session.isScripted());
    advice.setText(Advice.on(session));
    String state = timeState();
    timeState.setText(state);
    timeState.setFlag("hidden", state.isEmpty());
  }

  private String timeState() {
    if (session.isRewinding()) {
      return session.loop().rewindableTicks() > 0 ? "Rewinding" : "Start of the history";
    }
    return session.loop().isPaused() ? "Paused at tick " + session.loop().tickCount() : "";
  }

  private void showScore(World world) {
    Score score = world.score();
    points.setText(Integer.toString(score.points()));
    multiplier.setText(score.multiplier() > 1 ? "×" + score.multiplier() : "");
    best.setText("best " + score.best());
    health.set("aria-label", "Health " + world.player().health());
    for (int i = 0; i < lives.size(); i++) {
      lives.get(i).setFlag("data-lost", i >= world.player().health());
    }
    over.setFlag("hidden", world.player().isAlive());
  }
}
