package dev.midtick.behaviour.loop;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Range;
import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.TickInput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class EventsTest {
  private static final List<Key> KEYS = List.of(Key.values());

  private static void tap(TickInput<Key> input, Key key) {
    input.press(key);
    input.release(key);
  }

  private static String text(TickInput<Key> input) {
    return input.events().toString();
  }

  @Modes.All
  void twoTapsInOneTickComeInTheirOrder(Mode mode) {
    Rig rig = new Rig(mode);
    tap(rig.input, Key.FIRE);
    tap(rig.input, Key.RIGHT);
    rig.millis(100);
    List<Key> first = rig.input.events().stream().map(TickInput.Event::action).toList();
    tap(rig.input, Key.RIGHT);
    tap(rig.input, Key.FIRE);
    rig.millis(100);
    List<Key> second = rig.input.events().stream().map(TickInput.Event::action).toList();

    assertThat(first).containsExactly(Key.FIRE, Key.FIRE, Key.RIGHT, Key.RIGHT).inOrder();
    assertThat(second).containsExactly(Key.RIGHT, Key.RIGHT, Key.FIRE, Key.FIRE).inOrder();
  }

  @Modes.Fixed
  void aClickSaysWhereTheCursorWasThen(Mode mode) {
    Rig rig = new Rig(mode);
    List<Float> shots = new ArrayList<>();
    rig.simulation =
        (s, tick) -> rig.input.events().forEach(event -> shots.add(event.axis(Key.LOOK)));
    rig.input.setAxis(Key.LOOK, 100);
    rig.input.press(Key.FIRE);
    rig.input.setAxis(Key.LOOK, 180);
    rig.frame(40);
    rig.input.setAxis(Key.LOOK, 250);
    rig.frame(60);

    assertThat(shots).isNotEmpty();
    assertThat(shots.stream().distinct().toList()).containsExactly(100f);
    assertThat(rig.input.axis(Key.LOOK)).isEqualTo(250f);
  }

  /** The oracle keeps a plain list, with a copy of all axes for each event. */
  @Property(tries = 60, seed = "10")
  void eachEventReachesOneRealTickWithItsTimeAndAxes(@ForAll long seed) {
    Random random = new Random(seed);
    Rig rig = new Rig(Modes.FIXED_STEP.get(random.nextInt(5)));
    List<String> seen = new ArrayList<>();
    rig.simulation =
        (s, tick) -> {
          for (TickInput.Event<Key> e : rig.input.events()) {
            assertThat(e.seconds()).isAtMost(tick.dt());
            if (!tick.isPredicted()) {
              float[] axes = {e.axis(Key.RIGHT), e.axis(Key.FIRE), e.axis(Key.LOOK)};
              long millis = Math.round(1000 * (tick.time() + e.seconds()));
              seen.add(line(e.action(), e.isPress(), millis, axes));
            }
          }
        };
    List<String> given = new ArrayList<>();
    boolean[] down = new boolean[3];
    float[] axes = new float[3];

    for (long now = 0; now < 3000; ) {
      for (int left = random.nextInt(6); left > 0; left--) {
        int key = random.nextInt(3);
        if (random.nextBoolean()) {
          axes[key] = random.nextInt(4);
          rig.input.setAxis(KEYS.get(key), axes[key]);
        } else {
          down[key] = !down[key];
          rig.input.set(KEYS.get(key), down[key]);
          given.add(line(KEYS.get(key), down[key], now, axes));
        }
      }
      int frame = random.nextInt(random.nextBoolean() ? 20 : 240);
      rig.frame(frame);
      now += frame;
    }
    rig.frame(100);

    assertThat(seen).containsExactlyElementsIn(given).inOrder();
  }

  private static String line(Key key, boolean isPress, long millis, float[] axes) {
    return key + " " + isPress + " " + millis + " " + Arrays.toString(axes);
  }

  @Modes.Predicting
  void aPredictedPictureHasEachEventOnceAtItsTime(Mode mode) {
    Rig rig = new Rig(mode);
    rig.simulation =
        (s, tick) -> {
          for (TickInput.Event<Key> event : rig.input.events()) {
            s.hero.y += (float) (1000 * (tick.time() + event.seconds()));
            s.sum += 1000 * (tick.time() + event.seconds());
          }
        };
    rig.frame(120);
    rig.input.press(Key.FIRE);
    rig.frame(10);
    rig.input.release(Key.FIRE);
    rig.frame(10);
    rig.millis(50);

    if (mode == Mode.LOOK_AHEAD) {
      assertThat(rig.<Float>shown(s -> s.hero.y)).isIn(Range.open(200f, 250f));
    } else {
      assertThat(rig.<Double>shown(s -> s.sum)).isWithin(1e-3).of(120 + 130);
    }
  }

  @Modes.Predicting
  void withoutPredictedPressesOnlyTheRealTickHasEvents(Mode mode) {
    Rig rig = new Rig(mode, b -> b.predictPresses(false));
    List<String> ticks = rig.log(tick -> tick.isPredicted() + " " + rig.input.events().size());
    tap(rig.input, Key.FIRE);
    rig.frame(50);
    rig.frame(50);

    assertThat(ticks.stream().distinct().toList()).containsExactly("true 0", "false 2");
  }

  @Modes.Fixed
  void anActionIsDownWhileAnyOfItsKeysIs(Mode mode) {
    Rig rig = new Rig(mode);
    rig.simulation =
        (s, tick) -> {
          s.hero.x += 100 * rig.input.heldSeconds(Key.RIGHT);
          s.score += rig.input.events().size();
        };

    rig.input.set(Key.RIGHT, 'D', true);
    rig.frame(150);
    rig.input.set(Key.RIGHT, 39, true);
    rig.frame(50);
    rig.input.set(Key.RIGHT, 39, false);
    rig.input.release(Key.RIGHT);
    rig.frame(200);
    rig.input.set(Key.RIGHT, 'D', false);
    rig.frame(200);

    assertThat(rig.hero.x).isWithin(1e-4f).of(40);
    assertThat(rig.scene.score).isEqualTo(2);
  }

  @Test
  void releaseAllForgetsEveryKey() {
    Rig rig = new Rig(Mode.FIXED);
    for (int key = -10; key < 10; key++) {
      rig.input.set(Key.RIGHT, key, true);
    }
    rig.input.releaseAll();
    rig.input.set(Key.RIGHT, 3, true);
    rig.input.set(Key.RIGHT, 3, true);
    rig.input.set(Key.RIGHT, 3, false);
    rig.millis(100);

    assertThat(rig.input.pressCount(Key.RIGHT)).isEqualTo(2);
    assertThat(rig.input.isDown(Key.RIGHT)).isTrue();
    assertThat(rig.input.isDownAtEnd(Key.RIGHT)).isFalse();
  }

  @Modes.Fixed
  void whatWasDoneInAMenuCanBeDropped(Mode mode) {
    Rig rig = new Rig(mode);
    rig.simulation =
        (s, tick) -> {
          s.score += rig.input.events().size() + rig.input.pressCount(Key.FIRE);
          s.sum += rig.input.delta(Key.LOOK);
        };
    tap(rig.input, Key.FIRE);
    rig.frame(30);
    rig.loop.pause();
    for (int i = 0; i < 3; i++) {
      tap(rig.input, Key.FIRE);
      rig.input.addDelta(Key.LOOK, 300);
      rig.frame(10);
    }
    rig.input.press(Key.RIGHT);
    rig.input.setAxis(Key.LOOK, 7);

    rig.input.dropPending();
    rig.loop.resume();
    rig.input.addDelta(Key.LOOK, 2);
    rig.frame(70);

    assertThat(rig.scene.score).isEqualTo(0);
    assertThat(rig.scene.sum).isEqualTo(2.0);
    assertThat(rig.input.isDown(Key.FIRE)).isFalse();
    assertThat(rig.input.heldSeconds(Key.RIGHT)).isEqualTo(0.07f);
    assertThat(rig.input.axis(Key.LOOK)).isEqualTo(7f);
  }

  @Modes.RenderTicks
  void aDroppedPressLeavesThePictureAtOnce(Mode mode) {
    Rig rig = new Rig(mode);
    rig.simulation = (s, tick) -> s.score += rig.input.pressCount(Key.FIRE);
    tap(rig.input, Key.FIRE);
    rig.millis(20);
    int before = rig.shown(s -> s.score);

    rig.input.dropPending();
    rig.millis(20);

    assertThat(List.of(before, rig.shown(s -> s.score))).containsExactly(1, 0).inOrder();
  }

  @Test
  void aLocalPlayerIsConnectedInEveryTick() {
    Rig rig = new Rig(Mode.RENDER_TICK);
    List<Boolean> connected = rig.log(tick -> rig.input.isConnected());

    rig.frame(150);

    assertThat(connected).containsExactly(true, true);
  }

  @Modes.Predicting
  void aPredictedTickCannotDropThePressThatItReads(Mode mode) {
    Rig rig = new Rig(mode);
    rig.simulation =
        (s, tick) -> {
          if (rig.input.wasPressed(Key.FIRE)) {
            s.score++;
            rig.input.dropPending();
          }
        };
    tap(rig.input, Key.FIRE);
    rig.frame(50);
    rig.frame(50);

    assertThat(rig.scene.score).isEqualTo(1);
  }

  @Test
  void loopsThatShareAnInputEachGetEveryEventAndEveryDrop() {
    Rig rig = new Rig(Mode.FIXED);
    GameLoop<Scene> other =
        GameLoop.builder(new SceneOps(), new Scene(), Scene::drift).input(rig.input).build();
    rig.input.press(Key.FIRE);
    rig.millis(10);
    rig.input.dropPending();
    rig.input.press(Key.RIGHT);

    rig.millis(90);
    assertThat(text(rig.input)).isEqualTo("[press RIGHT at 0.01 s]");
    other.step();
    assertThat(text(rig.input)).isEqualTo("[press RIGHT at 0.0 s]");
  }

  @Test
  void pastTheLimitTheFirstEventsStayAndSoDoCountsAndHeldKeys() {
    Rig rig = new Rig(Mode.FIXED);
    for (int i = 0; i < 100_000; i++) {
      rig.input.setAxis(Key.LOOK, i);
      tap(rig.input, Key.FIRE);
      if (i % 20_000 == 0) {
        rig.millis(1);
      }
    }
    rig.input.press(Key.RIGHT);
    rig.millis(95);

    List<TickInput.Event<Key>> events = rig.input.events();
    assertThat(events).hasSize(65_535);
    for (int i = 0; i < events.size(); i++) {
      assertThat(events.get(i).axis(Key.LOOK)).isEqualTo((float) (i >> 1));
    }
    assertThat(rig.input.pressCount(Key.FIRE)).isEqualTo(100_000);
    assertThat(rig.input.isDownAtEnd(Key.FIRE)).isFalse();
    assertThat(rig.input.heldSeconds(Key.RIGHT)).isEqualTo(0.095f);
    assertThat(rig.input.axis(Key.LOOK)).isEqualTo(99_999f);
  }

  @Test
  void loopsOverTheEventsMayNestAndEndEarly() {
    Rig rig = new Rig(Mode.FIXED);
    tap(rig.input, Key.FIRE);
    tap(rig.input, Key.RIGHT);
    rig.millis(100);

    int pairs = 0;
    for (TickInput.Event<Key> outer : rig.input.events()) {
      for (TickInput.Event<Key> inner : rig.input.events()) {
        if (inner.equals(outer)) {
          break;
        }
        pairs++;
      }
    }

    assertThat(pairs).isEqualTo(6);
  }

  @Test
  void theListCannotBeChangedAndAKeptEventSaysSo() {
    Rig rig = new Rig(Mode.FIXED);
    rig.input.press(Key.FIRE);
    rig.millis(100);
    TickInput.Event<Key> kept = rig.input.events().get(0);
    assertThrows(UnsupportedOperationException.class, () -> rig.input.events().clear());
    assertThrows(IndexOutOfBoundsException.class, () -> rig.input.events().get(1).action());

    rig.millis(100);

    assertThat(assertThrows(IllegalStateException.class, kept::action))
        .hasMessageThat()
        .contains("keep their values");
  }

  @Test
  void eventsOfAnInputThatNoLoopFeedsAreRefused() {
    Rig rig = new Rig(Mode.FIXED);
    TickInput<Key> loose = TickInput.of(Key.class);
    rig.simulation = (s, tick) -> s.score += loose.events().size();

    assertThat(assertThrows(IllegalStateException.class, () -> rig.millis(100)))
        .hasMessageThat()
        .contains("Builder.input");
  }
}
