package dev.midtick.behaviour.replay;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.Playback;
import dev.midtick.Replay;
import dev.midtick.Tick;
import dev.midtick.TickInput;
import java.io.IOException;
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
import org.junit.jupiter.params.provider.ValueSource;

/** A failure here means that released replays no longer play: change the format version instead. */
class SampleFileTest {
  private static final String NO_REPLAY = "it is not a Midtick replay";
  private static final String NO_HEADER = "it is cut off before its first tick";

  private Path file;
  private byte[] sample;

  @BeforeEach
  void load(@TempDir Path dir) throws IOException {
    file = dir.resolve("sample.replay");
    sample = Sample.bytes(Sample.NEWEST);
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
  @ValueSource(ints = {1, 2})
  void theCommittedSampleStillVerifies(int version) throws IOException {
    Replay replay = read(Sample.bytes(version));
    Sample judge = new Sample();
    Sample live = new Sample();
    live.record(file.resolveSibling("again.replay"));

    assertThat(Sample.bytes(version)[8]).isEqualTo(version);
    assertThat(Files.readAllBytes(file.resolveSibling("again.replay"))[8]).isEqualTo(Sample.NEWEST);
    assertThat(replay.settings()).isEqualTo("level=museum; näme=☃");
    assertThat(replay.toString()).isEqualTo("replay of " + Sample.TICKS + " ticks");
    assertThat(judge.loop.verify(replay)).isEmpty();
    assertThat(new MuseumOps().checksum(judge.museum))
        .isEqualTo(new MuseumOps().checksum(live.museum));
  }

  @Test
  void cutAtAnyLengthItIsATruePrefixOrAnError() throws IOException {
    Verdicts verdicts = new Verdicts();
    for (int length = 0; length < sample.length; length++) {
      verdicts.judge(Arrays.copyOf(sample, length));
    }

    assertThat(verdicts.causes).containsExactly("it is empty", NO_REPLAY, NO_HEADER);
    assertThat(verdicts.lengths.size()).isGreaterThan(10);
  }

  @ParameterizedTest
  @ValueSource(ints = {0x01, 0x80, 0xFF})
  void withAnyByteFlippedItIsATruePrefixOrAnError(int bits) throws IOException {
    Verdicts verdicts = new Verdicts();
    for (int at = 0; at < sample.length; at++) {
      byte[] flipped = sample.clone();
      flipped[at] ^= (byte) bits;
      verdicts.judge(flipped);
    }

    assertThat(verdicts.causes)
        .containsAtLeast(
            NO_REPLAY,
            "it has format version N, and this release of Midtick reads up to version N",
            "it is damaged: the block at byte N fails its CRC");
  }

  @Test
  void zerosForItsLastBytesLeaveATruePrefix() throws IOException {
    Arrays.fill(sample, sample.length - 100, sample.length, (byte) 0);
    Verdicts verdicts = new Verdicts();

    verdicts.judge(sample);

    assertThat(verdicts.lengths).hasSize(1);
  }

  private final class Verdicts {
    final Set<String> causes = new TreeSet<>();
    final Set<Long> lengths = new TreeSet<>();

    void judge(byte[] spoilt) throws IOException {
      Files.write(file, spoilt);
      Replay replay;
      try {
        replay = Replay.read(file);
      } catch (IOException e) {
        String prefix = "Cannot read " + file + " as a replay: ";
        assertThat(e).hasMessageThat().startsWith(prefix);
        causes.add(e.getMessage().substring(prefix.length()).replaceAll("\\d+", "N"));
        return;
      }
      assertThat(replay.isIncomplete()).isTrue();
      // Every tick has a check, and the state depends on all input.
      if (lengths.add(replay.tickCount())) {
        assertThat(new Sample().loop.verify(replay)).isEmpty();
      }
    }
  }

  private Replay read(byte[] bytes) throws IOException {
    return Replay.read(Files.write(file, bytes));
  }
}
