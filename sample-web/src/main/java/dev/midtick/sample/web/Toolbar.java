package dev.midtick.sample.web;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.sample.play.Colours;
import dev.midtick.sample.play.Game;
import dev.midtick.sample.play.TradeOff;
import dev.midtick.sample.play.Viewer;
import java.util.EnumMap;
import java.util.Map;

/** The controls of the view and of time. They show what the loop says, which a rewind changes. */
final class Toolbar {
  private static final double[] RATES = {1, 2, 3, 4, 6, 8, 10, 15, 20, 30, 60, 120};
  private static final double[] SCALES = {0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 4};
  private static final int POSITIONS = 1000;

  private final Widget compare = Widget.withId("show-compare");
  private final Widget play = Widget.withId("show-play");
  private final Widget rewind = Widget.withId("rewind");
  private final Widget pause = Widget.withId("pause");
  private final Widget onion = Widget.withId("onion");
  private final Map<Mode, Widget> modes = new EnumMap<>(Mode.class);
  private final Session session;
  private final Slider rate;
  private final Slider scale;
  private final Slider position;

  Toolbar(Session session) {
    this.session = session;
    compare.onClick(session::compare);
    play.onClick(session::play);
    pause.onClick(session::togglePause);
    onion.onClick(session::toggleOnionSkin);
    Widget.withId("step").onClick(session::step);
    HoldButton.bind(rewind, session::setRewinding);
    rate =
        new Slider(
            "rate",
            RATES.length - 1,
            stop -> session.forEachLoop(loop -> loop.setTickRate((int) RATES[stop])));
    scale =
        new Slider(
            "scale",
            SCALES.length - 1,
            stop -> session.forEachLoop(loop -> loop.setTimeScale(SCALES[stop])));
    position = new Slider("position", POSITIONS, this::seek);
    Game.MODES.forEach(this::addButton);
  }

  private void addButton(Mode mode) {
    Widget button = Widget.withId("modes").add("button");
    button.set("id", "use-" + mode.name());
    button.set("title", TradeOff.of(mode).line());
    button.setAccent(Colours.of(mode));
    button.setText(
        switch (mode) {
          case VARIABLE -> "Variable";
          case FIXED -> "Fixed";
          case INTERPOLATE -> "Interpolate";
          case RENDER_TICK -> "Render tick";
          case ACCUMULATED_RENDER_TICK -> "Accumulated";
          case LOOK_AHEAD -> "Look ahead";
        });
    button.onClick(() -> session.loop().setMode(mode));
    modes.put(mode, button);
  }

  private void seek(int stop) {
    Viewer viewer = session.viewer();
    if (viewer != null) {
      viewer.seekTo((double) stop / POSITIONS);
    }
  }

  void refresh() {
    GameLoop<?> loop = session.loop();
    Viewer viewer = session.viewer();
    compare.setPressed(session.comparison() != null);
    play.setPressed(session.comparison() == null && viewer == null);
    rewind.setPressed(session.isRewinding());
    pause.setPressed(loop.isPaused());
    onion.setPressed(session.showsOnionSkin());
    rate.show(
        Slider.nearest(RATES, loop.tickRate()),
        loop.mode() == Mode.VARIABLE ? "unused" : loop.tickRate() + "/s");
    scale.show(Slider.nearest(SCALES, loop.timeScale()), percent(loop.timeScale()));
    if (viewer != null) {
      position.show((int) Math.round(viewer.progress() * POSITIONS), percent(viewer.progress()));
    }
    modes.forEach(
        (mode, button) -> {
          button.setPressed(mode == loop.mode());
          button.setFlag("disabled", mode == Mode.VARIABLE && viewer != null);
        });
  }

  private static String percent(double part) {
    return Math.round(100 * part) + "%";
  }
}
