package dev.midtick.behaviour.released;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.midtick.GameLoop;
import dev.midtick.Loaded;
import dev.midtick.Replay;
import dev.midtick.SaveFormat;
import dev.midtick.behaviour.Dump;
import dev.midtick.behaviour.replay.ReplayContent;
import dev.midtick.behaviour.save.Saves;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every kind of state that is pinned goes through a save file. */
class SavedFixturesTest {
  /** Only a constructor could make these, and they are not in final fields. */
  private static final Predicate<Fixture<?>> IS_REFUSED =
      named(
          "JDK (newSetFromMap|synchronized(Set|Map)|list and its wrapper)|AWT Insets"
              + "|libGDX (WindowedMean|Segment|Sphere)");

  private static final Predicate<Fixture<?>> IS_WHOLE = IS_REFUSED.or(named("static .*")).negate();

  private static Predicate<Fixture<?>> named(String pattern) {
    return fixture -> fixture.name().matches(pattern);
  }

  static List<Fixture<?>> whole() {
    return Fixtures.all().stream().filter(IS_WHOLE).toList();
  }

  static List<Fixture<?>> judgedByReflection() {
    // It cannot tell in which order a hash set has two keys that look alike.
    return PinnedTest.fixturesThatReflectionCanJudge().stream()
        .filter(IS_WHOLE.and(named("part .*key").negate()))
        .toList();
  }

  static List<Fixture<?>> refused() {
    return Fixtures.all().stream().filter(IS_REFUSED).toList();
  }

  /** Returns a format that names each shared object by its place in a list. */
  private static <T> SaveFormat<T> formatOf(Fixture<T> fixture) {
    List<Object> shared = new ArrayList<>();
    return SaveFormat.builder(fixture.ops())
        .sharedBy(
            Object.class,
            object -> {
              if (!shared.contains(object)) {
                shared.add(object);
              }
              return String.valueOf(shared.indexOf(object));
            },
            name -> shared.get(Integer.parseInt(name)))
        .build();
  }

  @ParameterizedTest
  @MethodSource("whole")
  <T> void loadedStateHasTheSameChecksumAndGivesTheSameBytes(Fixture<T> fixture)
      throws IOException {
    SaveFormat<T> format = formatOf(fixture);
    for (T state : List.of(fixture.create().get(), fixture.changed())) {
      byte[] file = Saves.bytes(format, state);

      Loaded<T> loaded = Saves.read(format, file);

      assertThat(loaded.changes()).isEmpty();
      assertThat(fixture.ops().checksum(loaded.state())).isEqualTo(fixture.ops().checksum(state));
      assertThat(Saves.bytes(format, loaded.state())).isEqualTo(file);
    }
  }

  /** A clip saves from an old snapshot, whose objects have changed since. */
  @ParameterizedTest
  @MethodSource("whole")
  <T> void clipStartsFromTheSaveOfItsFirstTickAndVerifies(Fixture<T> fixture) throws IOException {
    SaveFormat<T> format = formatOf(fixture);
    GameLoop<T> loop =
        GameLoop.builder(
                fixture.ops(),
                fixture.create().get(),
                (state, tick) -> fixture.change().accept(state))
            .history(1)
            .build();
    ByteArrayOutputStream save = new ByteArrayOutputStream();
    ByteArrayOutputStream clip = new ByteArrayOutputStream();
    format.save(loop, save, "");
    loop.step();

    loop.clip(1, clip, format);

    assertThat(ReplayContent.of(clip.toByteArray())).contains(save.toString(ISO_8859_1));
    assertThat(loop.verify(Replay.read(new ByteArrayInputStream(clip.toByteArray())), format))
        .isEmpty();
  }

  @ParameterizedTest
  @MethodSource("judgedByReflection")
  <T> void reflectionSeesAnEqualState(Fixture<T> fixture) throws IOException {
    T state = fixture.changed();

    Dump.assertEqualStates(Saves.reloaded(formatOf(fixture), state), state);
  }

  @ParameterizedTest
  @MethodSource("refused")
  <T> void whatCouldNotBeLoadedIsRefusedAsItIsWritten(Fixture<T> fixture) {
    assertThat(Saves.refusal(formatOf(fixture), fixture.changed()))
        .containsMatch("Midtick cannot write \\w+[.]value.* constructor");
  }
}
