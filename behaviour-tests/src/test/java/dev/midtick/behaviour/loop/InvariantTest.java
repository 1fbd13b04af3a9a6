package dev.midtick.behaviour.loop;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.Dump.assertEqualStates;

import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Tick;
import dev.midtick.TickInput;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** However a game is framed, drawn and rewound, it ends where a plain loop over its input does. */
class InvariantTest {
  /** What one real tick read. */
  private record Seen(
      long number, float dt, double time, int presses, float held, float axis, float delta) {
    static Seen of(Tick tick, TickInput<Key> input) {
      return new Seen(
          tick.number(),
          tick.dt(),
          tick.time(),
          input.pressCount(Key.FIRE),
          input.heldSeconds(Key.RIGHT),
          input.axis(Key.LOOK),
          input.delta(Key.LOOK));
    }

    /** A game that spawns, kills, reorders, respawns, replaces vectors and draws random numbers. */
    void play(Scene scene) {
      Body hero = scene.hero;
      hero.x += 300 * held;
      hero.degrees = axis;
      hero.position = new Body.Vec(hero.position.x + delta, (float) time);
      scene.sum += scene.random.nextGaussian() * dt + number;
      for (int i = 0; i < presses; i++) {
        scene.add(hero.x, 50 + scene.random.nextInt(400));
      }
      for (Body body : scene.others) {
        body.x += body.speed * dt;
        if (scene.random.nextInt(10) == 0) {
          body.generation++;
          body.depth += scene.random.nextInt(200);
        }
      }
      scene.others.removeIf(body -> body.x > hero.x + 90);
      scene.others.sort((a, b) -> Float.compare(a.x, b.x));
    }
  }

  private enum Event {
    NONE,
    RIGHT_DOWN,
    RIGHT_UP,
    TAP,
    LOOK,
    MODE,
    RATE,
    SCALE,
    PAUSE,
    STEP,
    REWIND
  }

  private record Frame(Event event, int amount, int micros, int renders) {}

  @Provide
  Arbitrary<List<Frame>> frames() {
    return Combinators.combine(
            Arbitraries.of(Event.class),
            Arbitraries.integers().between(0, 59),
            Arbitraries.oneOf(
                Arbitraries.integers().between(0, 300_000),
                Arbitraries.of(0, 6_944, 16_667, 33_333, 50_000)),
            Arbitraries.integers().between(0, 3))
        .as(Frame::new)
        .list()
        .ofMinSize(20)
        .ofMaxSize(120);
  }

  @Property(seed = "2", tries = 150)
  void trueStateIsThatOfAPlainLoop(@ForAll("frames") List<Frame> frames, @ForAll boolean corrects) {
    check(frames.stream().filter(frame -> frame.event != Event.REWIND).toList(), corrects);
  }

  @Property(seed = "3", tries = 150)
  void rewindingAndPlayingOtherInputEqualsACleanRun(@ForAll("frames") List<Frame> frames) {
    check(frames, true);
  }

  private static void check(List<Frame> frames, boolean corrects) {
    Rig rig =
        new Rig(
            Mode.ACCUMULATED_RENDER_TICK,
            b ->
                b.tickRate(30)
                    .history(12)
                    .jitterTolerance(Duration.ofMillis(1))
                    .correction(Duration.ofMillis(corrects ? 60 : 0)));
    List<Seen> real = new ArrayList<>();
    rig.simulation =
        (scene, tick) -> {
          Seen seen = Seen.of(tick, rig.input);
          if (!tick.isPredicted()) {
            real.add(seen);
          }
          seen.play(scene);
        };
    for (Frame frame : frames) {
      apply(frame, rig);
      real.subList((int) rig.loop.tickCount(), real.size()).clear();
      rig.loop.updateNanos(frame.micros * 1_000L);
      for (int i = 0; i < frame.renders; i++) {
        rig.shownX();
        if (i == 1) {
          rig.previousX();
        }
      }
    }
    rig.loop.step();

    Scene plain = new Scene();
    double time = 0;
    for (int i = 0; i < real.size(); i++) {
      assertThat(real.get(i).number).isEqualTo(i);
      assertThat(real.get(i).time).isWithin(1e-5).of(time);
      time += real.get(i).dt;
      real.get(i).play(plain);
    }
    assertEqualStates(plain, rig.scene);
    assertThat(rig.scene.random.nextGaussian()).isEqualTo(plain.random.nextGaussian());
    if (frames.stream().noneMatch(frame -> frame.event == Event.REWIND)) {
      assertThat(real.stream().mapToLong(Seen::presses).sum())
          .isEqualTo(frames.stream().filter(frame -> frame.event == Event.TAP).count());
      assertThat(real.stream().mapToDouble(Seen::delta).sum())
          .isWithin(1e-3)
          .of(frames.stream().mapToInt(f -> f.event == Event.LOOK ? f.amount : 0).sum());
    }
  }

  private static void apply(Frame frame, Rig rig) {
    GameLoop<Scene> loop = rig.loop;
    switch (frame.event) {
      case NONE -> {}
      case RIGHT_DOWN -> rig.input.press(Key.RIGHT);
      case RIGHT_UP -> rig.input.release(Key.RIGHT);
      case TAP -> {
        rig.input.press(Key.FIRE);
        rig.input.release(Key.FIRE);
      }
      case LOOK -> {
        rig.input.setAxis(Key.LOOK, frame.amount);
        rig.input.addDelta(Key.LOOK, frame.amount);
      }
      case MODE -> loop.setMode(Modes.FIXED_STEP.get(frame.amount % 5));
      case RATE -> loop.setTickRate(4 + frame.amount);
      case SCALE -> loop.setTimeScale(0.25 + frame.amount / 40.0);
      case PAUSE -> {
        if (frame.amount % 4 == 1) {
          loop.pause();
        } else {
          loop.resume();
        }
      }
      case STEP -> loop.step();
      case REWIND -> loop.rewind(Math.min(frame.amount, loop.rewindableTicks()));
    }
  }

  @Property(seed = "4", tries = 60)
  void sameKeysAtTheSameTimesGiveOneStateHoweverFramesFall(
      @ForAll long keys, @ForAll long framing, @ForAll @IntRange(min = 4, max = 90) int rate) {
    assertThat(playKeys(keys, new Random(framing), rate))
        .isEqualTo(playKeys(keys, new Random(0), rate));
  }

  /** Changes the input every 40 ms, and cuts the time between into random frames. */
  private static long playKeys(long seed, Random framing, int rate) {
    Rig rig = new Rig(Mode.FIXED, b -> b.tickRate(rate));
    rig.simulation = (scene, tick) -> Seen.of(tick, rig.input).play(scene);
    Random keys = new Random(seed);
    for (int change = 0; change < 40; change++) {
      rig.input.set(Key.RIGHT, keys.nextBoolean());
      rig.input.set(Key.FIRE, keys.nextBoolean());
      rig.input.setAxis(Key.LOOK, keys.nextInt(360));
      for (int left = 40_000_000; left > 0; ) {
        int nanos = Math.min(left, framing.nextInt(50_000_000));
        left -= nanos;
        rig.loop.setMode(Modes.FIXED_STEP.get(framing.nextInt(5)));
        rig.loop.updateNanos(nanos);
        for (int i = framing.nextInt(3); i > 0; i--) {
          rig.shownX();
        }
      }
    }
    return rig.checksum();
  }
}
