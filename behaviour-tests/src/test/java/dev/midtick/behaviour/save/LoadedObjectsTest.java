package dev.midtick.behaviour.save;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.SaveFormat;
import dev.midtick.annotation.GameState;
import java.io.IOException;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What reading does to the objects that it makes, and to those that the program had. */
class LoadedObjectsTest {
  static final class Key {
    int id;
    transient int hash;

    @Override
    @SuppressWarnings("InconsistentHashCode") // It is a cache of the id.
    public int hashCode() {
      return hash;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Key key && key.id == id;
    }
  }

  @GameState
  static final class Chest {
    @GameState static int opened;

    Set<Key> keys = new LinkedHashSet<>();
    List<String> notes = Collections.emptyList();
    Set<String> tags = Collections.emptySet();
    Map<String, Integer> prices = Collections.emptyMap();
    Locale language = Locale.ROOT;

    @SuppressWarnings("HashOrder") // Nothing iterates it.
    IdentityHashMap<Price, String> labels = new IdentityHashMap<>();
  }

  record Price(int coins) {}

  private static SaveFormat.Builder<Chest> chests() {
    return SaveFormat.builder(new LoadedObjectsTest_ChestOps());
  }

  @Test
  void aKeyIsFoundByTheHashThatAfterLoadGivesIt() throws IOException {
    Key key = new Key();
    key.id = 5;
    key.hash = 5;
    Chest chest = new Chest();
    chest.keys.add(key);
    SaveFormat<Chest> format = chests().afterLoad(Key.class, each -> each.hash = each.id).build();

    assertThat(Saves.reloaded(format, chest).keys.remove(key)).isTrue();
  }

  @Test
  void aFailedReadUndoesWhatHooksDidToStaticFields() throws IOException {
    SaveFormat<Chest> format =
        chests()
            .afterLoad(
                Chest.class,
                chest -> {
                  throw new IllegalStateException("after " + ++Chest.opened);
                })
            .build();
    Chest.opened = 7;
    byte[] file = Saves.bytes(format, new Chest());
    Chest.opened = 3;

    IOException failure = assertThrows(IOException.class, () -> Saves.read(format, file));

    assertThat(failure).hasMessageThat().contains("after 8");
    assertThat(Chest.opened).isEqualTo(3);
  }

  @Test
  void aLocaleComesBackEvenIfNoLanguageTagStandsForIt() throws IOException {
    Chest chest = new Chest();
    for (Locale language :
        List.of(new Locale("en_US"), new Locale("no", "NO", "NY"), new Locale("", "Mars", "x"))) {
      chest.language = language;
      assertThat(Saves.reloaded(chests().build(), chest).language).isEqualTo(language);
    }
  }

  @Test
  void keysThatOnlyIdentityTellsApartAreRefusedAsTheGameSaves() throws IOException {
    Chest chest = new Chest();
    chest.labels.put(new Price(1), "one");
    chest.labels.put(new Price(2), "two");
    assertThat(Saves.reloaded(chests().build(), chest).labels).hasSize(2);

    chest.labels.put(new Price(1), "again");
    assertThat(Saves.refusal(chests().build(), chest))
        .containsMatch("Chest.labels .*two of its keys are equal values");
  }

  @Test
  void emptyCollectionsAllowTheCallsThatTheyDid() throws IOException {
    Chest chest = Saves.reloaded(chests().build(), new Chest());

    Collections.sort(chest.notes);
    assertThat(chest.tags.remove(null)).isFalse();
    assertThat(chest.prices.get(null)).isNull();
  }
}
