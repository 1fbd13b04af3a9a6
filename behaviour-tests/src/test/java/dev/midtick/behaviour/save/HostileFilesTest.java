package dev.midtick.behaviour.save;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.midtick.behaviour.save.Forge.many;
import static dev.midtick.internal.codec.file.Form.COLLECTION;
import static dev.midtick.internal.codec.file.Form.MAP;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.midtick.SaveFormat;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredState;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Files whose checksums are right, read by a JVM with 64 MB. With -Dshow=true, it prints their
 * times.
 */
class HostileFilesTest {
  private static final String TOO_SLOW = "would take too long";
  private static final String TOO_LARGE = "needs more memory";

  private final List<String> paths = new ArrayList<>();
  private final List<String> expected = new ArrayList<>();

  @TempDir Path directory;

  private interface Forgery {
    byte[] from(Forge forge) throws IOException;
  }

  /** Prints a line for each of these files, which are compressed. */
  public static void main(String[] files) throws IOException {
    SaveFormat<Realm> format = Realm.format();
    for (String file : files) {
      long start = System.nanoTime();
      String outcome = "read";
      try (InputStream in =
          new BufferedInputStream(new GZIPInputStream(Files.newInputStream(Path.of(file))))) {
        format.read(in).state().touchAll();
      } catch (IOException e) {
        outcome = e.getMessage();
      }
      System.out.println((System.nanoTime() - start) / 1_000_000 + " ms: " + outcome);
    }
  }

  private void add(String outcome, Forgery forgery) throws IOException {
    add(outcome, forgery.from(new Forge()), 0);
  }

  private void add(String outcome, byte[] start, int megabytesOfZeros) throws IOException {
    Path file = directory.resolve(paths.size() + ".gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(start);
      for (int i = 0; i < megabytesOfZeros; i++) {
        out.write(new byte[1 << 20]);
      }
    }
    paths.add(file.toString());
    expected.add(outcome);
  }

  private void readAll() throws Exception {
    Process reader = OtherJvm.start(HostileFilesTest.class, paths.toArray(String[]::new));
    try {
      assertWithMessage("the reader ended").that(reader.waitFor(3, TimeUnit.MINUTES)).isTrue();
      String output = new String(reader.getInputStream().readAllBytes(), UTF_8);
      System.out.print(Boolean.getBoolean("show") ? output : "");
      List<String> lines = output.lines().toList();
      assertWithMessage(output).that(lines).hasSize(expected.size());
      for (int i = 0; i < lines.size(); i++) {
        assertThat(lines.get(i)).containsMatch(expected.get(i));
      }
    } finally {
      reader.destroyForcibly();
    }
  }

  /** Returns a file up to its body, which it says has this many bytes. */
  private static byte[] announcing(int bodyBytes) throws IOException {
    byte[] empty = Forge.fileOf(new byte[0]);
    ByteBuffer file = ByteBuffer.wrap(Arrays.copyOf(empty, empty.length - 4)).putInt(14, bodyBytes);
    CRC32 crc = new CRC32();
    crc.update(file.array(), 0, 18);
    return file.putInt(18, (int) crc.getValue()).array();
  }

  @Test
  void whatWouldTakeTooMuchMemoryIsRefused() throws Exception {
    add("its size in bytes is 2147483647, but the format allows", announcing(Integer.MAX_VALUE), 0);
    add(TOO_LARGE, announcing(1 << 30), 100);
    add("it is damaged", announcing(10 << 20), 11);
    // One table of 100,000,000 plain objects, and one array of 2,147,483,647 ints.
    add("it is damaged", Forge.fileOf(new byte[] {1, 'o', 0, -128, -62, -41, 47, 0, 1}), 0);
    add(
        "it is damaged",
        Forge.fileOf(new byte[] {1, 'n', 3, 'i', 'n', 't', 1, 1, -55, 0, 1, -1, -1, -1, -1, 7}),
        0);
    add(
        TOO_LARGE,
        forge -> forge.withThings(many(1_000_000, i -> forge.container(MAP, "LinkedHashMap", 0))));
    add(
        TOO_LARGE,
        forge ->
            forge.withThings(
                forge.container(
                    COLLECTION, "concurrent.ArrayBlockingQueue", forge.number(2_000_000_000))));
    add("ms: read$", forge -> forge.withThings(many(100_000, forge::number)));
    readAll();
  }

