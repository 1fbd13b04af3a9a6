package dev.midtick.behaviour.docs;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnippetsTest {
  @Test
  void everyJavaBlockOfTheManualCompiles(@TempDir Path directory) throws Exception {
    List<Path> files = new ArrayList<>(Manual.filesIn(Path.of("../docs")));
    files.addAll(Manual.filesIn(Path.of("..")));
    Manual manual = new Manual(directory);
    for (Path file : files) {
      if (file.toString().endsWith(".md")) {
        manual.add(file.toString(), Files.readAllLines(file));
      }
    }

    assertThat(manual.compile()).isEmpty();
    // JavaFX's launcher asks for this constructor, which a class that is not public lacks.
    assertThat(manual.publicConstructorsOf("GameApp")).hasLength(1);
  }

  @Test
  void aWrongCallIsReportedWithItsPageAndBlock(@TempDir Path directory) throws IOException {
    Manual manual = new Manual(directory);
    manual.add("a.md", List.of("# A", "```java", "loop.updat();", "```"));

    List<String> problems = manual.compile();

    assertThat(problems).hasSize(1);
    assertThat(problems.get(0)).startsWith("a.md:2: cannot find symbol");
  }

  @Test
  void aLineThatTheProcessorDoesNotWriteIsReported(@TempDir Path directory) throws IOException {
    String page =
        """
        ```java
        @GameState class Ball { int x; }
        ```
        <!-- generated -->
        ```java
        public final class BallOps
        int invented;
        ```
        """;
    Manual manual = new Manual(directory);
    manual.add("a.md", page.lines().toList());

    assertThat(manual.compile()).containsExactly("a.md:5: not generated: int invented;");
  }
}
