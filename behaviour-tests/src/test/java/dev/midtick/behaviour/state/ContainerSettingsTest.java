package dev.midtick.behaviour.state;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.Dump.assertEqualStates;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.StateOps;
import dev.midtick.annotation.GameState;
import java.awt.geom.CubicCurve2D;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import org.junit.jupiter.api.Test;

/** A copy of a container behaves as its source does, or is refused. */
class ContainerSettingsTest {
  static final class Signed implements Comparator<Integer> {
    int sign = 1;

    @Override
    public int compare(Integer a, Integer b) {
      return sign * a.compareTo(b);
    }
  }

  @GameState
  @SuppressWarnings("HashOrder")
  static final class World {
    final Signed ownOrder = new Signed();
    final NavigableSet<Integer> own = new TreeSet<>(ownOrder);
    final NavigableSet<Integer> ownReversed = own.descendingSet();

    Signed order;
    Set<Integer> set;
    Map<Integer, Integer> map;
    Object any;
  }

  private final StateOps<World> ops = new ContainerSettingsTest_WorldOps();
  private final World world = new World();
  private final World target = new World();

  @Test
  void comparatorAndViewInFinalFieldsAreTheCopysOwn() {
    world.ownOrder.sign = -1;
    World copy = ops.copy(world);
    world.ownOrder.sign = 1;

    copy.own.addAll(List.of(1, 2));

    assertThat(copy.own).containsExactly(2, 1).inOrder();
    assertThat(copy.ownReversed).containsExactly(1, 2).inOrder();
  }

  @Test
  void copyThatWouldSortByTheSourcesStateIsRefused() {
    world.order = new Signed();
    world.set = new TreeSet<>(world.order);

    assertRefused("World.set: it depends on a .*Signed.*final fields");
  }

  @Test
  void viewThatPassesForASetIsRefused() {
    world.map = new ConcurrentHashMap<>();
    for (Set<Integer> view :
        List.of(
            world.map.keySet(),
            new TreeSet<Integer>().headSet(5),
            new TreeSet<Integer>().descendingSet(),
            new ConcurrentSkipListSet<Integer>().tailSet(5))) {
      world.set = view;

      assertRefused("World.set: it is a view.*final fields");
    }
  }

  @Test
  void targetTakesTheSourcesComparator() {
    world.set = new TreeSet<>(Comparator.comparingInt(x -> -x));
    target.set = new TreeSet<>(Comparator.comparingInt(x -> x));

    ops.copyInto(world, target);
    target.set.addAll(List.of(1, 2));

    assertThat(target.set).containsExactly(2, 1).inOrder();
  }

  @Test
  void targetTakesTheSourcesAccessOrder() {
    world.map = new LinkedHashMap<>(4, 0.75f, true);
    target.map = new LinkedHashMap<>();

    ops.copyInto(world, target);
    List.of(1, 2, 1).forEach(key -> target.map.put(key, key));

    assertThat(target.map.keySet()).containsExactly(2, 1).inOrder();
  }

  @Test
  void geometryThatNoFieldNamesAsksForInclude() {
    world.any = new CubicCurve2D.Double();

    assertRefused("CubicCurve2D.Double, reached by World.any.*include");
  }

  private void assertRefused(String message) {
    assertThat(assertThrows(IllegalStateException.class, () -> ops.copy(world)))
        .hasMessageThat()
        .containsMatch(message);
    assertThat(assertThrows(IllegalStateException.class, () -> ops.copyInto(world, target)))
        .hasMessageThat()
        .containsMatch(message);
    assertEqualStates(target, new World());
  }
}
