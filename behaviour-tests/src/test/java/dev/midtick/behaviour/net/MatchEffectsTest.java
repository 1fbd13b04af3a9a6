package dev.midtick.behaviour.net;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.Tick;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Seat 0 starts to fire, and seat 1's machine learns of that several ticks late. */
class MatchEffectsTest {
  private final Party party = new Party(1, 2);
  private final List<String> log = new ArrayList<>();
  private Machine late;

  @BeforeEach
  void play() {
    party.settings.inputDelay(0, 0);
    late = party.fill().get(1);
  }

  @Test
  void anEffectOfEveryRunPlaysOnceAndAtOnce() {
    long next = late.loop.tickCount() + 2;
    List<Long> runs = new ArrayList<>();
    late.afterRules =
        (state, tick) -> {
          if (tick.number() == next) {
            runs.add(late.loop.tickCount());
            tick.effect("bell", key -> log.add("played in run " + runs.size()), log::add);
          }
        };

    fire();

    assertThat(runs).hasSize(2);
    assertThat(log).containsExactly("played in run 1");
  }

  @Test
  void aWrongGuessIsCancelledAndTheTruthPlays() {
    long next = late.loop.tickCount() + 2;
    late.afterRules =
        (state, tick) -> {
          if (tick.number() == next) {
            String what = state.fighter(0).held > 0 ? "hit" : "miss";
            tick.effect(what, key -> log.add("play " + key), key -> log.add("cancel " + key));
            tick.whenConfirmed(() -> log.add("final " + what));
          }
        };

    fire();

    assertThat(log).containsExactly("play miss", "play hit", "cancel miss", "final hit").inOrder();
  }

  @Test
  void aGuessedTickIsNotPredictedAndOnlyItsFirstRunAllowsEffects() {
    long next = late.loop.tickCount() + 2;
    late.afterRules =
        (state, tick) -> {
          if (tick.number() == next) {
            log.add(tick.isPredicted() + " " + Tick.effectsAllowed());
          }
        };

    fire();

    assertThat(log).containsExactly("false true", "false false").inOrder();
  }

  @Test
  void keysAndAxesAreGuessedToStayButNoPressOrDelta() {
    List<SeatInput> guesses = new ArrayList<>();
    party.get(0).keys.press(Key.RIGHT);
    party.get(0).keys.setAxis(Key.AIM, 0.3f);
    party.get(0).hands = () -> party.get(0).keys.addDelta(Key.TURN, 1);
    party.run(0.5);
    late.afterRules =
        (state, tick) -> {
          if (Tick.effectsAllowed()) {
            guesses.add(SeatInput.of(late.seats.get(0)));
          }
        };
    party.run(0.5);

    assertThat(Set.copyOf(guesses))
        .containsExactly(new SeatInput(true, List.of(), 0, 1f / 60, false, 0.3f, 0));
  }

  @Test
  void whatWasNotFinalWhenTheMatchEndsIsCancelled() {
    late.afterRules =
        (state, tick) -> {
          String number = Long.toString(tick.number());
          tick.effect(number, log::add, log::remove);
        };
    party.run(0.5);
    long ahead = late.loop.tickCount() - late.match.confirmedTicks();
    int played = log.size();

    late.match.close();

    assertThat(ahead).isGreaterThan(2);
    assertThat(log).hasSize(played - (int) ahead);
    assertThat(log.get(log.size() - 1)).isEqualTo(Long.toString(late.loop.tickCount() - 1));
  }

  private void fire() {
    party.get(0).keys.press(Key.FIRE);
    party.run(1);
  }
}
