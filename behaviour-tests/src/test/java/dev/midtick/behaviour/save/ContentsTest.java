package dev.midtick.behaviour.save;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.GameLoop;
import dev.midtick.Loaded;
import dev.midtick.SaveFormat;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Shared;
import dev.midtick.behaviour.Dump;
import java.awt.Color;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** What a file holds of a game that is not woven. */
class ContentsTest {
  private static final SaveFormat<Keep> SAVES = builder().build();

  enum Side {
    LEFT,
    RIGHT
  }

  static final class Terrain {
    int width;
  }

  static final class Spot {
    static final Spot HOME = new Spot();

    float x;
  }

  static final class Guard {
    final Spot post = new Spot();
    final Keep keep;
    int rank;

    Guard(Keep keep) {
      this.keep = keep;
    }
  }

  static final class Link {
    Link next;
    int number;
  }

  static final class Badge {
    final int id;

    Badge() {
      this(0);
    }

    Badge(int id) {
      this.id = id;
    }
  }

  record Trail(int step, Trail before) {}

  record Squad(String name, List<Link> members) {
    Squad {
      members = new ArrayList<>(members);
    }
  }

  @GameState
  static final class Keep {
    final Guard captain = new Guard(this);
    final List<Link> links = new ArrayList<>();
    final List<Link> shown = Collections.unmodifiableList(links);
    final Set<Link> byNumber = new TreeSet<>(Comparator.comparingInt(link -> link.number));
    final Object lock = new Object();
    final List<Badge> badges = new ArrayList<>();
    Map<Side, String> names = new EnumMap<>(Side.class);
    String[] slots = {"a", null};
    List<String> slotList = Arrays.asList(slots);
    Spot goal = Spot.HOME;
    Spot other;
    Guard deputy;
    Link chain;
    Trail trail;
    Squad squad;
    String mood = "calm";
    Color colour = Color.RED;
    @Shared Terrain map;
    @Shared Link favourite;
    transient int cached;
  }

  private static SaveFormat.Builder<Keep> builder() {
    return SaveFormat.builder(new ContentsTest_KeepOps());
  }

  private static Link link(int number) {
    Link link = new Link();
    link.number = number;
    return link;
  }

  @Test
  void whatOnlyAConstructorCanMakeComesFromTheHolders() throws IOException {
    Keep keep = new Keep();
    keep.captain.rank = 4;
    keep.captain.post.x = 2;
    keep.other = keep.captain.post;
    keep.links.addAll(List.of(link(5), link(3)));
    keep.byNumber.addAll(keep.links);

    Keep loaded = Saves.reloaded(SAVES, keep);

    assertThat(loaded.captain.keep).isSameInstanceAs(loaded);
    assertThat(loaded.captain.rank).isEqualTo(4);
    assertThat(loaded.other).isSameInstanceAs(loaded.captain.post);
    assertThat(loaded.other.x).isEqualTo(2f);
    loaded.links.add(link(4));
    loaded.byNumber.add(loaded.links.get(2));
    assertThat(loaded.shown.stream().map(link -> link.number)).containsExactly(5, 3, 4).inOrder();
    assertThat(loaded.byNumber.stream().map(link -> link.number))
        .containsExactly(3, 4, 5)
        .inOrder();
  }

  @Test
  void aListOverAnArrayStillShowsIt() throws IOException {
    Keep loaded = Saves.reloaded(SAVES, new Keep());

    loaded.slots[1] = "b";

    assertThat(loaded.slotList).containsExactly("a", "b").inOrder();
  }

  @Test
  void anEmptyEnumMapKeepsItsKeyType() throws IOException {
    Keep loaded = Saves.reloaded(SAVES, new Keep());

    loaded.names.put(Side.RIGHT, "r");
    loaded.names.put(Side.LEFT, "l");

    assertThat(loaded.names.values()).containsExactly("l", "r").inOrder();
  }

  @Test
  void constantsAndLiteralsKeepTheirIdentity() throws IOException {
    Keep loaded = Saves.reloaded(SAVES, new Keep());

    assertThat(loaded.goal).isSameInstanceAs(Spot.HOME);
    assertThat(loaded.mood).isSameInstanceAs("calm");
    assertThat(loaded.colour).isSameInstanceAs(Color.RED);
  }

  @Test
  void aConstantIsWrittenByLoadAndNotByRead() throws IOException {
    Spot.HOME.x = 7;
    byte[] file = Saves.bytes(SAVES, new Keep());
    Spot.HOME.x = 1;

    Loaded<Keep> loaded = Saves.read(SAVES, file);
    assertThat(Spot.HOME.x).isEqualTo(1f);

    GameLoop.builder(new ContentsTest_KeepOps(), new Keep(), (keep, tick) -> {})
        .build()
        .load(loaded);
    assertThat(Spot.HOME.x).isEqualTo(7f);
  }

  static final class Palette {
    static final Spot ORIGIN = new Spot();
  }

  @GameState
  static final class Sundial {
    final Spot centre = Palette.ORIGIN;
  }

  @Test
  void whatAConstructorTakesFromTheProgramIsNeverWritten() throws IOException {
    SaveFormat<Sundial> format = SaveFormat.builder(new ContentsTest_SundialOps()).build();
    byte[] file = Saves.bytes(format, new Sundial());
    Palette.ORIGIN.x = 5;

    assertThat(assertThrows(IOException.class, () -> Saves.read(format, file)))
        .hasMessageThat()
        .contains("Sundial.centre: it is final");
    assertThat(Palette.ORIGIN.x).isEqualTo(5f);
  }

