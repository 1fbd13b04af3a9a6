package dev.midtick.behaviour.state;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.scenes.scene2d.Event;
import com.badlogic.gdx.scenes.scene2d.EventListener;
import dev.midtick.StateOps;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import dev.midtick.annotation.Shared;
import dev.midtick.behaviour.PlainRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An entity that implements a shared interface is still state. */
class SharedInterfaceTest {
  @Shared
  interface Audible {}

  interface Listed {}

  static class Entity {
    @Interpolate float x;
  }

  static final class Bell implements Audible, Listed {
    @Interpolate float x;
  }

  static final class Door extends Entity implements EventListener {
    @Override
    public boolean handle(Event event) {
      return false;
    }
  }

  static class Counter {
    int count;
  }

  static final class Turnstile extends Counter implements EventListener {
    @Override
    public boolean handle(Event event) {
      return false;
    }
  }

  static final class Jingle implements Audible {
    final Thread player = Thread.currentThread();
  }

  @GameState(share = Listed.class)
  static final class Hall {
    final Audible bell = new Bell();
    final Door door = new Door();
    final Counter turnstile = new Turnstile();
    Audible jingle = new Jingle();

    void tick(float dt) {
      ((Bell) bell).x += 100 * dt;
      door.x += 100 * dt;
      turnstile.count++;
    }
  }

  private final StateOps<Hall> ops = new SharedInterfaceTest_HallOps();

  @Test
  void itEqualsAPlainRun(@TempDir Path directory) throws IOException {
    new PlainRun<>(
            ops,
            Hall::new,
            Hall::tick,
            hall -> List.of(((Bell) hall.bell).x, hall.door.x, hall.turnstile.count))
        .assertEqualAfter(60, directory);
  }

  @Test
  void otherImplementationsStayShared() {
    Hall hall = new Hall();
    Hall copy = ops.copy(hall);

    assertThat(copy.jingle).isSameInstanceAs(hall.jingle);
    assertThat(copy.bell).isNotSameInstanceAs(hall.bell);
  }
}
