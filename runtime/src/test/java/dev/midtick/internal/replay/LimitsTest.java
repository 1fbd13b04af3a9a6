package dev.midtick.internal.replay;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.midtick.internal.bytes.Sink;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LimitsTest {
  @Test
  void filesAtTheLimitsAreReadAndThosePastThemRefusedInASmallHeap(@TempDir Path dir)
      throws IOException {
    Path largest = Files.write(dir.resolve("largest"), full(Format.MAX_REWINDS));
    Path rewinds = Files.write(dir.resolve("rewinds"), full(Format.MAX_REWINDS + 1));
    Path huge = dir.resolve("huge");
    try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
      file.write(Forge.file(Forge.header()));
      file.setLength(100_000_000);
    }

    List<String> lines = readIn64Megabytes(largest, rewinds, huge);

    assertThat(lines).hasSize(6);
    assertThat(lines.get(0)).matches("3\\d{7} ticks");
    assertThat(lines.get(1)).endsWith("rewinds is 500001, but the format allows 0 to 500000");
    assertThat(lines.get(2)).endsWith("is 100000000, but the format allows 0 to 33554432");
    assertThat(lines.get(3)).isEqualTo(lines.get(0));
    assertThat(lines.get(4)).endsWith("rewinds is 500001, but the format allows 0 to 500000");
    assertThat(lines.get(5)).endsWith("longer than the 33554432 bytes that the format allows");
  }

  /** The worst case for time and memory: the shortest entries, and rewinds that all count. */
  private static byte[] full(int rewinds) throws IOException {
    Sink content = Forge.header();
    while (content.size() < Format.MAX_FILE_BYTES - 4 * rewinds - 4096) {
      content.u8(Format.TICK);
    }
    for (int i = 0; i < rewinds; i++) {
      Forge.add(content, Format.TICK, Format.TICK, Format.REWIND, 1);
    }
    return Forge.file(content);
  }

  private static List<String> readIn64Megabytes(Path... files) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xmx64m", "-cp", System.getProperty("java.class.path")));
    command.add(Reader.class.getName());
    List.of(files).forEach(file -> command.add(file.toString()));
    Process child = new ProcessBuilder(command).redirectErrorStream(true).start();
    return child.inputReader(UTF_8).lines().toList();
  }

  static final class Reader {
    private Reader() {}

    public static void main(String[] files) {
      for (String file : files) {
        try {
          System.out.println(Timeline.read(Path.of(file)).tickCount() + " ticks");
        } catch (IOException e) {
          System.out.println(e.getMessage());
        }
      }
      for (String file : files) {
        try (InputStream in = Files.newInputStream(Path.of(file))) {
          System.out.println(Timeline.read(in).tickCount() + " ticks");
        } catch (IOException e) {
          System.out.println(e.getMessage());
        }
      }
    }
  }
}
