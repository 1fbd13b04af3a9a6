package dev.midtick.internal.replay;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.internal.replay.Format.AXIS;
import static dev.midtick.internal.replay.Format.BUTTON;
import static dev.midtick.internal.replay.Format.CHECK;
import static dev.midtick.internal.replay.Format.DOWN;
import static dev.midtick.internal.replay.Format.END;
import static dev.midtick.internal.replay.Format.EVENT;
import static dev.midtick.internal.replay.Format.HAS_HELD;
import static dev.midtick.internal.replay.Format.HAS_TIME;
import static dev.midtick.internal.replay.Format.RATE;
import static dev.midtick.internal.replay.Format.REWIND;
import static dev.midtick.internal.replay.Format.STAYS_DOWN;
import static dev.midtick.internal.replay.Format.TICK;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.time.Clock;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

class TimelineTest {
  @Test
  void refusesEntriesThatNoRecordingHas() {
    assertRefused("unknown kind 0", () -> Forge.timeline(0));
    assertRefused("action's number is 2", () -> Forge.timeline(BUTTON, 2, TICK));
    assertRefused("is NaN", () -> Forge.timeline(AXIS, 0, 0x7F, 0xC0, 0, 0));
    assertRefused("held time is -2.0", () -> Forge.timeline(BUTTON | HAS_HELD, 0, 0xC0, 0, 0, 0));
    assertRefused(
        "event's time is 1000000000", () -> Forge.timeline(EVENT | HAS_TIME, 0, 59, 154, 202, 0));
    assertRefused("tick rate is 0", () -> Forge.timeline(RATE, 0));
    assertRefused("rewind is 2", () -> Forge.timeline(TICK, REWIND, 2));
    assertRefused("after its end", () -> Forge.timeline(END, TICK));
    assertRefused(
        "longer than 9 bytes",
        () -> Forge.timeline(RATE, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1));
  }

  @Test
  void refusesHeadersThatNoRecordingHas() {
    Clock.Mark start = new Clock.Mark(0, 50, 0, 0, 0);

    assertRefused("two actions named A", () -> read(start, "A", "A"));
    assertRefused("control character", () -> read(start, "\u001b[2J"));
    assertRefused("time at the start", () -> read(new Clock.Mark(0, 50, 0, Double.NaN, 0)));
    assertRefused("not UTF-8", () -> Forge.read(Forge.file(Forge.add(new Sink(), 1, 0xFF))));
    assertRefused(
        "settings string is 268435455",
        () -> Forge.read(Forge.file(Forge.add(new Sink(), 255, 255, 255, 127))));
  }

  @Test
  void refusesAStartStateOfAnImpossibleSize() {
    assertRefused("start state's size in bytes is 0", () -> withStartState(0, TICK));
    assertRefused("is 268435455", () -> withStartState(255, 255, 255, 127));
    assertRefused("cut off before its first tick", () -> withStartState(3, TICK, TICK));
  }

  private static Timeline withStartState(int... bytes) throws IOException {
    return Forge.read(Forge.file(Format.WITH_START_STATE, Forge.add(Forge.header(), bytes)));
  }

  @Test
  void aMissingBlockIsDamage() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Blocks blocks = new Blocks(out, Format.INPUT_ONLY);
    blocks.write(Forge.header());
    int second = out.size();
    blocks.write(Forge.add(new Sink(), TICK));
    int third = out.size();
    blocks.write(Forge.add(new Sink(), END));
    byte[] file = out.toByteArray();
    System.arraycopy(file, third, file, second, file.length - third);

    assertRefused(
        "block at byte " + second,
        () -> Forge.read(Arrays.copyOf(file, file.length - third + second)));
  }

  @Test
  void namesAMissingFileAndADirectory(@TempDir Path dir) {
    assertThat(assertThrows(NoSuchFileException.class, () -> Timeline.read(dir.resolve("gone"))))
        .hasMessageThat()
        .endsWith("gone: there is no such replay file");
    assertRefused("it is a directory", () -> Timeline.read(dir));
  }

  @Test
  void aCheckThatCameInALaterBlockBelongsToItsTick() throws IOException {
    Cursor cursor = new Cursor(Forge.timeline(TICK, CHECK, 0x12, 0x34, TICK, CHECK, 0x12));

    assertThat(cursor.check()).isEqualTo(0x1234);
    cursor.advance();
    assertThat(cursor.check()).isEqualTo(Entry.NO_CHECK);
  }

  @Test
  void aRewindDropsItsTicksAndLetsGoOfAllKeys() throws IOException {
    Timeline timeline =
        Forge.timeline(BUTTON | DOWN | STAYS_DOWN, 1, TICK, TICK, RATE, 5, TICK, REWIND, 1, TICK);
    Cursor cursor = new Cursor(timeline);

    cursor.advance();
    assertThat(cursor.input(0).heldSeconds(1)).isEqualTo(0.02f);
    cursor.advance();
    assertThat(cursor.input(0).isDown(1)).isFalse();
    assertThat(cursor.rate()).isEqualTo(50);
    assertThat(timeline.tickCount()).isEqualTo(3);
  }

  @Test
  void noKeyIsHeldForLongerThanItsTick() throws IOException {
    Cursor cursor = new Cursor(Forge.timeline(BUTTON | DOWN | HAS_HELD, 0, 0x44, 0, 0, 0, TICK));

    assertThat(cursor.input(0).heldSeconds(0)).isEqualTo(0.02f);
  }

  @Test
  void versionOneHasNoEventEntries() throws IOException {
    byte[] file = Forge.file(Forge.add(Forge.header(), EVENT, 0, TICK));
    assertThat(new Cursor(Forge.read(file.clone())).input(0).releases(0)).isEqualTo(1);

    file[Long.BYTES] = 1;

    assertRefused("unknown kind 16", () -> Forge.read(file));
  }

  @Test
  void aTickWithTooManyEntriesIsRefused() throws IOException {
    Sink content = Forge.header();
    for (int i = 0; i < Format.MAX_INPUT_ENTRIES; i++) {
      Forge.add(content, EVENT | i % 2, 0);
    }
    Cursor cursor = new Cursor(Forge.read(Forge.file(Forge.add(content, TICK))));
    assertThat(cursor.input(0).presses(0)).isEqualTo(500_000);

    content.truncate(content.size() - 1);
    Forge.add(content, EVENT, 0, TICK);

    assertRefused("input entries is 1000001", () -> Forge.read(Forge.file(content)));
  }

  private static Timeline read(Clock.Mark clock, String... names) throws IOException {
    Sink out = new Sink();
    new Header("", 0, clock, List.of(List.of(names))).write(out);
    return Forge.read(Forge.file(out));
  }

  private static void assertRefused(String cause, Executable read) {
    assertThat(assertThrows(IOException.class, read)).hasMessageThat().contains(cause);
  }
}
