package dev.midtick.processor.warnings;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.processor.builds.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Predictions do not repeat an effect, so it may change what is not saved. */
class EffectWarningsTest {
  private static final String EFFECTS =
      """
      @GameState class World {
        static int played, unlocked;
        static final Mixer MIXER = new Mixer();
        final Consumer<Cue> kept = cue -> played++;
        final Consumer<Cue> shake;
        final List<Coin> coins = new ArrayList<>();
        int n;

        World(Screen screen) { shake = cue -> screen.shakes++; }

        void tick(Tick tick) {
          int volume = n++;
          tick.effect(Cue.JUMP, cue -> played += volume, cue -> played--);
          tick.effect(Cue.JUMP, cue -> cue.plays += Math.random() + MathUtils.random(2));
          tick.effect(Cue.JUMP, MIXER::start);
          tick.effect(Cue.JUMP, n > 1 ? kept : shake);
          tick.effect(Cue.JUMP, louder(volume).andThen(cue -> played++));
          tick.whenConfirmed(this::unlock);
          tick.whenConfirmed(new Runnable() { public void run() { unlocked += volume; } });
          Runnable inner = () -> unlocked += volume;
          tick.whenConfirmed(() -> inner.run());
          later(tick, () -> coins.forEach(coin -> unlocked++));
          MIXER.play(tick);
          coins.add(new Coin());
          tick.effect(Cue.JUMP, coins.get(0).chime);
          Rules.apply();
        }

        void unlock() { unlocked++; }
        static Consumer<Cue> louder(int by) { return cue -> played += by; }
        static void later(Tick tick, Runnable action) { tick.whenConfirmed(action); }
      }
      enum Cue { JUMP; double plays; }
      class Coin { final Consumer<Cue> chime = cue -> World.played++; }
      class Screen { int shakes; }
      class Mixer {
        int voices;
        void start(Cue cue) { voices++; }
        void play(Tick tick) { tick.effect(Cue.JUMP, cue -> voices++); }
      }
      """;
  private static final String RULES =
      "class Rules { static int turns; static void apply() { %s } }";

  @TempDir Path folder;

  @Test
  void aClosureThatOnlyEffectsGetHasNoWarning() throws Exception {
    Marked.check(Marked.project(folder).write("game.Rules", RULES.formatted("")), EFFECTS);
  }

  @Test
  void theSameHoldsOnceItIsWoven() throws Exception {
    Project game = Marked.project(folder).write("game.Rules", RULES.formatted(""));
    Marked.check(game, EFFECTS, "-Amidtick.weave");

    String output =
        game.write("game.Rules", RULES.formatted("turns++;")).messages("-Amidtick.weave");
    assertThat(output.lines().filter(line -> line.contains("warning:")).toList()).hasSize(1);
    assertThat(output).contains("A tick changes Rules.turns");
  }

  @Test
  void whatTheTickRunsItselfStillHasOne() throws Exception {
    Marked.check(
        folder,
        """
        @GameState class World {
          static int a, b, c, d, e, f, g, h;
          final Runnable kept = () -> a++; // UnsavedStatic
          final List<Runnable> jobs = new ArrayList<>();

          void tick(Tick tick) {
            tick.whenConfirmed(kept);
            kept.run();
            tick.effect(b++, key -> {}); // UnsavedStatic
            Runnable both = () -> c++; // UnsavedStatic
            tick.whenConfirmed(both);
            both.run();
            Runnable queued = () -> d++; // UnsavedStatic
            tick.whenConfirmed(queued);
            jobs.add(queued);
            twice(tick, () -> e++); // UnsavedStatic
            tick.whenConfirmed(counted());
            tick.whenConfirmed(this::shared);
            shared();
            tick.whenConfirmed(new Runnable() { { h++; } public void run() {} }); // UnsavedStatic
          }

          static void twice(Tick tick, Runnable job) { job.run(); tick.whenConfirmed(job); }
          static Runnable counted() { f++; return () -> {}; } // UnsavedStatic
          void shared() { g++; } // UnsavedStatic
        }
        """);
  }
}
