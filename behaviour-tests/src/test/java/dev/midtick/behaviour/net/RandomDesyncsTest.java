package dev.midtick.behaviour.net;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.Mode;
import dev.midtick.net.MatchSettings;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Seeded matches in which ticks go wrong on any machine, amid losses, long frames and joins. */
class RandomDesyncsTest {
  private static final MatchSettings<Brawl> SETTINGS = MatchSettings.of(Party.SAVES, "secret");
  private static final List<Mode> MODES =
      List.of(Mode.INTERPOLATE, Mode.ACCUMULATED_RENDER_TICK, Mode.LOOK_AHEAD);

  @Test
  void everyGuestEndsUpWithTheHostsStateAndNoneIsDropped() {
    int desyncs = 0;
    for (long seed = 1; seed <= 15; seed++) {
      try {
        desyncs += play(seed);
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError("The match with seed " + seed + " failed", e);
      }
    }

    assertThat(desyncs).isGreaterThan(30);
  }

  private static int play(long seed) {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    Party party = start(seed, random);
    for (int round = 0; round < 10; round++) {
      party.run(0.6 * random.nextDouble());
      Machine victim = party.get(random.nextInt(party.machines.size()));
      switch (random.nextInt(6)) {
        case 0 -> victim.nextFrameAt = party.now + 1.5 * random.nextDouble();
        case 1 -> add(party, random);
        default -> spoil(victim, random);
      }
    }
    party.runUntil(30, () -> party.machines.stream().allMatch(each -> isInSync(party, each)));
    assertThat(party.get(0).match.warnings()).isEmpty();
    for (Machine machine : party.machines) {
      List<Machine.Confirmed> ticks = machine.confirmed;
      assertThat(ticks.get(0).tick() + ticks.size()).isEqualTo(machine.match.confirmedTicks());
      assertThat(machine.played).containsNoDuplicates();
    }
    return party.get(0).desyncs.size();
  }

  private static Party start(long seed, Random random) {
    Party party = new Party(seed, 4, SETTINGS);
    int tickRate = random.nextBoolean() ? 60 : 5 + random.nextInt(200);
    party.options = loop -> loop.tickRate(tickRate).mode(MODES.get(random.nextInt(MODES.size())));
    party.settings.players(1).maxRollback(random.nextInt(20));
    party
        .network
        .roundTrip(Duration.ofMillis(random.nextInt(200)))
        .jitter(Duration.ofMillis(random.nextInt(30)))
        .loss(0.3 * random.nextDouble())
        .reordering(0.1 * random.nextDouble());
    Machine host = party.newMachine();
    host.loop.state().map = random.longs(random.nextInt(4) == 0 ? 8000 : 0).toArray();
    party.withBot(party.host(host));
    party.withBot(party.join(party.newMachine()));
    return party;
  }

  private static void add(Party party, Random random) {
    if (party.bots.size() < party.seats && random.nextBoolean()) {
      party.withBot(party.join(party.newMachine()));
    } else {
      party.watch(party.newMachine());
    }
  }

  /** A guest that has no state yet goes wrong in the first ticks after it. */
  private static void spoil(Machine machine, Random random) {
    Set<Long> faulty = new HashSet<>();
    int count = 1 + random.nextInt(20);
    machine.afterRules =
        (state, tick) -> {
          if (faulty.size() < count) {
            faulty.add(tick.number());
          }
          state.gold += faulty.contains(tick.number()) ? 1 : 0;
        };
  }

  private static boolean isInSync(Party party, Machine machine) {
    assertThat(machine.match.endReason()).isEmpty();
    List<Machine.Confirmed> truth = party.get(0).confirmed;
    if (machine.confirmed.size() < 60) {
      return false;
    }
    Machine.Confirmed late = machine.confirmed.get(machine.confirmed.size() - 25);
    return Arrays.equals(late.state(), truth.get((int) late.tick()).state());
  }
}
