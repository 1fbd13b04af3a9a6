package dev.midtick.behaviour.doctor;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.math.Intersector;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Pools;
import dev.midtick.Simulation;
import dev.midtick.Tick;
import dev.midtick.behaviour.doctor.Keep.Guard;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Writes outside the state that a correct game makes get no finding. */
@SuppressWarnings("UnsavedStatic") // Only running these games shows that they are correct.
final class HarmlessWritesTest {
  private static final Vector2 STEP = new Vector2();
  private static final List<Guard> HIT = new ArrayList<>();
  private static final int[] ORDER = new int[2];
  private static final List<String> LOADED = new ArrayList<>();
  private static int sounds;

  static final class Boss {
    static final int KIND = register("boss");
  }

  static final class Ending {
    static final int KIND = register("ending");
  }

  static final class Tables {
    private static Tables instance;
    final int[] squares = {0, 1, 4, 9};

    static Tables get() {
      if (instance == null) {
        instance = new Tables();
      }
      return instance;
    }
  }

  private static int register(String name) {
    LOADED.add(name);
    return LOADED.size();
  }

  static Stream<Named<Simulation<Keep>>> games() {
    return Stream.of(
        Named.of("a guarded effect", (k, tick) -> sounds += Tick.effectsAllowed() ? 1 : 0),
        Named.of(
            "a write in real ticks", (k, tick) -> k.level.visits += tick.isPredicted() ? 0 : 1),
        Named.of("a static vector", (k, tick) -> k.sum += STEP.set(k.sum, 1).nor().y),
        Named.of("a transient vector", (k, tick) -> k.sum += k.aim.set(1, k.sum).len()),
        Named.of("a derived number", (k, tick) -> k.alive = ++k.score / 5),
        Named.of("a refilled static list", (k, tick) -> refill(HIT, k)),
        Named.of("a refilled transient list", (k, tick) -> refill(k.near, k)),
        Named.of("a work array", (k, tick) -> k.score = ORDER[0] = k.score + 1),
        Named.of("a lazy table", (k, tick) -> k.sum += table(k)[1]),
        Named.of("a lazy singleton", (k, tick) -> k.score += Tables.get().squares[2]),
        Named.of("a memo", (k, tick) -> k.sum += root(k, k.score++ % 7)),
        Named.of("a constant in the state", (k, tick) -> k.anything = k.level.boss),
        Named.of("a borrowed vector", (k, tick) -> Pools.free(Pools.obtain(Vector2.class))),
        Named.of("libGDX's own scratch space", HarmlessWritesTest::useLibGdx));
  }

  @ParameterizedTest
  @MethodSource("games")
  void correctGameHasNoFindingAndIsLeftAsItWas(Simulation<Keep> game) {
    Keep keep = new Keep();

    assertThat(keep.examine(game)).isEmpty();
    assertThat(keep.level.visits).isEqualTo(0);
  }

  @Test
  void aProxyForAListenerIsNoObstacle() {
    Runnable listener =
        (Runnable)
            Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Runnable.class}, (p, m, a) -> null);

    assertThat(new Keep().examine((k, tick) -> listener.run())).isEmpty();
  }

  @Test
  void initializersRunOnlyWhenTheGameRunsThemAndWhatTheyWroteStays() {
    Simulation<Keep> game =
        (k, tick) ->
            k.score += tick.number() < 5 ? 0 : tick.number() < 99 ? Boss.KIND : Ending.KIND;

    assertThat(new Keep().examine(game)).isEmpty();
    assertThat(LOADED).containsExactly("boss");
  }

  @Test
  void workOfAnotherThreadIsNeitherNamedNorTakenBack() {
    List<String> inbox = new ArrayList<>();
    FutureTask<Boolean> delivery = new FutureTask<>(() -> inbox.add("letter"));
    Simulation<Keep> game =
        (k, tick) -> {
          if (tick.number() == 5) {
            CompletableFuture.runAsync(delivery).join();
          }
          k.score += inbox.size() / 2;
        };

    assertThat(new Keep().examine(game)).isEmpty();
    assertThat(inbox).containsExactly("letter");
  }

  private static void refill(List<Guard> list, Keep keep) {
    list.clear();
    list.addAll(keep.guards);
    list.forEach(guard -> guard.health--);
  }

  private static float[] table(Keep keep) {
    if (keep.table == null) {
      keep.table = new float[] {1, 2};
    }
    return keep.table;
  }

  private static float root(Keep keep, int number) {
    return keep.level.roots.computeIfAbsent(number, Math::sqrt).floatValue();
  }

  private static void useLibGdx(Keep keep, Tick tick) {
    for (Guard statue : keep.level.statues) {
      keep.score += statue.health;
    }
    keep.sparks.add(new Vector2(keep.score % 13, 1));
    keep.sparks.sort(Comparator.comparing(Vector2::len));
    keep.hull.setScale(1 + keep.score % 3, 1);
    keep.sum += keep.hull.getBoundingRectangle().width;
    keep.sum += Intersector.distanceSegmentPoint(0, 0, 9, 9, keep.sum % 5, 1);
  }
}
