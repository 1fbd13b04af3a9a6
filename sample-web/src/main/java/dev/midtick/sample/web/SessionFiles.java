package dev.midtick.sample.web;

import dev.midtick.Loaded;
import dev.midtick.Mode;
import dev.midtick.Replay;
import dev.midtick.sample.game.Settings;
import dev.midtick.sample.game.World;
import dev.midtick.sample.play.Game;
import dev.midtick.sample.play.Saves;
import dev.midtick.sample.play.Viewer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * Turns a session into the desktop game's saves and replays, and back. The message of an {@link
 * IOException} is a line for the visitor, and nothing has changed then.
 */
record SessionFiles(Session session) {
  private static final double CLIP_SECONDS = 30;

  /** Saves the game on screen. */
  byte[] save() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    String label = "score " + session.loop().state().score().points();
    session.focus().saves().save(session.loop(), out, label);
    return out.toByteArray();
  }

  /** Returns the last seconds of the game on screen as a replay. */
  byte[] clip() throws IOException {
    int ticks = session.focus().lastFixedTicks(CLIP_SECONDS).ticks();
    if (ticks == 0) {
      throw new IOException(
          session.loop().mode() == Mode.VARIABLE
              ? "VARIABLE is not repeatable, so it has no replay. Choose another mode."
              : "There is nothing to replay yet. Play for a moment first.");
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    session.loop().clip(ticks, out, session.focus().saves());
    return out.toByteArray();
  }

  /** Shows a save or a replay, whichever the bytes are, and returns a line that says so. */
  String open(String name, byte[] bytes) throws IOException {
    Replay replay;
    try {
      replay = Replay.read(new ByteArrayInputStream(bytes));
    } catch (IOException notReplay) {
      if (name.endsWith(".replay")) {
        throw refusal(name, notReplay);
      }
      return load(name, bytes);
    }
    watch(name, replay);
    return "Playing " + name + ": " + replay.tickCount() + " ticks";
  }

  private String load(String name, byte[] bytes) throws IOException {
    Game game = session.ownGame();
    Loaded<World> loaded;
    try {
      loaded = game.saves().read(new ByteArrayInputStream(bytes));
    } catch (IOException e) {
      throw refusal(name, e);
    }
    game.loop().load(loaded);
    game.clearEffects();
    session.play();
    return "Loaded " + name + " at tick " + loaded.info().tickCount();
  }

  private void watch(String name, Replay replay) throws IOException {
    Mode mode = session.loop().mode() == Mode.VARIABLE ? Mode.RENDER_TICK : session.loop().mode();
    try {
      // The replay brings its own tick rate, and a start state replaces the new world.
      Settings settings =
          replay.hasStartState() ? new Settings(0, false) : Settings.parse(replay.settings());
      session.watch(new Viewer(new Game(settings, mode, 1), replay));
    } catch (UncheckedIOException e) {
      throw refusal(name, e);
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw new IOException(name + " is a replay of another game, or of another version", e);
    }
  }

  private static IOException refusal(String name, Exception cause) {
    return new IOException("Cannot open " + name + ": " + Saves.reason(cause), cause);
  }
}
