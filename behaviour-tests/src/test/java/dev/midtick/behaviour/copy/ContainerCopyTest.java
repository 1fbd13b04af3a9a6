package dev.midtick.behaviour.copy;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.StateOps;
import dev.midtick.annotation.GameState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Copies of the JDK's views and immutable containers behave as their sources do. */
class ContainerCopyTest {
  static class Item {}

  static class Shelf {
    String[] array;
    List<String> view;
    List<String> other;

    static Shelf of(boolean shown, String... items) {
      Shelf shelf = new Shelf();
      shelf.array = items;
      shelf.view = Arrays.asList(shown ? items : items.clone());
      return shelf;
    }

    boolean shows() {
      String before = array[0];
      array[0] = "probe";
      boolean shown = "probe".equals(view.get(0));
      array[0] = before;
      return shown;
    }
  }

  static class Rack {
    final Item[] array = new Item[2];
    final List<Item> view = Arrays.asList(array);
  }

  @GameState
  static class World {
    final List<Shelf> shelves = new ArrayList<>();
    Rack rack;
    Object[] anything;
    Collection<Object> members;
    Map<Item, Item> links;
  }

  private final StateOps<World> ops = new ContainerCopyTest_WorldOps();
  private final World world = new World();

  @Test
  void eachListShowsTheCopyOfItsOwnArrayAmongManyThatLookAlike() {
    for (int i = 0; i < 3000; i++) {
      world.shelves.add(Shelf.of(i % 3 == 0, "a", "b"));
    }
    List<Boolean> expected = world.shelves.stream().map(Shelf::shows).toList();
    World target = new World();
    ops.copyInto(world, target);

    assertThat(ops.copy(world).shelves.stream().map(Shelf::shows).toList()).isEqualTo(expected);
    assertThat(target.shelves.stream().map(Shelf::shows).toList()).isEqualTo(expected);
    assertThat(world.shelves.stream().map(shelf -> shelf.view).distinct().toList())
        .containsExactly(List.of("a", "b"));
  }

  @Test
  void viewOfAnEmptyArrayIsKeptIfAConstructorMakesItOrItTakesAnyObject() {
    world.rack = new Rack();
    world.anything = new Object[2];
    world.members = Arrays.asList(world.anything);

    World copy = ops.copy(world);
    copy.rack.array[0] = new Item();
    copy.anything[1] = "x";

    assertThat(copy.rack.view.get(0)).isSameInstanceAs(copy.rack.array[0]);
    assertThat(copy.members).containsExactly(null, "x").inOrder();
    assertThat(world.members).containsExactly(null, null);
  }

  private void assertRefused(Runnable copy) {
    assertThat(assertThrows(IllegalStateException.class, copy::run))
        .hasMessageThat()
        .containsMatch("World.shelves\\[0].(view|other).*Hold only the array");
  }

  @Test
  void viewThatCannotBeToldOrKeptIsRefused() {
    world.shelves.add(Shelf.of(true, new String[2]));
    assertRefused(() -> ops.copy(world));

    String[] outside = {"c"};
    world.shelves.set(0, new Shelf());
    world.shelves.get(0).view = Arrays.asList(outside);
    world.shelves.get(0).other = Arrays.asList(outside);
    assertRefused(() -> ops.copy(world));
  }

  @Test
  void viewInTheTargetAloneIsRefused() {
    world.shelves.add(Shelf.of(false, "a"));
    world.shelves.get(0).array[0] = "b";
    World target = new World();
    target.shelves.add(Shelf.of(true, "c"));

    assertRefused(() -> ops.copyInto(world, target));
  }

  static Stream<Function<Object, Collection<Object>>> immutables() {
    return Stream.of(
        item -> Stream.of(item).toList(),
        item -> Stream.of(item, item, item).toList(),
        item -> Stream.of(item, null).toList(),
        item -> List.of(item),
        item -> List.of(item, item, item),
        item -> Collections.singletonList(item),
        item -> Collections.nCopies(3, item),
        item -> Collections.singleton(item),
        item -> Set.of(item));
  }

  private static List<String> behaviour(Collection<Object> members) {
    return Stream.<Consumer<Collection<Object>>>of(
            each -> assertThat(each.contains(null)).isFalse(),
            each -> ((List<Object>) each).sort(null),
            each -> each.remove("absent"),
            each -> each.addAll(List.of()),
            each -> each.add("more"))
        .map(call -> outcome(() -> call.accept(members)))
        .toList();
  }

  private static String outcome(Runnable call) {
    try {
      call.run();
      return "returns";
    } catch (RuntimeException | AssertionError e) {
      return e.getClass().getName();
    }
  }

  @ParameterizedTest
  @MethodSource("immutables")
  void immutableCollectionRefusesOnlyWhatItsSourceDoes(
      Function<Object, Collection<Object>> create) {
    world.members = create.apply(new Item());

    Collection<Object> copy = ops.copy(world).members;

    assertThat(copy).hasSize(world.members.size());
    assertThat(copy.iterator().next()).isNotSameInstanceAs(world.members.iterator().next());
    assertThat(behaviour(copy)).isEqualTo(behaviour(world.members));
  }

  @Test
  void singletonMapStillTakesNull() {
    world.links = Collections.singletonMap(new Item(), null);

    Map<Item, Item> copy = ops.copy(world).links;

    assertThat(copy.containsKey(null)).isFalse();
    assertThat(copy.values()).containsExactly((Object) null);
  }
}
