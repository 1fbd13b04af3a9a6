package dev.midtick.processor;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.processor.NamesTest.roundTrip;

import com.google.testing.compile.Compilation;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Very large classes, and very many. */
class ScaleTest {
  @Test
  void tenThousandFieldsInOneClass() {
    String fields =
        IntStream.range(0, 10_000)
            .mapToObj(
                i ->
                    (i % 50 == 0 ? "@Interpolate " : "")
                        + (i % 10 == 0 ? "private " : "")
                        + (i % 2 == 0 ? "float" : "long")
                        + " f"
                        + i
                        + ";")
            .collect(Collectors.joining("\n"));

    String result =
        Fixture.of(
                "package p; @GameState class World {"
                    + fields
                    + roundTrip("World", "w.f0 = 1; w.f5001 = 2; w.f9990 = 3;")
                    + "}")
            .run("p.World");

    assertThat(result).isEqualTo("[f0, f5001, f9990]");
  }

  @Test
  void codeForRootsThatAllReachEachOtherGrowsLinearly() throws IOException {
    long small = generatedLength(30);
    long large = generatedLength(300);

    assertThat(large).isLessThan(11 * small);
  }

  private static long generatedLength(int classes) throws IOException {
    String[] ring =
        IntStream.range(0, classes)
            .mapToObj(
                i ->
                    "package p; @GameState class C%d { @Interpolate float x; C%d next; }"
                        .formatted(i, (i + 1) % classes))
            .toArray(String[]::new);
    Compilation compiled = Fixture.of(ring).compile();
    assertThat(compiled.diagnostics()).isEmpty();
    return Fixture.generatedSources(compiled).values().stream().mapToLong(String::length).sum();
  }
}
