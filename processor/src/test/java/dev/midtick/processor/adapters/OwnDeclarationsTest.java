package dev.midtick.processor.adapters;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.processor.adapters.Sources.COUNTER;
import static dev.midtick.processor.adapters.Sources.COUNTER_METHODS;
import static dev.midtick.processor.adapters.Sources.counterAdapter;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What users' adapters and rules do to a running game. */
class OwnDeclarationsTest {
  @TempDir Path directory;

  /** Returns a root whose {@code run} has two worlds, a snapshot of the first, and their ops. */
  private static String world(String fields, String body) {
    return """
    @GameState class World {
      %s
      static final WorldOps OPS = new WorldOps();
      static List<String> paths(World a, World b) {
        return OPS.diff(a, b).stream().map(Difference::path).toList();
      }
      static Object run() {
        World a = new World(), b = new World();
        Snapshot<World> saved = OPS.newSnapshot();
        saved.capture(a);
        %s
      }
    }
    """
        .formatted(fields, body);
  }

  @Test
  void aRuleOpensAHiddenClassAndSortsItsFields() throws IOException {
    String library =
        """
        package lib; public class Body {
          private static class Core { int mass; int cache; Thread scratch; Thread owner; boolean stale; }
          private final Core core = new Core();
          public void change() { core.mass = core.cache = 1; core.scratch = core.owner = Thread.currentThread(); }
          public String toString() {
            return core.mass + " " + core.cache + " " + (core.scratch != null) + " " + (core.owner != null) + " " + core.stale;
          }
        }
        """;
    String rules =
        """
        @LibraryRules(type = "lib.Body")
        @LibraryRules(type = "lib.Body$Core", ignore = {"scratch", "gone?"}, derived = "memo|cache",
            share = "owner", dirtyFlags = "stale")
        class Rules {}
        """;
    String body =
        "a.body.change(); Object changed = paths(a, b); saved.restore(); return changed + \" \" + a.body;";

    assertThat(
            Sources.of(world("lib.Body body = new lib.Body();", body), rules)
                .withLibrary(directory, Sources.of(library))
                .run("World"))
        .isEqualTo("[body.core.mass] 0 0 true false true");
  }

  @Test
  void aLayoutMakesDiffsSeeContentsWhateverTheFieldsAreCalled() {
    String ring =
        """
        class Ring {
          int[] cells = new int[4]; int first, used;
          void add(int value) { cells[(first + used++) % 4] = value; }
          void drop() { first = (first + 1) % 4; used--; }
        }
        """;
    String rules =
        """
        @LibraryRules(type = "Ring",
            layout = @Layout(style = Style.RING, elements = "cells", head = "first", size = "used"))
        class Rules {}
        """;
    String body =
        """
        a.ring.add(9); a.ring.drop(); a.ring.add(1); a.ring.add(2); b.ring.add(1); b.ring.add(2);
        boolean equal = OPS.checksum(a) == OPS.checksum(b);
        b.ring.cells[1] = 3;
        return equal + " " + paths(a, b);
        """;

    assertThat(Sources.of(world("Ring ring = new Ring();", body), ring, rules).run("World"))
        .isEqualTo("true [ring[1]]");
  }

  @Test
  void aValueIsKeptByReferenceAndComparedByContents() {
    String money =
        """
        final class Money {
          final Thread mint = null; final int cents;
          Money(int cents) { this.cents = cents; }
          public boolean equals(Object o) { return o instanceof Money m && m.cents == cents; }
          public int hashCode() { return cents; }
          public String toString() { return cents + "c"; }
        }
        """;
    String rules = "@LibraryRules(type = \"Money\", as = As.VALUE) class Rules {}";
    String body =
        """
        boolean equal = OPS.checksum(a) == OPS.checksum(b);
        b.any = new Money(3);
        return equal + " " + (OPS.checksum(a) == OPS.checksum(b)) + " " + paths(a, b)
            + " " + (OPS.copy(a).price == a.price);
        """;
    String fields = "Money price = new Money(1); Object any = new Money(2);";

    assertThat(Sources.of(world(fields, body), money, rules).run("World"))
        .isEqualTo("true false [any] true");
  }

  @Test
  void usersDeclarationsReplaceBuiltInOnes() {
    String adapter =
        """
        @Adapts(BitSet.class) class FirstBit implements ValueAdapter<BitSet, Boolean> {
          public Boolean save(BitSet live, Boolean reuse) { return live.get(0); }
          public void restore(Boolean saved, BitSet live) { live.set(0, saved); }
          public BitSet create(Boolean saved) { return new BitSet(); }
          public void write(Boolean saved, DataOutput out) throws IOException { out.writeBoolean(saved); }
          public Boolean read(DataInput in) throws IOException { return in.readBoolean(); }
        }
        """;
    String rules =
        "@LibraryRules(type = \"com.badlogic.gdx.math.Vector2\", ignore = \"y\") class Rules {}";
    String fields =
        "Object bits = new BitSet(); com.badlogic.gdx.math.Vector2 v = new com.badlogic.gdx.math.Vector2();";
    String body =
        "((BitSet) a.bits).set(0, 2); a.v.set(1, 2); saved.restore(); return a.bits + \" \" + a.v;";

    assertThat(Sources.of(world(fields, body), adapter, rules).run("World"))
        .isEqualTo("{1} (0.0,2.0)");
  }

