package dev.midtick.consumer;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;

/** The pages whose snippets the tests build with, so that no snippet can go stale. */
enum Page {
  README("README.md"),
  ANDROID("docs/android.md"),
  BROWSER("docs/browser.md"),
  BUILDS("docs/builds.md"),
  KOTLIN("docs/kotlin.md"),
  WEAVING("docs/weaving.md");

  private final String path;

  Page(String path) {
    this.path = path;
  }

  /** Returns the first fenced block in a language that contains some text. */
  String block(String language, String text) throws IOException {
    List<String> blocks =
        Pattern.compile("(?ms)^```" + language + "\n(.*?)^```")
            .matcher(Files.readString(Workspace.CHECKOUT.resolve(path)))
            .results()
            .map(match -> match.group(1))
            .filter(block -> block.contains(text))
            .toList();
    assertWithMessage("%s blocks with '%s' in %s", language, text, path).that(blocks).isNotEmpty();
    return blocks.get(0);
  }
}
