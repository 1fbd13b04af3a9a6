package dev.midtick.behaviour.released;

import static dev.midtick.behaviour.released.Fixtures.with;

import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Generation;
import dev.midtick.annotation.Interpolate;
import dev.midtick.annotation.Shared;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntSupplier;

/** A game's own classes: inherited, generic, sealed, inner and cyclic. */
@GameState
@SuppressWarnings("ArrayRecordComponent") // Games have such records.
final class Graphs {
  Node head = new Node();
  Node other = new Node();
  Node heir = new Heir();
  final List<Node> nodes = new ArrayList<>();
  Cell<Node> cell = new Cell<>();
  Order order = new Stop();
  Inner inner = new Inner();
  Squad squad = new Squad("red", head, new int[] {1});
  IntSupplier rule = () -> 1;
  Object anything;
  Asset asset = new Asset();
  @Shared Node shared = new Node();
  transient int cache;

  static class Node {
    @Interpolate float x;
    @Generation int generation;
    int level;
    Node next;
  }

  static final class Heir extends Node {
    @SuppressWarnings("HidingField") // Its path and its place in the checksum are pinned.
    int level = 2;
  }

  static final class Cell<T> {
    T content;
  }

  sealed interface Order {}

  record Stop() implements Order {}

  record Follow(Node leader, Order then) implements Order {}

  static final class Wait implements Order {
    int ticks;
  }

  record Squad(String name, Node leader, int[] ammo) {}

  final class Inner {
    int depth;

    Node outerHead() {
      return head;
    }
  }

  @Shared
  static final class Asset {
    int uses;
  }

  @GameState
  record RecordRoot(int level, List<String> names, int[] scores) {}

  @GameState
  record ValueRoot(int level, String name) {}

  @GameState
  static final class Empty {}

  /** Whoever builds one also resets the static fields. */
  @GameState
  static final class WithStatics {
    @GameState static int nextId;
    @GameState static List<WithStatics> registry;
    int id;

    static WithStatics create() {
      WithStatics root = new WithStatics();
      nextId = 5;
      registry = new ArrayList<>(List.of(root, new WithStatics()));
      return root;
    }
  }

  static void addTo(Fixtures fixtures) {
    add(fixtures, "field", g -> g.head.x = 1);
    add(fixtures, "generation", g -> g.other.generation++);
    add(fixtures, "null", g -> g.other = null);
    add(fixtures, "alias", g -> g.other = g.head);
    add(fixtures, "alias broken", g -> g.head = new Node());
    add(fixtures, "self cycle", g -> g.head.next = g.head);
    add(
        fixtures,
        "cycle of two",
        g -> {
          g.head.next = g.other;
          g.other.next = g.head;
        });
    add(fixtures, "diamond", g -> g.head.next = g.other.next = new Node());
    add(fixtures, "link to the root", g -> g.anything = g);
    add(fixtures, "subclass", g -> g.other = new Heir());
    add(fixtures, "hidden field", g -> g.heir.level++);
    add(fixtures, "hiding field", g -> ((Heir) g.heir).level++);
    add(fixtures, "generic", g -> g.cell.content = g.heir);
    add(fixtures, "sealed class", g -> g.order = new Wait());
    add(
        fixtures,
        "records with links",
        g -> g.order = new Follow(g.head, new Follow(null, g.order)));
    add(fixtures, "array in a record", g -> g.squad.ammo()[0]++);
    add(fixtures, "equal record", g -> g.squad = new Squad("red", g.head, new int[] {1}));
    add(fixtures, "aliased record", g -> g.anything = g.squad);
    add(fixtures, "inner", g -> g.inner.depth++);
    add(fixtures, "inner of another", g -> g.inner = new Graphs().inner);
    add(fixtures, "other lambda", g -> g.rule = () -> 2);
    add(fixtures, "no lambda", g -> g.rule = null);
    add(fixtures, "lambda as Object", g -> g.anything = g.rule);
    add(fixtures, "lock as Object", g -> g.anything = new Object());
    add(fixtures, "shared type as Object", g -> g.anything = g.asset);
    add(fixtures, "shared type", g -> g.asset = null);
    add(fixtures, "shared field", g -> g.shared = g.head);
    add(fixtures, "transient", g -> g.cache++);
    add(fixtures, "long chain", g -> g.head.next = chain(20_000).get(0));
    add(fixtures, "long list", g -> g.nodes.addAll(chain(5_000)));
    addRoots(fixtures);
  }

  private static void addRoots(Fixtures fixtures) {
    fixtures.add(
        "root record",
        new Graphs_RecordRootOps(),
        () -> new RecordRoot(1, new ArrayList<>(List.of("a")), new int[2]),
        root -> root.names().add("b"));
    fixtures.add("root value", new Graphs_ValueRootOps(), () -> new ValueRoot(1, "a"), root -> {});
    fixtures.add("root empty", new Graphs_EmptyOps(), Empty::new, root -> {});
    Graphs_WithStaticsOps ops = new Graphs_WithStaticsOps();
    fixtures.add("static number", ops, WithStatics::create, root -> WithStatics.nextId++);
    fixtures.add("static list", ops, WithStatics::create, root -> WithStatics.registry.remove(0));
  }

  private static List<Node> chain(int length) {
    List<Node> chain = new ArrayList<>(List.of(new Node()));
    while (chain.size() < length) {
      Node node = with(new Node(), made -> made.level = chain.size() % 7);
      chain.get(chain.size() - 1).next = node;
      chain.add(node);
    }
    return chain;
  }

  private static void add(Fixtures fixtures, String name, Consumer<Graphs> change) {
    fixtures.add("graph " + name, new GraphsOps(), Graphs::new, change);
  }
}
