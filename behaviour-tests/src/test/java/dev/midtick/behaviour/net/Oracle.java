package dev.midtick.behaviour.net;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.net.Match;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Judges a party's logs by a run of the rules with no loop, no snapshots and no checksum. */
final class Oracle {
  private Oracle() {}

  /** Checks the states, the input and the effects of a match that had no desync. */
  static void check(Party party) {
    List<Machine.Confirmed> truth = party.get(0).confirmed;
    checkStates(party, truth);
    checkInput(party, truth);
    for (Machine machine : party.machines) {
      checkEffects(machine);
      assertThat(machine.desyncs).isEmpty();
    }
  }

  /**
   * Each machine confirms the host's input, tick after tick, and gets what the plain rules give.
   */
  private static void checkStates(Party party, List<Machine.Confirmed> truth) {
    Brawl offline = new Brawl();
    List<long[]> states = new ArrayList<>();
    for (Machine.Confirmed tick : truth) {
      offline.tick(tick.inputs(), 1f / party.get(0).loop.tickRate());
      states.add(offline.values());
    }
    for (Machine machine : party.machines) {
      long next = machine.confirmed.isEmpty() ? 0 : machine.confirmed.get(0).tick();
      for (Machine.Confirmed tick : machine.confirmed) {
        int number = (int) next++;
        // A guest may run a tick before a host that then stops.
        boolean isRight =
            tick.tick() == number
                && (number >= truth.size()
                    || (tick.inputs().equals(truth.get(number).inputs())
                        && Arrays.equals(tick.state(), states.get(number))));
        if (!isRight) {
          throw new AssertionError(
              "Machine " + party.machines.indexOf(machine) + " is wrong in tick " + number);
        }
      }
      if (!machine.confirmed.isEmpty()) {
        assertThat(machine.match.confirmedTicks()).isEqualTo(next);
      }
    }
  }

  /** A seat's events are its player's, in order, none left out and none before it was entered. */
  private static void checkInput(Party party, List<Machine.Confirmed> truth) {
    int[] next = new int[party.bots.size()];
    for (Machine.Confirmed tick : truth) {
      for (int seat = 0; seat < party.seats; seat++) {
        SeatInput input = tick.inputs().get(seat);
        // The keys of a player who goes come up by themselves.
        for (SeatInput.Edge edge :
            input.isConnected() ? input.edges() : List.<SeatInput.Edge>of()) {
          int index = (int) edge.aim() / Bot.NUMBERS - 1;
          int number = (int) edge.aim() % Bot.NUMBERS;
          Bot bot = party.bots.get(index);
          Bot.Entered entered = bot.entered.get(number);
          assertThat(bot.machine.match.seat()).isEqualTo(seat);
          assertThat(edge.key()).isEqualTo(entered.key());
          assertThat(edge.isPress()).isEqualTo(entered.isPress());
          assertThat(tick.tick()).isAtLeast(entered.tick());
          assertThat(number).isAtLeast(next[index]);
          assertThat(
                  bot.entered.subList(next[index], number).stream()
                      .filter(Bot.Entered::counts)
                      .toList())
              .isEmpty();
          next[index] = number + 1;
        }
      }
    }
    for (int index = 0; index < next.length; index++) {
      checkNoneIsOverdue(party.bots.get(index), next[index], truth.size());
    }
  }

  private static void checkNoneIsOverdue(Bot bot, int firstMissing, int hostTicks) {
    // The longest input delay, and the wait for a first tick.
    long due = Math.min(bot.machine.match.confirmedTicks(), hostTicks) - 40;
    for (Bot.Entered missing : bot.entered.subList(firstMissing, bot.entered.size())) {
      if (missing.counts()) {
        assertThat(missing.tick()).isAtLeast(due);
      }
    }
  }

  /** Each effect plays once. It is cancelled, once, exactly if its tick's final run lacks it. */
  private static void checkEffects(Machine machine) {
    Set<Machine.Cue> real = new HashSet<>();
    machine.confirmed.forEach(tick -> real.addAll(Machine.cuesOf(tick.tick(), tick.inputs())));
    Set<Machine.Cue> standing = new HashSet<>(machine.played);
    assertThat(standing).hasSize(machine.played.size());
    for (Machine.Cue cue : machine.cancelled) {
      assertThat(standing.remove(cue)).isTrue();
    }
    if (machine.match.status() != Match.Status.ENDED) {
      standing.removeIf(cue -> cue.tick() >= machine.match.confirmedTicks());
    }
    assertThat(standing).isEqualTo(real);
  }
}