  @Test
  void anyTextComesBack() throws IOException {
    Keep keep = new Keep();
    keep.mood = "é😀\0 half " + (char) 0xD83D + "long".repeat(40_000);

    assertThat(Saves.reloaded(SAVES, keep).mood).isEqualTo(keep.mood);
  }

  @Test
  void aRecordThatCopiesItsListHoldsTheLoadedItems() throws IOException {
    Keep keep = new Keep();
    keep.chain = link(9);
    keep.squad = new Squad("night", List.of(keep.chain, link(2)));

    Keep loaded = Saves.reloaded(SAVES, keep);

    Dump.assertEqualStates(loaded.squad, keep.squad);
    assertThat(loaded.squad.members().get(0)).isSameInstanceAs(loaded.chain);
  }

  @Test
  void chainsOfAMillionLinksNeedNoDeepStack() throws IOException {
    Keep keep = new Keep();
    for (int i = 0; i < 1_000_000; i++) {
      Link link = link(i);
      link.next = keep.chain;
      keep.chain = link;
      keep.trail = i % 10 == 0 ? new Trail(i, keep.trail) : keep.trail;
    }

    Keep loaded = Saves.reloaded(SAVES, keep);

    int wrong = 0;
    int expected = 1_000_000;
    Trail trail = loaded.trail;
    for (Link link = loaded.chain; link != null; link = link.next) {
      wrong += link.number == --expected ? 0 : 1;
      if (expected % 10 == 0) {
        wrong += trail.step() == expected ? 0 : 1;
        trail = trail.before();
      }
    }
    assertThat(List.of(expected, wrong)).containsExactly(0, 0);
    assertThat(trail).isNull();
  }

  @Test
  void aSharedObjectGoesByItsName() throws IOException {
    Keep keep = new Keep();
    keep.map = new Terrain();
    Terrain inTheNextRun = new Terrain();
    byte[] file = Saves.bytes(builder().shared("cave", keep.map).build(), keep);

    assertThat(Saves.read(builder().shared("cave", inTheNextRun).build(), file).state().map)
        .isSameInstanceAs(inTheNextRun);
    assertThat(assertThrows(IOException.class, () -> Saves.read(SAVES, file)))
        .hasMessageThat()
        .contains(
            "Keep.map: the file refers to the shared object \"cave\", and the SaveFormat has none");
    assertThat(
            assertThrows(
                IOException.class,
                () -> Saves.read(builder().shared("cave", "text").build(), file)))
        .hasMessageThat()
        .contains("Keep.map: the file has the shared object \"cave\", which does not fit in");
  }

  @Test
  void sharedObjectsOfATypeGoByItsFunctions() throws IOException {
    List<Terrain> maps = List.of(new Terrain(), new Terrain());
    SaveFormat<Keep> format =
        builder()
            .sharedBy(
                Terrain.class,
                map -> maps.contains(map) ? "#" + maps.indexOf(map) : null,
                name -> maps.get(Integer.parseInt(name.substring(1))))
            .build();
    Keep keep = new Keep();
    keep.map = maps.get(1);
    assertThat(Saves.reloaded(format, keep).map).isSameInstanceAs(maps.get(1));

    keep.map = new Terrain();
    assertThat(Saves.refusal(format, keep))
        .containsMatch("write Keep.map to a save file: .* has no name");
  }

  @Test
  void aSharedFieldThatPointsIntoTheStateGoesOnDoingSo() throws IOException {
    Keep keep = new Keep();
    keep.links.add(link(1));
    keep.favourite = keep.links.get(0);

    Keep loaded = Saves.reloaded(SAVES, keep);

    assertThat(loaded.favourite).isSameInstanceAs(loaded.links.get(0));
  }

  @Test
  void anObjectThatNoConstructorWouldMakeIsRefusedWithItsPath() {
    Keep keep = new Keep();
    keep.deputy = new Guard(keep);

    assertThat(Saves.refusal(SAVES, keep))
        .containsMatch(
            "write Keep.deputy .*Guard has no constructor without parameters.*-Amidtick.weave");
  }

  @Test
  void aFinalFieldThatNoConstructorWouldSetIsRefused() throws IOException {
    Keep keep = new Keep();
    keep.badges.add(new Badge(1));
    byte[] file = Saves.bytes(SAVES, keep);
    assertThat(assertThrows(IOException.class, () -> Saves.read(SAVES, file)))
        .hasMessageThat()
        .containsMatch("Keep.badges\\[0].id: it is final.*-Amidtick.weave");

    keep.badges.add(new Badge(2));
    assertThat(Saves.refusal(SAVES, keep))
        .containsMatch("Keep.badges\\[1] .* id is final.*-Amidtick.weave");
  }

  @Test
  void afterLoadSeesTheFinishedState() throws IOException {
    Keep keep = new Keep();
    keep.links.addAll(List.of(link(5), link(3)));
    SaveFormat<Keep> format =
        builder()
            .afterLoad(Link.class, link -> link.number++)
            .afterLoad(
                Keep.class,
                each -> each.cached = each.shown.get(0).number + each.shown.get(1).number)
            .build();

    assertThat(Saves.reloaded(format, keep).cached).isEqualTo(10);
  }

  @Test
  void hooksThatCouldNotWorkAreRefused() {
    assertThat(
            assertThrows(
                IllegalArgumentException.class,
                builder().afterLoad(Process.class, Process::destroy)::build))
        .hasMessageThat()
        .contains("java.lang.Process, which is no class of Keep's state");
    assertThat(
            assertThrows(
                IllegalArgumentException.class,
                builder().migrate(1, Link.class, (old, link) -> {})::build))
        .hasMessageThat()
        .contains("Set version(2)");
  }
}
