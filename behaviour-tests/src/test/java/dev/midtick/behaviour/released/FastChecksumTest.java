package dev.midtick.behaviour.released;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.SnapshotBuffer;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Replays of format 2 depend on the checksums in {@code fast-pins.txt}, which {@link #main} wrote.
 */
class FastChecksumTest {
  private static final String FIXTURES = "dev.midtick.behaviour.released.Fixtures#all";

  /** The changes that the fast checksum is documented not to see. */
  private static final List<String> UNSEEN =
      List.of(
          "graph inner of another",
          "part twice in one holder",
          "part in two holders",
          "part of mixed kinds in two holders");

  public static void main(String[] args) {
    Fixtures.all().forEach(fixture -> System.out.println(line(fixture)));
  }

  private static <T> long fresh(Fixture<T> fixture, T state) {
    SnapshotBuffer<T> buffer = fixture.ops().newSnapshotBuffer(1);
    buffer.capture(0, state);
    return buffer.checksum(0);
  }

  private static <T> String line(Fixture<T> fixture) {
    long before = fresh(fixture, fixture.create().get());
    return "%016x %016x %s".formatted(before, fresh(fixture, fixture.changed()), fixture.name());
  }

  @Test
  void checksumsAreThePinnedOnes() throws IOException {
    try (InputStream in = FastChecksumTest.class.getResourceAsStream("fast-pins.txt")) {
      assertThat(Fixtures.all().stream().map(FastChecksumTest::line).toList())
          .containsExactlyElementsIn(new String(in.readAllBytes(), UTF_8).lines().toList());
    }
  }

  @Test
  void itSeesTheChangesThatTheFullChecksumSees() {
    List<String> disagreements =
        Fixtures.all().stream().filter(FastChecksumTest::disagree).map(Fixture::name).toList();

    assertThat(disagreements).containsExactlyElementsIn(UNSEEN);
  }

  private static <T> boolean disagree(Fixture<T> fixture) {
    T state = fixture.create().get();
    long full = fixture.ops().checksum(state);
    long fast = fresh(fixture, state);
    fixture.change().accept(state);
    return (fixture.ops().checksum(state) == full) != (fresh(fixture, state) == fast);
  }

  @ParameterizedTest
  @MethodSource(FIXTURES)
  <T> void whatWasSavedEarlierDoesNotMatter(Fixture<T> fixture) {
    long before = fresh(fixture, fixture.create().get());
    long after = fresh(fixture, fixture.changed());
    SnapshotBuffer<T> buffer = fixture.ops().newSnapshotBuffer(3);
    buffer.capture(0, fixture.changed());

    T state = fixture.create().get();
    buffer.capture(1, state);
    fixture.change().accept(state);
    buffer.capture(2, state);
    buffer.restore(1);
    buffer.capture(3, state);

    assertThat(List.of(buffer.checksum(1), buffer.checksum(2), buffer.checksum(3)))
        .containsExactly(before, after, before)
        .inOrder();
    assertThrows(IllegalArgumentException.class, () -> buffer.checksum(0));
  }
}
