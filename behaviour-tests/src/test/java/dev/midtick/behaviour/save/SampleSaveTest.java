package dev.midtick.behaviour.save;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.GameLoop;
import dev.midtick.Loaded;
import dev.midtick.behaviour.Dump;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

/** {@code version-1.sav} stands for the files that players have. It must never be written again. */
class SampleSaveTest {
  private final GameLoop<Realm> loop =
      GameLoop.builder(new RealmOps(), Realm.settled(), (realm, tick) -> {}).tickRate(20).build();

  private static byte[] sample() throws IOException {
    try (InputStream in = SampleSaveTest.class.getResourceAsStream("version-1.sav")) {
      return in.readAllBytes();
    }
  }

  @Test
  void formatOneOpensWhole() throws IOException {
    Realm.seasons = 0;
    Loaded<Realm> loaded = Saves.read(Realm.format(), sample());

    loop.load(loaded);

    assertThat(dump(loop.state())).isEqualTo(dump(Realm.settled()));
    assertThat(loaded.changes()).isEmpty();
    assertThat(List.of(Realm.seasons, loop.tickCount(), loop.tickRate(), loaded.info().label()))
        .containsExactly(12L, 3L, 20, "Sample")
        .inOrder();
  }

  /** Leaves out spare room and the identity hash of the lock. */
  private static List<String> dump(Realm realm) {
    realm.guards.shrink();
    return Dump.of(realm).stream().map(line -> line.replaceAll("Object@\\w+", "")).toList();
  }

  @Test
  void theSameStateStillGivesThoseBytes() throws IOException {
    Realm.seasons = 12;
    for (int i = 0; i < 3; i++) {
      loop.step();
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();

    Realm.format().save(loop, out, "Sample");

    assertThat(out.toByteArray()).isEqualTo(sample());
  }

  @Test
  void theSchemaListsWhatFilesCanHold() {
    assertThat(Realm.format().schema().replace("dev.midtick.behaviour.save.", ""))
        .containsMatch(
            "(?s)^version 4\nroot Realm\n.*\nclass Realm\n  beings: java.util.List<Realm.Being>\n.*"
                + "\n  medium: short\n.*\nenum Realm.Trade\n  BARD\n  SMITH\n.*statics Realm\n  seasons: long\n");
  }
}
