package dev.midtick.behaviour.history;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.utils.ObjectMap;
import dev.midtick.SnapshotBuffer;
import dev.midtick.annotation.GameState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** States that hold the same numbers in other places, which a plain sum would take for equal. */
class LookAlikeTest {
  @GameState
  @SuppressWarnings("HashOrder")
  static final class Cell {
    int number;
    long wide;
    long wider;
    float x;
    float y;
    Cell left;
    Cell right;
    final List<Cell> list = new ArrayList<>();
    final Set<Cell> set = new HashSet<>();
    final Map<Object, Object> map = new HashMap<>();
    final ObjectMap<Object, Object> table = new ObjectMap<>();
  }

  private static Cell cell(int number) {
    Cell cell = new Cell();
    cell.number = number;
    return cell;
  }

  /** Returns a cell that differs from others only three links down. */
  private static Cell above(Cell left, Cell right) {
    Cell top = new Cell();
    top.list.add(new Cell());
    top.list.get(0).left = left;
    top.list.get(0).right = right;
    return top;
  }

  private static Named<BiConsumer<Cell, Integer>> pair(
      String name, BiConsumer<Cell, Integer> fill) {
    return Named.of(name, fill);
  }

  /** Each builds one state for 0 and another for 1. */
  static Stream<Named<BiConsumer<Cell, Integer>>> pairs() {
    return Stream.of(
        pair(
            "fields",
            (root, n) -> {
              root.left = cell(n);
              root.right = cell(1 - n);
            }),
        pair("signs", (root, n) -> root.x = root.y = n == 0 ? 1 : -1),
        pair("top bits", (root, n) -> root.wide = root.wider = (long) n << 63),
        pair("list", (root, n) -> root.list.addAll(List.of(cell(n), cell(1 - n)))),
        pair(
            "aliases in a list",
            (root, n) -> {
              Cell a = new Cell();
              Cell b = new Cell();
              root.list.addAll(n == 0 ? List.of(a, b, b, a) : List.of(a, b, a, b));
            }),
        pair(
            "alias or equal",
            (root, n) -> {
              root.left = new Cell();
              root.right = n == 0 ? root.left : new Cell();
            }),
        pair(
            "links across",
            (root, n) -> {
              root.list.addAll(List.of(new Cell(), new Cell(), new Cell()));
              root.list.get(0).left = root.list.get(1 + n);
            }),
        pair(
            "links back",
            (root, n) -> {
              root.left = new Cell();
              root.left.left = n == 0 ? root : root.left;
            }),
        pair(
            "below a set",
            (root, n) ->
                root.set.addAll(List.of(above(cell(5), cell(n)), above(cell(6), cell(1 - n))))),
        pair("values of values", (root, n) -> root.map.putAll(Map.of("Aa", n, "BB", 1 - n))),
        pair(
            "nodes of values",
            (root, n) -> root.map.putAll(Map.of("Aa", cell(n), "BB", cell(1 - n)))),
        pair(
            "values of nodes",
            (root, n) ->
                root.map.putAll(Map.of(above(cell(5), null), n, above(cell(6), null), 1 - n))),
        pair(
            "nodes of nodes",
            (root, n) ->
                root.map.putAll(
                    Map.of(
                        above(cell(5), null),
                        above(cell(n), null),
                        above(cell(6), null),
                        above(cell(1 - n), null)))),
        pair(
            "nodes of listed nodes in a libGDX map",
            (root, n) -> {
              root.list.addAll(List.of(new Cell(), new Cell()));
              root.table.put(root.list.get(0), above(cell(n), null));
              root.table.put(root.list.get(1), above(cell(1 - n), null));
            }),
        pair(
            "key or value",
            (root, n) -> root.map.put(n == 0 ? new Cell() : "a", n == 0 ? "a" : new Cell())));
  }

  private static long checksum(BiConsumer<Cell, Integer> fill, int which) {
    Cell root = new Cell();
    fill.accept(root, which);
    SnapshotBuffer<Cell> buffer = new LookAlikeTest_CellOps().newSnapshotBuffer(1);
    buffer.capture(0, root);
    return buffer.checksum(0);
  }

  @ParameterizedTest
  @MethodSource("pairs")
  void theFastChecksumTellsThemApartInAnyHashOrder(BiConsumer<Cell, Integer> fill) {
    long first = checksum(fill, 0);

    assertThat(checksum(fill, 1)).isNotEqualTo(first);
    for (int again = 0; again < 8; again++) {
      assertThat(checksum(fill, 0)).isEqualTo(first);
    }
  }

  @Test
  void aLongChainNeedsNoStack() {
    BiConsumer<Cell, Integer> chain =
        (root, n) -> {
          Cell last = cell(n);
          for (int i = 0; i < 20_000; i++) {
            Cell next = new Cell();
            next.left = last;
            last = next;
          }
          root.set.add(last);
        };

    assertThat(checksum(chain, 0)).isNotEqualTo(checksum(chain, 1));
  }
}
