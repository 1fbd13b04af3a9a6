package dev.midtick.internal.input;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PlayersTest {
  private final InputPort port = new InputPort(List.of("FIRE"));
  private final Players players = new Players(List.of(port));

  private InputFrame tick() {
    players.poll();
    players.pass(100);
    players.consume(0.1, 0);
    players.show(false);
    return port.frame();
  }

  @Test
  void realFrameCanBeReadOutAndSubstituted() {
    port.set(0, InputPort.NO_KEY, true);
    port.setAxis(0, 640);
    port.addDelta(0, -3);
    InputFrame saved = new InputFrame(1);
    saved.set(tick());
    port.releaseAll();
    port.setAxis(0, 0);
    tick();

    players.get(0).real().set(saved);

    InputFrame read = port.frame();
    assertThat(read.isDown(0)).isTrue();
    assertThat(read.presses(0)).isEqualTo(1);
    assertThat(read.releases(0)).isEqualTo(0);
    assertThat(read.heldSeconds(0)).isEqualTo(0.1f);
    assertThat(read.axis(0)).isEqualTo(640f);
    assertThat(read.delta(0)).isEqualTo(-3f);
  }

  @Test
  void versionChangesOnlyWithTheInput() {
    port.set(0, InputPort.NO_KEY, true);
    port.setAxis(0, 1);
    players.poll();
    long version = players.version();

    port.set(0, InputPort.NO_KEY, true);
    port.setAxis(0, 1);
    port.addDelta(0, 0);
    players.poll();
    assertThat(players.version()).isEqualTo(version);

    port.setAxis(0, 2);
    players.poll();
    assertThat(players.version()).isNotEqualTo(version);
  }

  @Test
  void noEventFromARacingThreadIsLostOrDoubled() throws InterruptedException {
    int taps = 100_000;
    Thread keyboard =
        new Thread(
            () -> {
              for (int i = 0; i < taps; i++) {
                port.set(0, InputPort.NO_KEY, true);
                port.addDelta(0, 1);
                port.set(0, InputPort.NO_KEY, false);
              }
            });
    int[] seen = new int[3];
    keyboard.start();
    for (boolean last = false; !last; ) {
      last = !keyboard.isAlive();
      InputFrame frame = tick();
      seen[0] += frame.presses(0);
      seen[1] += frame.releases(0);
      seen[2] += (int) frame.delta(0);
    }
    keyboard.join();

    assertThat(seen).isEqualTo(new int[] {taps, taps, taps});
  }
}
