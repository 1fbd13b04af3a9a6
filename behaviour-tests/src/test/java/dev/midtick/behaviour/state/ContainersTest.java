package dev.midtick.behaviour.state;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.Dump.assertEqualStates;
import static dev.midtick.behaviour.state.Bag.OPS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.Snapshot;
import dev.midtick.behaviour.state.Bag.Cell;
import dev.midtick.behaviour.state.Bag.Suit;
import dev.midtick.behaviour.state.Bag.Token;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@SuppressWarnings({"JdkObsolete", "IdentityHashMapUsage"}) // Games hold these.
class ContainersTest {
  private final Bag bag = new Bag();

  static Stream<Collection<Cell>> collections() {
    return Stream.of(
        new ArrayList<>(),
        new LinkedList<>(),
        new Vector<>(),
        new Stack<>(),
        new CopyOnWriteArrayList<>(),
        new ArrayDeque<>(),
        new ConcurrentLinkedQueue<>(),
        new ConcurrentLinkedDeque<>(),
        new LinkedBlockingQueue<>(),
        new LinkedBlockingDeque<>(),
        new ArrayBlockingQueue<>(9),
        new PriorityQueue<>(Comparator.<Cell>reverseOrder()),
        new PriorityBlockingQueue<>(),
        new HashSet<>(),
        new LinkedHashSet<>(),
        new TreeSet<>(Comparator.<Cell>reverseOrder()),
        new CopyOnWriteArraySet<>(),
        ConcurrentHashMap.newKeySet(),
        new ConcurrentSkipListSet<>(),
        Collections.synchronizedList(new ArrayList<>()));
  }

  @ParameterizedTest
  @MethodSource("collections")
  void collectionComesBackWithTheSameMembersInTheSameOrder(Collection<Cell> members) {
    bag.members = members;
    IntStream.of(17, 1, 33, 4, 9).mapToObj(Cell::new).forEach(members::add);
    List<Cell> before = List.copyOf(members);
    Snapshot<Bag> snapshot = bag.snapshot();
    Bag copy = OPS.copy(bag);

    members.remove(new Cell(1));
    members.add(new Cell(2));
    before.get(0).value = 5;
    assertThat(OPS.checksum(bag)).isNotEqualTo(snapshot.checksum());
    snapshot.restore();

    assertThat(bag.members).isSameInstanceAs(members);
    assertThat(List.copyOf(members)).isEqualTo(before);
    assertThat(members.iterator().next()).isSameInstanceAs(before.get(0));
    assertThat(copy.members.getClass()).isEqualTo(members.getClass());
    assertThat(List.copyOf(copy.members)).isEqualTo(before);
    assertThat(copy.members.iterator().next()).isNotSameInstanceAs(before.get(0));
    assertThat(OPS.checksum(copy)).isEqualTo(OPS.checksum(bag));
  }

  static Stream<Map<Cell, Cell>> maps() {
    return Stream.of(
        new HashMap<>(),
        new LinkedHashMap<>(),
        new LinkedHashMap<>(16, 0.75f, true),
        new TreeMap<>(Comparator.<Cell>reverseOrder()),
        new Hashtable<>(),
        new IdentityHashMap<>(),
        new ConcurrentHashMap<>(),
        new ConcurrentSkipListMap<>());
  }

  @ParameterizedTest
  @MethodSource("maps")
  void mapComesBackWithTheSameEntriesInTheSameOrder(Map<Cell, Cell> links) {
    bag.links = links;
    IntStream.of(17, 1, 33, 12, 23)
        .mapToObj(Cell::new)
        .forEach(key -> links.put(key, new Cell(-key.id)));
    String before = links.toString();
    Cell first = links.keySet().iterator().next();
    Snapshot<Bag> snapshot = bag.snapshot();
    Bag copy = OPS.copy(bag);

    links.remove(first).value = 3;
    links.put(new Cell(2), first);
    snapshot.restore();

    assertThat(links.toString()).isEqualTo(before);
    assertEqualStates(bag, copy);
    assertThat(bag.pathsDifferingFrom(copy)).isEmpty();
    assertThat(links.get(first).value).isEqualTo(0f);
  }

