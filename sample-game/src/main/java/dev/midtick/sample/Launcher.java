package dev.midtick.sample;

import static java.util.Objects.requireNonNullElse;

import dev.midtick.Finding;
import dev.midtick.Mode;
import dev.midtick.sample.game.Settings;
import dev.midtick.sample.headless.Pictures;
import dev.midtick.sample.paint.Screen;
import dev.midtick.sample.play.Checkup;
import dev.midtick.sample.play.Comparison;
import dev.midtick.sample.play.Game;
import dev.midtick.sample.play.OnlineGame;
import dev.midtick.sample.play.Stage;
import dev.midtick.sample.play.TickRates;
import dev.midtick.sample.swing.GameWindow;
import dev.midtick.sample.terminal.TerminalGame;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options, and the choice of what to run. */
@Command(
    name = "java -jar sample-game.jar",
    separator = " ",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = {
      "A small arena game that shows each of Midtick's modes. It opens a window, or",
      "acts as with --headless where there is no display.%n"
    },
    footer = {
      "",
      "WASD moves, Space or a double tap dashes, the mouse shoots, Backspace rewinds.",
      "Left and Right change the mode, Up and Down the tick rate. Tab shows the modes",
      "side by side. R is slow motion, F an onion skin. P pauses, . steps, Esc quits.",
      "F5 saves, F9 loads, and F8 writes the last 30 seconds as a replay."
    })
final class Launcher implements Callable<Integer> {
  private static final int TICK_RATE = 15;
  private static final int SCRIPT_SECONDS = 60;
  private static final int MAX_FRAME_RATE = 1000;

  @Spec private CommandSpec spec = CommandSpec.create();

  @Option(names = "--terminal", description = "Play in this terminal.")
  private boolean terminal;

