package dev.midtick.behaviour.net;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Range;
import dev.midtick.Difference;
import dev.midtick.net.Desync;
import dev.midtick.net.Match;
import java.time.Duration;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DesyncTest {
  private final Party party = new Party(1, 3);

  @ParameterizedTest
  @CsvSource({"0, 0", "0.05, 1", "0.05, 2", "0.05, 3", "0.05, 4", "0.05, 5"})
  void aTickThatDiffersIsNamedWithItsFieldWithinASecondAndHealed(double loss, int offset) {
    party.network.loss(loss).jitter(Duration.ofMillis(20));
    Machine guest = party.fill().withBots().get(1);
    long faulty = 200L + offset;
    guest.afterRules = (state, tick) -> state.gold += tick.number() == faulty ? 5 : 0;
    party.runUntil(5, () -> guest.loop.tickCount() > faulty);

    party.runUntil(1, () -> !guest.desyncs.isEmpty());
    party.run(3);

    Desync desync = guest.desyncs.get(0);
    assertThat(guest.desyncs).hasSize(1);
    assertThat(desync.tick()).isEqualTo(faulty);
    assertThat(desync.seat()).isEqualTo(guest.match.seat());
    assertThat(desync.differences().stream().map(Difference::path).toList())
        .containsExactly("gold");
    assertThat(party.get(0).desyncs.toString()).isEqualTo(guest.desyncs.toString());
    assertThat(party.get(2).desyncs).isEmpty();
    assertInSync(guest);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 10, 20, 30, 40})
  void theTickIsExactWithManyTicksBetweenTwoChecks(int offset) {
    party.options = loop -> loop.tickRate(480);
    party.settings.maxRollback(80);
    Machine guest = party.fill().get(1);
    long faulty = guest.loop.tickCount() + offset;
    guest.afterRules = (state, tick) -> state.gold += tick.number() == faulty ? 5 : 0;

    party.runUntil(1, () -> !guest.desyncs.isEmpty());

    assertThat(guest.desyncs.get(0).tick()).isEqualTo(faulty);
    assertThat(guest.desyncs.get(0).differences().get(0).path()).isEqualTo("gold");
  }

  @Test
  void theLineReadsPlainly() {
    Machine guest = party.fill().get(1);
    guest.afterRules = (state, tick) -> state.fighter(2).held += tick.number() == 200 ? 3 : 0;
    party.run(4);

    assertThat(guest.desyncs.get(0).toString())
        .isEqualTo("Seat 1 had a desync at tick 200: fighters[2].held: 3 versus 0");
  }

  @Test
  void aFaultOnTheHostBecomesTheTruthForAll() {
    party.fill().withBots().watch(party.newMachine());
    party.get(0).afterRules = (state, tick) -> state.visits[7] += tick.number() == 200 ? 1 : 0;
    party.run(5);

    for (Machine guest : party.machines.subList(1, 4)) {
      assertThat(guest.desyncs.get(0).tick()).isEqualTo(200);
      assertThat(guest.desyncs.get(0).differences().get(0).path()).isEqualTo("visits[7]");
      assertThat(guest.loop.state().visits[7]).isEqualTo(1);
      assertInSync(guest);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aWriteFromOutsideATickIsNamedAndUndone(int index) {
    Machine writer = party.fill().withBots().get(index);
    long tick = writer.loop.tickCount();

    writer.loop.state().gold = 1000;
    party.run(2);

    assertThat(writer.desyncs).hasSize(1);
    assertThat(writer.desyncs.get(0).tick()).isEqualTo(tick);
    assertThat(writer.desyncs.get(0).differences().get(0).toString())
        .isEqualTo("gold: 1000 versus 0");
    assertThat(party.get(0).desyncs).hasSize(1);
    assertThat(party.machines.stream().map(each -> each.loop.state().gold).toList())
        .containsExactly(0, 0, 0);
  }

  @Test
  void aGameThatIsNeverInSyncPlaysOnAndConfirmsEachTickOnce() {
    Machine guest = party.fill().withBots().get(1);
    guest.afterRules = (state, tick) -> state.gold++;
    party.run(10);

    assertThat(guest.isRunning()).isTrue();
    assertThat(guest.desyncs.size()).isIn(Range.closed(10, 21));
    assertThat(guest.confirmed.stream().map(Machine.Confirmed::tick).toList())
        .isEqualTo(LongStream.range(0, guest.match.confirmedTicks()).boxed().toList());
    assertThat(guest.played).containsNoDuplicates();
  }

  @Test
  void aHealIsAnsweredThoughTheHostHasNotHeardThatTheLastOneArrived() {
    party.network.loss(0.3);
    Machine guest = party.fill().get(1);
    guest.afterRules = (state, tick) -> state.gold++;

    for (int heals = 1; heals <= 40; heals++) {
      int wanted = heals;
      party.runUntil(3, () -> guest.desyncs.size() >= wanted);
    }

    assertThat(guest.isRunning()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 101, 102, 103, 104, 105})
  void aWriteFromAConfirmedTicksActionIsNamedAndUndoneToo(int writing) {
    Machine host = party.fill().withBots().get(0);
    host.frameSeconds = 1.0 / 20;
    host.afterRules =
        (state, tick) -> {
          if (tick.number() == writing) {
            tick.whenConfirmed(() -> state.gold = 1000);
          }
        };
    party.get(1).hands = () -> party.get(1).keys.addDelta(Key.TURN, 1); // A rollback in each frame.
    party.run(2);

    assertThat(host.desyncs.toString()).matches(".Seat 0 .* gold: 1000 versus 0.");
    assertThat(party.machines.stream().map(each -> each.loop.state().gold).toList())
        .containsExactly(0, 0, 0);
  }

  @Test
  void aLargeStateIsHealedToo() {
    Machine host = party.newMachine();
    host.loop.state().map = new Random(1).longs(60_000).toArray();
    party.settings.players(2);
    party.withBot(party.host(host));
    Machine guest = party.withBot(party.join(party.newMachine()));
    guest.afterRules = (state, tick) -> state.map[59_000] += tick.number() == 100 ? 1 : 0;

    party.runUntil(10, () -> !guest.desyncs.isEmpty());
    party.run(1);

    assertThat(guest.desyncs.get(0).tick()).isEqualTo(100);
    assertThat(guest.desyncs.get(0).differences().get(0).path()).isEqualTo("map[59000]");
    assertThat(guest.loop.state().map).isEqualTo(host.loop.state().map);
    assertInSync(guest);
  }

  @Test
  void withNoListenerItIsAWarning() {
    Machine host = party.newMachine();
    host.match = Match.host(host.loop, host.transport, party.settings.players(1));
    party.machines.add(host);

    host.loop.state().gold = 1;
    party.run(0.1);

    assertThat(host.match.warnings())
        .containsExactly("Seat 0 had a desync at tick 0: gold: 1 versus 0. It has been healed.");
  }

  @Test
  void aListenerThatThrowsDoesNotEndTheMatch() {
    Machine guest = party.fill().get(1);
    guest.match.onDesync(
        desync -> {
          throw new UnsupportedOperationException();
        });
    guest.afterRules = (state, tick) -> state.gold += tick.number() == 100 ? 1 : 0;

    assertThrows(UnsupportedOperationException.class, () -> party.run(3));
    party.run(1);

    assertInSync(guest);
  }

  @Test
  void theOracleOfTheOtherTestsSeesAWrongState() {
    party.fill().withBots().get(1).afterRules =
        (state, tick) -> state.gold = tick.number() == 100 ? 1 : 0;
    party.run(2);

    assertThat(assertThrows(AssertionError.class, () -> Oracle.check(party)))
        .hasMessageThat()
        .isEqualTo("Machine 1 is wrong in tick 100");
  }

  private void assertInSync(Machine guest) {
    assertThat(guest.isRunning()).isTrue();
    Machine.Confirmed late = guest.confirmed.get(guest.confirmed.size() - 20);
    assertThat(late.state()).isEqualTo(party.get(0).confirmed.get((int) late.tick()).state());
  }
}