  @Test
  void identityMapKeepsItsOrderWhereverItsEntriesFall() {
    for (int round = 0; round < 300; round++) {
      bag.links = new IdentityHashMap<>();
      IntStream.range(0, 20).forEach(id -> bag.links.put(new Cell(id), null));
      String before = bag.links.toString();
      Snapshot<Bag> snapshot = bag.snapshot();
      bag.links.clear();
      snapshot.restore();
      assertThat(bag.links.toString()).isEqualTo(before);
    }
  }

  @Test
  void copyOfAnAccessOrderedMapIsAccessOrdered() {
    bag.named = new LinkedHashMap<>(16, 0.75f, true);
    bag.named.put("a", new Cell(1));
    bag.named.put("b", new Cell(2));

    Bag copy = OPS.copy(bag);
    assertThat(copy.named.get("a").id).isEqualTo(1);

    assertThat(copy.named.keySet()).containsExactly("b", "a").inOrder();
    assertThat(bag.pathsDifferingFrom(copy)).containsExactly("named");
  }

  @Test
  void unchangedContainerIsNotWritten() {
    bag.members = new LinkedHashSet<>(List.of(new Cell(1), new Cell(2)));
    bag.cells.add(new Cell(3));
    Iterator<Cell> inSet = bag.members.iterator();
    Iterator<Cell> inList = bag.cells.iterator();

    bag.snapshot().restore();

    assertThat(inSet.next().id).isEqualTo(1);
    assertThat(inList.next().id).isEqualTo(3);
  }

  @Test
  void cycleThroughASetHashedByIdKeepsItsLookups() {
    Cell one = new Cell(1);
    Cell two = new Cell(2);
    one.peers = new HashSet<>(List.of(one, two));
    two.peers = one.peers;
    bag.cells.add(one);
    Snapshot<Bag> snapshot = bag.snapshot();

    Cell copied = OPS.copy(bag).cells.get(0);
    one.peers.remove(two);
    two.id = 3;
    one.peers.add(two);
    snapshot.restore();

    assertThat(copied.peers.contains(copied) && copied.peers.contains(new Cell(2))).isTrue();
    assertThat(one.peers.contains(new Cell(2))).isTrue();
    assertThat(one.peers).hasSize(2);
  }

  @Test
  void copyIntoRehashesKeysThatChangedInside() {
    Cell key = new Cell(1);
    bag.members = new LinkedHashSet<>(List.of(key));
    Bag target = new Bag();
    OPS.copyInto(bag, target);

    bag.members.remove(key);
    key.id = 2;
    bag.members.add(key);
    OPS.copyInto(bag, target);

    assertThat(target.members.contains(new Cell(2))).isTrue();
  }

  @Test
  void hashSetThatGrewAndLostItsOrderIsReportedAfterAllElseIsRestored() {
    bag.members = new HashSet<>(List.of(new Cell(17), new Cell(2)));
    Snapshot<Bag> snapshot = bag.snapshot();
    IntStream.range(100, 120).mapToObj(Cell::new).forEach(bag.members::add);
    bag.cells = null;

    IllegalStateException thrown = assertThrows(IllegalStateException.class, snapshot::restore);

    assertThat(thrown).hasMessageThat().containsMatch("Bag.members.*LinkedHashSet");
    assertThat(bag.members).containsExactly(new Cell(17), new Cell(2));
    assertThat(bag.cells).isEmpty();
  }

  @Test
  void checksumIgnoresHashOrderButNotWhichKeyHasWhichValue() {
    Set<Long> checksums = new HashSet<>();
    for (int run = 0; run < 20; run++) {
      checksums.add(OPS.checksum(tokens(false)));
    }

    assertThat(checksums).hasSize(1);
    assertThat(checksums).doesNotContain(OPS.checksum(tokens(true)));
    assertEqualStates(tokens(false), tokens(false));
    assertThat(tokens(false).pathsDifferingFrom(tokens(false))).isEmpty();
  }

