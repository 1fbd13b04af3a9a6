package dev.midtick.processor.closures;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.google.common.io.Resources;
import com.google.common.truth.Truth;
import dev.midtick.processor.builds.Project;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles the games beside this class in the resources, which need a build of their own. Each
 * public static method of a game is a test.
 */
class ClosuresTest {
  private static final String IMPORTS =
      "import dev.midtick.*; import java.util.function.*;"
          + " import static com.google.common.truth.Truth.assertThat; ";

  @TempDir Path folder;

  @AutoClose private URLClassLoader loader;

  @TestFactory
  Stream<DynamicTest> woven() throws Exception {
    return testsOf(new Project(folder), "-Amidtick.weave", "Lambdas", "Subclasses", "Refusals");
  }

  @TestFactory
  Stream<DynamicTest> wovenWithLibGdx() throws Exception {
    return testsOf(new Project(folder).dependOn(jarOf(Actor.class)), "-Amidtick.weave", "Scene");
  }

  @TestFactory
  Stream<DynamicTest> fromAJarWithNoWeaving() throws Exception {
    Path jar =
        new Project(folder.resolve("library"))
            .write("lib.deep.Clock", source("Clock"))
            .write(
                "beside.Ticking",
                "public class Ticking { private int ticks; public int tick() { return ++ticks; } }")
            .compile("-proc:none")
            .jar();
    return testsOf(new Project(folder).dependOn(jar), "-Amidtick.weave=false", "Included");
  }

  private static Path jarOf(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  private static String source(String name) throws IOException {
    return Resources.toString(Resources.getResource(ClosuresTest.class, name + ".java"), UTF_8);
  }

  private Stream<DynamicTest> testsOf(Project project, String option, String... games)
      throws Exception {
    project.dependOn(jarOf(Truth.class)).dependOn(jarOf(Resources.class));
    project.write("game.Run", IMPORTS + source("Run"));
    for (String game : games) {
      project.write("game." + game, IMPORTS + source(game));
    }
    assertThat(project.messages(option)).doesNotContain("error:");
    loader = project.load();
    List<DynamicTest> tests = new ArrayList<>();
    for (String game : games) {
      for (Method method : loader.loadClass("game." + game).getMethods()) {
        if (Modifier.isStatic(method.getModifiers()) && !method.isSynthetic()) {
          tests.add(dynamicTest(method.getName(), () -> invoke(method)));
        }
      }
    }
    assertThat(tests.size()).isGreaterThan(games.length);
    return tests.stream();
  }

  private static void invoke(Method test) throws Throwable {
    try {
      test.invoke(null);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }
}
