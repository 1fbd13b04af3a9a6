package dev.midtick.processor.saves;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.midtick.processor.saves.TwoVersions.Change;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class VersionsTest {
  private static TwoVersions plain;
  private static TwoVersions woven;

  @BeforeAll
  static void compile(@TempDir Path directory) throws Exception {
    plain = new TwoVersions(directory.resolve("plain"), Changes.ALL);
    woven = new TwoVersions(directory.resolve("woven"), Changes.ALL, "-Amidtick.weave");
  }

  @AfterAll
  static void close() throws IOException {
    plain.close();
    woven.close();
  }

  static List<Change> changes() {
    return Changes.ALL;
  }

  @ParameterizedTest
  @MethodSource("changes")
  void anOlderFileLoadsRightOrIsRefusedWithTheFieldAndTheFix(Change change) throws Exception {
    assertWithMessage("not woven").that(plain.outcome(change)).matches(change.expected());
    assertWithMessage("woven").that(woven.outcome(change)).matches(change.expected());
  }
}