  private static Bag tokens(boolean swapped) {
    Bag bag = new Bag();
    bag.links = new HashMap<>();
    bag.members = new HashSet<>();
    for (int id = 0; id < 8; id++) {
      bag.links.put(new Token(id), new Token(swapped && id < 2 ? 1 - id : id));
      Token lookAlike = new Token();
      lookAlike.next = new Token(id);
      bag.members.add(lookAlike);
    }
    return bag;
  }

  @Test
  void enumContainersKeepANullValue() {
    bag.suits = new EnumMap<>(Suit.class);
    bag.suits.put(Suit.HEARTS, null);
    bag.trumps = EnumSet.of(Suit.SPADES);
    Snapshot<Bag> snapshot = bag.snapshot();
    Bag copy = OPS.copy(bag);

    bag.suits.remove(Suit.HEARTS);
    bag.suits.put(Suit.CLUBS, null);
    bag.trumps = EnumSet.noneOf(Suit.class);
    assertThat(bag.pathsDifferingFrom(copy))
        .containsExactly("suits[CLUBS]", "suits[HEARTS]", "trumps");
    snapshot.restore();

    assertThat(bag.suits).containsExactly(Suit.HEARTS, null);
    assertThat(copy.suits).containsExactly(Suit.HEARTS, null);
    assertThat(bag.trumps).containsExactly(Suit.SPADES);
  }

  @Test
  void fixedSizeListStaysFixedInSize() {
    bag.cells = Arrays.asList(new Cell(1), null);
    Snapshot<Bag> snapshot = bag.snapshot();
    bag.cells.set(1, new Cell(2));
    snapshot.restore();

    List<Cell> copied = OPS.copy(bag).cells;

    assertThat(copied).containsExactly(new Cell(1), null).inOrder();
    assertThrows(UnsupportedOperationException.class, () -> copied.add(null));
    assertThat(copied.set(0, null)).isNotSameInstanceAs(bag.cells.get(0));
  }

  @Test
  void immutableContainersAreCopiedWithTheirMutableMembers() {
    Cell cell = new Cell(1);
    bag.cells = List.of(cell);
    bag.members = Set.of(cell, new Cell(2));
    bag.named = Map.of("one", cell);
    bag.maybe = Optional.of(cell);

    Bag copy = OPS.copy(bag);
    Cell copied = copy.cells.get(0);

    assertThat(copied).isNotSameInstanceAs(cell);
    assertThat(copy.named.get("one")).isSameInstanceAs(copied);
    assertThat(copy.maybe.orElseThrow()).isSameInstanceAs(copied);
    assertThat(copy.members.contains(copied)).isTrue();
    assertThat(OPS.checksum(copy)).isEqualTo(OPS.checksum(bag));
    assertThrows(UnsupportedOperationException.class, () -> copy.cells.add(cell));
  }

  @Test
  void viewOfASavedListFollowsItsRestoreButCannotBeCopiedAlone() {
    bag.cells.add(new Cell(1));
    bag.members = Collections.unmodifiableList(bag.cells);
    Snapshot<Bag> snapshot = bag.snapshot();
    bag.cells.add(new Cell(2));
    snapshot.restore();

    assertThat(bag.members).containsExactly(new Cell(1));
    assertThat(assertThrows(IllegalStateException.class, () -> OPS.copy(bag)))
        .hasMessageThat()
        .contains("Bag.members");
  }

  @Test
  void viewOfAListOutsideTheStateIsCopiedButCannotUndoAChangeBehindIt() {
    List<Cell> outside = new ArrayList<>(List.of(new Cell(1)));
    bag.members = Collections.unmodifiableList(outside);
    Snapshot<Bag> snapshot = bag.snapshot();

    assertThat(OPS.copy(bag).members).containsExactly(new Cell(1));
    outside.clear();
    assertThat(assertThrows(IllegalStateException.class, snapshot::restore))
        .hasMessageThat()
        .contains("Bag.members: it is a view");
  }

  @Test
  void subListIsRefusedWithItsPath() {
    bag.members = bag.cells.subList(0, 0);

    assertThat(assertThrows(IllegalStateException.class, bag::snapshot))
        .hasMessageThat()
        .contains("reached by Bag.members");
  }
}
