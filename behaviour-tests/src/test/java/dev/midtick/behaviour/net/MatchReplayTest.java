package dev.midtick.behaviour.net;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.midtick.GameLoop;
import dev.midtick.Playback;
import dev.midtick.Recording;
import dev.midtick.Replay;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatchReplayTest {
  private final Party party = new Party(1, 3);
  private final ByteArrayOutputStream file = new ByteArrayOutputStream();

  /** Records a match into a new file: the way to make the sample of a new format version. */
  public static void main(String[] args) throws IOException {
    MatchReplayTest test = new MatchReplayTest();
    test.recordOn(0);
    Files.write(Path.of(args[0]), test.file.toByteArray());
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void aRecordingHoldsTheConfirmedTicksAndVerifiesOffline(int index) throws IOException {
    recordOn(index);

    List<Machine.Confirmed> played = play(file.toByteArray());

    assertThat(played.size()).isGreaterThan(150);
    assertIsTheTruth(played);
    assertThat(seatTwoComesAndGoes(played)).isTrue();
  }

  @Test
  void theCommittedSampleStillVerifies() throws IOException {
    byte[] sample = getClass().getResourceAsStream("../replay/version-4.replay").readAllBytes();

    assertThat(sample[8]).isEqualTo(4);
    assertThat(seatTwoComesAndGoes(play(sample))).isTrue();
  }

  @Test
  void aClipOfAMatchEndsWithTheTicksThatWereStillGuessed() throws IOException {
    party.options = loop -> loop.history(200);
    Machine guest = party.fill().withBots().get(1);
    party.run(3);

    guest.loop.clip(120, file, Party.SAVES);
    long confirmed = guest.match.confirmedTicks();
    long present = guest.loop.tickCount();
    party.run(1);

    List<Machine.Confirmed> played = play(file.toByteArray());
    assertThat(played).hasSize(120);
    assertThat(played.get(119).tick()).isEqualTo(present - 1);
    assertIsTheTruth(played.stream().filter(tick -> tick.tick() < confirmed).toList());
  }

  @Test
  void theEndOfTheMatchEndsItsRecording() throws IOException {
    Machine guest = party.fill().withBots().get(1);
    Recording recording = guest.loop.record(file, "");
    party.run(1);
    party.get(0).match.close();
    party.run(1);
    recording.close();

    List<Machine.Confirmed> played = play(file.toByteArray());
    assertThat(played.get(played.size() - 1).tick()).isEqualTo(guest.match.confirmedTicks() - 1);
  }

  @Test
  void aHealEndsARecordingAndSaysSo() {
    Machine guest = party.fill().get(1);
    Recording recording = guest.loop.record(file, "");
    guest.afterRules = (state, tick) -> state.gold += tick.number() == 100 ? 1 : 0;
    party.run(2);

    assertThat(recording.failure().orElseThrow())
        .hasMessageThat()
        .contains("the match had a desync");
  }

  @Test
  void aGuestCannotRecordBeforeItHasTheState() {
    party.host(party.newMachine());
    GameLoop<Brawl> loop = party.join(party.newMachine()).loop;

    assertThat(assertThrows(IllegalStateException.class, () -> loop.record(file, "")))
        .hasMessageThat()
        .contains("CONNECTING");
  }

  /** Records a host, a guest or a spectator, while a third player comes and goes. */
  private void recordOn(int index) {
    party.settings.players(2);
    party.network.loss(0.1);
    party.withBot(party.host(party.newMachine()));
    party.withBot(party.join(party.newMachine()));
    party.watch(party.newMachine());
    party.run(2);
    Recording recording = party.get(index).loop.record(file, "");
    Machine visitor = party.withBot(party.join(party.newMachine()));
    party.run(2);
    visitor.match.close();
    party.run(1);
    recording.close();
    party.run(1);
  }

  private List<Machine.Confirmed> play(byte[] bytes) throws IOException {
    Replay replay = Replay.read(new ByteArrayInputStream(bytes));
    Machine offline = party.newMachine();
    assertThat(replay.isIncomplete()).isFalse();
    assertThat(offline.loop.verify(replay, Party.SAVES)).isEmpty();
    Playback playback = offline.loop.play(replay, Party.SAVES);
    while (!playback.isFinished()) {
      offline.frame(0.01);
    }
    assertThat(playback.hasDiverged()).isFalse();
    return offline.confirmed;
  }

  private void assertIsTheTruth(List<Machine.Confirmed> played) {
    for (Machine.Confirmed tick : played) {
      Machine.Confirmed truth = party.get(0).confirmed.get((int) tick.tick());
      assertThat(tick.inputs()).isEqualTo(truth.inputs());
      assertThat(tick.state()).isEqualTo(truth.state());
    }
  }

  private static boolean seatTwoComesAndGoes(List<Machine.Confirmed> played) {
    return played.stream()
        .map(tick -> tick.inputs().get(2).isConnected() ? "x" : "-")
        .collect(joining())
        .matches("-+x+-+");
  }
}
