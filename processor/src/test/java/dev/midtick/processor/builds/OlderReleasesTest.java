package dev.midtick.processor.builds;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.reflect.ClassPath;
import dev.midtick.StateOps;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Games that are compiled for Java 8 or 11. The consumer tests run whole ones. */
class OlderReleasesTest {
  private static final Set<String> API =
      Set.of("dev.midtick", "dev.midtick.adapter", "dev.midtick.annotation");

  @TempDir Path directory;

  @Test
  void theApiNamesNoClassThatJava8Lacks() throws Exception {
    Set<String> literals = new TreeSet<>();
    for (Class<?> type : api()) {
      namedBy(type).forEach(named -> literals.add(named.getCanonicalName() + ".class"));
    }
    assertThat(literals)
        .containsAtLeast("dev.midtick.GameLoop.Builder.class", "java.time.Duration.class");

    new Project(directory)
        .write("game.Uses", "class Uses { Object[] all = {" + String.join(", ", literals) + "}; }")
        .compile("--release", "8");
  }

  private static List<Class<?>> api() throws IOException {
    return ClassPath.from(StateOps.class.getClassLoader()).getAllClasses().stream()
        .filter(info -> API.contains(info.getPackageName()))
        .<Class<?>>map(ClassPath.ClassInfo::load)
        .filter(type -> Modifier.isPublic(type.getModifiers()))
        .toList();
  }

  private static Stream<Class<?>> namedBy(Class<?> type) {
    List<Class<?>> named = new ArrayList<>(List.of(type.getInterfaces()));
    for (Class<?> step = type; step != null; step = step.getSuperclass()) {
      named.add(step);
    }
    List<Executable> members = new ArrayList<>(List.of(type.getConstructors()));
    for (Method method : type.getMethods()) {
      // What a class inherits from the JDK differs with the release, as it should.
      if (method.getDeclaringClass().getName().startsWith("dev.midtick.")) {
        members.add(method);
        named.add(method.getReturnType());
      }
    }
    members.forEach(member -> named.addAll(List.of(member.getParameterTypes())));
    return named.stream().filter(each -> Modifier.isPublic(each.getModifiers()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"8", "11"})
  void privateFieldsAreSavedWithoutWeaving(String release) throws Exception {
    Project game =
        new Project(directory)
            .write(
                "game.World",
                """
                @GameState public class World {
                  private static class Cell { private int heat; }
                  private final Cell cell = new Cell();
                  private int age;
                }""")
            .compile("--release", release);

    assertThat(game.restoredFields("game.World")).containsExactly("age", "heat");
  }

  /** Java 8 reaches a private member of another class of the file through a synthetic method. */
  @ParameterizedTest
  @ValueSource(strings = {"8", "11"})
  void aWarningPointsAtTheLineThatWritesAPrivateField(String release) throws Exception {
    String messages =
        new Project(directory)
            .write(
                "game.World",
                """
                @GameState public class World {
                  private static int spawned;
                  private static final List<Bat> SEEN = new ArrayList<>();
                  private static int quiet;
                  static class Bat {
                    int id;
                    void fly() { id = spawned++; }
                    void see() { SEEN.add(this); id += SEEN.size(); }
                    @SuppressWarnings("UnsavedStatic") void rest() { id = quiet++; }
                  }
                  Bat bat = new Bat();
                }""")
            .messages("--release", release);

    assertThat(
            messages
                .lines()
                .filter(line -> line.contains("warning:"))
                .map(line -> line.replaceAll(".*java:(\\d+).*?(\\[\\w+]).*", "$1 $2")))
        .containsExactly("7 [UnsavedStatic]", "8 [UnsavedStatic]");
  }
}
