package dev.midtick.processor.games;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.midtick.GameLoop;
import dev.midtick.SaveFormat;
import dev.midtick.StateOps;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;

/** A compiled game and its save file. Each method has classes of its own, with fresh statics. */
record SavedGame(Path classes, Path library, Path file) {
  private static final int TICKS_AFTER = 1000;
  private static final int TICK_RATE = 20;

  private interface Session {
    List<String> play(GameLoop<Object> loop, SaveFormat<Object> saves) throws Exception;
  }

  /** Resumes a game, and writes its last state to the fourth path. */
  public static void main(String[] paths) throws Exception {
    SavedGame game = new SavedGame(Path.of(paths[0]), Path.of(paths[1]), Path.of(paths[2]));
    Files.write(Path.of(paths[3]), game.resume());
  }

  /** Returns the last state of a run that never stops, and that Midtick has no part in. */
  List<String> plainRun(int savedAt) throws Exception {
    try (URLClassLoader loader = loader()) {
      return after(savedAt + TICKS_AFTER, create(loader, "game.World"));
    }
  }

  void save(int tick) throws Exception {
    run(
        (loop, saves) -> {
          while (loop.tickCount() < tick) {
            loop.step();
          }
          saves.save(loop, file, "");
          return List.of();
        });
  }

  /** Loads the file, and returns the last state. */
  List<String> resume() throws Exception {
    return run(
        (loop, saves) -> {
          loop.load(saves.read(file));
          return after(TICKS_AFTER, loop.state());
        });
  }

  List<String> resumeInAnotherJvm() throws Exception {
    Path result = file.resolveSibling("resumed.txt");
    Path log = file.resolveSibling("resumed.log");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of("-cp", System.getProperty("java.class.path"), SavedGame.class.getName()));
    List.of(classes, library, file, result).forEach(path -> command.add(path.toString()));
    int status =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start()
            .waitFor();
    assertWithMessage(Files.readString(log)).that(status).isEqualTo(0);
    return Files.readAllLines(result);
  }

  private List<String> run(Session session) throws Exception {
    try (URLClassLoader loader = loader()) {
      @SuppressWarnings("unchecked") // It only ever sees its own world.
      StateOps<Object> ops = (StateOps<Object>) create(loader, "game.WorldOps");
      GameLoop<Object> loop =
          GameLoop.builder(ops, create(loader, "game.World"), (world, tick) -> tick(world))
              .tickRate(TICK_RATE)
              .build();
      return session.play(loop, SaveFormat.builder(ops).build());
    }
  }

  private static List<String> after(int ticks, Object world) {
    for (int i = 0; i < ticks; i++) {
      tick(world);
    }
    return TrueState.ofLoadable(world);
  }

  private static void tick(Object world) {
    ((DoubleConsumer) world).accept(1f / TICK_RATE);
  }

  private URLClassLoader loader() throws Exception {
    URL[] urls = {classes.toUri().toURL(), library.toUri().toURL()};
    return new URLClassLoader(urls, SavedGame.class.getClassLoader());
  }

  private static Object create(ClassLoader loader, String name) throws Exception {
    return loader.loadClass(name).getConstructor().newInstance();
  }
}
