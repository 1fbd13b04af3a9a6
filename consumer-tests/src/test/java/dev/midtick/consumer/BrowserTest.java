package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds {@code projects/browser} by the manual, and holds it in Wasm against the JVM. */
class BrowserTest {
  private static final String MODULE =
      """
      <project>
        <modelVersion>4.0.0</modelVersion>
        <parent><groupId>example</groupId><artifactId>game</artifactId><version>1</version></parent>
        <artifactId>%s</artifactId>
        %s
      </project>
      """;
  private static final String GDX =
      """
      <dependencies><dependency>
        <groupId>com.badlogicgames.gdx</groupId><artifactId>gdx</artifactId><version>1.13.1</version>
      </dependency></dependencies>
      """;
  private static final String CORE =
      "<dependency><groupId>example</groupId><artifactId>core</artifactId><version>1</version></dependency>";

  private static Workspace workspace;
  private static String buildLog;
  @AutoClose private static Server server;
  @AutoClose private static Chromium browser;
  private static List<String> playedOnJvm;
  private static List<String> playedInWasm;

  @BeforeAll
  static void buildAndPlay(@TempDir Path directory) throws Exception {
    workspace = new Workspace(directory, Jdk.DEFAULT);
    writeProject();
    buildLog = workspace.run("mvn -B -ntp package");
    workspace.write("web/target/page/index.html", Page.BROWSER.block("html", "TeaVM"));
    server =
        new Server(
            workspace,
            Jdk.JDK_25.home() + "/bin/jwebserver -b 127.0.0.1 -p 0 -d \"$PWD/web/target/page\"");
    playedOnJvm = onJvm(List.of());

    browser = new Chromium(directory);
    browser.runBeforeEachPage("window.lines = []; console.log = line => lines.push(line)");
    browser.driver.get(server.address());
    browser.await(
        "the page's last line",
        () -> {
          assertThat(browser.errors().toString()).doesNotContain("Uncaught");
          return browser.run("return lines.includes('done')").equals(true);
        });
    playedInWasm = printed();
  }

  private static void writeProject() throws Exception {
    String modules =
        "<packaging>pom</packaging><modules><module>core</module><module>web</module></modules>";
    workspace.write(
        "pom.xml", MavenTest.pom(modules + Page.README.block("xml", "midtick-processor")));
    workspace.edit(
        "pom.xml",
        "<arg>-Amidtick.weave</arg>",
        "<arg>-Amidtick.weave</arg><arg>-Amidtick.portable</arg>");
    workspace.write("core/pom.xml", MODULE.formatted("core", GDX));
    workspace.write(
        "web/pom.xml", MODULE.formatted("web", Page.BROWSER.block("xml", "midtick-teavm")));
    workspace.edit("web/pom.xml", "</dependencies>", CORE + "</dependencies>");
    for (String module : List.of("core", "web")) {
      workspace.copy(Workspace.PROJECTS.resolve("browser/" + module), module + "/src/main/java");
    }
    workspace.write("web/src/main/java/game/web/Frames.java", Page.BROWSER.block("java", "Frames"));
  }

  private static List<String> onJvm(List<String> files) throws Exception {
    String java =
        "java %s -Dfile.encoding=UTF-8 -cp core/target/classes:web/target/classes:lib/gdx.jar:%s game.web.Main ";
    return workspace
        .run(java.formatted(Workspace.SHORT_LIVED, Workspace.RUNTIME) + String.join(" ", files))
        .lines()
        .toList();
  }

  private static List<String> inWasm(List<String> arguments) {
    browser.run(
        "return TeaVM.wasmGC.load('classes.wasm').then(game => game.exports.main(arguments[0]))",
        arguments);
    return printed();
  }

  private static List<String> printed() {
    return browser.run("return lines.splice(0).join('\\n')").toString().lines().toList();
  }

  private static List<String> after(String start, List<String> lines) {
    return lines.stream()
        .filter(line -> line.startsWith(start))
        .map(line -> line.substring(start.length()))
        .toList();
  }

  @Test
  void everyModeRewindsCopiesAndWritesFilesAsOnTheJvm() {
    assertThat(playedInWasm).containsExactlyElementsIn(playedOnJvm).inOrder();
    assertThat(playedInWasm).contains("RENDER_TICK rewinds true");
    assertThat(playedInWasm.toString()).doesNotContainMatch("(rewinds|copies) false");
  }

  @Test
  void eachOpensTheFilesOfTheOther() throws Exception {
    List<String> inWasm = inWasm(after("file ", playedOnJvm));

    assertThat(inWasm).containsExactlyElementsIn(onJvm(after("file ", playedInWasm))).inOrder();
    assertThat(after("loaded ", inWasm)).isEqualTo(after("saved ", playedOnJvm));
    assertThat(inWasm.stream().filter(line -> line.contains(" verifies ")).count()).isEqualTo(2);
    assertThat(after("refused ", inWasm)).hasSize(1);
  }

  @Test
  void framesSnippetDropsTheTimeInAHiddenTab() {
    inWasm(List.of("frames"));
    browser.frames(3, 125);
    browser.visitAnotherTab();
    browser.frames(1, 60_000);
    browser.frames(1, 125);

    assertThat(after("drawn at tick ", printed()))
        .containsExactly("0", "2", "4", "4", "6")
        .inOrder();
  }

  @Test
  void buildWarnsOfAFunctionThatMayDiffer() {
    assertThat(buildLog)
        .containsMatch("StrictMath.sinh may give another result.*\\s+at game.Arithmetic");
  }

  @Test
  void javaScriptTargetIsRefused() throws Exception {
    workspace.write(
        "script/pom.xml", MODULE.formatted("script", Page.BROWSER.block("xml", "midtick-teavm")));
    workspace.edit("script/pom.xml", "WEBASSEMBLY_GC", "JAVASCRIPT");

    assertThat(workspace.fail("mvn -B -q -f script process-classes"))
        .contains("Midtick needs TeaVM's target WEBASSEMBLY_GC");
  }
}
