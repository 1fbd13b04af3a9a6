package dev.midtick.processor.warnings;

import static com.google.common.truth.Truth.assertWithMessage;

import com.badlogic.gdx.math.Vector2;
import dev.midtick.processor.builds.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compiles a source in which each line that must get a warning ends in {@code // Tag}. */
final class Marked {
  static final String IMPORTS =
      "import dev.midtick.*; import java.util.function.*; import com.badlogic.gdx.math.*; ";

  private static final Pattern MARK = Pattern.compile("// (\\w+)$");
  private static final Pattern MESSAGE =
      Pattern.compile("(?m)^(?:.*\\.java:(\\d+): )?(?:warning|error|Note): (?:\\[(\\w+)])?");

  private Marked() {}

  static Project project(Path folder) throws Exception {
    return new Project(Files.createTempDirectory(folder, "game")).dependOn(jarOf(Vector2.class));
  }

  static Path jarOf(Class<?> type) throws Exception {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  /** Asserts that {@code game.World} gets those warnings and no other. Returns the output. */
  static String check(Path folder, String source, String... options) throws Exception {
    return check(project(folder), source, options);
  }

  static String check(Project game, String source, String... options) throws Exception {
    List<String> expected = new ArrayList<>();
    List<String> lines = source.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      Matcher mark = MARK.matcher(lines.get(i));
      if (mark.find()) {
        expected.add((i + 1) + " " + mark.group(1));
      }
    }
    String output = game.write("game.World", IMPORTS + source).messages(options);
    assertWithMessage(output)
        .that(MESSAGE.matcher(output).results().map(m -> m.group(1) + " " + m.group(2)).toList())
        .containsExactlyElementsIn(expected);
    return output;
  }
}
