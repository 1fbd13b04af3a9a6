package dev.midtick.behaviour.library;

import static com.badlogic.gdx.scenes.scene2d.actions.Actions.after;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.color;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.delay;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.fadeOut;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.forever;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.moveBy;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.moveTo;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.parallel;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.removeActor;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.repeat;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.rotateBy;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.rotateTo;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.run;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.scaleTo;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.sequence;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.sizeTo;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.timeScale;
import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.scenes.scene2d.Action;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.actions.MoveByAction;
import com.badlogic.gdx.scenes.scene2d.actions.TemporalAction;
import dev.midtick.Doctor;
import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.StateOps;
import dev.midtick.annotation.GameState;
import dev.midtick.behaviour.PlainRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GdxActionsTest {
  static final class Shake extends TemporalAction {
    private int shakes;

    @Override
    protected void update(float percent) {
      target.moveBy(0, ++shakes % 3 - 1f);
    }
  }

  static final class Beep extends Action {
    final Thread speaker = Thread.currentThread();

    @Override
    public boolean act(float delta) {
      return true;
    }
  }

  @GameState(interpolate = {"x", "y"})
  static final class Show {
    final Group cast = new Group();
    int ticks;
    int bows;

    void tick(float dt) {
      if (++ticks >= 500 && ticks % 25 == 0) {
        enter(new Actor());
      }
      cast.act(dt);
    }

    void enter(Actor actor) {
      cast.addActor(actor);
      Shake shake = new Shake();
      shake.setDuration(0.4f);
      actor.addAction(
          sequence(
              moveTo(ticks, 9, 0.5f, Interpolation.bounce),
              parallel(scaleTo(2, 3, 0.3f), rotateTo(70, 0.4f), color(Color.RED, 0.2f), shake),
              delay(0.2f, repeat(3, moveBy(5, 1, 0.12f))),
              timeScale(2, sizeTo(ticks, 4, 0.6f)),
              run(() -> bows++),
              fadeOut(0.3f)));
      actor.addAction(ticks % 50 == 0 ? forever(rotateBy(30, 0.35f)) : after(removeActor()));
    }

    Object describe() {
      List<Object> all = new ArrayList<>(List.of(bows));
      for (int i = 0; i < cast.getChildren().size; i++) {
        Actor a = cast.getChildren().get(i);
        all.add(List.of(a.getX(), a.getY(), a.getWidth(), a.getScaleY(), a.getRotation()));
        all.add(a.getColor() + " " + a.getActions());
      }
      return all;
    }
  }

  private final StateOps<Show> ops = new GdxActionsTest_ShowOps();
  private final PlainRun<Show> game = new PlainRun<>(ops, Show::new, Show::tick, Show::describe);

  @Test
  void actionsThatStartInTick500EqualAPlainRun(@TempDir Path directory) throws IOException {
    game.assertEqualAfter(720, directory);
  }

  @Test
  void aRewindTakesNoActionFromAMenu() {
    GameLoop<Show> loop = game.loop(Mode.FIXED).history(40).build();
    Actor hero = new Actor();
    loop.state().cast.addActor(hero);
    hero.addAction(moveBy(100, 0, 1));
    PlainRun.play(loop, 30);
    Actor menu = new Actor();
    menu.addAction(moveBy(0, 8, 1));

    loop.rewind(20);
    PlainRun.play(loop, 30);
    menu.act(1);

    assertThat(hero.getX()).isWithin(1e-3f).of(100);
    assertThat(List.of(menu.getX(), menu.getY())).containsExactly(0f, 8f).inOrder();
  }

  @Test
  void aFinishedActionIsResetAsItsPoolWould() {
    GameLoop<Show> loop = game.loop(Mode.RENDER_TICK).build();
    MoveByAction move = moveBy(100, 0, 0.2f);
    loop.state().cast.addAction(move);
    PlainRun.play(loop, 10);

    assertThat(move.getTime()).isEqualTo(0f);
    assertThat(move.getTarget()).isNull();
  }

  @Test
  void aCopyGoesOnByItself() {
    Show show = new Show();
    show.cast.addAction(sequence(moveBy(80, 0, 1), moveTo(0, 50, 1)));
    show.tick(0.5f);
    Show copy = ops.copy(show);
    copy.tick(0.25f);

    assertThat(List.of(show.cast.getX(), copy.cast.getX())).containsExactly(40f, 60f).inOrder();
  }

  @Test
  void theDoctorBlamesNoPool() {
    GameLoop<Show> loop = game.loop(Mode.RENDER_TICK).build();
    PlainRun.play(loop, 495);

    assertThat(Doctor.examine(loop, 60).toString()).doesNotContainMatch("(?i)pool|cannot");
  }

  @Test
  void anActionThatCannotBeSavedIsRefusedWhenItTurnsUp() {
    Show show = new Show();
    show.cast.addAction(new Beep());

    assertThat(assertThrows(IllegalStateException.class, () -> ops.checksum(show)))
        .hasMessageThat()
        .containsMatch("Beep, reached by Show.cast.actions");
  }
}
