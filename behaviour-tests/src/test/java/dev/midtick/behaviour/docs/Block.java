package dev.midtick.behaviour.docs;

import java.util.ArrayList;
import java.util.List;

/**
 * One {@code java} block of a page.
 *
 * @param line the number of its opening fence
 * @param note the text of the HTML comment before it, or empty
 */
record Block(int line, String note, List<String> code) {
  private static final String GIVEN = "given:";

  static List<Block> allIn(List<String> page) {
    List<Block> blocks = new ArrayList<>();
    for (int i = 0; i < page.size(); i++) {
      if (page.get(i).strip().equals("```java")) {
        List<String> code =
            page.stream().skip(i + 1L).takeWhile(line -> !line.strip().equals("```")).toList();
        String before = i == 0 ? "" : page.get(i - 1).strip();
        String note = before.startsWith("<!--") ? before.replaceAll("<!--|-->", "").strip() : "";
        blocks.add(new Block(i + 1, note, String.join("\n", code).stripIndent().lines().toList()));
      }
    }
    return blocks;
  }

  boolean isGenerated() {
    return note.equals("generated");
  }

  /** A module declaration cannot join other sources, and a page's code needs TeaVM. */
  boolean isLeftToConsumerBuilds() {
    return code.stream()
        .anyMatch(line -> line.matches("(open )?module \\S+ \\{|import org\\.teavm\\..*"));
  }

  String given() {
    return note.startsWith(GIVEN) ? note.substring(GIVEN.length()) : "";
  }
}