  @Test
  void anAdapterServesSubclassesOnlyIfItSaysSo() {
    String body = "a.counter.count = 5; saved.restore(); return a.counter.count;";
    String adapter =
        counterAdapter("@Adapts(value = Counter.class, subclasses = true)", COUNTER_METHODS);

    assertThat(
            Sources.of(world("Counter counter = new Counter() {};", body), COUNTER, adapter)
                .run("World"))
        .isEqualTo("0");
  }

  @Test
  void aSubclassThatTheProcessorCouldNotSeeIsRefused() {
    String body =
        """
        a.counter = new Counter() {};
        try {
          saved.capture(a);
          return "saved";
        } catch (IllegalStateException e) {
          var types = new dev.midtick.internal.type.TypeRegistry(OPS.schema());
          return e.getMessage() + types.adaptedSuperclassAdvice(a.counter);
        }
        """;
    String adapter = counterAdapter("@Adapts(Counter.class)", COUNTER_METHODS);

    assertThat(Sources.of(world("Counter counter;", body), COUNTER, adapter).run("World"))
        .containsMatch("reached by World.counter.*extends Counter, whose adapter does not serve");
  }

  @Test
  void aMapOfPrimitiveKeysMayBoxThemAnewAndHoldWhatItsAdapterNames() throws IOException {
    String table =
        """
        package lib; public class Table {
          public static class Unit { public int hp; }
          public final Unit[] byId = new Unit[2000];
        }
        """;
    String adapter =
        """
        @LibraryRules(type = "lib.Table.Unit")
        @Adapts(value = lib.Table.class, traits = ContainerAdapter.Trait.MAP, items = lib.Table.Unit.class)
        class TableAdapter implements ContainerAdapter<lib.Table> {
          public void read(lib.Table table, ItemSink out) {
            for (int id = 0; id < 2000; id++) if (table.byId[id] != null) out.accept(id, table.byId[id]);
          }
          public void write(lib.Table table, List<Object> items) {
            Arrays.fill(table.byId, null);
            for (int i = 0; i < items.size(); i += 2) table.byId[(Integer) items.get(i)] = (lib.Table.Unit) items.get(i + 1);
          }
          public lib.Table create(Object settings, List<Object> items) { return new lib.Table(); }
        }
        """;
    String fields =
        "lib.Table table = new lib.Table(); { table.byId[1000] = new lib.Table.Unit(); }";
    String body =
        """
        a.table.byId[1000].hp = 1;
        Object changed = paths(a, b);
        a.table.byId[1000] = null;
        saved.restore();
        return changed + " " + OPS.copy(a).table.byId[1000].hp;
        """;

    assertThat(
            Sources.of(world(fields, body), adapter)
                .withLibrary(directory, Sources.of(table))
                .run("World"))
        .isEqualTo("[table[1000].hp] 0");
  }

  @Test
  void aHashedContainerFindsAKeyAgainThatATickChanged() {
    String index =
        """
        class Index<K> {
          final Map<K, K> keys = new LinkedHashMap<>();
        }
        """;
    String adapter =
        """
        @Adapts(value = Index.class, traits = ContainerAdapter.Trait.HASHED)
        class IndexAdapter<K> implements ContainerAdapter<Index<Object>> {
          public void read(Index<Object> index, ItemSink out) { out.acceptAll(index.keys.keySet()); }
          public void write(Index<Object> index, List<Object> items) {
            index.keys.clear();
            items.forEach(key -> index.keys.put(key, key));
          }
          public Index<Object> create(Object settings, List<Object> items) { return new Index<>(); }
          public boolean finds(Index<Object> index, Object key) { return index.keys.containsKey(key); }
        }
        """;
    String fields =
        "List<Integer> key = new ArrayList<>(); Index<List<Integer>> index = new Index<>(); { index.keys.put(key, key); }";
    String body =
        """
        a.index.keys.clear(); a.key.add(7); a.index.keys.put(a.key, a.key);
        saved.restore();
        return a.index.keys.containsKey(List.<Integer>of());
        """;

    assertThat(Sources.of(world(fields, body), index, adapter).run("World")).isEqualTo("true");
  }

  @Test
  void theTriangleOfAnOlderJmeIsSaved() throws IOException {
    String triangle =
        """
        package com.jme3.math; public class Triangle {
          public int pointa, pointb, pointc, projection, index;
          transient int center, normal;
        }
        """;
    String fields = "com.jme3.math.Triangle t = new com.jme3.math.Triangle();";

    assertThat(
            Sources.of(world(fields, "a.t.pointb = 1; saved.restore(); return a.t.pointb;"))
                .withLibrary(directory, Sources.of(triangle))
                .run("World"))
        .isEqualTo("0");
  }
}
