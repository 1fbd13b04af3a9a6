package dev.midtick.behaviour.state;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.midtick.behaviour.state.Bag.OPS;

import dev.midtick.Snapshot;
import dev.midtick.behaviour.state.Bag.Cell;
import java.awt.Color;
import java.awt.Polygon;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ValuesTest {
  private static Bag filled() {
    Bag bag = new Bag();
    bag.bits = BitSet.valueOf(new long[] {5});
    bag.text = new StringBuilder("ab");
    bag.count = new AtomicInteger(1);
    bag.totals = new AtomicLongArray(2);
    bag.chosen = new AtomicReference<>(new Cell(1));
    bag.maybe = Optional.empty();
    bag.nested =
        new TreeMap<>(
            Map.of(
                "k",
                new ArrayList<>(
                    List.of(
                        new LinkedHashSet<>(Collections.singleton(new int[][] {{1}, {}, null}))))));
    bag.numbers = new double[] {0.0};
    bag.grid = new Cell[][] {{null, new Cell(2)}, {}};
    bag.played = Duration.ofSeconds(1);
    bag.money = new BigDecimal("1.0");
    bag.colour = new Color(1, 2, 3, 4);
    bag.box = new Rectangle(1, 2, 3, 4);
    bag.point = new Point2D.Float(1, 2);
    bag.outline = new Polygon(new int[] {0, 4, 0}, new int[] {0, 0, 4}, 3);
    return bag;
  }

  private static Map<String, Consumer<Bag>> changes() {
    Map<String, Consumer<Bag>> changes = new LinkedHashMap<>();
    changes.put("bits", bag -> bag.bits.set(200));
    changes.put("text", bag -> bag.text.reverse());
    changes.put("count", bag -> bag.count.incrementAndGet());
    changes.put("totals[1]", bag -> bag.totals.set(1, 1));
    changes.put("chosen.id", bag -> bag.chosen.set(new Cell(9)));
    changes.put("maybe", bag -> bag.maybe = Optional.of(new Cell(1)));
    changes.put(
        "nested[k][0][0][0][0]", bag -> bag.nested.get("k").get(0).iterator().next()[0][0]++);
    changes.put("numbers[0]", bag -> bag.numbers[0] = -0.0);
    changes.put("grid[0][1]", bag -> bag.grid[0][1] = null);
    changes.put("played", bag -> bag.played = bag.played.plusNanos(1));
    changes.put("money", bag -> bag.money = new BigDecimal("1.00"));
    changes.put("colour", bag -> bag.colour = new Color(1, 2, 3, 5));
    changes.put("box.height", bag -> bag.box.height++);
    changes.put("point.y", bag -> bag.point.setLocation(1, 3));
    changes.put("outline.xpoints[1]", bag -> bag.outline.xpoints[1] = 8);
    changes.put("rule", bag -> bag.rule = () -> 1);
    return changes;
  }

  @Test
  void eachChangeIsSeenNamedCopiedAndUndone() {
    changes()
        .forEach(
            (path, change) -> {
              Bag bag = filled();
              Bag before = OPS.copy(bag);
              Snapshot<Bag> snapshot = bag.snapshot();
              Bag target = filled();

              change.accept(bag);
              OPS.copyInto(bag, target);
              assertWithMessage(path).that(OPS.checksum(bag)).isNotEqualTo(snapshot.checksum());
              assertThat(before.pathsDifferingFrom(bag)).containsExactly(path);
              assertWithMessage(path).that(OPS.checksum(target)).isEqualTo(OPS.checksum(bag));
              snapshot.restore();
              assertWithMessage(path).that(OPS.checksum(bag)).isEqualTo(OPS.checksum(filled()));
            });
  }

  @Test
  void restoreDropsAPolygonsCachedBounds() {
    Bag bag = filled();
    Snapshot<Bag> snapshot = bag.snapshot();
    bag.outline.translate(10, 0);
    assertThat(bag.outline.getBounds().x).isEqualTo(10);

    snapshot.restore();

    assertThat(bag.outline.getBounds().x).isEqualTo(0);
  }

  @Test
  void oddNumbersKeepTheirBits() {
    long oddNan = 0x7ff8_0000_0000_1234L;
    Bag bag = new Bag();
    bag.numbers = new double[] {Double.longBitsToDouble(oddNan), -0.0};
    bag.cells.add(new Cell());
    bag.cells.get(0).value = -0f;
    Snapshot<Bag> snapshot = bag.snapshot();
    Bag copy = OPS.copy(bag);
    Arrays.fill(bag.numbers, 0);
    bag.cells.get(0).value = 0;
    snapshot.restore();

    for (Bag each : List.of(bag, copy)) {
      assertThat(Double.doubleToRawLongBits(each.numbers[0])).isEqualTo(oddNan);
      assertThat(Double.doubleToRawLongBits(each.numbers[1])).isEqualTo(Long.MIN_VALUE);
      assertThat(Float.floatToRawIntBits(each.cells.get(0).value)).isEqualTo(Integer.MIN_VALUE);
    }
  }

  @Test
  void differenceShowsBothValues() {
    Bag other = filled();
    other.box.x = 7;

    assertThat(OPS.diff(filled(), other).toString()).isEqualTo("[box.x: 1 versus 7]");
  }
}
