package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertThat;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A game that is compiled for Java 8 or 11. */
class OlderReleasesTest {
  private static final int CLASS_VERSION_OF_JAVA_0 = 44;

  @ParameterizedTest
  @ValueSource(ints = {8, 11})
  void gameEqualsAPlainRunUnwovenAndWoven(int release, @TempDir Path directory) throws Exception {
    Workspace workspace = new Workspace(directory, Jdk.DEFAULT);
    Trial trial = new Trial(workspace, "lib/gdx.jar");
    String build =
        Page.BUILDS
                .block("sh", "--release 8")
                .strip()
                .replace("--release 8", "--release " + release)
            + " -Xlint:all -Werror";

    workspace.copy(Workspace.PROJECTS.resolve("java8"), "src");
    workspace.run(build.replace("-Amidtick.weave", ""));
    String unwoven = trial.assertEqualRuns("out", "mine.Mine");

    workspace.copy(Workspace.PROJECTS.resolve("java8-closures"), "src");
    workspace.copy(Workspace.PROJECTS.resolve("java8-match"), "src");
    workspace.run("rm -r out\n" + build.replace("-cp ", "-cp " + Workspace.NETCODE + ":"));
    assertThat(trial.assertEqualRuns("out", "mine.Mine")).isEqualTo(unwoven);
    trial.assertEqualRuns("out", "mine.Blasting");
    assertThat(
            workspace.run(
                "java -cp out:lib/gdx.jar:%s:%s mine.Race"
                    .formatted(Workspace.RUNTIME, Workspace.NETCODE)))
        .isEqualTo("RUNNING 2:3\nRUNNING 2:3");

    byte[] lambda = Files.readAllBytes(workspace.path("out/mine/Blasting$$Lambda$0.class"));
    assertThat(ByteBuffer.wrap(lambda).getShort(6)).isEqualTo(CLASS_VERSION_OF_JAVA_0 + release);
  }
}
