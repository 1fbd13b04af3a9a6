package dev.midtick.processor.saves;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.processor.saves.TwoVersions.Change;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WovenVersionsTest {
  private static TwoVersions woven;

  @BeforeAll
  static void compile(@TempDir Path directory) throws Exception {
    woven = new TwoVersions(directory, changes(), "-Amidtick.weave");
  }

  @AfterAll
  static void close() throws IOException {
    woven.close();
  }

  static List<Change> changes() {
    return Stream.of(ClosureForms.ALL, ClosureChanges.ALL, AddedFields.ALL)
        .flatMap(List::stream)
        .toList();
  }

  @ParameterizedTest
  @MethodSource("changes")
  void aFileLoadsRightOrIsRefusedWithItsPathAndTheFix(Change change) throws Exception {
    assertThat(woven.outcome(change)).matches(change.expected());
  }
}
