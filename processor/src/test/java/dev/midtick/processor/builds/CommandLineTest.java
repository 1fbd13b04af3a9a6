package dev.midtick.processor.builds;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.processor.builds.WovenGame.RIGHT;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.midtick.processor.Fixture;
import dev.midtick.weaver.Main;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code java -jar midtick-weaver.jar}, on the output of a compiler that does not weave. */
class CommandLineTest {
  private static final String BAT = "game/foes/Bat.class";

  /** By path, with a character for each byte. */
  private static final Map<String, String> UNWOVEN = new TreeMap<>();

  @TempDir Path directory;

  private final Map<String, String> files = new TreeMap<>(UNWOVEN);

  @BeforeAll
  static void compileInMemory() {
    Fixture game =
        Fixture.of("package game.foes; " + WovenGame.BAT, "package game; " + WovenGame.WORLD);
    Fixture.classes(game.withOptions(WovenGame.WEAVE).compile())
        .forEach(
            (name, bytes) ->
                UNWOVEN.put(name.replace('.', '/') + ".class", new String(bytes, ISO_8859_1)));
    UNWOVEN.put("levels/1.txt", "first");
  }

  private Path folder(String name) throws IOException {
    for (Map.Entry<String, String> file : files.entrySet()) {
      Path path = directory.resolve(name).resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.writeString(path, file.getValue(), ISO_8859_1);
    }
    return directory.resolve(name);
  }

