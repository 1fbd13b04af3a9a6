package dev.midtick.behaviour.released;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.midtick.Snapshot;
import dev.midtick.behaviour.Dump;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code pins.txt} was written by release 0.1.0. Stored replays depend on its checksums. */
class PinnedTest {
  private static final String FIXTURES = "dev.midtick.behaviour.released.Fixtures#all";
  private static final Map<String, Pin> PINS = new LinkedHashMap<>();

  private record Pin(String before, String after, List<String> diff) {}

  @BeforeAll
  static void readPins() throws IOException {
    try (InputStream in = PinnedTest.class.getResourceAsStream("pins.txt")) {
      List<String> diff = new ArrayList<>();
      for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
        if (line.startsWith("  ")) {
          diff.add(line.substring(2));
        } else {
          String[] words = line.split(" ", 3);
          diff = new ArrayList<>();
          PINS.put(words[2], new Pin(words[0], words[1], diff));
        }
      }
    }
  }

  private static String hex(long checksum) {
    return "%016x".formatted(checksum);
  }

  @Test
  void everyPinHasOneFixture() {
    assertThat(Fixtures.all().stream().map(Fixture::name).toList())
        .containsExactlyElementsIn(PINS.keySet());
  }

  @ParameterizedTest
  @MethodSource(FIXTURES)
  <T> void checksumIsTheReleasedOne(Fixture<T> fixture) {
    Pin pin = PINS.get(fixture.name());

    assertThat(hex(fixture.ops().checksum(fixture.create().get()))).isEqualTo(pin.before());
    assertThat(hex(fixture.ops().checksum(fixture.changed()))).isEqualTo(pin.after());
  }

  @ParameterizedTest
  @MethodSource(FIXTURES)
  <T> void snapshotKeepsTheReleasedChecksumWhileTheStateMovesOn(Fixture<T> fixture) {
    Pin pin = PINS.get(fixture.name());
    T state = fixture.create().get();
    Snapshot<T> snapshot = fixture.ops().newSnapshot();
    snapshot.capture(state);

    fixture.change().accept(state);
    assertThat(hex(snapshot.checksum())).isEqualTo(pin.before());
    snapshot.restore();
    assertThat(hex(fixture.ops().checksum(state))).isEqualTo(pin.before());
    fixture.change().accept(state);
    snapshot.capture(state);
    assertThat(hex(snapshot.checksum())).isEqualTo(pin.after());
  }

  @ParameterizedTest
  @MethodSource(FIXTURES)
  void diffSaysWhatTheReleaseSaid(Fixture<?> fixture) {
    assertThat(Fixtures.diff(fixture)).isEqualTo(PINS.get(fixture.name()).diff());
  }

  static List<Fixture<?>> fixturesThatReflectionCanJudge() {
    // It cannot tell caches, shared objects and statics, nor the identity of immutable objects.
    return Fixtures.all().stream()
        .filter(each -> each.name().matches("(primitive|part|graph|JDK) .*"))
        .filter(
            each ->
                !each.name()
                    .matches(
                        ".*(shared|lock|record|Optional twice|immutable|AtomicReferenceArray).*"))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("fixturesThatReflectionCanJudge")
  <T> void checksumAndDiffSeeAChangeIfAndOnlyIfReflectionDoes(Fixture<T> fixture) {
    T before = fixture.create().get();
    T after = fixture.changed();
    boolean equal = Dump.of(before).equals(Dump.of(after));

    assertThat(fixture.ops().checksum(before) == fixture.ops().checksum(after)).isEqualTo(equal);
    assertThat(fixture.ops().diff(before, after).isEmpty()).isEqualTo(equal);
  }
}
