package dev.midtick.behaviour.library;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.WidgetGroup;
import com.badlogic.gdx.scenes.scene2d.utils.BaseDrawable;
import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Simulation;
import dev.midtick.StateOps;
import dev.midtick.annotation.GameState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class InheritedPositionTest {
  @GameState(interpolate = {"x", "y", "rotation"})
  static class Ship extends Sprite {}

  @GameState(
      interpolate = {"x", "y"},
      share = Sprite.class)
  static class LightShip extends Sprite {}

  @GameState(interpolate = {"x", "y"})
  static class Hero extends Actor {}

  @GameState(interpolate = {"x", "y"})
  static class Layer extends Group {}

  @GameState(interpolate = {"x", "y", "width"})
  static class Icon extends Image {
    Icon() {
      super(new BaseDrawable());
    }
  }

  static class Pawn extends Actor {}

  @GameState(
      interpolate = {"x", "y"},
      share = Actor.class)
  static class LightScene {
    final Pawn pawn = new Pawn();
  }

  @GameState(
      interpolate = {"x", "y"},
      share = JPanel.class)
  @SuppressWarnings("serial")
  static class Board extends JPanel {}

  /** A state that moves right at 80 a second, and the x at which drawing finds it. */
  record Case<T>(
      String name,
      StateOps<T> ops,
      Supplier<T> create,
      Simulation<T> move,
      Function<T, Float> draw) {
    float drawnAfter150Millis(Mode mode) {
      GameLoop<T> loop = Checks.loop(ops, create.get(), mode, move);
      loop.update(0.1);
      Checks.drawn(loop, draw);
      loop.update(0.05);
      float drawn = Checks.drawn(loop, draw);
      assertThat(draw.apply(loop.state())).isEqualTo(8f);
      return drawn;
    }

    long checksum(Mode mode, boolean draws) {
      List<Float> seen = new ArrayList<>();
      return Checks.played(
          ops, create.get(), mode, move, state -> seen.add(draws ? draw.apply(state) : 0));
    }

    @Override
    public String toString() {
      return name;
    }
  }

  private static float corner(Sprite sprite) {
    sprite.getBoundingRectangle();
    return sprite.getVertices()[Batch.X1];
  }

  static List<Case<?>> cases() {
    return List.of(
        new Case<>(
            "Sprite",
            new InheritedPositionTest_ShipOps(),
            Ship::new,
            (s, t) -> s.translateX(80 * t.dt()),
            s -> corner(s)),
        new Case<>(
            "shared Sprite",
            new InheritedPositionTest_LightShipOps(),
            LightShip::new,
            (s, t) -> s.translateX(80 * t.dt()),
            s -> corner(s)),
        new Case<>(
            "Actor",
            new InheritedPositionTest_HeroOps(),
            Hero::new,
            (s, t) -> s.moveBy(80 * t.dt(), 0),
            Hero::getX),
        new Case<>(
            "shared Actor",
            new InheritedPositionTest_LightSceneOps(),
            LightScene::new,
            (s, t) -> s.pawn.moveBy(80 * t.dt(), 0),
            s -> s.pawn.getX()),
        new Case<>(
            "Group",
            new InheritedPositionTest_LayerOps(),
            Layer::new,
            (s, t) -> s.moveBy(80 * t.dt(), 0),
            s -> {
              s.getChildren().begin();
              s.getChildren().end();
              return s.getX();
            }),
        new Case<>(
            "Image",
            new InheritedPositionTest_IconOps(),
            Icon::new,
            (s, t) -> s.sizeBy(80 * t.dt(), 0),
            s -> {
              s.validate();
              return s.getImageWidth();
            }),
        new Case<>(
            "JPanel",
            new InheritedPositionTest_BoardOps(),
            Board::new,
            (s, t) -> s.setLocation(s.getX() + Math.round(80 * t.dt()), 0),
            s -> (float) s.getX()));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void isDrawnBetweenTicksAndPutBack(Case<?> state) {
    assertThat(state.drawnAfter150Millis(Mode.INTERPOLATE)).isEqualTo(4f);
    assertThat(state.drawnAfter150Millis(Mode.RENDER_TICK)).isEqualTo(12f);
  }

  @ParameterizedTest
  @MethodSource("cases")
  void drawingDoesNotChangeTheChecksum(Case<?> state) {
    long undrawn = state.checksum(Mode.FIXED, false);
    for (Mode mode : List.of(Mode.FIXED, Mode.INTERPOLATE, Mode.RENDER_TICK, Mode.LOOK_AHEAD)) {
      assertThat(state.checksum(mode, true)).isEqualTo(undrawn);
    }
  }

  @Test
  void aSpriteTurnsTheShortWay() {
    Ship ship = new Ship();
    ship.setRotation(350);
    float drawn =
        Checks.halfway(
            new InheritedPositionTest_ShipOps(), ship, s -> s.setRotation(20), Ship::getRotation);
    assertThat(drawn % 360).isWithin(1e-3f).of(5);
  }

  @Test
  void aSpritesColourComesBackInItsVertices() {
    Ship ship = new Ship();
    float[] before = ship.getVertices().clone();
    List<String> paths = new ArrayList<>(List.of("color.a"));
    paths.add("packedColor"); // from 1.13.1
    Checks.changeIsState(
        new InheritedPositionTest_ShipOps(),
        ship,
        s -> s.setAlpha(0),
        paths.toArray(String[]::new));
    assertThat(ship.getVertices()).isEqualTo(before);
  }

  @Test
  void aPredictedChangeToTheSceneGraphIsUndone() {
    Group root = new Group();
    Hero hero = new Hero();
    hero.addListener(new InputListener() {});
    WidgetGroup hud = new WidgetGroup();
    root.addActor(hero);
    root.addActor(hud);
    GameLoop<Hero> loop =
        Checks.loop(
            new InheritedPositionTest_HeroOps(),
            hero,
            Mode.RENDER_TICK,
            (h, tick) -> {
              root.addActor(new Pawn());
              h.addListener(new InputListener());
              h.remove();
            });
    loop.update(0.05);

    assertThat(Checks.drawn(loop, Hero::hasParent)).isFalse();
    assertThat(root.getChildren()).containsExactly(hero, hud).inOrder();
    assertThat(hero.getParent()).isSameInstanceAs(root);
    assertThat(hero.getListeners()).hasSize(1);
  }

  @Test
  void actionsAreBlendedInInterpolate() {
    Hero hero = new Hero();
    hero.addAction(Actions.moveBy(80, 0, 1));
    float drawn =
        Checks.halfway(new InheritedPositionTest_HeroOps(), hero, h -> h.act(0.1f), Hero::getX);
    assertThat(drawn).isEqualTo(4f);
  }

  @Test
  void aRunningActionIsRefusedByPredictionIfActorIsShared() {
    LightScene scene = new LightScene();
    assertRefused(
        new InheritedPositionTest_LightSceneOps(), scene, scene.pawn, "LightScene.pawn.actions");
  }

  private static <T> void assertRefused(StateOps<T> ops, T state, Actor actor, String path) {
    GameLoop<T> loop = Checks.loop(ops, state, Mode.RENDER_TICK, (s, tick) -> actor.act(tick.dt()));
    actor.addAction(Actions.moveBy(80, 0, 1));
    loop.update(0.05);
    assertThat(assertThrows(IllegalStateException.class, () -> loop.render(s -> {})))
        .hasMessageThat()
        .containsMatch(path + ".*Mode.INTERPOLATE");
    assertThat(actor.getX()).isEqualTo(0f);
  }
}
