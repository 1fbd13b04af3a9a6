package dev.midtick.behaviour.state;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.Dump.assertEqualStates;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.gdx.utils.ObjectIntMap;
import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Snapshot;
import dev.midtick.StateOps;
import dev.midtick.annotation.GameState;
import dev.midtick.behaviour.state.Bag.Cell;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Containers whose keys change inside them, or are ordered by other state. */
class ChangingKeysTest {
  static final class Node {
    int id;
  }

  /** An open list whose every level is ordered by the next, which comes later by name. */
  @GameState
  @SuppressWarnings("HashOrder")
  static class Search {
    final Map<Node, Integer> zCosts = new LinkedHashMap<>();
    final ObjectIntMap<Node> yIds = new ObjectIntMap<>();
    final Comparator<Node> byCost =
        Comparator.<Node, Integer>comparing(zCosts::get).thenComparing(node -> yIds.get(node, -1));
    final TreeMap<Node, Integer> ranks = new TreeMap<>(byCost);
    final Set<Node> frontier = new TreeSet<>(byCost);
    final PriorityQueue<Node> aOpen = new PriorityQueue<>(Comparator.comparing(ranks::get));
    int made;
    long visited;

    void tick() {
      for (int i = 0; i < 3; i++) {
        Node node = new Node();
        node.id = made++;
        zCosts.put(node, node.id * 7 % 5);
        yIds.put(node, node.id);
        ranks.put(node, node.id % 4);
        frontier.add(node);
        aOpen.add(node);
      }
      for (int i = 0; i < 2; i++) {
        Node best = aOpen.remove();
        visited = visited * 31 + best.id;
        frontier.remove(best);
        ranks.remove(best);
        zCosts.remove(best);
        yIds.remove(best, 0);
      }
    }

    List<Object> outcome() {
      return List.of(
          visited,
          aOpen.stream().map(node -> node.id).toList(),
          frontier.stream().map(node -> node.id).toList());
    }

    static Search after(int ticks) {
      Search search = new Search();
      for (int i = 0; i < ticks; i++) {
        search.tick();
      }
      return search;
    }
  }

  private static final StateOps<Search> OPS = new ChangingKeysTest_SearchOps();
  private final Bag bag = new Bag();
  private final Cell moved = new Cell(1);

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "VARIABLE")
  void queuesOrderedByMapsInTheStateEqualAPlainRun(Mode mode) {
    GameLoop<Search> loop =
        GameLoop.builder(OPS, new Search(), (search, tick) -> search.tick())
            .tickRate(20)
            .mode(mode)
            .build();
    for (int frame = 0; frame < 200; frame++) {
      loop.update(1 / 144.0);
      loop.render(search -> {});
    }

    assertThat(loop.state().outcome()).isEqualTo(Search.after(loop.state().made / 3).outcome());
    assertThat(loop.state().made).isAtLeast(60);
  }

  @Test
  void suchQueuesAreRestoredAndCopied() {
    Search search = Search.after(10);
    Snapshot<Search> snapshot = OPS.newSnapshot();
    snapshot.capture(search);
    Search copy = OPS.copy(search);
    for (int i = 0; i < 10; i++) {
      search.tick();
      copy.tick();
    }
    snapshot.restore();

    assertThat(search.outcome()).isEqualTo(Search.after(10).outcome());
    assertThat(copy.outcome()).isEqualTo(Search.after(20).outcome());
  }

  @Test
  void comparatorThatCannotOrderWhatWasSavedIsNamed() {
    Search search = Search.after(3);
    search.ranks.clear();
    Snapshot<Search> snapshot = OPS.newSnapshot();
    snapshot.capture(search);
    search.aOpen.clear();

    assertThat(assertThrows(IllegalStateException.class, snapshot::restore))
        .hasMessageThat()
        .containsMatch("Search.aOpen: this PriorityQueue.*NullPointerException");
  }

  @Test
  void heapThatAChangedKeyHasBrokenIsRefused() {
    bag.members = new PriorityQueue<>(List.of(moved, new Cell(2), new Cell(3)));
    moved.id = 9;
    Snapshot<Bag> snapshot = bag.snapshot();
    bag.members.add(new Cell(4));

    assertThat(assertThrows(IllegalStateException.class, snapshot::restore))
        .hasMessageThat()
        .containsMatch("Bag.members.*key was changed");
  }

  static Stream<Set<Cell>> sets() {
    return Stream.of(new LinkedHashSet<>(), new HashSet<>());
  }

  private Snapshot<Bag> withLostKey(Set<Cell> set) {
    bag.members = set;
    set.addAll(List.of(new Cell(0), moved, new Cell(2)));
    moved.id = 9;
    return bag.snapshot();
  }

  @ParameterizedTest
  @MethodSource("sets")
  void keyThatChangedInsideStaysLost(Set<Cell> set) {
    Snapshot<Bag> snapshot = withLostKey(set);
    set.add(new Cell(3));
    set.remove(new Cell(2));

    snapshot.restore();

    assertThat(set.toString()).isEqualTo("[cell 0, cell 9, cell 2]");
    assertThat(set.contains(moved)).isFalse();
    moved.id = 1;
    assertThat(set.contains(moved)).isTrue();
  }

  @ParameterizedTest
  @MethodSource("sets")
  void lostKeyThatMustBeAddedAgainIsRefused(Set<Cell> set) {
    Snapshot<Bag> snapshot = withLostKey(set);
    set.clear();

    assertThat(assertThrows(IllegalStateException.class, snapshot::restore))
        .hasMessageThat()
        .containsMatch("Bag.members.*key was changed");
  }

  @Test
  void lostKeyThatWasAddedAgainInItsPlaceIsRefused() {
    Snapshot<Bag> snapshot = withLostKey(new LinkedHashSet<>());
    List<Cell> members = List.copyOf(bag.members);
    bag.members.clear();
    bag.members.addAll(members);

    assertThrows(IllegalStateException.class, snapshot::restore);
  }

  @Test
  void valueOfALostKeyComesBack() {
    bag.links = new LinkedHashMap<>(Map.of(moved, new Cell(5)));
    moved.id = 9;
    Bag before = Bag.OPS.copy(bag);
    Snapshot<Bag> snapshot = bag.snapshot();
    bag.links.replaceAll((key, value) -> new Cell(6));

    snapshot.restore();

    assertEqualStates(bag, before);
    assertThat(bag.links.containsKey(moved)).isFalse();
  }
}
