package dev.midtick.processor.adapters;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How adapters and rules are found in jars. */
class DiscoveryTest {
  private Jars jars;

  @BeforeEach
  void buildTheLibrary(@TempDir Path directory) throws Exception {
    jars = new Jars(directory).add("kit", false);
  }

  /** Returns a root whose {@code run} tells whether a restore undoes a draw. */
  private static String root(String name, String options, String fieldType) {
    return """
    @GameState(%2$s) public class %1$s {
      %3$s noise = new kit.Noise(1);
      public static boolean run() {
        %1$s world = new %1$s();
        var saved = new %1$sOps().newSnapshot();
        saved.capture(world);
        int first = ((kit.Noise) (Object) world.noise).next(1 << 30);
        saved.restore();
        return first == ((kit.Noise) (Object) world.noise).next(1 << 30);
      }
    }
    """
        .formatted(name, options, fieldType);
  }

  @Test
  void anAdapterInAJarServesAFieldThatDoesNotNameItsClass() throws Exception {
    jars.add("noise", true);

    assertThat(jars.build("a.World", root("World", "", "Object"), true)).doesNotContain("error");
    assertThat(jars.run("a.World")).isEqualTo("true");
  }

  @Test
  void aJarBuiltWithoutTheProcessorIsIncludedOnceForAllLaterModules() throws Exception {
    jars.add("noise", false);
    assertThat(jars.build("a.World", root("World", "", "kit.Noise"), true))
        .contains("compiled without Midtick's processor, include the adapter");

    String include = "include = noise.NoiseAdapter.class";
    assertThat(jars.build("a.World", root("World", include, "kit.Noise"), true)).isEmpty();
    assertThat(jars.build("b.Later", root("Later", "", "kit.Noise"), true)).isEmpty();

    assertThat(jars.run("a.World")).isEqualTo("true");
    assertThat(jars.run("b.Later")).isEqualTo("true");
  }

  @Test
  void jarsThatConflictAreAnErrorOnlyForAGameThatReachesTheClass() throws Exception {
    String rule = "@LibraryRules(type = \"kit.Noise\", as = LibraryRules.As.SHARED) class Rules {}";
    jars.add("noise", false);
    assertThat(jars.build("rules.Rules", rule, true)).isEmpty();
    String include = "include = noise.NoiseAdapter.class";

    assertThat(jars.build("a.World", root("World", include, "kit.Noise"), true))
        .contains(
            "[TypeConflict] Both noise.NoiseAdapter and rules.Rules say how to save kit.Noise");
    assertThat(jars.build("a.Other", "@GameState(" + include + ") class Other { int x; }", true))
        .isEmpty();
  }

  @Test
  void aRuleInAJarIsCheckedAgainstTheLibraryThatTheGameHas() throws Exception {
    String rule = "@LibraryRules(type = \"late.Ball?\", ignore = \"scratch\") class Rules {}";
    assertThat(jars.build("rules.Rules", rule, true)).isEmpty();
    jars.build("late.Ball", "public class Ball { int temp; }", false);

    assertThat(jars.build("a.World", "@GameState class World { late.Ball ball; }", true))
        .containsMatch(
            "World.java:1: error: \\[BadRule] .*ignore names \"scratch\", but late.Ball");
  }
}
