package dev.midtick.processor.builds;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.midtick.processor.diagnostic.Message;
import dev.midtick.weaver.check.Warning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TroubleshootingPageTest {
  @Test
  void hasOneSectionForEachTag() throws IOException {
    Stream<String> headings =
        Files.readAllLines(Path.of("../docs/troubleshooting.md")).stream()
            .filter(line -> line.startsWith("### "))
            .map(line -> line.substring("### ".length()));

    assertWithMessage("tags in docs/troubleshooting.md")
        .that(headings)
        .containsExactlyElementsIn(
            Stream.of(
                    Stream.of(Message.values()).map(Message::tag),
                    Stream.of(Warning.values()).map(Warning::tag),
                    Stream.of("CannotWeave"))
                .flatMap(tags -> tags)
                .distinct()
                .toList());
  }
}
