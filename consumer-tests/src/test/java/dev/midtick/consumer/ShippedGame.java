package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * A game in the jars of the directory {@code app}, beside the tools that {@code docs/android.md}
 * names. Each of its main classes runs {@code src/test/projects/exchange}.
 */
final class ShippedGame {
  /** The main class of {@link #everywhere}. */
  static final String MAIN = "launcher.Main";

  private static final Path TOOLS = Path.of("target/android").toAbsolutePath();

  final Workspace workspace;

  /** By main class, what the plain build prints. */
  private final Map<String, String> expected = new HashMap<>();

  /** Starts with Midtick's jars, and with the rules that any game with these classes would have. */
  ShippedGame(Workspace workspace, String... mainClasses) throws Exception {
    this.workspace = workspace;
    workspace.run(
        "cp -r %s/* . && mkdir app && cp %s %s app"
            .formatted(TOOLS, Workspace.RUNTIME.replace(':', ' '), Workspace.NETCODE));
    workspace.write(
        "game.pro",
        """
        -keep class %s { public static void main(java.lang.String[]); }
        -dontwarn com.badlogic.**,org.jetbrains.**
        """
            .formatted(String.join(",", mainClasses)));
  }

  /** Builds the woven modules of {@code src/test/projects/everywhere}. */
  static ShippedGame everywhere(Path directory, String... mainClasses) throws Exception {
    Workspace workspace = new Workspace(directory, Jdk.DEFAULT);
    workspace.copy(Workspace.PROJECTS.resolve("everywhere"), ".");
    workspace.copy(Workspace.PROJECTS.resolve("exchange"), "launcher");
    ShippedGame game = new ShippedGame(workspace, mainClasses);
    // The rest of libGDX would only take time.
    Map<String, byte[]> gdx = Jars.read(workspace.path("lib/gdx.jar"));
    gdx.keySet().removeIf(name -> !name.matches("com/badlogic/gdx/(math|utils)/(reflect/)?[^/]*"));
    Jars.write(workspace.path("app/gdx.jar"), gdx);
    game.compile("core", "-Amidtick.weave -Amidtick.portable");
    game.compile("launcher", "-Amidtick.weave -Amidtick.portable");
    assertThat(game.plainOutput(MAIN)).contains("match RUNNING RUNNING\n");
    assertThat(game.plainOutput(MAIN)).doesNotContain("desync");
    return game;
  }

  /** Compiles a directory of sources to a jar in {@code app}. */
  void compile(String module, String options) throws Exception {
    workspace.run(
        """
        javac -J-XX:TieredStopAtLevel=1 -cp 'app/*' -processorpath %2$s %3$s -d out-%1$s -s gen \\
          $(find %1$s -name '*.java')
        jar cf app/%1$s.jar -C out-%1$s .
        """
            .formatted(module, Workspace.PROCESSOR, options));
  }

  /** Returns the command of the manual that contains some text. */
  static String command(String text) throws IOException {
    return Page.ANDROID.block("sh", text).replace("java ", "java " + Workspace.SHORT_LIVED + " ");
  }

  String java(String arguments) throws Exception {
    return workspace.run("java " + Workspace.SHORT_LIVED + " " + arguments);
  }

  private String plainOutput(String main) throws Exception {
    if (!expected.containsKey(main)) {
      expected.put(main, java("-cp 'app/*' %1$s %1$s %1$s".formatted(main)));
    }
    return expected.get(main);
  }

  /**
   * Checks that another build plays as the plain one, and that each opens the other's files.
   *
   * @param launch the arguments of {@code java} that come before the main class
   */
  void assertSame(String launch, String main) throws Exception {
    String plain = plainOutput(main);
    workspace.run("rm -f other.save other.replay");
    assertThat(java("%1$s %2$s other %2$s".formatted(launch, main))).isEqualTo(plain);
    assertThat(java("-cp 'app/*' " + main + " again other")).isEqualTo(plain);
    assertThat(Files.mismatch(workspace.path("other.save"), workspace.path(main + ".save")))
        .isEqualTo(-1);
  }
}
