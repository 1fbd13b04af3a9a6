package dev.midtick.behaviour.replay;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.Mode;
import dev.midtick.Recording;
import dev.midtick.Replay;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StreamsTest {
  private final Random random = new Random(1);
  private final Farm live = new Farm(Mode.INTERPOLATE);

  /** Takes bytes until it has no more room. */
  private static final class Upload extends OutputStream {
    final ByteArrayOutputStream sent = new ByteArrayOutputStream();
    volatile int room = Integer.MAX_VALUE;
    boolean failsUnchecked;
    boolean isClosed;

    @Override
    public void write(int value) throws IOException {
      if (sent.size() < room) {
        sent.write(value);
      } else if (failsUnchecked) {
        throw new IllegalStateException("Hung up");
      } else {
        throw new IOException("Hung up");
      }
    }

    @Override
    public void write(byte[] bytes, int from, int count) throws IOException {
      for (int i = 0; i < count; i++) {
        write(bytes[from + i]);
      }
    }

    @Override
    public void close() {
      isClosed = true;
    }
  }

  private void assertPlaysAsLive(Replay replay) {
    Farm viewer = new Farm(Mode.FIXED);
    viewer.watch(replay);
    assertThat(viewer.seen).isEqualTo(live.ticks(0, replay.tickCount()));
  }

  @Test
  void aRewindUndoesTicksThatTheStreamAlreadyHas() throws IOException {
    Upload upload = new Upload();
    Recording recording = live.loop.record(new BufferedOutputStream(upload, 1 << 20), "seed=1");
    live.playUntil(100, random);
    assertThat(Farm.read(upload.sent).tickCount()).isAtLeast(60);
    live.loop.rewind(90);
    live.playUntil(40, random);
    recording.close();
    Replay replay = Farm.read(upload.sent);

    assertThat(upload.isClosed).isFalse();
    assertThat(replay.toString()).isEqualTo("replay of 40 ticks");
    assertThat(replay.settings()).isEqualTo("seed=1");
    assertPlaysAsLive(replay);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aStreamThatFailsEndsTheRecordingAndNotTheGame(boolean unchecked) throws IOException {
    Upload upload = new Upload();
    upload.failsUnchecked = unchecked;
    Recording recording = live.loop.record(upload, "", live.saves);
    live.playUntil(70, random);
    upload.room = upload.sent.size() + 10;
    live.playUntil(140, random);
    upload.room = Integer.MAX_VALUE;
    live.playUntil(180, random);
    Replay replay = Farm.read(upload.sent);

    assertThat(assertThrows(RuntimeException.class, recording::close))
        .hasMessageThat()
        .isEqualTo("The recording to the stream stopped early and is incomplete: Hung up");
    assertThat(replay.isIncomplete()).isTrue();
    assertThat(replay.tickCount()).isAtLeast(30);
    assertThat(replay.tickCount()).isAtMost(70);
    assertPlaysAsLive(replay);
  }

  @Test
  void aStreamThatFailsAtOnceLeavesTheLoopAsItWas() {
    Upload upload = new Upload();
    upload.room = 20;
    live.playUntil(5, random);

    assertThat(assertThrows(UncheckedIOException.class, () -> live.loop.record(upload, "")))
        .hasMessageThat()
        .isEqualTo("Cannot record to the stream: Hung up");
    assertThrows(UncheckedIOException.class, () -> live.loop.clip(5, upload, live.saves));

    assertThat(live.loop.rewindableTicks()).isEqualTo(5);
    live.loop.record(new Upload(), "").close();
  }

  @Test
  void aFailedReadIsNoEndOfTheStream() throws IOException {
    InputStream broken = InputStream.nullInputStream();
    broken.close();
    InputStream in = new SequenceInputStream(new ByteArrayInputStream(Sample.bytes(3)), broken);

    assertThat(assertThrows(IOException.class, () -> Replay.read(in)))
        .hasMessageThat()
        .isEqualTo("Cannot read the stream as a replay: Stream closed");
  }

  @Test
  void whatIsNoReplayIsRefusedAfterItsFirstBytes() throws IOException {
    InputStream in = new ByteArrayInputStream(new byte[1000]);

    assertThat(assertThrows(IOException.class, () -> Replay.read(in)))
        .hasMessageThat()
        .endsWith("it is not a Midtick replay");
    assertThat(in.available()).isEqualTo(991);
  }
}
