package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;

/** The game in {@code src/test/projects}: a core with a root, and a launcher with another. */
final class Game {
  /** At 100 px/s after 125 ms: a quarter into the first tick, and a quarter past it. */
  static final String DRAWN = "x=2.5 x=12.5 ";

  static final String BAT = "game.foes.Bat";
  static final String OUTPUT = DRAWN + "[age, health, wings]";

  /** Builds the game without cleaning. */
  interface Build {
    void run() throws Exception;
  }

  private final Workspace workspace;
  private final String core;
  private final String classes;

  /** Copies the sources into two source roots, which may be the same. */
  Game(Workspace workspace, String core, String launcher, String classes) throws IOException {
    this.workspace = workspace;
    this.core = core;
    this.classes = classes;
    workspace.copy(Workspace.PROJECTS.resolve("core"), core);
    workspace.copy(Workspace.PROJECTS.resolve("launcher"), launcher);
  }

  /** Returns the command that runs the game with enemies of these classes. */
  String command(String enemies) {
    return "java -cp %s:%s launcher.Main %s".formatted(classes, Workspace.RUNTIME, enemies);
  }

  void assertRuns() throws Exception {
    assertThat(workspace.run(command(BAT))).isEqualTo(OUTPUT);
  }

  /** Adds a field, adds a subclass and deletes a class, with a build and a run after each. */
  void assertFollowsEdits(Build build) throws Exception {
    workspace.edit(core + "/game/Enemy.java", "private int age;", "private int age, rage;");
    build.run();
    assertThat(workspace.run(command(BAT))).isEqualTo(DRAWN + "[age, health, rage, wings]");

    workspace.write(
        core + "/game/Rat.java", "package game; public class Rat extends Enemy { int tail; }");
    build.run();
    assertThat(workspace.run(command("game.Rat"))).isEqualTo(DRAWN + "[age, health, rage, tail]");

    Files.delete(workspace.path(core + "/game/foes/Bat.java"));
    build.run();
    assertThat(workspace.run(command("game.Rat"))).isEqualTo(DRAWN + "[age, health, rage, tail]");
    assertThat(workspace.fail(command(BAT))).contains("ClassNotFoundException: " + BAT);
  }
}
