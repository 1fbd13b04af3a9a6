package dev.midtick.processor.builds;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.net.URLClassLoader;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SplitStateTest {
  @TempDir Path directory;

  private Project engine;
  private Project game;

  @BeforeEach
  void buildTheEngine() throws Exception {
    Project skins =
        new Project(directory.resolve("skins"))
            .write("skins.Skin", "public class Skin {}")
            .compile("-proc:none");
    engine =
        new Project(directory.resolve("engine"), skins)
            .write(
                "engine.Level",
                """
                @GameState(share = skins.Skin.class)
                public class Level { List<engine.api.Thing> things; Body body; }
                """)
            .write("engine.Body", "public class Body { private int mass; skins.Skin skin; }")
            .write("engine.Unreached", "public class Unreached { int count; }")
            .write("engine.api.Thing", "public interface Thing {}")
            .write("engine.foes.Bat", "class Bat implements engine.api.Thing { int wings; }")
            .compile();
    game = new Project(directory.resolve("game"), engine, skins);
  }

  private void writeWorld(String fields) throws Exception {
    game.write("game.World", "@GameState public class World { " + fields + " }");
  }

  @Test
  void classThatIsStateUpstreamIsStateHereWithTheOptionsItHasThere() throws Exception {
    writeWorld("engine.Body body = new engine.Body();");

    assertThat(game.compile().restoredFields("game.World")).containsExactly("mass");
  }

  @Test
  void subclassesFromBothModulesAreSaved() throws Exception {
    writeWorld("public List<engine.api.Thing> things = new ArrayList<>();");
    game.write("game.Rat", "class Rat implements engine.api.Thing { int tail; }").compile();

    assertThat(game.restoredFields("game.World", "engine.foes.Bat", "game.Rat"))
        .containsExactly("wings", "tail");
  }

  @Test
  void blendFunctionsThatOnlyTheirOwnPackageSeesStillBlend() throws Exception {
    engine.write(
        "engine.Body",
        """
        public class Body {
          @Interpolate(using = Late.class) public float x;
          @Interpolate(using = Late.class) public short y;
          @Interpolate(using = Late.class) public String name = "";
        }
        class Late {
          static float real(float from, float to, float alpha) { return to * alpha * alpha; }
          static short whole(short from, short to, float alpha) { return (short) (to - 1); }
          static String text(String from, String to, float alpha) { return to.substring(1); }
        }
        """);
    engine.compile();
    writeWorld(
        """
        engine.Body body = new engine.Body();
        public static String halfway() {
          World to = new World(), out = new World();
          to.body.x = 8;
          to.body.y = -8;
          to.body.name = "abc";
          new WorldOps().lerp(new World(), to, 0.5f, out);
          return out.body.x + " " + out.body.y + " " + out.body.name;
        }
        """);

    try (URLClassLoader loader = game.compile().load()) {
      assertThat(loader.loadClass("game.World").getMethod("halfway").invoke(null))
          .isEqualTo("2.0 -9 bc");
    }
    assertThat(game.touch("game.World").messages("-Amidtick.portable"))
        .contains("its blend function is not visible");
  }

  @Test
  void aBlendedVectorThatOnlyItsOwnPackageSeesGetsAStandIn() throws Exception {
    engine.write(
        "engine.Body",
        """
        public class Body {
          private static final Vec FAR = new Vec();
          static { FAR.x = 8; }
          @Interpolate Vec at = new Vec();
          public void leave() { at = FAR; }
          @Override public String toString() { return at.x + " " + FAR.x; }
        }
        class Vec { float x; }
        """);
    engine.compile();
    writeWorld(
        """
        engine.Body body = new engine.Body();
        public static String halfway() {
          dev.midtick.GameLoop<World> loop =
              dev.midtick.GameLoop.builder(new WorldOps(), new World(), (w, tick) -> w.body.leave())
                  .tickRate(10).build();
          StringBuilder drawn = new StringBuilder();
          loop.update(0.15);
          loop.render(w -> drawn.append(w.body));
          return drawn.toString();
        }
        """);

    try (URLClassLoader loader = game.compile().load()) {
      assertThat(loader.loadClass("game.World").getMethod("halfway").invoke(null))
          .isEqualTo("4.0 8.0");
    }
  }

  @Test
  void classThatNoRootReachesUpstreamIsAnError() throws Exception {
    writeWorld("engine.Unreached unreached;");

    assertThat(game.messages()).contains("[UnknownState] Midtick cannot save engine.Unreached");
  }

  @Test
  void jarThatGainsAFieldFailsAtFirstUseUntilTheGameIsRebuilt() throws Exception {
    writeWorld("engine.Body body = new engine.Body();");
    game.compile();
    engine.write("engine.Body", "public class Body { private int mass, spin; skins.Skin skin; }");
    engine.compile();

    assertThat(assertThrows(IllegalStateException.class, () -> game.restoredFields("game.World")))
        .hasMessageThat()
        .contains("engine.Body now has the fields [mass, spin, skin], but it had 2");

    writeWorld("engine.Body body = new engine.Body();");
    assertThat(game.compile().restoredFields("game.World")).containsExactly("mass", "spin");
  }
}
