package dev.midtick.sample;

import dev.midtick.Mode;
import dev.midtick.Recording;
import dev.midtick.Replay;
import dev.midtick.sample.game.Settings;
import dev.midtick.sample.play.Game;
import dev.midtick.sample.play.Saves;
import dev.midtick.sample.play.Viewer;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that start from a save, and that write, show and check replays. */
final class ReplayOptions {
  /** A replay with fewer ticks is verified too soon for progress to matter. */
  private static final int LONG_REPLAY = 10_000;

  @Option(names = "--load", paramLabel = "FILE", description = "Start from a saved game.")
  @Nullable Path load;

  @Option(
      names = "--record",
      paramLabel = "FILE",
      description = "Record the game into a new file; with --headless, a scripted minute.")
  @Nullable Path record;

  @Option(names = "--replay", paramLabel = "FILE", description = "Watch a recorded game or a clip.")
  @Nullable Path replay;

  @Option(
      names = "--verify",
      paramLabel = "FILE",
      description = "Check that a recorded game still plays the same. Exits with 0 if so, else 1.")
  @Nullable Path verify;

  /** Something that plays a game to its end. */
  interface Session<E extends Exception> {
    void play() throws E;
  }

  /** Returns how many of the options for replays were given. */
  long count() {
    return Stream.of(record, replay, verify).filter(Objects::nonNull).count();
  }

  /** Runs a session of {@code game}, and records it if that was asked for. */
  <E extends Exception> void play(Game game, Session<E> session, PrintWriter out)
      throws Failure, E {
    if (record == null) {
      session.play();
      return;
    }
    boolean isFromSettings = load == null && game.loop().state().seats() == 1;
    try (Recording recording =
        isFromSettings ? game.record(record) : game.recordWithState(record)) {
      // Completes the file after Ctrl-C too.
      Runtime.getRuntime().addShutdownHook(new Thread(recording::close));
      session.play();
    } catch (UncheckedIOException e) {
      throw new Failure(String.valueOf(e.getMessage()));
    }
    out.println("Recorded " + read(record).tickCount() + " ticks to " + record);
  }

  static Viewer watch(Path file, Mode mode) throws Failure {
    Replay replay = read(file);
    Game game = gameOf(file, replay, mode);
    try {
      return new Viewer(game, replay);
    } catch (UncheckedIOException e) {
      throw new Failure("Cannot play " + file + ": " + Saves.reason(e));
    } catch (IllegalArgumentException e) {
      throw ofAnotherGame(file);
    } catch (IllegalStateException e) {
      throw ofAnotherVersion(file);
    }
  }

  private static Failure ofAnotherGame(Path file) {
    return new Failure(file + " is a replay of another game, or of a later version of this one");
  }

  private static Failure ofAnotherVersion(Path file) {
    return new Failure(file + " is from another version of this game: its start state differs");
  }

  /** Prints the verdict, and returns whether the replay plays as it was recorded. */
  static boolean verify(Path file, PrintWriter out, PrintWriter progress) throws Failure {
    // Starting to play finds a misfit. What verify throws is then a tick's, and needs its trace.
    Viewer fits = watch(file, Mode.FIXED);
    if (fits.hasDiverged()) {
      throw ofAnotherVersion(file);
    }
    Replay replay = fits.replay();
    Game game = fits.game();
    OptionalLong differs =
        game.loop().verify(replay, game.saves(), inTenths(replay.tickCount(), progress));
    if (differs.isPresent()) {
      out.println(file + " differs at tick " + differs.getAsLong() + " of " + replay.tickCount());
    } else {
      out.println(
          file
              + " verifies: "
              + replay.tickCount()
              + " ticks, score "
              + game.loop().state().score().points()
              + (replay.isIncomplete() ? ". It is incomplete: the game's end is missing." : ""));
    }
    return differs.isEmpty();
  }

  private static LongConsumer inTenths(long ticks, PrintWriter progress) {
    return done -> {
      if (ticks >= LONG_REPLAY && done * 10 / ticks > (done - 1) * 10 / ticks) {
        progress.println(done * 10 / ticks * 10 + "% (tick " + done + " of " + ticks + ")");
        progress.flush();
      }
    };
  }

  private static Replay read(Path file) throws Failure {
    try {
      return Replay.read(file);
    } catch (IOException e) {
      throw new Failure(String.valueOf(e.getMessage()));
    }
  }

  private static Game gameOf(Path file, Replay replay, Mode mode) throws Failure {
    try {
      // The replay brings its own tick rate, and a start state replaces the new world.
      if (replay.settings().equals(Game.TEAM)) {
        return Game.ofTeam(0, mode, 1);
      }
      return new Game(
          replay.hasStartState() ? new Settings(0, false) : Settings.parse(replay.settings()),
          mode,
          1);
    } catch (IllegalArgumentException e) {
      throw ofAnotherGame(file);
    }
  }
}
