package dev.midtick.processor.adapters;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Save files with adapters and rules from a jar of their own. */
class AdaptedSavesTest {
  private static final String LIBRARY =
      """
      public class Kit {
        private Kit() {}
        public record Limits(int most, String unit) {}
        public record Hidden(int most) {}
        public static final class Shelf<E> {
          public final Object limits;
          public final java.util.List<E> items = new java.util.ArrayList<>();
          public Shelf(Object limits) { this.limits = limits; }
        }
        public static final class Dial {
          public int turns;
          public Dial(int turns) { this.turns = turns; }
        }
        public static final class Index {
          public Object[] keys = new Object[64];
          public int size;
          public Index() {}
          private int place(Object key) {
            int at = key.hashCode() & 63;
            while (keys[at] != null && !keys[at].equals(key)) at = (at + 1) & 63;
            return at;
          }
          public void add(Object key) { keys[place(key)] = key; size++; }
          public boolean has(Object key) { return keys[place(key)] != null; }
        }
        public static final class Coin {
          private final int cents;
          public Coin(int cents) { this.cents = cents; }
          @Override public boolean equals(Object other) { return other instanceof Coin coin && coin.cents == cents; }
          @Override public int hashCode() { return cents; }
          @Override public String toString() { return "" + cents; }
        }
      }
      """;

  private static final String ADAPTERS =
      """
      import java.io.*; import java.util.*; import kit.Kit.*;
      @LibraryRules(type = "kit.Kit.Coin", as = LibraryRules.As.VALUE)
      @LibraryRules(type = "kit.Kit.Index", layout = @LibraryRules.Layout(
          style = LibraryRules.Style.TABLE, elements = "keys", size = "size"))
      public class Adapters {
        private Adapters() {}
        @Adapts(Shelf.class) public static class OfShelf implements ContainerAdapter<Shelf<Object>> {
          public OfShelf() {}
          public void read(Shelf<Object> shelf, ItemSink out) { out.acceptAll(shelf.items); }
          public void write(Shelf<Object> shelf, List<Object> items) { shelf.items.clear(); shelf.items.addAll(items); }
          public Object settings(Shelf<Object> shelf) { return shelf.limits; }
          public Shelf<Object> create(Object settings, List<Object> items) { return new Shelf<>(settings); }
        }
        /** It misreads numbers above 127, and cannot read negative ones. */
        @Adapts(Dial.class) public static class OfDial implements ValueAdapter<Dial, Integer> {
          public OfDial() {}
          public Integer save(Dial live, Integer reuse) { return live.turns; }
          public void restore(Integer saved, Dial live) { live.turns = saved; }
          public Dial create(Integer saved) { return new Dial(0); }
          public void write(Integer saved, DataOutput out) throws IOException { out.writeInt(saved); }
          public Integer read(DataInput in) throws IOException {
            int turns = in.readInt();
            if (turns < 0) throw new UnsupportedOperationException("not written yet");
            return turns & 127;
          }
        }
      }
      """;

