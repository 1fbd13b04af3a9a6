package dev.midtick.sample.web;

import dev.midtick.sample.play.Game;
import dev.midtick.sample.scene.Surface;
import dev.midtick.sample.scene.WorldPainter;

/** A canvas that shows one game, as its mode draws it. */
final class ArenaCanvas {
  private final CanvasSurface surface;
  private final WorldPainter painter;

  ArenaCanvas(Widget canvas) {
    surface = new CanvasSurface(canvas);
    painter = new WorldPainter(surface);
  }

  /** Draws a frame, and returns the surface, to draw more on. */
  Surface paint(Game game, boolean onionSkin) {
    surface.begin(game.loop().state().arena().width());
    game.loop().render(painter::paint);
    painter.paint(game.sparks());
    if (onionSkin) {
      painter.paintOnionSkin(game.loop());
    }
    return surface;
  }
}