  @Test
  void whatWouldTakeTooLongIsRefused() throws Exception {
    int count = 100_000;
    add(
        TOO_SLOW,
        forge ->
            forge.with(
                "spots", forge.container(COLLECTION, "HashSet", 0, collidingSpots(forge, count))));
    add(
        TOO_SLOW,
        forge ->
            forge.withThings(
                forge.container(
                    COLLECTION, "HashSet", 0, many(1 << 15, i -> forge.text(collidingText(i))))));
    add(
        TOO_SLOW,
        forge ->
            forge.withThings(
                forge.container(
                    COLLECTION,
                    "ImmutableCollections$Set12",
                    0,
                    many(count, i -> forge.number(i % 10 + i / 10 * 2 * count)))));
    // A Hashtable of this many keys has 98,303 chains for the most part.
    add(
        TOO_SLOW,
        forge ->
            forge.withThings(
                forge.container(
                    MAP,
                    "Hashtable",
                    0,
                    many(140_000, i -> forge.number(i / 2 % 4 + i / 8 * 98_303)))));
    add(
        TOO_SLOW,
        forge ->
            forge.withThings(
                forge.container(
                    COLLECTION, "concurrent.CopyOnWriteArraySet", 0, many(count, forge::number))));
    add(TOO_SLOW, forge -> forge.withThings(doublingSets(forge, 60)));
    add(
        TOO_SLOW,
        forge ->
            forge.withThings(
                forge.state.addText(Form.TEXT, "java.math.BigInteger", "f".repeat(2_000_000))));
    add(TOO_SLOW, forge -> forge.withThings(many(30_000, i -> slowRandom(forge))));
    add("holds itself", forge -> forge.withThings(setInItself(forge)));
    add("Realm.fate: .*cannot have made", forge -> forge.withThings(spoilGenerator(forge)));
    add("Realm.byName: its keys hash otherwise", forge -> forge.withThings(spoilTable(forge)));
    readAll();
  }

  @Test
  void onlyThisStatesClassesAreCreatedAndOnlyWhereTheyFit() throws Exception {
    add(
        "a java.lang.ProcessBuilder, which is no class of this state",
        forge ->
            forge.withThings(
                forge.state.add(
                    forge.state.table(Form.FIELDS, "java.lang.ProcessBuilder", List::of))));
    add(
        "a java.lang.Runtime, which is no class",
        forge ->
            forge.with(
                "chosen", forge.state.addText(Form.TEXT, "java.lang.Class", "java.lang.Runtime")));
    add(
        "a java.time.Month, which is no class",
        forge -> forge.withThings(forge.state.addText(Form.ENUM, "java.time.Month", "MAY")));
    add(
        "Realm.name: the file has the int 1, which does not fit",
        forge -> forge.with("name", forge.number(1)));
    add(
        "Realm.spots\\[0]: the file has a java.lang.String",
        forge -> forge.with("spots", forge.container(COLLECTION, "HashSet", 0, forge.text("x"))));
    // Each of the two fields could hold this list alone.
    add(
        "does not fit in .*Spot",
        forge -> forge.with("spots", (int) forge.get(forge.state.root(), "titles")));
    add(
        "a line\\?break, which is no class",
        forge ->
            forge.withThings(
                forge.state.add(forge.state.table(Form.FIELDS, "line\nbreak", List::of))));
    add(
        "is immutable, and yet holds itself",
        forge -> forge.withThings(immutableListInItself(forge)));
    readAll();
  }

  private static int[] collidingSpots(Forge forge, int count) {
    int some = forge.state.items((int) forge.get(forge.state.root(), "spots"))[0];
    return many(
        count,
        i -> {
          int spot = forge.sibling(some);
          forge.set(spot, "x", i);
          forge.set(spot, "y", -31L * i);
          return spot;
        });
  }

  private static String collidingText(int number) {
    return Integer.toBinaryString(number | 1 << 15).replace("0", "Aa").replace("1", "BB");
  }

  /** Each level holds both sets of the next, so the outermost hash takes 2 to the depth steps. */
  private static int doublingSets(Forge forge, int depth) {
    int left = forge.text("left");
    int right = forge.text("right");
    for (int level = 0; level < depth; level++) {
      int marked = forge.container(COLLECTION, "HashSet", 0, left, right, forge.number(1));
      left = forge.container(COLLECTION, "HashSet", 0, left, right);
      right = marked;
    }
    return left;
  }

  private static int immutableListInItself(Forge forge) {
    int list =
        forge.container(COLLECTION, "ImmutableCollections$List12", forge.text("REFUSES_NULL"), 0);
    forge.state.items(list)[0] = list;
    return list;
  }

  private static int setInItself(Forge forge) {
    int list = forge.container(COLLECTION, "ArrayList", 0, 0);
    int set = forge.container(COLLECTION, "HashSet", 0, list);
    forge.state.items(list)[0] = set;
    return set;
  }

  private static ByteBuffer bytesOf(StoredState state, int node) {
    return ByteBuffer.wrap((byte[]) state.table(node).first().list(state.row(node)));
  }

  /** Returns a generator that has to repeat 100,000 draws. */
  private static int slowRandom(Forge forge) {
    int dice = (int) forge.get(forge.state.root(), "dice");
    int node = forge.sibling(dice);
    byte[] bytes =
        ByteBuffer.wrap(bytesOf(forge.state, dice).array().clone()).putLong(32, 100_000).array();
    forge.state.table(node).first().setList(forge.state.row(node), bytes);
    return node;
  }

  /** From words of zero, {@code nextGaussian} never returns. */
  private static int spoilGenerator(Forge forge) {
    bytesOf(forge.state, (int) forge.get(forge.state.root(), "fate")).putLong(32, 0).putLong(40, 0);
    return 0;
  }

  /** With a mask of zero, a lookup goes round the first place for ever. */
  private static int spoilTable(Forge forge) {
    int table = (int) forge.get(forge.state.root(), "byName");
    forge.state.items((int) forge.get(table, "keyTable"))[0] = forge.text("in the way");
    forge.set(table, "mask", 0);
    forge.set(table, "shift", Long.SIZE - 1);
    return 0;
  }
}
