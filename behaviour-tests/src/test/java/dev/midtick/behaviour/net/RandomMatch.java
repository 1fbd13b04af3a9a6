package dev.midtick.behaviour.net;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.Mode;
import dev.midtick.net.Match;
import dev.midtick.net.MatchSettings;
import dev.midtick.net.Transport;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;

/**
 * One seeded match with everything that can go wrong on a line, judged by the {@link Oracle}. Run
 * it by hand with the first seed and the number of matches.
 */
final class RandomMatch {
  private static final MatchSettings<Brawl> SETTINGS = MatchSettings.of(Party.SAVES, "secret");
  private static final double TIMEOUT = 2;
  private static final int[] FRAME_RATES = {30, 50, 60, 60, 75, 144};
  private static final List<Mode> MODES =
      List.of(
          Mode.FIXED,
          Mode.INTERPOLATE,
          Mode.RENDER_TICK,
          Mode.ACCUMULATED_RENDER_TICK,
          Mode.LOOK_AHEAD);

  private final Random random;
  private final Party party;

  /** Those that were cut off or stood still for so long that a timeout is right. */
  private final Set<Machine> silenced = new HashSet<>();

  /** What happened in some matches. */
  static final class Totals {
    long matches;
    long machines;
    long confirmedTicks;
    long rollbacks;
    long lateJoins;
    long cancelledEffects;
    final Map<String, Integer> endings = new TreeMap<>();

    @Override
    public String toString() {
      return "%d matches, %d machines, %d confirmed ticks, %d rollbacks, %d late joins, %d cancelled effects, endings %s"
          .formatted(
              matches, machines, confirmedTicks, rollbacks, lateJoins, cancelledEffects, endings);
    }
  }

  private RandomMatch(long seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    party = new Party(seed, 2 + random.nextInt(7), SETTINGS);
  }

  public static void main(String[] args) {
    System.out.println(play(Long.parseLong(args[0]), Integer.parseInt(args[1])));
  }

  static Totals play(long firstSeed, int count) {
    Totals totals = new Totals();
    for (long seed = firstSeed; seed < firstSeed + count; seed++) {
      try {
        new RandomMatch(seed).play(totals);
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError("The match with seed " + seed + " failed", e);
      }
    }
    return totals;
  }

  private void play(Totals totals) {
    start();
    for (int round = 0; round < 4; round++) {
      party.run(0.2 + random.nextDouble());
      // Several at the same moment.
      for (int mishaps = random.nextInt(4); mishaps > 0; mishaps--) {
        mishap();
      }
    }
    requireNoHang();
    Oracle.check(party);
    party.machines.forEach(machine -> count(machine, totals));
    totals.matches++;
  }

  private void start() {
    int tickRate = random.nextInt(4) > 0 ? 60 : 10 + random.nextInt(111);
    int leastDelay = random.nextInt(3);
    int players = random.nextBoolean() ? party.seats : 1 + random.nextInt(party.seats);
    party.options = loop -> loop.tickRate(tickRate).mode(MODES.get(random.nextInt(MODES.size())));
    party
        .settings
        .players(1 + random.nextInt(players))
        .maxRollback(random.nextInt(3) > 0 ? 8 : random.nextInt(16))
        .inputDelay(leastDelay, leastDelay + random.nextInt(4))
        .timeout(Duration.ofMillis((long) (1000 * TIMEOUT)));
    party
        .network
        .roundTrip(Duration.ofMillis(random.nextInt(200)))
        .jitter(Duration.ofMillis(random.nextInt(30)))
        .loss(0.3 * random.nextDouble())
        .bursts(random.nextBoolean() ? 1 : 1.5)
        .duplicates(0.1 * random.nextDouble())
        .reordering(0.1 * random.nextDouble());
    party.host(newPlayer());
    while (party.machines.size() < players) {
      party.join(newPlayer());
    }
  }

  private Machine newPlayer() {
    Machine machine = party.newMachine();
    machine.frameSeconds = 1.0 / FRAME_RATES[random.nextInt(FRAME_RATES.length)];
    machine.unevenness = 0.8 * random.nextDouble();
    machine.clockSpeed = 0.99 + 0.02 * random.nextDouble();
    machine.keys = random.nextBoolean() ? machine.keys : machine.seats.get(0);
    return party.withBot(machine);
  }

  private void mishap() {
    Machine victim = party.get(random.nextInt(party.machines.size()));
    boolean isSpared = victim == party.get(0) && random.nextInt(8) > 0;
    switch (random.nextInt(isSpared ? 5 : 10)) {
      case 0, 1 -> party.join(newPlayer());
      case 2 -> party.watch(party.newMachine());
      case 3, 4 -> party.freeze(victim, 0.3 * random.nextDouble());
      case 5, 6 -> leave(victim);
      case 7 -> {
        silenced.add(victim);
        victim.crash();
        party.join(newPlayer());
      }
      case 8 -> {
        silenced.add(victim);
        party.freeze(victim, 1.5 * TIMEOUT * random.nextDouble());
      }
      default -> {
        silenced.add(victim);
        Transport[] ends = {victim.transport, party.get(0).transport};
        int from = random.nextInt(2);
        party.network.loss(ends[from], ends[1 - from], 1);
      }
    }
  }

  private static void leave(Machine machine) {
    if (machine.isIn()) {
      machine.match.close();
    }
  }

  /** Each machine ends for a true reason, waits for players who are really missing, or runs on. */
  private void requireNoHang() {
    Map<Machine, Long> before = new HashMap<>();
    party.machines.forEach(
        machine -> before.put(machine, Math.max(machine.match.confirmedTicks(), 1)));
    party.runUntil(
        10 * TIMEOUT,
        () ->
            party.machines.stream()
                .allMatch(
                    machine ->
                        !machine.isIn()
                            || (machine.isRunning()
                                && machine.match.confirmedTicks() > before.get(machine) + 30)
                            || isInLobbyForGood(machine)));
    for (Machine machine : party.machines) {
      String reason = machine.match.endReason();
      boolean hostIsGone = !party.get(0).isIn() || silenced.contains(party.get(0));
      if (!hostIsGone && !silenced.contains(machine)) {
        assertThat(reason).matches("|You left the match.|The match is full.*");
      }
      assertThat(reason).doesNotContainMatch("cannot use|failed|it sent|it claims");
    }
  }

  private boolean isInLobbyForGood(Machine machine) {
    Match host = party.get(0).match;
    long players =
        party.machines.stream().filter(each -> each.isIn() && each.match.seat() >= 0).count();
    return machine.match.status() == Match.Status.WAITING
        && party.get(0).isIn()
        && host.status() == Match.Status.WAITING
        && host.stats().players() == players;
  }

  private static void count(Machine machine, Totals totals) {
    totals.machines++;
    totals.confirmedTicks += machine.confirmed.size();
    totals.rollbacks += machine.match.stats().rollbacks();
    totals.lateJoins += !machine.confirmed.isEmpty() && machine.confirmed.get(0).tick() > 0 ? 1 : 0;
    totals.cancelledEffects += machine.cancelled.size();
    if (machine.match.status() == Match.Status.ENDED) {
      totals.endings.merge(machine.match.endReason().replaceAll("\\d+", "N"), 1, Integer::sum);
    }
  }
}