  private Path jar(String name) throws IOException {
    try (ZipOutputStream out =
        new ZipOutputStream(Files.newOutputStream(directory.resolve(name)))) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        out.putNextEntry(new ZipEntry(file.getKey()));
        out.write(file.getValue().getBytes(ISO_8859_1));
      }
    }
    return directory.resolve(name);
  }

  /** Returns the status, a space, and all that was printed. */
  private static String weave(Object... arguments) {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(printed, true, UTF_8);
    int status = Main.run(Arrays.stream(arguments).map(String::valueOf).toList(), out, out);
    return (status + " " + printed.toString(UTF_8)).strip();
  }

  private void assertRefuses(String line, Object... arguments) throws IOException {
    Map<String, String> before = WovenGame.files(directory);
    assertThat(weave(arguments)).matches("1 error: .*" + line + ".*");
    assertThat(WovenGame.files(directory)).isEqualTo(before);
  }

  @Test
  void aDirectoryIsWovenElsewhereOrInPlaceAndOnceIsAsTwice() throws Exception {
    Path in = folder("in");
    Path out = directory.resolve("new/out");

    assertThat(weave(in, out)).isEqualTo("0");
    assertThat(WovenGame.run(in)).contains("its class files are not woven");
    assertThat(WovenGame.run(out)).isEqualTo(RIGHT);
    assertThat(WovenGame.files(out)).containsEntry("levels/1.txt", "first");

    for (int times = 0; times < 2; times++) {
      assertThat(weave(in, in)).isEqualTo("0");
      assertThat(WovenGame.files(in)).isEqualTo(WovenGame.files(out));
    }
  }

  @Test
  void weavingAgainMendsAClassThatWasRecompiled() throws Exception {
    Path classes = folder("classes");
    weave(classes, classes);
    Map<String, String> whole = WovenGame.files(classes);
    Files.writeString(classes.resolve(BAT), files.get(BAT), ISO_8859_1);
    assertThat(WovenGame.run(classes)).contains("only partly woven");

    weave(classes, classes);

    assertThat(WovenGame.files(classes)).isEqualTo(whole);
  }

  @Test
  void aJarIsWovenElsewhereOrInPlaceToTheSameBytes() throws Exception {
    Path in = jar("in.jar");
    Path out = directory.resolve("out.jar");

    assertThat(weave(in, out)).isEqualTo("0");
    assertThat(WovenGame.run(out)).isEqualTo(RIGHT);

    for (int times = 0; times < 2; times++) {
      assertThat(weave(in, in)).isEqualTo("0");
      assertThat(Files.mismatch(in, out)).isEqualTo(-1);
    }
  }

  @Test
  void eachReleaseOfAMultiReleaseJarIsWoven() throws Exception {
    files.put("META-INF/MANIFEST.MF", "Manifest-Version: 1.0\nMulti-Release: true\n");
    files.put("META-INF/versions/17/" + BAT, files.get(BAT));
    files.put("META-INF/versions/11/game/World.class", files.get("game/World.class"));
    Path jar = jar("game.jar");

    assertThat(weave(jar, jar)).isEqualTo("0");

    assertThat(WovenGame.run(jar)).isEqualTo(RIGHT);
  }

  @Test
  void aSignedJarLosesItsSignatureOnlyOnRequest() throws Exception {
    files.put("META-INF/KEY.SF", "Signature-Version: 1.0\n");
    files.put("META-INF/KEY.RSA", "");
    Path jar = jar("game.jar");

    assertRefuses("is signed.*--remove-signature", jar, jar);
    assertThat(weave("--remove-signature", jar, jar)).isEqualTo("0");

    assertThat(WovenGame.run(jar)).isEqualTo(RIGHT);
    try (ZipFile woven = new ZipFile(jar.toFile())) {
      assertThat(woven.stream().filter(entry -> entry.getName().contains("KEY")).toList())
          .isEmpty();
    }
  }

  @Test
  void aBadClassFileGetsOneLineAndNothingIsWritten() throws Exception {
    String good = files.get(BAT);
    Map<String, String> faults =
        Map.of(
            "is not a class file",
            "",
            "is damaged",
            good.substring(0, good.length() / 2),
            "is compiled for Java 200",
            good.substring(0, 7) + (char) 244 + good.substring(8),
            "holds the class game/World",
            files.get("game/World.class"));
    for (Map.Entry<String, String> fault : faults.entrySet()) {
      files.put(BAT, fault.getValue());
      for (Path in : List.of(folder("classes"), jar("game.jar"))) {
        assertRefuses("Bat.class.* " + fault.getKey(), in, in);
        assertRefuses("Bat.class.* " + fault.getKey(), in, directory.resolve("out"));
      }
    }
  }

  @Test
  void noDamageGivesMoreThanOneLine() throws Exception {
    Random random = new Random(1);
    for (int round = 0; round < 150; round++) {
      String path = List.of(BAT, "game/World.class", "game/World_Midtick.class").get(round % 3);
      StringBuilder damaged = new StringBuilder(UNWOVEN.get(path));
      damaged.setCharAt(random.nextInt(damaged.length()), (char) random.nextInt(256));
      files.putAll(UNWOVEN);
      files.put(path, damaged.toString());

      assertThat(weave(jar("game.jar"), directory.resolve("out.jar")))
          .matches("(?s:0.*)|1 error: [^\\n]*");
    }
  }

  @Test
  void wrongPlacesAreRefused() throws Exception {
    Path classes = folder("classes");
    Path jar = jar("game.jar");

    assertRefuses("does not exist", directory.resolve("absent"), classes);
    assertRefuses("does not exist", "-cp", directory.resolve("absent.jar"), classes, classes);
    assertRefuses(
        "neither a directory nor a whole jar", classes.resolve(BAT), classes.resolve(BAT));
    assertRefuses("is a file", classes, jar);
    assertRefuses("is a directory", jar, classes);
    assertRefuses("is inside", classes, classes.resolve("woven"));
    Files.delete(classes.resolve(BAT));
    assertRefuses("needs game.foes.Bat", classes, classes);
  }

  @Test
  void wrongArgumentsPointToTheHelp() {
    assertThat(weave("--help")).startsWith("0 Usage: java -jar midtick-weaver.jar");
    assertThat(weave("in")).isEqualTo("2 error: give two paths, IN and OUT. See --help.");
    assertThat(weave("--fast", "in", "out")).startsWith("2 error: \"--fast\" is neither");
    assertThat(weave("in", "out", "-cp")).startsWith("2 error: -cp needs a path");
  }
}
