package dev.midtick.behaviour.picture;

import static com.google.common.truth.Truth.assertThat;

import dev.midtick.Mode;
import dev.midtick.behaviour.picture.Stage.Shot;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BlendFromHereTest {
  private final Show show = new Show();
  private final Shot ship = show.stage.ship;

  private void inTheNextTick(Consumer<Stage> rule) {
    long number = show.loop.tickCount();
    show.rules =
        (s, tick) -> {
          if (tick.number() == number) {
            rule.accept(s);
          }
        };
  }

  private Shot fire(List<Shot> into, float x) {
    Shot shot = new Shot();
    shot.x = x;
    into.add(shot);
    return shot;
  }

  @ParameterizedTest
  @EnumSource(value = Mode.class, from = "INTERPOLATE")
  void aShotMovesFromTheGunAndNeverHangs(Mode mode) {
    Show range = new Show(mode);
    range.rules =
        (s, tick) -> {
          if (tick.number() == 2 && !tick.isContinuation()) {
            range.loop.blendFromHere(fire(s.shots, 4));
          }
          s.shots.forEach(shot -> shot.x += 400 * tick.dt());
        };
    int pictures = 0;

    for (int millis = 10; millis < 500; millis += 10) {
      range.millis(10);
      double x = range.shown(s -> s.shots.isEmpty() ? -1 : s.shots.get(0).x);
      if (x >= 0) {
        pictures++;
        assertThat(x)
            .isWithin(0.01)
            .of(4 + 0.4 * (millis - (mode == Mode.INTERPOLATE ? 300 : 200)));
      }
    }

    assertThat(pictures).isAtLeast(20);
  }

  @Test
  void withoutTheCallANewObjectIsDrawnWhereItIs() {
    inTheNextTick(
        s -> {
          fire(s.shots, 4).x += 40;
          show.loop.blendFromHere(fire(s.shots, 4));
          s.shots.get(1).x += 40;
        });

    assertThat(show.quarters(s -> s.shots.get(0).x)).isEqualTo(List.of(44.0, 44.0, 44.0));
    assertThat(show.shown(s -> s.shots.get(1).x)).isEqualTo(34.0);
    assertThat(show.shown(s -> s.x)).isEqualTo(7.5);
  }

  @Test
  void anObjectOutOfAPoolBlendsFromItsNewPlaceWithWhatItAloneHolds() {
    Shot spark = fire(ship.sparks, 0);
    spark.owner = ship;
    Shot shared = fire(show.stage.shots, 0);
    ship.sparks.add(shared);
    inTheNextTick(
        s -> {
          ship.life++;
          ship.x = 1000;
          spark.x = 2000;
          shared.x = 4;
          Shot born = fire(spark.sparks, 3000);
          show.loop.blendFromHere(ship);
          List.of(ship, spark, shared, born).forEach(shot -> shot.x += 8);
        });

    assertThat(show.quarters(s -> ship.x)).isEqualTo(List.of(1002.0, 1004.0, 1006.0));
    assertThat(show.shown(s -> spark.x)).isEqualTo(2006.0);
    assertThat(show.shown(s -> spark.sparks.get(0).x)).isEqualTo(3006.0);
    assertThat(show.shown(s -> shared.x)).isEqualTo(9.0);
  }

  @Test
  void aNewShotDoesNotTakeItsOwnerAlong() {
    inTheNextTick(
        s -> {
          ship.x = 40;
          Shot shot = fire(s.shots, 40);
          shot.owner = ship;
          show.loop.blendFromHere(shot);
        });

    assertThat(show.quarters(s -> ship.x)).isEqualTo(List.of(10.0, 20.0, 30.0));
  }

  @Test
  void theLaterOfThisAndASnapCounts() {
    inTheNextTick(
        s -> {
          show.loop.snap(ship);
          ship.x = 10;
          show.loop.blendFromHere(ship);
          ship.x = 50;
          show.loop.blendFromHere(ship);
          ship.x = 58;
        });
    assertThat(show.quarters(s -> ship.x)).isEqualTo(List.of(52.0, 54.0, 56.0));

    inTheNextTick(
        s -> {
          show.loop.blendFromHere(ship);
          ship.x = 70;
          show.loop.snap(ship);
        });
    assertThat(show.quarters(s -> ship.x)).isEqualTo(List.of(70.0, 70.0, 70.0));
  }

  @Test
  void aLaterSnapOfWhatHoldsTheObjectCounts() {
    inTheNextTick(
        s -> {
          show.loop.blendFromHere(ship);
          show.loop.snap(s);
          show.loop.blendFromHere(fire(s.shots, 0));
          ship.x = 80;
          s.shots.get(0).x = 80;
          show.loop.snap(s);
        });

    assertThat(show.quarters(s -> s.shots.get(0).x)).isEqualTo(List.of(80.0, 80.0, 80.0));
    assertThat(show.shown(s -> ship.x)).isEqualTo(80.0);
  }

  @Test
  void aLaterSnapOfItsVectorCountsAndOneOfAnotherObjectDoesNot() {
    inTheNextTick(
        s -> {
          show.loop.blendFromHere(ship);
          show.loop.blendFromHere(fire(s.shots, 0));
          ship.glow.x = 80;
          s.shots.get(0).x = 80;
          show.loop.snap(ship.glow);
        });

    assertThat(show.quarters(s -> ship.glow.x)).isEqualTo(List.of(80.0, 80.0, 80.0));
    assertThat(show.shown(s -> s.shots.get(0).x)).isEqualTo(60.0);
  }

  @Test
  void aCallAfterSuchASnapCountsForWhatTheObjectHolds() {
    Shot spark = fire(ship.sparks, 0);
    inTheNextTick(
        s -> {
          show.loop.blendFromHere(spark);
          spark.x = 40;
          show.loop.snap(s);
          show.loop.blendFromHere(ship);
          spark.x = 48;
        });

    assertThat(show.quarters(s -> spark.x)).isEqualTo(List.of(42.0, 44.0, 46.0));
  }

  @Test
  void aMovePastSnapAboveAfterTheCallIsStillATeleport() {
    inTheNextTick(
        s -> {
          show.loop.blendFromHere(fire(s.shots, 0));
          s.shots.get(0).x = 200;
        });

    assertThat(show.quarters(s -> s.shots.get(0).x)).isEqualTo(List.of(200.0, 200.0, 200.0));
  }

  @Test
  void aVectorStandsForItsObject() {
    inTheNextTick(
        s -> {
          ship.glow.x = 500;
          show.loop.blendFromHere(ship.glow);
          ship.glow.x = 508;
        });

    assertThat(show.quarters(s -> ship.glow.x)).isEqualTo(List.of(502.0, 504.0, 506.0));
  }

  @Test
  void onlyTheLastTickOfAFrameIsBlended() {
    show.rules =
        (s, tick) -> {
          if (tick.number() == 0) {
            ship.x = 500;
            show.loop.blendFromHere(ship);
          }
          ship.x += 8;
        };

    show.millis(250);

    assertThat(show.shown(s -> ship.x)).isEqualTo(512.0);
  }

  @Test
  void betweenFramesItSnaps() {
    inTheNextTick(s -> ship.x = 40);
    show.quarters(s -> 0);

    show.loop.blendFromHere(ship);

    assertThat(show.shown(s -> ship.x)).isEqualTo(40.0);
  }

  @Test
  void aChainOfNewObjectsIsReadOnceAndNeedsNoStack() {
    inTheNextTick(
        s -> {
          for (int i = 0; i < 100_000; i++) {
            Shot shot = fire(s.shots, i);
            shot.owner = i == 0 ? null : s.shots.get(i - 1);
            show.loop.blendFromHere(shot);
            shot.x += 8;
          }
        });

    assertThat(show.quarters(s -> s.shots.get(0).x)).isEqualTo(List.of(2.0, 4.0, 6.0));
    assertThat(show.shown(s -> s.shots.get(99_999).x)).isEqualTo(100_005.0);
  }
}
