package dev.midtick.behaviour.replay;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.Playback;
import dev.midtick.Replay;
import dev.midtick.Tick;
import dev.midtick.TickInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A failure here means that released replays no longer play: change the format version instead. */
class SampleFileTest {
  private static final String NO_REPLAY = "it is not a Midtick replay";
  private static final String NO_HEADER = "it is cut off before its first tick";

  private Path file;

  @BeforeEach
  void chooseFile(@TempDir Path dir) {
    file = dir.resolve("sample.replay");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void eachVersionFindsAGameThatHasChanged(int version) throws IOException {
    Sample judge = new Sample();
    Playback playback = judge.loop.play(read(Sample.bytes(version)));
    playback.seek(70);
    playback.seek(20);
    assertThat(playback.hasDiverged()).isFalse();

    judge.museum.tick(
        Tick.of(20, 0.05f), List.of(TickInput.of(Move.class), TickInput.of(Move.class)));
    playback.seek(21);

    assertThat(playback.hasDiverged()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void theCommittedSampleStillVerifies(int version) throws IOException {
    Replay replay = read(Sample.bytes(version));
    boolean carries = version == Sample.WITH_START_STATE;
    Sample judge = new Sample();
    Sample live = new Sample();
    live.record(version, file.resolveSibling("again.replay"));

    assertThat(Sample.bytes(version)[8]).isEqualTo(version);
    assertThat(Files.readAllBytes(file.resolveSibling("again.replay"))[8])
        .isEqualTo(carries ? 3 : 2);
    assertThat(replay.settings()).isEqualTo(Sample.SETTINGS);
    assertThat(replay.hasStartState()).isEqualTo(carries);
    assertThat(replay.toString())
        .isEqualTo("replay of " + (Sample.TICKS - (carries ? Sample.WARM_UP : 0)) + " ticks");
    assertThat(judge.verify(replay)).isEmpty();
    assertThat(new MuseumOps().checksum(judge.loop.state()))
        .isEqualTo(new MuseumOps().checksum(live.museum));
  }

  @Test
  void aReplayWithNoStartStateIsWrittenAsEver() throws IOException {
    new Sample().record(2, file);

    assertThat(ReplayContent.of(Files.readAllBytes(file)))
        .isEqualTo(ReplayContent.of(Sample.bytes(2)));
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void cutAtAnyLengthItIsATruePrefixOrAnError(int version) throws IOException {
    byte[] sample = Sample.bytes(version);
    Verdicts verdicts = new Verdicts();
    for (int length = 0; length < sample.length; length++) {
      verdicts.judge(Arrays.copyOf(sample, length));
    }

    assertThat(verdicts.causes).containsExactly("it is empty", NO_REPLAY, NO_HEADER);
    assertThat(verdicts.lengths.size()).isGreaterThan(7);
  }

  @ParameterizedTest
  @CsvSource({"2, 0x01", "2, 0x80", "2, 0xFF", "3, 0x01", "3, 0x02", "3, 0xFF"})
  void withAnyByteFlippedItIsATruePrefixOrAnError(int version, int bits) throws IOException {
    byte[] sample = Sample.bytes(version);
    Verdicts verdicts = new Verdicts();
    for (int at = 0; at < sample.length; at++) {
      byte[] flipped = sample.clone();
      flipped[at] ^= (byte) bits;
      verdicts.judge(flipped);
    }

    assertThat(verdicts.causes)
        .containsAtLeast(NO_REPLAY, "it is damaged: the block at byte N fails its CRC");
  }

  @Test
  void everyCutAndEveryFlippedBitUpToTheEndOfTheStartStateIsRefused() throws IOException {
    byte[] sample = Sample.bytes(Sample.WITH_START_STATE);
    int end = 9 + 2 + ByteBuffer.wrap(sample).getChar(9) + 4;
    assertThat(new String(sample, 0, end, ISO_8859_1)).contains("MTSAV");
    for (int at = 0; at < end; at++) {
      InputStream cut = new ByteArrayInputStream(sample, 0, at);
      assertThrows(IOException.class, () -> Replay.read(cut));
      for (int bit = 0; bit < Byte.SIZE; bit++) {
        sample[at] ^= (byte) (1 << bit);
        assertThrows(IOException.class, () -> Replay.read(new ByteArrayInputStream(sample)));
        sample[at] ^= (byte) (1 << bit);
      }
    }
  }

  @Test
  void aLaterVersionIsNamed() throws IOException {
    byte[] sample = Sample.bytes(Sample.WITH_START_STATE);
    sample[8] = 5;
    String cause = "it has format version 5, and this release of Midtick reads up to version 4";

    assertThat(assertThrows(IOException.class, () -> read(sample)))
        .hasMessageThat()
        .isEqualTo("Cannot read " + file + " as a replay: " + cause);
  }

  @Test
  void zerosForItsLastBytesLeaveATruePrefix() throws IOException {
    byte[] sample = Sample.bytes(2);
    Arrays.fill(sample, sample.length - 100, sample.length, (byte) 0);
    Verdicts verdicts = new Verdicts();

    verdicts.judge(sample);

    assertThat(verdicts.lengths).hasSize(1);
  }

  private static final class Verdicts {
    final Set<String> causes = new TreeSet<>();
    final Set<Long> lengths = new TreeSet<>();

    void judge(byte[] spoilt) {
      Replay replay;
      try {
        replay = Replay.read(new ByteArrayInputStream(spoilt));
      } catch (IOException e) {
        String prefix = "Cannot read the stream as a replay: ";
        assertThat(e).hasMessageThat().startsWith(prefix);
        causes.add(e.getMessage().substring(prefix.length()).replaceAll("\\d+", "N"));
        return;
      }
      assertThat(replay.isIncomplete()).isTrue();
      // Every tick has a check, and the state depends on all input.
      if (lengths.add(replay.tickCount())) {
        assertThat(new Sample().verify(replay)).isEmpty();
      }
    }
  }

  private Replay read(byte[] bytes) throws IOException {
    return Replay.read(Files.write(file, bytes));
  }
}
