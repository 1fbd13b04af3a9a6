package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each way of running the weaver but Gradle's, which is in {@link GradleTest}. */
class WeavingTest {
  private static final String COLD = " -J-XX:TieredStopAtLevel=1";

  @TempDir Path directory;

  private Workspace workspace;
  private WovenGame game;

  private void create(Jdk jdk, String sources) throws Exception {
    workspace = new Workspace(directory, jdk);
    game = new WovenGame(workspace, sources);
  }

  private static String ecj() throws Exception {
    return Page.BUILDS.block("sh", "ecj.jar");
  }

  private static String ecjAlone() throws Exception {
    return ecj().substring(0, ecj().lastIndexOf("java -jar"));
  }

  @ParameterizedTest
  @EnumSource
  void javacWeavesTheFilesThatChangedAndNoticesOneThatItMissed(Jdk jdk) throws Exception {
    create(jdk, "src");
    String javac = "javac -cp out:" + Workspace.RUNTIME + " -d out" + COLD;
    workspace.run("mkdir out; touch -t 200001010000 built");

    game.assertFollowsEdits(
        "out",
        () ->
            workspace.run(
                """
                %s -Xlint:all,-processing -Werror -Amidtick.weave -Amidtick.portable -processorpath %s $(find src -name '*.java' -newer built)
                touch -t 200001010000 built $(find src -name '*.java')
                """
                    .formatted(javac, Workspace.PROCESSOR)));

    workspace.run(javac + " src/game/Door.java");
    game.assertRefuses("out", "only partly woven: game.Door");
  }

  @Test
  void aModuleWithoutTheRuntimeStillRunsWithoutIt() throws Exception {
    workspace = new Workspace(directory, Jdk.DEFAULT);
    workspace.write(
        "Tool.java",
        """
        class Tool {
          public static void main(String[] words) {
            java.util.List.of(0).forEach(i -> System.out.print(words[i]));
          }
        }""");

    workspace.run(
        "javac -Amidtick.weave -processorpath " + Workspace.PROCESSOR + " -d out Tool.java" + COLD);

    assertThat(workspace.run("java -cp out Tool packed")).isEqualTo("packed");
  }

  @ParameterizedTest
  @EnumSource
  void mavenWeavesAfterEachEdit(Jdk jdk) throws Exception {
    create(jdk, "src/main/java");
    workspace.write("pom.xml", MavenTest.pom(Page.BUILDS.block("xml", "midtick-processor")));

    game.assertFollowsEdits("target/classes", () -> workspace.run("mvn -B -q compile"));
  }

  @ParameterizedTest
  @EnumSource
  void ecjNeedsTheCommandLine(Jdk jdk) throws Exception {
    create(jdk, "src");
    workspace.run(ecjAlone());
    game.assertRefuses("out", "its class files are not woven");

    game.assertFollowsEdits("out", () -> workspace.run(ecj()));
  }

  @Test
  void aSignedJarIsRefusedOrRunsWithoutItsSignature() throws Exception {
    create(Jdk.DEFAULT, "src");
    workspace.run(
        ecjAlone()
            + """
            jar cf game.jar -C out .
            keytool -genkeypair -keystore keys -storepass password -alias game -dname CN=game -keyalg EC
            jarsigner -keystore keys -storepass password game.jar game
            """);
    String weave = "java -jar " + Workspace.WEAVER + " game.jar woven.jar";

    assertThat(workspace.fail(weave)).startsWith("error: game.jar is signed");
    workspace.run(weave + " --remove-signature");

    game.assertRuns("woven.jar");
  }

  private void createWithTheGoal(Jdk jdk) throws Exception {
    create(jdk, "src");
    workspace.write(
        "pom.xml",
        MavenTest.pom(
            Page.BUILDS
                .block("xml", "midtick-processor")
                .replace("</plugins>", Page.WEAVING.block("xml", "<goal>") + "</plugins>")));
    workspace.run(ecjAlone() + "jar cf game.jar -C out .; mkdir target; mv out target/classes");
  }

  @ParameterizedTest
  @EnumSource
  void theGoalWeavesTheClassesOfAnotherCompilerAndJars(Jdk jdk) throws Exception {
    createWithTheGoal(jdk);

    workspace.run("mvn -B -q process-classes");
    workspace.run("mvn -B -q midtick:weave -Dmidtick.input=game.jar -Dmidtick.output=woven.jar");

    game.assertRuns("target/classes");
    game.assertRuns("woven.jar");
  }

  @Test
  void theGoalNamesABrokenOrTooNewClassFileAndWritesNothing() throws Exception {
    createWithTheGoal(Jdk.DEFAULT);
    Path door = workspace.path("target/classes/game/Door.class");
    byte[] tooNew = Files.readAllBytes(door);
    tooNew[7] = (byte) 244;
    Map<String, byte[]> faults =
        Map.of(
            "is damaged",
            Arrays.copyOf(Files.readAllBytes(door), 99),
            "is compiled for Java 200",
            tooNew);
    String contents = "find target/classes -type f | sort | xargs cksum";

    for (Map.Entry<String, byte[]> fault : faults.entrySet()) {
      Files.write(door, fault.getValue());
      String before = workspace.run(contents);

      String output = workspace.fail("mvn -B -q midtick:weave");

      assertThat(output.lines().filter(line -> line.contains("Door")).toList()).hasSize(1);
      assertThat(output).contains("Door.class " + fault.getKey());
      assertThat(output).doesNotContain("\tat ");
      assertThat(workspace.run(contents)).isEqualTo(before);
    }
  }

  @ParameterizedTest
  @EnumSource
  void namedModulesAndLombokAreWoven(Jdk jdk) throws Exception {
    create(jdk, "game");
    workspace.write("kit/module-info.java", "module kit { exports kit; }");
    workspace.write("kit/kit/Thing.java", "package kit; public class Thing { public int age; }");
    workspace.write(
        "game/module-info.java",
        "module game { requires dev.midtick; requires kit; requires static lombok; }");
    workspace.edit("game/game/Door.java", "class Door", "class Door extends kit.Thing");
    workspace.edit("game/game/Door.java", "private boolean", "@lombok.Getter private boolean");
    workspace.edit("game/game/Castle.java", "@GameState", "@GameState(include = kit.Thing.class)");

    workspace.run(
        """
        javac -d mods/kit $(find kit -name '*.java')%1$s
        javac -p mods:lib/lombok.jar:%2$s -processorpath lib/lombok.jar:%3$s -Amidtick.weave -d out $(find game -name '*.java')%1$s
        """
            .formatted(COLD, Workspace.RUNTIME, Workspace.PROCESSOR));

    assertThat(workspace.run("java -p out:mods:" + Workspace.RUNTIME + " -m game/game.Castle"))
        .startsWith("[1 shut [17, 2]] [1 open [17, 2]]");
  }
}