  private static final String GAME =
      """
      import dev.midtick.*; import java.io.*; import kit.Kit.*;
      @GameState(include = Limits.class) public class Shop {
        public Shop() {}
        Shelf<Dial> shelf;
        Dial dial;
        Coin price;
        Index index = new Index();

        public static String indexed(boolean byIdentity) throws IOException {
          Shop shop = new Shop();
          for (int i = 0; i < 20; i++) shop.index.add(byIdentity ? new Dial(i) : i % 2 == 0 ? new Coin(i) : "key " + i);
          SaveFormat<Shop> format = SaveFormat.builder(new ShopOps())
            .sharedBy(Coin.class, Coin::toString, text -> new Coin(Integer.parseInt(text))).build();
          ByteArrayOutputStream file = new ByteArrayOutputStream();
          format.write(shop, file);
          Index loaded = format.read(new ByteArrayInputStream(file.toByteArray())).state().index;
          return "finds " + java.util.stream.IntStream.range(0, 30).filter(i -> loaded.has(i % 2 == 0 ? new Coin(i) : "key " + i)).count();
        }

        public static String run(Object limits, int turns, boolean hasPrice, boolean namesCoins) throws IOException {
          Shop shop = new Shop();
          shop.shelf = new Shelf<>(limits.equals("record") ? new Limits(3, "kg") : limits.equals("hidden") ? new Hidden(3) : limits);
          shop.dial = new Dial(turns);
          shop.shelf.items.add(shop.dial);
          shop.price = hasPrice ? new Coin(250) : null;
          SaveFormat.Builder<Shop> format = SaveFormat.builder(new ShopOps());
          if (namesCoins) format.sharedBy(Coin.class, Coin::toString, text -> new Coin(Integer.parseInt(text)));
          ByteArrayOutputStream file = new ByteArrayOutputStream();
          try {
            format.build().write(shop, file);
          } catch (IllegalStateException refused) {
            return refused.getMessage();
          }
          Shop loaded = format.build().read(new ByteArrayInputStream(file.toByteArray())).state();
          return loaded.shelf.limits + " " + loaded.dial.turns + " " + loaded.shelf.items.indexOf(loaded.dial) + " " + loaded.price;
        }
      }
      """;

  private static Jars jars;

  @BeforeAll
  static void build(@TempDir Path directory) throws Exception {
    jars = new Jars(directory);
    assertThat(jars.build("kit.Kit", LIBRARY, false)).isEmpty();
    assertThat(jars.build("fit.Adapters", ADAPTERS, true)).isEmpty();
    assertThat(jars.build("game.Shop", GAME, true)).isEmpty();
  }

  private static String reload(Object limits, int turns, boolean hasPrice, boolean namesCoins)
      throws Exception {
    try (URLClassLoader loader = jars.load()) {
      return (String)
          loader
              .loadClass("game.Shop")
              .getMethod("run", Object.class, int.class, boolean.class, boolean.class)
              .invoke(null, limits, turns, hasPrice, namesCoins);
    }
  }

  @Test
  void containerKeepsItsSettingsAndItsAdaptedItems() throws Exception {
    assertThat(reload("record", 7, false, false)).isEqualTo("Limits[most=3, unit=kg] 7 0 null");
    assertThat(reload(12, 7, false, false)).isEqualTo("12 7 0 null");
  }

  @Test
  void settingsOfAnUnknownClassAreRefusedWithTheFix() throws Exception {
    assertThat(reload("hidden", 7, false, false))
        .containsMatch("Shop.shelf.settings .* gives a kit.Kit.Hidden as its settings.*include");
    assertThat(reload(new int[] {3}, 7, false, false)).contains("gives a int[] as its settings");
  }

  @Test
  void adapterThatCannotReadWhatItWroteIsRefused() throws Exception {
    assertThat(reload(12, -1, false, false)).containsMatch("Shop.dial .*read.*not written yet");
    assertThat(reload(12, 200, false, false)).containsMatch("Shop.dial .*read.* another state");
  }

  @Test
  void tableWithItsOwnProbingKeepsItsKeysOrIsRefused() throws Exception {
    try (URLClassLoader loader = jars.load()) {
      Method indexed = loader.loadClass("game.Shop").getMethod("indexed", boolean.class);

      assertThat(indexed.invoke(null, false)).isEqualTo("finds 20");
      assertThat(assertThrows(InvocationTargetException.class, () -> indexed.invoke(null, true)))
          .hasCauseThat()
          .hasMessageThat()
          .containsMatch("cannot write Shop.index .* needs a lookup");
    }
  }

  @Test
  void valueOfARuleNeedsItsTextAndBack() throws Exception {
    assertThat(reload(12, 7, true, false))
        .containsMatch("Shop.price .* a rule makes kit.Kit.Coin a value.* sharedBy");
    assertThat(reload(12, 7, true, true)).isEqualTo("12 7 0 250");
  }
}
