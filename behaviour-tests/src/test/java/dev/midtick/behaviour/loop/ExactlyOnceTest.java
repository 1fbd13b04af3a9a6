package dev.midtick.behaviour.loop;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.midtick.Mode;
import dev.midtick.Tick;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Effects against a ledger that the game keeps itself, from its real ticks alone. */
class ExactlyOnceTest {
  /** The keys carry no tick number, so only the loop can tell two ticks' effects apart. */
  private record Cue(String name, int detail) {}

  /** One of them in a given tick, between two rewinds. */
  private record Sound(int rewinds, long tick, Cue cue) {}

  private static final class Game {
    final Rig rig;
    final Set<Sound> real = new HashSet<>();
    final List<Sound> played = new ArrayList<>();
    final List<Sound> cancelled = new ArrayList<>();
    final List<Sound> confirmed = new ArrayList<>();
    int rewinds;
    int shots;

    Game(Random random) {
      Duration correction = Duration.ofMillis(random.nextInt(2) * 50L);
      boolean predictPresses = random.nextInt(4) > 0;
      rig =
          new Rig(
              Mode.RENDER_TICK,
              b -> b.history(6).correction(correction).predictPresses(predictPresses));
      rig.simulation = this::tick;
    }

    void tick(Scene scene, Tick tick) {
      int before = (int) (scene.hero.x / 7);
      // Partial ticks end elsewhere than whole ones, so some predictions are wrong.
      scene.hero.speed += 900 * rig.input.heldSeconds(Key.RIGHT) - scene.hero.speed * 5 * tick.dt();
      scene.hero.x += scene.hero.speed * tick.dt();
      if ((int) (scene.hero.x / 7) != before) {
        cue(tick, new Cue("step", (int) (scene.hero.x / 7) % 3));
      }
      if (rig.input.wasPressed(Key.FIRE)) {
        cue(tick, new Cue("shot", 0));
      }
      cue(tick, new Cue("hum", 0));
    }

    void cue(Tick tick, Cue cue) {
      Sound sound = new Sound(rewinds, tick.number(), cue);
      tick.effect(cue, key -> played.add(sound), key -> cancelled.add(sound));
      tick.whenConfirmed(() -> confirmed.add(sound));
      if (!tick.isPredicted()) {
        real.add(sound);
      }
    }

    void act(Random random) {
      switch (random.nextInt(40)) {
        case 0, 1 ->
            rig.loop.setMode(List.of(Mode.values()).get(random.nextInt(Mode.values().length)));
        case 2 -> rig.loop.setTickRate(5 + random.nextInt(30));
        case 3 -> rig.loop.pause();
        case 4, 5, 6 -> rig.loop.resume();
        case 7 -> rig.loop.step();
        case 8 -> {
          if (rig.loop.rewindableTicks() > 0) {
            rig.loop.rewind(1 + random.nextInt(rig.loop.rewindableTicks()));
            rewinds++;
          }
        }
        case 9, 10, 11, 12 -> rig.input.set(Key.RIGHT, random.nextBoolean());
        case 13, 14, 15 -> {
          rig.input.press(Key.FIRE);
          rig.input.release(Key.FIRE);
          shots++;
        }
        case 16 -> rig.shownX();
        default -> {}
      }
    }
  }

  @Property(tries = 150, seed = "10")
  void whatIsPlayedAndNotCancelledIsWhatTheRealTicksDid(@ForAll long seed) {
    Random random = new Random(seed);
    Game game = new Game(random);

    for (int frame = 0; frame < 400; frame++) {
      game.act(random);
      game.rig.millis(random.nextInt(random.nextInt(10) == 0 ? 250 : 25));
      if (random.nextInt(10) > 0) {
        game.rig.shownX();
      }
    }
    game.rig.loop.step();

    assertThat(game.played).containsNoDuplicates();
    assertThat(game.cancelled).containsNoDuplicates();
    assertThat(game.played).containsAtLeastElementsIn(game.cancelled);
    Set<Sound> heard = new HashSet<>(game.played);
    game.cancelled.forEach(heard::remove);
    assertThat(heard).isEqualTo(game.real);
    assertThat(game.confirmed).containsExactlyElementsIn(game.real);
    assertWithMessage("shots that were heard, even for a moment")
        .that(game.played.stream().filter(sound -> sound.cue.name.equals("shot")).count())
        .isAtMost(game.shots);
  }
}
