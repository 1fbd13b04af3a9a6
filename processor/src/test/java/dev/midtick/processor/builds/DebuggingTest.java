package dev.midtick.processor.builds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a JVM and a debugger make of a game in which every step of the weaver has work. */
class DebuggingTest {
  private static final String WORLD =
      """
      @SuppressWarnings("serial") @GameState public class World implements java.io.Serializable {
        abstract static class Task { private final int[] runs = {0}; abstract void run(); }
        private final Map<String, Long> scores = new HashMap<>();
        private transient StringBuilder scratch = new StringBuilder();
        final List<Object> jobs = new ArrayList<>();
        World(long bonus) {
          Runnable lambda = () -> {
            long sum = bonus + jobs.size();
            scores.put("sum", sum);
          };
          class Local extends Task {
            @Override void run() {
              Set<Long> seen = bonus > 0 ? new HashSet<>() : new HashSet<>(scores.values());
              seen.add(bonus);
            }
          }
          Task anonymous = new Task() {
            int count;
            @Override void run() {
              int before = count++;
              scratch.append(before);
            }
          };
          Comparator<String> order = Comparator.comparing(scores::get);
          jobs.addAll(List.of(lambda, new Local(), anonymous, order.reversed()));
        }
      }""";

  /** A line of the source, or a variable with its type, as javap prints them. */
  private static final Pattern ENTRY =
      Pattern.compile("(?m)^ +(?:(line \\d+): \\d+|\\d+ +\\d+ +(\\d+ +\\S+ +\\S+))$");

  private static Project plain;
  private static Project woven;

  @BeforeAll
  static void compile(@TempDir Path directory) throws Exception {
    plain = new Project(directory.resolve("plain")).write("game.World", WORLD);
    assertThat(plain.messages("-g", "-proc:none")).isEmpty();
    woven = new Project(directory.resolve("woven")).write("game.World", WORLD);
    woven.compile("-g", WovenGame.WEAVE);
  }

  private static List<String> classesOf(Project project) throws Exception {
    return WovenGame.files(project.out).keySet().stream()
        .filter(path -> path.endsWith(".class"))
        .map(path -> path.replace(".class", "").replaceAll("[/\\\\]", "."))
        .toList();
  }

  /** Returns the lines and variables of each method that has any, by its declaration. */
  private static Map<String, List<String>> tablesOf(Project project, String type) {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text);
    String[] arguments = {"-p", "-c", "-l", "-cp", project.out.toString(), type};
    assertThat(ToolProvider.findFirst("javap").orElseThrow().run(out, out, arguments)).isEqualTo(0);
    Map<String, List<String>> tables = new TreeMap<>();
    for (String member : text.toString().split("\\R(?=  \\S)", -1)) {
      List<String> entries =
          ENTRY.matcher(member).results().map(entry -> entry.group(1) + entry.group(2)).toList();
      if (!entries.isEmpty()) {
        tables.put(member.lines().findFirst().orElseThrow(), entries);
      }
    }
    return tables;
  }

  @Test
  void eachMethodKeepsItsLinesAndVariablesForBreakpoints() throws Exception {
    assertThat(classesOf(plain)).hasSize(4);
    for (String type : classesOf(plain)) {
      Map<String, List<String>> before = tablesOf(plain, type);
      assertWithMessage(type).that(before).isNotEmpty();
      assertWithMessage(type).that(tablesOf(woven, type)).containsAtLeastEntriesIn(before);
    }
  }

  @Test
  void eachClassPassesTheVerifier() throws Exception {
    assertThat(classesOf(woven).toString()).contains("$$Lambda$");
    try (URLClassLoader loader = woven.load()) {
      for (String type : classesOf(woven)) {
        // The JVM verifies a class before it initializes it.
        assertThat(Class.forName(type, true, loader).getClassLoader()).isSameInstanceAs(loader);
      }
    }
  }
}
