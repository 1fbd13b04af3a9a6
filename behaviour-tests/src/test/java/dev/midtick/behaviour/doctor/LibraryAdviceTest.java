package dev.midtick.behaviour.doctor;

import static com.google.common.truth.Truth.assertThat;
import static dev.midtick.behaviour.doctor.Clinic.assertOnly;

import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.physics.box2d.BodyDef;
import dev.midtick.Doctor;
import dev.midtick.Finding;
import dev.midtick.GameLoop;
import dev.midtick.Simulation;
import dev.midtick.Tick;
import dev.midtick.adapter.LibraryRules;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import java.util.List;
import java.util.function.Consumer;
import org.jbox2d.collision.Distance;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Vec2;
import org.junit.jupiter.api.Test;

/**
 * Advice for the fields that a game cannot annotate. A rule holds for the whole compilation, so
 * libGDX's {@code BodyDef} has none, and jbox2d's, whose fields are the same, has the advised ones.
 */
@LibraryRules(
    type = "org.jbox2d.dynamics.BodyDef",
    degrees = "angle",
    scales = "gravityScale",
    caches = "awake")
@LibraryRules(type = "org.jbox2d.common.Settings", statics = "CONTACT_STACK_INIT_SIZE")
final class LibraryAdviceTest {
  private static final String TYPE = "type = \"com.badlogic.gdx.physics.box2d.BodyDef\"";

  @GameState(
      include = BodyDef.class,
      interpolate = {"BodyDef.angle", "BodyDef.gravityScale", "y"})
  static final class Before {
    final BodyDef body = new BodyDef();
    final Hero hero = new Hero();
    final Rectangle door = new Rectangle();
    int frames;
  }

  @GameState(
      include = {Vec2.class, Settings.class},
      interpolate = {"BodyDef.angle", "BodyDef.gravityScale", "BodyDef.position", "x"})
  static final class After {
    final org.jbox2d.dynamics.BodyDef body = new org.jbox2d.dynamics.BodyDef();
    final Heroine hero = new Heroine();
    @Interpolate final Rectangle door = new Rectangle();
  }

  static final class Hero extends Sprite {}

  static final class Heroine extends Sprite {}

  private static List<Finding> before(Simulation<Before> game, Consumer<Before> draw) {
    return Doctor.examine(
        GameLoop.builder(new LibraryAdviceTest_BeforeOps(), new Before(), game).build(), 20, draw);
  }

  private static List<Finding> after(Simulation<After> game, Consumer<After> draw) {
    return Doctor.examine(
        GameLoop.builder(new LibraryAdviceTest_AfterOps(), new After(), game).build(), 20, draw);
  }

  private static void assertAdvice(Simulation<Before> game, String heading, String advice) {
    List<Finding> findings = before(game, b -> {});
    assertOnly(findings, heading, advice);
    assertThat(findings.toString()).doesNotContain("@Interpolate");
  }

  private static void assertCured(Simulation<After> game) {
    assertThat(after(game, a -> {})).isEmpty();
  }

  @Test
  void positionGetsTheOptionOfTheRoot() {
    assertAdvice(
        (b, tick) -> b.body.position.x += tick.dt(),
        "[NotBlended] body.position",
        "@GameState(interpolate = \"BodyDef.position\")");
    assertCured((a, tick) -> a.body.position.x += tick.dt());
  }

  @Test
  void inheritedPositionGetsItsBareName() {
    assertAdvice(
        (b, tick) -> b.hero.translateX(tick.dt()),
        "[NotBlended] hero.x",
        "Sprite.x is a library's field. Add @GameState(interpolate = \"x\")");
    assertCured((a, tick) -> a.hero.translateX(tick.dt()));
  }

  @Test
  void rectangleIsBlendedByTheFieldThatHoldsIt() {
    assertOnly(
        before((b, tick) -> b.door.x += tick.dt(), b -> {}),
        "[NotBlended] door.x",
        "Mark the field that holds the object @Interpolate");
    assertCured((a, tick) -> a.door.x += tick.dt());
  }

  private static float turn(float angle, Tick tick) {
    return (angle + 1500 * tick.dt()) % 360;
  }

  @Test
  void angleGetsARule() {
    assertAdvice(
        (b, tick) -> b.body.angle = turn(b.body.angle, tick),
        "[AngleWraps] body.angle",
        "@LibraryRules(" + TYPE + ", degrees = \"angle\")");
    assertCured((a, tick) -> a.body.angle = turn(a.body.angle, tick));
  }

  @Test
  void scaleGetsARule() {
    assertAdvice(
        (b, tick) -> b.body.gravityScale = tick.number() < 9 ? 1 : -1,
        "[SignFlips] body.gravityScale",
        "@LibraryRules(" + TYPE + ", scales = \"gravityScale\")");
    assertCured((a, tick) -> a.body.gravityScale = tick.number() < 9 ? 1 : -1);
  }

  @Test
  void teleportGetsASnap() {
    assertAdvice(
        (b, tick) -> b.hero.setY(tick.number() < 9 ? 0 : 500), "[Teleport] hero.y", "loop.snap");
  }

  @Test
  void drawnFieldGetsARuleOnlyIfItIsALibrarys() {
    assertOnly(
        before((b, tick) -> {}, b -> b.body.awake = false),
        "[DrawWrites] body.awake",
        "@LibraryRules(" + TYPE + ", caches = \"awake\")");
    assertThat(after((a, tick) -> {}, a -> a.body.awake = false)).isEmpty();
    assertOnly(before((b, tick) -> {}, b -> b.frames++), "[DrawWrites] frames", "transient");
  }

  @Test
  @SuppressWarnings("UnsavedStatic") // The fault to be found.
  void staticFieldGetsARule() {
    assertAdvice(
        (b, tick) -> Distance.GJK_CALLS++,
        "[SurvivesUndo] Distance.GJK_CALLS",
        "@LibraryRules(type = \"org.jbox2d.collision.Distance\", statics = \"GJK_CALLS\")");
    assertCured((a, tick) -> Settings.CONTACT_STACK_INIT_SIZE++);
  }
}
