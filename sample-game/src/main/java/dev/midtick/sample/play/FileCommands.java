package dev.midtick.sample.play;

import dev.midtick.Loaded;
import dev.midtick.sample.game.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** Saves, loads and clips one game at the press of a key, and keeps a line on how it went. */
public final class FileCommands {
  private static final double CLIP_SECONDS = 30;

  private final Game game;
  private final Path folder;
  private final Path slot;

  /** The file that was saved or loaded last. */
  private Path latest;

  private @Nullable CompletableFuture<Void> saving;
  private long savedTick;
  private @Nullable Notice notice;
  private double secondsLeft;

  FileCommands(Game game, Path folder) {
    this.game = game;
    this.folder = folder;
    slot = folder.resolve("sample-game.sav");
    latest = slot;
  }

  /** Returns the line to show, if there is one. */
  public @Nullable Notice notice() {
    return secondsLeft > 0 ? notice : null;
  }

  /** Goes on from a save file. If that fails, the game is as it was. */
  public void load(Path file) throws IOException {
    Loaded<World> loaded = game.saves().read(file);
    game.loop().load(loaded);
    game.clearEffects();
    latest = file;
    show("Loaded " + file + " at tick " + loaded.info().tickCount());
  }

  /** Waits for a save that is being written, and returns the line on it if it failed. */
  public @Nullable String awaitSave() {
    CompletableFuture<Void> pending = saving;
    saving = null;
    try {
      if (pending != null) {
        pending.join();
        latest = slot;
        show("Saved " + slot + " at tick " + savedTick);
      }
      return null;
    } catch (CompletionException e) {
      return refuse("Cannot save " + slot + ": " + Saves.reason(e));
    }
  }

  void update(double seconds) {
    secondsLeft -= seconds;
    if (saving != null && saving.isDone()) {
      awaitSave();
    }
  }

  /** Starts a save, which another thread writes while the game runs on. */
  void save() {
    savedTick = game.loop().tickCount();
    String label = "score " + game.loop().state().score().points();
    saving = game.saves().saveAsync(game.loop(), slot, label);
  }

  void loadLatest() {
    // A player who has just saved must not get an older game instead.
    if (awaitSave() == null) {
      try {
        load(latest);
      } catch (IOException e) {
        refuse("Cannot load " + latest + ": " + Saves.reason(e));
      }
    }
  }

  void clip() {
    TickLengths.Span span = game.lastFixedTicks(CLIP_SECONDS);
    if (span.ticks() == 0) {
      boolean hasHistory = game.loop().rewindableTicks() > 0;
      refuse("Nothing to clip: " + (hasHistory ? "VARIABLE has no fixed ticks" : "play first"));
      return;
    }
    Path file = freeClipName();
    try {
      game.loop().clip(span.ticks(), file, game.saves());
      show(String.format(Locale.ROOT, "Wrote the last %.1f s to %s", span.seconds(), file));
    } catch (UncheckedIOException e) {
      refuse("Cannot write " + file + ": " + Saves.reason(e));
    }
  }

  /** Shows why something cannot be done, and returns that line. */
  String refuse(String line) {
    show(new Notice(line, true));
    return line;
  }

  private Path freeClipName() {
    for (int number = 1; ; number++) {
      Path file = folder.resolve("clip-" + number + ".replay");
      if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        return file;
      }
    }
  }

  private void show(String line) {
    show(new Notice(line, false));
  }

  void show(Notice next) {
    notice = next;
    secondsLeft = next.seconds();
  }
}
