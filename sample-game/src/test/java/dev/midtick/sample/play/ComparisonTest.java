package dev.midtick.sample.play;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.midtick.Mode;
import dev.midtick.sample.game.Action;
import dev.midtick.sample.game.Player;
import dev.midtick.sample.game.Settings;
import dev.midtick.sample.game.World;
import dev.midtick.sample.game.WorldOps;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Holds the verdicts that the view prints against what the modes really show. */
class ComparisonTest {
  private static final double FRAME = 1.0 / 60;
  private static final double FRAME_STEP = Player.SPEED * FRAME;
  private static final double TICK_STEP = Player.SPEED / Comparison.TICK_RATE;

  private final Stage stage = new Stage(new Game(new Settings(7, false), Mode.RENDER_TICK, 30));
  private final Comparison comparison = stage.compare(Comparison.TICK_RATE);

  @Test
  void aRewindTakesEveryModeBackToOneTime() {
    Comparison rewound = new Comparison(7, Comparison.TICK_RATE, true);
    Comparison straight = new Comparison(7, Comparison.TICK_RATE, false);
    for (int frame = 0; frame < 130; frame++) {
      rewound.update(FRAME);
    }
    rewound.rewind(0.75);
    for (int frame = 0; frame < 40; frame++) {
      straight.update(FRAME);
    }

    for (Mode mode : Game.MODES) {
      assertWithMessage("%s", mode)
          .that(rewound.game(mode).loop().state().player().x())
          .isEqualTo(straight.game(mode).loop().state().player().x());
      assertThat(rewound.trace(mode).latest().time()).isWithin(1e-9).of(40 * FRAME);
    }
    rewound.rewind(10);
    assertThat(rewound.game(Mode.FIXED).loop().tickCount()).isEqualTo(0);
  }

  @Test
  void fixedStutters() {
    run(240);
    assertThat(comparison.trace(Mode.FIXED).largestStep()).isWithin(0.1).of(TICK_STEP);
  }

  @Test
  void interpolationIsSmoothAndATickBehind() {
    run(240);
    assertThat(comparison.trace(Mode.INTERPOLATE).largestStep()).isWithin(0.1).of(FRAME_STEP);
    assertThat(comparison.trace(Mode.INTERPOLATE).largestGap()).isWithin(0.1).of(TICK_STEP);
  }

  @Test
  void renderTicksAreSmoothAndWhereAVariableStepWouldBe() {
    run(240);
    for (Mode mode : List.of(Mode.VARIABLE, Mode.RENDER_TICK, Mode.ACCUMULATED_RENDER_TICK)) {
      Trace trace = comparison.trace(mode);
      assertWithMessage("%s", mode).that(trace.largestStep()).isWithin(0.1).of(FRAME_STEP);
      assertWithMessage("%s", mode).that(trace.largestGap()).isLessThan(1.0);
    }
  }

  @Test
  void allFixedModesStayInOneStateWhateverTheKeys() {
    Random random = new Random(3);
    List<Command> commands =
        List.of(Command.MORE_TICKS, Command.FEWER_TICKS, Command.SLOW_MOTION, Command.STEP);
    for (int frame = 0; frame < 600; frame++) {
      stage.set(Stage.BUTTONS.get(random.nextInt(Stage.BUTTONS.size())), random.nextBoolean());
      stage.aim(random.nextInt(480), random.nextInt(270));
      if (frame % 40 == 0) {
        stage.run(commands.get(random.nextInt(commands.size())));
      } else if (stage.focus().loop().isPaused()) {
        stage.run(Command.PAUSE);
      }
      stage.update(random.nextDouble() / 20);
    }
    World plain = comparison.game(Mode.FIXED).loop().state();
    assertThat(plain.player().y()).isNotEqualTo(plain.arena().startY());
    for (Mode mode : EnumSet.complementOf(EnumSet.of(Mode.VARIABLE))) {
      World other = comparison.game(mode).loop().state();
      assertWithMessage("%s", mode).that(new WorldOps().diff(plain, other)).isEmpty();
    }
  }

  @Test
  void aKeyTakesOverFromTheScript() {
    run(30);
    float x = comparison.trace(Mode.RENDER_TICK).latest().shown().x();
    stage.set(Action.UP, true);
    run(10);
    Trace.Point ship = comparison.trace(Mode.VARIABLE).latest().shown();
    assertThat(ship.x()).isWithin(0.1f).of(x);
    assertThat(ship.y()).isLessThan(135f);
  }

  @Test
  void oneDoubleTapDashesInEveryPanel() {
    for (int i = 0; i < 4; i++) {
      stage.set(Action.RIGHT, i % 2 == 0);
    }
    run(30);
    for (Mode mode : Mode.values()) {
      Player ship = comparison.game(mode).loop().state().player();
      assertWithMessage("%s", mode).that(ship.x()).isWithin(0.05f).of(75 + 153);
    }
  }

  private void run(int frames) {
    for (int i = 0; i < frames; i++) {
      stage.update(FRAME);
    }
  }
}
