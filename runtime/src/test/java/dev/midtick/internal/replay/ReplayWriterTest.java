package dev.midtick.internal.replay;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.internal.bytes.Sink;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReplayWriterTest {
  private static final Sink TICK = Forge.add(new Sink(), Format.TICK);

  private final List<Exception> failures = new ArrayList<>();

  /** Fills up once, and has room again afterwards. */
  private static final class Disk extends OutputStream {
    final ByteArrayOutputStream stored = new ByteArrayOutputStream();
    long room = Long.MAX_VALUE;
    boolean closed;

    @Override
    public void write(int value) throws IOException {
      if (room-- == 0) {
        throw new IOException("No space left on device");
      }
      stored.write(value);
    }

    @Override
    public void write(byte[] bytes, int from, int count) throws IOException {
      for (int i = 0; i < count; i++) {
        write(bytes[from + i]);
      }
    }

    @Override
    public void close() {
      closed = true;
    }
  }

  private ReplayWriter writerTo(OutputStream file) throws IOException {
    Blocks blocks = new Blocks(file, Format.INPUT_ONLY);
    blocks.write(Forge.header());
    return new ReplayWriter(blocks, file, failures::add);
  }

  @Test
  void aDiskThatFillsAtAnyByteLeavesTheWholeBlocksAndOneReport() throws IOException {
    int block = 2 + 2 + 4;
    for (int room = 0; room < 3 * block; room++) {
      Disk disk = new Disk();
      failures.clear();
      ReplayWriter journal = writerTo(disk);
      disk.room = room;

      for (int tick = 0; tick < 5; tick++) {
        journal.append(TICK);
        journal.check(tick);
        journal.flush();
      }

      assertThat(failures).hasSize(1);
      assertThat(disk.closed).isTrue();
      assertThat(Forge.read(disk.stored.toByteArray()).tickCount()).isEqualTo(room / block);
    }
  }

  @Test
  void aTickWrittenWhileItRunsStillGetsItsCheck() throws IOException {
    Disk disk = new Disk();
    ReplayWriter journal = writerTo(disk);

    journal.append(TICK);
    journal.flush();
    journal.check(-2);
    journal.close();

    assertThat(new Cursor(Forge.read(disk.stored.toByteArray())).check()).isEqualTo(0x7FFE);
  }

  @Test
  void writingStopsBeforeTheFileIsTooLargeToRead() throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ReplayWriter journal = writerTo(file);
    Sink megabyte = new Sink();
    megabyte.append(new byte[1 << 20], 0, 1 << 20);

    for (int i = 0; i < 33; i++) {
      journal.append(megabyte);
      journal.flush();
    }

    assertThat(file.size() >> 20).isEqualTo(31);
    assertThat(failures).hasSize(1);
    assertThat(failures.get(0)).hasMessageThat().contains("size in bytes");
  }
}
