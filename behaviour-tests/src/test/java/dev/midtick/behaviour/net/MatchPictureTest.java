package dev.midtick.behaviour.net;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.Mode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a guest at 144 frames a second sees of a match at 30 ticks a second. */
class MatchPictureTest {
  private static final double FRAME = 1.0 / 144;

  /** How far a fighter runs in a frame. */
  private static final double STEP = Brawl.SPEED * FRAME;

  private final Party party = new Party(1, 2);
  private final List<Float> shown = new ArrayList<>();

  @ParameterizedTest
  @EnumSource(
      names = {"FIXED", "VARIABLE"},
      mode = EnumSource.Mode.EXCLUDE)
  void aRollbackMakesNoJump(Mode mode) {
    Machine guest = start(mode, null, 0);

    // Starts and stops at moments all over a tick.
    for (int turn = 0; turn < 20; turn++) {
      party.get(0).keys.set(Key.RIGHT, turn % 2 == 0);
      party.run(0.6 + turn * 0.003);
    }

    // Most of the way that a rollback adds is made up within 50 ms, which is 7 frames.
    double madeUp = Brawl.SPEED * 0.19 / 7;
    assertThat(guest.match.stats().rollbackDepth()).isAtLeast(3);
    assertThat(Collections.min(steps())).isGreaterThan(-madeUp);
    assertThat(Collections.max(steps())).isLessThan(STEP + madeUp);
    assertThat(shown.get(shown.size() - 1)).isWithin(0.02f).of(guest.loop.state().fighter(0).x);
  }

  @ParameterizedTest
  @EnumSource(
      names = {"FIXED", "VARIABLE"},
      mode = EnumSource.Mode.EXCLUDE)
  void thePictureGoesOnFromWhereItWas(Mode mode) {
    Machine guest = start(mode, Duration.ofSeconds(100), 0);
    party.get(0).keys.press(Key.RIGHT);
    party.runUntil(1, () -> guest.loop.state().fighter(0).x > 0);

    assertThat((double) shown.get(shown.size() - 1)).isWithin(1.1 * STEP).of(0);
  }

  @ParameterizedTest
  @EnumSource(names = "VARIABLE", mode = EnumSource.Mode.EXCLUDE)
  void aTeleportThatARollbackFindsIsNotEased(Mode mode) {
    start(mode, null, 0);
    for (Machine machine : party.machines) {
      machine.afterRules =
          (state, tick) -> {
            if (machine.seats.get(0).wasPressed(Key.FIRE)) {
              state.fighter(0).x = 1000;
              machine.loop.snap(state.fighter(0));
            }
          };
    }

    party.get(0).keys.press(Key.FIRE);
    party.run(0.5);

    assertThat(shown.stream().distinct().toList()).containsExactly(0f, 1000f).inOrder();
  }

  @Test
  void withNoCorrectionItJumps() {
    start(Mode.INTERPOLATE, Duration.ZERO, 0);

    party.get(0).keys.press(Key.RIGHT);
    party.run(1);

    assertThat(Collections.max(steps())).isGreaterThan(10 * STEP);
  }

  @ParameterizedTest
  @EnumSource(
      names = {"FIXED", "VARIABLE"},
      mode = EnumSource.Mode.EXCLUDE)
  void theOwnFighterMovesEvenlyThroughTheRollbacksOfOthers(Mode mode) {
    Machine guest = start(mode, null, 1);
    party.withBot(party.get(0));
    guest.keys.press(Key.RIGHT);
    party.run(0.5);
    shown.clear();

    party.run(3);

    assertThat(guest.match.stats().rollbacks()).isGreaterThan(10);
    for (double step : steps()) {
      assertThat(step).isWithin(0.1 * STEP).of(STEP);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"RENDER_TICK", "ACCUMULATED_RENDER_TICK"})
  void aKeyShowsInTheNextFrame(Mode mode) {
    Machine guest = start(mode, null, 1);

    guest.keys.press(Key.RIGHT);
    party.run(FRAME);

    assertThat((double) shown.get(0)).isWithin(0.1 * STEP).of(STEP);
  }

  @Test
  void theModeCanChangeInEveryFrame() {
    List<Mode> modes = Stream.of(Mode.values()).filter(mode -> mode != Mode.VARIABLE).toList();
    Machine guest = start(Mode.FIXED, null, 0);
    party.withBots();
    Runnable bot = guest.hands;
    Random random = new Random(1);
    guest.hands =
        () -> {
          bot.run();
          guest.loop.setMode(modes.get(random.nextInt(modes.size())));
        };

    party.run(3);

    assertThat(guest.match.stats().rollbacks()).isGreaterThan(10);
    Oracle.check(party);
  }

  private Machine start(Mode mode, Duration correction, int watchedSeat) {
    party.network.roundTrip(Duration.ofMillis(240));
    party.settings.inputDelay(0, 0);
    party.options =
        loop -> (correction == null ? loop : loop.correction(correction)).tickRate(30).mode(mode);
    Machine guest = party.fill().get(1);
    guest.frameSeconds = FRAME;
    party.run(2);
    guest.draw = state -> shown.add(state.fighter(watchedSeat).x);
    return guest;
  }

  private List<Double> steps() {
    return IntStream.range(1, shown.size())
        .mapToObj(frame -> (double) shown.get(frame) - shown.get(frame - 1))
        .toList();
  }
}
