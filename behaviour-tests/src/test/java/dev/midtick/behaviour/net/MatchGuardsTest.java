package dev.midtick.behaviour.net;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.Doctor;
import dev.midtick.GameLoop;
import dev.midtick.Loaded;
import dev.midtick.Mode;
import dev.midtick.Recording;
import dev.midtick.TickInput;
import dev.midtick.net.Match;
import dev.midtick.net.MatchSettings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What would set one peer apart from the others throws, with the reason. */
class MatchGuardsTest {
  private final Party party = new Party(1, 2);
  private final Machine machine = party.newMachine();

  @Test
  void callsThatChangeTimeOrStateThrowAndChangeNothing() throws IOException {
    ByteArrayOutputStream save = new ByteArrayOutputStream();
    Party.SAVES.save(machine.loop, save, "");
    Loaded<Brawl> loaded = Party.SAVES.read(new ByteArrayInputStream(save.toByteArray()));
    GameLoop<Brawl> loop = party.fill().withBots().get(1).loop;
    Map<String, Executable> calls =
        Map.of(
            "pause", loop::pause,
            "step", loop::step,
            "rewind", () -> loop.rewind(1),
            "reset", () -> loop.reset(new Brawl()),
            "load", () -> loop.load(loaded),
            "setTickRate", () -> loop.setTickRate(30),
            "setTimeScale", () -> loop.setTimeScale(0.5),
            "VARIABLE", () -> loop.setMode(Mode.VARIABLE));

    calls.forEach(
        (name, call) ->
            assertThat(assertThrows(IllegalStateException.class, call))
                .hasMessageThat()
                .containsMatch(name + ".* [Cc]lose the Match first"));

    party.run(1);
    Oracle.check(party);
  }

  @Test
  void theDoctorCanLookAtAMatch() {
    Machine guest = party.fill().withBots().get(1);
    party.run(0.5);

    assertThat(Doctor.examine(guest.loop, 5).toString()).doesNotContain("Brawl");

    party.run(1);
    Oracle.check(party);
  }

  @Test
  void aLoopThatIsNotReadyIsRefusedWithTheFix() {
    machine.loop.pause();
    assertThat(refusal()).endsWith("Call resume() first.");
    machine.loop.resume();
    machine.loop.setTimeScale(2);
    assertThat(refusal()).endsWith("Call setTimeScale(1) first.");
    machine.loop.setTimeScale(1);
    machine.loop.setMode(Mode.VARIABLE);
    assertThat(refusal()).endsWith("Choose any other mode first.");
    machine.loop.setMode(Mode.FIXED);
    Recording recording = machine.loop.record(new ByteArrayOutputStream(), "");
    assertThat(refusal()).contains("Close the Recording");
    recording.close();
    party.host(machine);
    assertThat(refusal()).endsWith("Close that Match first.");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 9})
  void aMatchHasTwoToEightSeats(int seats) {
    GameLoop<Brawl> loop = new Machine(seats, party.options).loop;

    assertThat(
            assertThrows(
                IllegalArgumentException.class,
                () -> Match.host(loop, machine.transport, party.settings)))
        .hasMessageThat()
        .startsWith("A match has 2 to 8 seats, but this loop has " + seats);
  }

  @Test
  void settingsThatCannotWorkAreRefused() {
    MatchSettings<Brawl> settings = party.settings;
    List<Executable> mistakes =
        List.of(
            () -> settings.players(0),
            () -> settings.inputDelay(-1, 0),
            () -> settings.inputDelay(3, 2),
            () -> settings.inputDelay(0, 31),
            () -> settings.maxRollback(121),
            () -> settings.timeout(Duration.ZERO),
            () -> settings.timeout(Duration.ofDays(1_000_000)),
            () -> Match.host(machine.loop, machine.transport, settings.players(3)),
            () ->
                Match.host(
                    machine.loop,
                    machine.transport,
                    settings.players(2).controls(TickInput.of(Mode.class))),
            () ->
                Match.watch(
                    machine.loop,
                    machine.transport,
                    InetSocketAddress.createUnresolved("x", 1),
                    settings));

    mistakes.forEach(mistake -> assertThrows(IllegalArgumentException.class, mistake));

    assertThat(machine.loop.update(0.1)).isEqualTo(6);
  }

  @Test
  void aStateThatIsTooLargeToSendIsRefusedAtTheHost() {
    machine.loop.state().map = new Random(1).longs(2_200_000).toArray();

    assertThat(refusal()).contains("a match sends at most 16777216");
    assertThat(machine.loop.update(0.1)).isEqualTo(6);
  }

  @Test
  void aBurstOfInputThatFillsSeveralTicksArrivesWhole() {
    Machine guest = party.fill().get(1);
    for (int i = 0; i < 400; i++) {
      guest.keys.set(Key.FIRE, i % 2 == 0);
    }
    party.run(1);

    assertThat(
            party.get(0).confirmed.stream()
                .mapToInt(tick -> tick.inputs().get(1).edges().size())
                .sum())
        .isEqualTo(400);
  }

  private String refusal() {
    return assertThrows(
            IllegalStateException.class,
            () -> Match.host(machine.loop, machine.transport, party.settings))
        .getMessage();
  }
}
