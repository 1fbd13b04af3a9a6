package dev.midtick.behaviour.net;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.net.Match;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Whatever the game's own code throws in a match, the loop is free and whole afterwards. */
class FailingCodeTest {
  private final Party party = new Party(1, 2);

  @Test
  void aTickThrowsACheckedExceptionAsKotlinsMay() {
    Machine guest = party.fill().get(1);
    guest.afterRules = (state, tick) -> sneak(new IOException("a bug"));

    assertThrows(IOException.class, () -> party.run(1));

    assertThat(guest.match.endReason()).contains("a bug");
    assertPlaysAlone(guest);
  }

  @Test
  void aTransportThrows() {
    party.host(party.newMachine());
    Machine guest = party.newMachine();
    Tap tap = new Tap(guest);
    party.join(guest);
    party.run(1);
    IllegalStateException bug = new IllegalStateException("the relay is gone");
    tap.outgoing = packet -> sneak(bug);

    assertThat(assertThrows(IllegalStateException.class, () -> party.run(1))).isSameInstanceAs(bug);

    assertThat(guest.match.endReason()).contains("the relay is gone");
    assertPlaysAlone(guest);
  }

  @Test
  void aCancelThrowsAnErrorAsTheMatchEnds() {
    Machine guest = party.fill().get(1);
    guest.afterRules =
        (state, tick) -> tick.effect("hum", key -> {}, key -> sneak(new AssertionError("a bug")));
    party.run(0.5);

    assertThrows(AssertionError.class, guest.match::close);

    assertPlaysAlone(guest);
  }

  @Test
  void aCancelThatThrowsDoesNotHideTheTickThatThrew() {
    Machine guest = party.fill().get(1);
    IllegalStateException bug = new IllegalStateException("a bug");
    guest.afterRules =
        (state, tick) -> {
          tick.effect("hum", key -> {}, key -> sneak(new UnsupportedOperationException()));
          throw bug;
        };

    assertThat(assertThrows(RuntimeException.class, () -> party.run(1))).isSameInstanceAs(bug);

    assertThat(bug.getSuppressed()).hasLength(1);
    assertPlaysAlone(guest);
  }

  @Test
  void anActionThatThrowsDoesNotEndTheMatch() {
    Machine guest = party.fill().withBots().get(1);
    guest.afterRules =
        (state, tick) -> {
          if (tick.number() == 100) {
            tick.whenConfirmed(() -> sneak(new UnsupportedOperationException()));
          }
        };

    assertThrows(UnsupportedOperationException.class, () -> party.run(2));
    party.run(1);

    assertThat(guest.isRunning()).isTrue();
    Oracle.check(party);
  }

  private static void assertPlaysAlone(Machine machine) {
    assertThat(machine.match.status()).isEqualTo(Match.Status.ENDED);
    assertThat(machine.loop.tickCount()).isEqualTo(machine.match.confirmedTicks());
    machine.afterRules = (state, tick) -> {};
    machine.loop.resume();
    machine.loop.reset(new Brawl());
    assertThat(machine.loop.update(0.1)).isEqualTo(6);
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  private static <E extends Throwable> byte[] sneak(Throwable thrown) throws E {
    throw (E) thrown;
  }
}
