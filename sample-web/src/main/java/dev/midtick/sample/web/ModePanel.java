package dev.midtick.sample.web;

import dev.midtick.Mode;
import dev.midtick.sample.play.Colours;
import dev.midtick.sample.play.Comparison;
import dev.midtick.sample.play.Game;
import dev.midtick.sample.play.Trace;
import dev.midtick.sample.play.TradeOff;
import dev.midtick.sample.scene.Ink;
import dev.midtick.sample.scene.TracePainter;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** One mode in the side-by-side view: its verdict, its picture, and a plot of the ship. */
final class ModePanel {
  private static final double PLOT_WIDTH = 344;

  private final Mode mode;
  private final ArenaCanvas arena;
  private final CanvasSurface plot;
  private final Widget jump;
  private final Widget gap;

  /** Adds the panel to the page. */
  ModePanel(Mode mode) {
    this.mode = mode;
    Widget panel =
        new Widget(append(Widget.withId("panel").element(), Widget.withId("panels").element()));
    panel.set("id", mode.name());
    panel.set("title", TradeOff.of(mode).line());
    panel.setAccent(Colours.of(mode));
    panel.find("h2").setText(mode.name());
    panel.find(".verdict").setText(TradeOff.of(mode).verdict());
    arena = new ArenaCanvas(panel.find(".arena"));
    plot = new CanvasSurface(panel.find(".plot"));
    jump = panel.find(".jump");
    gap = panel.find(".gap");
  }

  @JSBody(
      params = {"template", "parent"},
      script = "return parent.appendChild(template.content.firstElementChild.cloneNode(true));")
  private static native HTMLElement append(HTMLElement template, HTMLElement parent);

  void paint(Comparison comparison, boolean onionSkin) {
    Game game = comparison.game(mode);
    TracePainter traces =
        new TracePainter(
            comparison.trace(mode), game.loop().state().arena(), Ink.of(Colours.of(mode)));
    traces.paintRing(arena.paint(game, onionSkin));
    traces.paintPlot(plot, PLOT_WIDTH, plot.begin(PLOT_WIDTH));
  }

  void showFigures(Comparison comparison) {
    Trace trace = comparison.trace(mode);
    jump.setText("jump " + Math.round(trace.largestStep()) + " px");
    gap.setText("gap " + Math.round(trace.largestGap()) + " px");
  }
}