  @Option(
      names = "--headless",
      description =
          "Play a scripted game in every mode, write a picture that compares them, and print its path.")
  private boolean headless;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description =
          "Write that picture here: a .png, or a .gif for an animation (default: modes.png).")
  private @Nullable Path out;

  @Option(
      names = "--doctor",
      description = "Show a scripted game to the doctor, and exit with 1 if it finds a fault.")
  private boolean doctor;

  @Option(names = "--compare", description = "Start with the modes side by side.")
  private boolean compare;

  @Option(
      names = "--mode",
      paramLabel = "MODE",
      description = "One of ${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
  private Mode mode = Mode.RENDER_TICK;

  @Option(
      names = "--tick-rate",
      paramLabel = "N",
      description = "Ticks a second, 1 to 480 (default: 15; 4 side by side; 60 in a match).")
  private @Nullable Integer tickRate;

  @Option(
      names = "--fps",
      paramLabel = "N",
      description =
          "Frames a second, 1 to 1000 (default: the display's rate, or 30 in a terminal).")
  private @Nullable Integer frameRate;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Decides where enemies appear (default: ${DEFAULT-VALUE}).")
  private long seed = 7;

  @Mixin private ReplayOptions replays = new ReplayOptions();

  @Mixin private MatchOptions matches = new MatchOptions();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  @SuppressWarnings("UnusedVariable") // picocli reads it.
  private boolean help;

  @Override
  public Integer call() throws Failure {
    checkRange("--tick-rate", tickRate, TickRates.MIN, TickRates.MAX);
    checkRange("--fps", frameRate, 1, MAX_FRAME_RATE);
    check(!(terminal && headless), "Choose either --terminal or --headless");
    check(!(terminal && out != null), "--terminal writes no picture, so it takes no --out");
    check(out == null || Pictures.canWrite(out), "--out must end in .png or .gif, not " + out);
    checkReplayOptions();
    checkMatchOptions();
    if (matches.isChosen()) {
      playOnline();
      return 0;
    }
    if (doctor) {
      check(!terminal && !compare && out == null, "--doctor shows no game and writes no picture");
      return examine();
    }
    if (replays.verify != null) {
      return ReplayOptions.verify(replays.verify, stdout(), spec.commandLine().getErr()) ? 0 : 1;
    }
    Stage stage =
        replays.replay == null
            ? newStage(compare)
            : new Stage(ReplayOptions.watch(replays.replay, mode));
    if (replays.load != null) {
      load(replays.load, stage);
    }
    if (terminal) {
      playInTerminal(stage);
    } else if (headless || out != null || GraphicsEnvironment.isHeadless()) {
      playWithoutDisplay(stage.focus());
    } else {
      playInWindow(stage);
    }
    // The process is about to exit, which would cut a save short.
    String unsaved = stage.files().awaitSave();
    if (unsaved != null) {
      throw new Failure(unsaved);
    }
    return 0;
  }

  private void playOnline() throws Failure {
    if (!terminal && GraphicsEnvironment.isHeadless()) {
      throw new Failure("A match needs a display or --terminal");
    }
    Game game = Game.ofTeam(seed, mode, requireNonNullElse(tickRate, MatchOptions.TICK_RATE));
    try (OnlineGame online = matches.connect(game)) {
      if (terminal) {
        playInTerminal(new Stage(online));
      } else {
        playInWindow(new Stage(online));
      }
      if (!online.endReason().isEmpty()) {
        throw new Failure(online.endReason());
      }
    }
  }

  private void checkMatchOptions() {
    String mistake = matches.mistake();
    check(mistake == null, String.valueOf(mistake));
    if (matches.isChosen()) {
      check(mode != Mode.VARIABLE, "A match needs fixed ticks, so not --mode VARIABLE");
      check(
          !headless && !doctor && !compare && out == null,
          "A match takes no --headless, --doctor, --compare or --out");
      check(
          replays.load == null && replays.replay == null && replays.verify == null,
          "A match takes no --load, --replay or --verify");
      check(replays.record == null || matches.isHost(), "Only --host can --record a match");
    }
  }

  private void load(Path file, Stage stage) throws Failure {
    try {
      stage.files().load(file);
    } catch (IOException e) {
      throw new Failure("Cannot load " + file, e);
    }
    if (tickRate != null) {
      stage.focus().loop().setTickRate(tickRate);
    }
  }

  private void checkReplayOptions() {
    if (replays.load != null) {
      check(
          replays.replay == null && replays.verify == null,
          "A replay brings its own start, so it takes no --load");
      check(!doctor && !compare && out == null, "--load takes no --doctor, --compare or --out");
    }
    if (replays.count() > 0) {
      check(
          replays.count() == 1 && !doctor,
          "Choose one of --record, --replay, --verify and --doctor");
      check(mode != Mode.VARIABLE, "Replays need fixed ticks, so not --mode VARIABLE");
      check(!compare && out == null, "A replay is of one game, so it takes no --compare or --out");
      check(replays.record != null || tickRate == null, "A replay brings its own --tick-rate");
    }
  }

  private PrintWriter stdout() {
    return spec.commandLine().getOut();
  }

  private Stage newStage(boolean sideBySide) {
    Game game = new Game(new Settings(seed, false), mode, requireNonNullElse(tickRate, TICK_RATE));
    Stage stage = new Stage(game);
    if (sideBySide) {
      stage.compare(requireNonNullElse(tickRate, Comparison.TICK_RATE));
    }
    return stage;
  }

  private int examine() throws Failure {
    System.setProperty("java.awt.headless", "true");
    requireFonts();
    List<Finding> findings = Checkup.run(newStage(false).focus(), Screen::paintUnseen);
    PrintWriter printer = stdout();
    findings.forEach(printer::println);
    printer.printf(
        "Examined %d ticks in %s. Findings: %d.%n",
        Checkup.VISITS * Checkup.TICKS, mode, findings.size());
    return findings.isEmpty() ? 0 : 1;
  }

  private void playInWindow(Stage stage) throws Failure {
    int refreshRate;
    try {
      refreshRate = GameWindow.refreshRate();
    } catch (AWTError | UnsatisfiedLinkError e) {
      throw new Failure("Cannot open a window; try --terminal or --headless. " + e.getMessage());
    }
    requireFonts();
    int rate = requireNonNullElse(frameRate, refreshRate);
    replays.play(stage.focus(), () -> GameWindow.play(stage, rate), stdout());
  }

  @SuppressWarnings("SystemConsoleNull") // Never null on JDK 22 to 24; Lanterna then throws.
  private void playInTerminal(Stage stage) throws Failure {
    if (System.console() == null) {
      throw new Failure("--terminal needs a terminal, but input or output is redirected");
    }
    int rate = requireNonNullElse(frameRate, TerminalGame.FRAME_RATE);
    try {
      replays.play(stage.focus(), () -> TerminalGame.play(stage, rate), stdout());
    } catch (IOException e) {
      throw new Failure("Cannot use this terminal", e);
    }
  }

  private void playWithoutDisplay(Game game) throws Failure {
    if (replays.replay != null) {
      throw new Failure("--replay needs a display or --terminal; --verify needs neither");
    } else if (replays.record != null) {
      replays.play(game, () -> game.playScript(SCRIPT_SECONDS), stdout());
    } else if (replays.load != null) {
      throw new Failure("--load needs a display, --terminal or --record");
    } else {
      writePicture(requireNonNullElse(out, Path.of("modes.png")));
    }
  }

  private void writePicture(Path file) throws Failure {
    System.setProperty("java.awt.headless", "true");
    requireFonts();
    try {
      Pictures.write(newStage(true), file);
    } catch (IOException e) {
      throw new Failure("Cannot write " + file, e);
    }
    stdout().println(file.toAbsolutePath().normalize());
  }

  private static void requireFonts() throws Failure {
    if (!Screen.hasFonts()) {
      throw new Failure("Java finds no fonts; install fontconfig and a font, or use --terminal");
    }
  }

  private void checkRange(String option, @Nullable Integer value, int min, int max) {
    check(
        value == null || (value >= min && value <= max),
        option + " must be from " + min + " to " + max + ", not " + value);
  }

  private void check(boolean condition, String mistake) {
    if (!condition) {
      throw new ParameterException(spec.commandLine(), mistake);
    }
  }
}
