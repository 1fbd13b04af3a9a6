package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The game in {@code src/test/projects/adapters}. The project {@code kit} is a library, {@code
 * bags} and {@code noise} each adapt one of its classes, and {@code game} checks itself against a
 * plain run.
 */
final class AdaptedGame {
  /** In the order in which they can be built. */
  static final List<String> PROJECTS = List.of("kit", "bags", "noise", "game");

  static final Map<String, List<String>> DEPENDENCIES =
      Map.of(
          "kit", List.of(),
          "bags", List.of("kit"),
          "noise", List.of("kit"),
          "game", List.of("kit", "bags", "noise"));

  static final String OUTPUT = "checked";

  private final Workspace workspace;

  /** Copies each project's sources to {@code src/main/java} in a directory of its name. */
  AdaptedGame(Workspace workspace) throws IOException {
    this.workspace = workspace;
    for (String project : PROJECTS) {
      workspace.copy(Workspace.PROJECTS.resolve("adapters/" + project), project + "/src/main/java");
    }
  }

  /** Returns {@code format} once for each project that one depends on. */
  static String forDependenciesOf(String project, String format) {
    return DEPENDENCIES.get(project).stream().map(format::formatted).collect(Collectors.joining());
  }

  /** Takes a format that gives the path of a project's jar. */
  void assertRuns(String jar) throws Exception {
    String jars = PROJECTS.stream().map(jar::formatted).collect(Collectors.joining(":"));
    assertThat(workspace.run("java -cp %s:%s game.Checks".formatted(jars, Workspace.RUNTIME)))
        .isEqualTo(OUTPUT);
  }
}
