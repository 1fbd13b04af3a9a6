package dev.midtick.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the compiler says, and where. */
class MessagesTest {
  /** Returns each error and warning as its line number and its text. */
  private static List<String> messages(Fixture fixture) {
    return fixture.messages();
  }

  private static String onlyMessage(String body) {
    List<String> messages =
        messages(Fixture.of("package p; @GameState class World {\n" + body + "\n}"));
    assertThat(messages).hasSize(1);
    return messages.get(0);
  }

  @Test
  void oneCompileReportsEveryFieldWithItsPathAndFix(@TempDir Path folder) throws IOException {
    Fixture game =
        Fixture.of(
                "package p; @GameState class World {\n Player player;\n Map<String, List<Thread>> threads;\n static WorldOps ops; }",
                "package p; class Player {\n\n\n private lib.Radio radio; }")
            .withLibrary(folder, Fixture.of("package lib; public class Radio {}"));

    List<String> messages = messages(game);

    assertThat(messages).hasSize(2);
    assertThat(messages.get(0))
        .startsWith(
            "3: [UnknownState] Midtick cannot save java.lang.Thread, reached by World.threads\n");
    assertThat(messages.get(1))
        .startsWith(
            "4: [UnknownState] Midtick cannot save lib.Radio, reached by World.player.radio\n");
    assertThat(messages.get(1)).contains("@GameState(include = ...) on World");
  }

  @Test
  void faultInsideALibraryIsShownAtTheUsersField(@TempDir Path folder) throws IOException {
    Fixture game =
        Fixture.of(
                "package p; @GameState(include = lib.Radio.class) class World {\n lib.Radio radio; }")
            .withLibrary(
                folder, Fixture.of("package lib; public class Radio { private Thread worker; }"));

    assertThat(messages(game).get(0))
        .startsWith(
            "2: [UnknownState] Midtick cannot save java.lang.Thread, reached by World.radio.worker");
  }

  @Test
  void inheritedFaultIsReportedOnce() {
    assertThat(
            onlyMessage(
                "List<Base> all; static class Base { Thread t; } static class A extends Base {} static class B extends Base {}"))
        .contains("World.all.t");
  }

  @Test
  void closedSuperclassNamesShare() {
    assertThat(
            onlyMessage(
                "Bag bag; @SuppressWarnings(\"serial\") static class Bag extends ArrayList<String> {}"))
        .contains(
            "[UnknownSuperclass] Midtick cannot save what Bag inherits from java.util.ArrayList, reached by World.bag");
  }

  @Test
  void hashContainersWarnUnlessSuppressed() {
    assertThat(
            onlyMessage(
                "HashMap<String, Integer> scores; @SuppressWarnings(\"HashOrder\") HashSet<String> seen;"))
        .containsMatch("(?s)^2: \\[HashOrder] World.scores is a HashMap.*LinkedHashMap.*EnumMap");
  }

  @Test
  void eachBadBlendHasItsTag() {
    Map<String, String> cases = new LinkedHashMap<>();
    cases.put("@Interpolate boolean f;", "[NotBlendable]");
    cases.put("@Interpolate String f;", "[NotBlendable]");
    cases.put("@Interpolate Float f;", "[NotBlendable]");
    cases.put("@Interpolate World f;", "[NotBlendable]");
    cases.put("@Interpolate List<Float> f;", "[NotBlendable]");
    cases.put("@Interpolate Frozen f;", "[NotBlendable]");
    cases.put("@Interpolate final float f = 1;", "[FinalBlend]");
    cases.put("@Interpolate final Spot f = null;", "[FinalBlend]");
    cases.put("@Interpolate(snapAbove = -1) float f;", "[BadBlendOption]");
    cases.put("@Interpolate(wrap = Double.NaN) float f;", "[BadBlendOption]");
    cases.put("@Interpolate(wrapFrom = -180) float f;", "[BadBlendOption]");
    cases.put("@Interpolate(wrap = 1, wrapFrom = Double.NaN) float f;", "[BadBlendOption]");
    cases.put("@Interpolate(stride = 2) float[] f;", "[BadBlendOption]");
    cases.put("@Interpolate(stride = -1, snapAbove = 1) float[] f;", "[BadBlendOption]");
    cases.put("@Interpolate(stride = 1, snapAbove = 1) Spot f;", "[BadBlendOption]");
    cases.put("@Interpolate(value = Interpolate.As.SCALE, wrap = 2) float f;", "[BadBlendOption]");
    cases.put("@Interpolate(Interpolate.As.ARGB) float f;", "[BadBlendOption]");
    cases.put("@Interpolate(Interpolate.As.QUATERNION) Spot f;", "[BadBlendOption]");
    cases.put("@Interpolate(using = World.class) float f;", "[BadBlendFunction]");
    cases.put("@Interpolate transient float f;", "[NotState]");
    cases.put("@Interpolate @Shared float[] f;", "[NotState]");
    cases.put("@Generation int[] f;", "[BadGeneration]");
    cases.put("@GameState int f;", "[MisplacedGameState]");
    StringBuilder source =
        new StringBuilder(
            "package p; @GameState class World { record Spot(float x) {} static class Frozen { final float x = Math.abs(1f); }");
    List<String> expected = new ArrayList<>();
    cases.forEach(
        (field, tag) -> {
          source.append('\n').append(field.replaceFirst(" f\\b", " f" + expected.size()));
          expected.add(expected.size() + 2 + ": " + tag);
        });

    List<String> tags =
        messages(Fixture.of(source + "}")).stream()
            .map(message -> message.substring(0, message.indexOf(']') + 1))
            .toList();

    assertThat(tags).containsExactlyElementsIn(expected);
  }

  @Test
  void misplacedRootsAreRefused() {
    assertThat(onlyMessage("@GameState private static class Hidden {}"))
        .contains("[MisplacedGameState] @GameState cannot be on a private class");
    assertThat(onlyMessage("@GameState(interpolateOnly = true) enum Phase { ONE }"))
        .contains("[MisplacedGameState]");
  }

  @Test
  void misspeltInheritedFieldIsNamed() {
    assertThat(
            messages(Fixture.of("package p; @GameState(interpolate = \"{0}$x\") class World {}"))
                .get(0))
        .contains("[UnknownField] @GameState(interpolate = ...) on World names \"{0}$x\"");
  }

  @Test
  void portableBuildRefusesAPrivateField() {
    List<String> messages =
        messages(
            Fixture.of("package p; @GameState class World {\n int open;\n private int closed; }")
                .withOptions("-Amidtick.portable"));

    assertThat(messages).hasSize(1);
    assertThat(messages.get(0)).startsWith("3: [NotPortable] World.closed needs a VarHandle");
  }

  @Test
  void missingTypeFailsTheBuildWithItsName() {
    assertThat(
            String.join(
                "\n",
                messages(Fixture.of("package p; @GameState class World { List<Missing> all; }"))))
        .contains("Missing");
  }

  @Test
  void interpolateOnlyIgnoresWhatItCannotSave() {
    assertThat(
            messages(
                Fixture.of(
                    "package p; @GameState(interpolateOnly = true) class World extends Thread { java.net.Socket socket; HashMap<String, World> all; @Interpolate float x; }")))
        .isEmpty();
  }
}
