package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.consumer.ShippedGame.MAIN;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** D8 and R8 dex a game with the manual's commands, and an {@link AndroidDevice} runs it. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
final class AndroidTest {
  private static final String KOTLIN = "cave.CaveKt";
  private static final String D8 = "r8.D8";
  private static final String LIBRARY = "--desugared-lib desugar.json";

  /** What only the methods that take a {@code Path} use, and so only a game that has one. */
  private static final String OF_PATHS =
      "dev/midtick/(.*/)?(Replay|ReplayBytes|Timeline|RecordingStart|SaveFormat|SaveInfo|SaveFiles"
          + "|PendingSave|AtomicFile|JdkValues)\\b.*(java.nio.file|CompletableFuture|Instant).*";

  private static ShippedGame game;
  private static AndroidDevice device;
  private static Sniffer sniffer;

  @BeforeAll
  static void build(@TempDir Path directory) throws Exception {
    game = ShippedGame.everywhere(directory, MAIN, KOTLIN);
    device = new AndroidDevice(game);
    sniffer = new Sniffer(game.workspace);
  }

  @Test
  void theGameIsTheSameAtApi26() throws Exception {
    Map<String, byte[]> classes =
        desugar(ShippedGame.command(D8).replace("api 21", "api 26").replace(LIBRARY, ""));
    AndroidApi api = new AndroidApi(26);

    assertThat(sniffer.missingFrom(api, classes)).isEmpty();
    device.assertSame(api, classes, Map.of(), MAIN);
  }

  @Test
  void theGameIsTheSameAtApi21WithLibraryDesugaring() throws Exception {
    device.dex(ShippedGame.command(D8));
    Map<String, byte[]> classes = desugar(ShippedGame.command(D8));
    AndroidApi api = new AndroidApi(21);

    assertThat(sniffer.missingFrom(api, classes).stream().filter(line -> !line.matches(OF_PATHS)))
        .isEmpty();
    device.assertSame(api, classes, device.desugaredLibrary(), MAIN);
  }

  /**
   * R8 merges and unboxes more when it writes dex files than when it writes class files. This comes
   * last, since D8 would take long over Kotlin's library.
   */
  @Test
  @Order(Integer.MAX_VALUE)
  void gamesInJavaAndKotlinAreTheSameInAReleaseBuild() throws Exception {
    game.workspace.run(
        KotlinTest.TOOLS
            + Page.KOTLIN
                .block("sh", "kapt")
                .replace("CP=", "CP=app/launcher.jar:")
                .replace("-Kapt-stubs", "-Kapt-javac-option:-Amidtick.portable=true -Kapt-stubs")
            + "jar cf app/cave.jar -C out . && cp %s app".formatted(KotlinTest.LIBRARY));

    // From API 21 on, R8 inlines constructors in a way that no class file can express.
    device.dex(
        ShippedGame.command(D8)
            .replace("D8 --min-api 21", "R8 --release --min-api 20 --pg-conf game.pro"));
    Map<String, byte[]> classes = device.undex();

    assertThat(classes.keySet())
        .containsNoneOf("game/Dot.class", "cave/Miner.class", "kotlin/Pair.class");
    for (String main : List.of(MAIN, KOTLIN)) {
      device.assertSame(new AndroidApi(21), classes, device.desugaredLibrary(), main);
    }
  }

  @Test
  void theSnifferFindsWhatD8HasYetToRewrite() throws Exception {
    Map<String, byte[]> classes = Jars.read(game.workspace.path("app/core.jar"));

    assertThat(sniffer.missingFrom(new AndroidApi(26), classes).toString())
        .contains("java.util.List.of");
  }

  /** Runs a command for D8 so that it writes class files. */
  private static Map<String, byte[]> desugar(String command) throws Exception {
    game.workspace.run(command.replace("--output dex.zip", "--classfile --output desugared.jar"));
    return Jars.read(game.workspace.path("desugared.jar"));
  }
}
