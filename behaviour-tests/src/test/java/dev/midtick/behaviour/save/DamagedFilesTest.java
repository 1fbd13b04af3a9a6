package dev.midtick.behaviour.save;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.SaveFormat;
import dev.midtick.SaveInfo;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamagedFilesTest {
  private final SaveFormat<Realm> format = Realm.format();
  private final byte[] file = Saves.bytes(format, Realm.settled());

  DamagedFilesTest() throws IOException {}

  private String refusal(byte[] bytes) {
    return assertThrows(IOException.class, () -> Saves.read(format, bytes)).getMessage();
  }

  @Test
  void everyCutIsRefused() {
    assertThat(refusal(new byte[0])).endsWith("it is empty");
    for (int length = 1; length < file.length; length++) {
      assertThat(refusal(Arrays.copyOf(file, length))).contains("it is cut short");
    }
  }

  @Test
  void everyFlippedBitIsRefused() {
    for (int bit = 0; bit < file.length * Byte.SIZE; bit++) {
      byte[] flipped = file.clone();
      flipped[bit / Byte.SIZE] ^= (byte) (1 << (bit % Byte.SIZE));
      assertThat(refusal(flipped))
          .contains(bit < 64 ? "its first bytes were changed" : "it is damaged");
    }
  }

  @Test
  void aFileThatWasTreatedAsTextSaysSo() {
    assertThat(refusal(new String(file, UTF_8).getBytes(UTF_8))).contains("as by a text editor");
    assertThat(refusal(new String(file, ISO_8859_1).replace("\r\n", "\n").getBytes(ISO_8859_1)))
        .contains("as by a text editor");
  }

  @Test
  void aNewerFormatIsNamed() {
    file[9] = 2;
    CRC32 crc = new CRC32();
    crc.update(file, 0, 18);
    ByteBuffer.wrap(file).putInt(18, (int) crc.getValue());

    assertThat(refusal(file))
        .contains("it has save format 2, and this release of Midtick reads format 1");
  }

  @Test
  void anotherGamesSaveIsNamed() throws IOException {
    byte[] other =
        Saves.bytes(
            SaveFormat.builder(new ContentsTest_KeepOps()).build(), new ContentsTest.Keep());

    assertThat(refusal(other))
        .containsMatch("it is a save of .*Keep and not of .*Realm, so it comes from another game");
  }

  @Test
  void aMessageNamesTheFile(@TempDir Path directory) throws IOException {
    Path notes = Files.writeString(directory.resolve("notes.txt"), "Buy milk");

    assertThat(assertThrows(IOException.class, () -> SaveInfo.read(notes)))
        .hasMessageThat()
        .contains(notes + ": it is not a Midtick save file");
    assertThat(assertThrows(IOException.class, () -> format.read(directory)))
        .hasMessageThat()
        .contains(directory.toString());
    assertThrows(NoSuchFileException.class, () -> format.read(directory.resolve("none")));
  }

  @Test
  void aStreamIsLeftAtTheEndOfTheSave() throws IOException {
    ByteArrayOutputStream two = new ByteArrayOutputStream();
    format.write(Realm.settled(), two);
    format.write(new Realm(), two);
    InputStream in = new ByteArrayInputStream(two.toByteArray());

    assertThat(format.read(in).state().beings).hasSize(3);
    assertThat(format.read(in).state().beings).isEmpty();
    assertThat(in.read()).isEqualTo(-1);
  }
}
