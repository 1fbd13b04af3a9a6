package dev.midtick.behaviour.net;

import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Interpolate;
import java.util.ArrayList;
import java.util.List;

/**
 * A game in which every part of every seat's input leaves a lasting mark. Its rules use no Midtick.
 */
@GameState
final class Brawl {
  static final float SPEED = 100;

  final List<Fighter> fighters = new ArrayList<>();
  final List<Shot> shots = new ArrayList<>();
  final int[] visits = new int[8];
  long luck = 1;
  int gold;

  /** No rule reads it. A test can make the state large with it. */
  long[] map = {};

  static final class Fighter {
    int seat;
    @Interpolate float x;
    float heading;
    int held;
  }

  static final class Shot {
    Fighter owner;
    @Interpolate float x;
    float life;
  }

  /** Returns the fighter of a seat, or null. */
  Fighter fighter(int seat) {
    for (Fighter fighter : fighters) {
      if (fighter.seat == seat) {
        return fighter;
      }
    }
    return null;
  }

  void tick(List<SeatInput> inputs, float dt) {
    for (int seat = 0; seat < inputs.size(); seat++) {
      Fighter fighter = fighter(seat);
      if (!inputs.get(seat).isConnected()) {
        fighters.remove(fighter);
        continue;
      } else if (fighter == null) {
        fighter = new Fighter();
        fighter.seat = seat;
        fighters.add(fighter);
        visits[seat]++;
      }
      play(fighter, inputs.get(seat));
    }
    for (Shot shot : shots) {
      shot.x += dt * (luck & 63);
      shot.life -= dt;
    }
    shots.removeIf(shot -> shot.life <= 0);
  }

  private void play(Fighter fighter, SeatInput input) {
    fighter.x += SPEED * (input.right() - input.left());
    fighter.heading += input.turn() + input.aim() % 7;
    fighter.held += input.fires() ? 1 : 0;
    for (SeatInput.Edge edge : input.edges()) {
      luck = luck * 31 + Float.floatToIntBits(edge.seconds() + edge.aim());
      if (edge.key() == Key.FIRE && edge.isPress()) {
        Shot shot = new Shot();
        shot.owner = fighter;
        shot.x = fighter.x;
        shot.life = 0.3f;
        shots.add(shot);
      }
    }
  }

  /** Returns every value in the state. */
  long[] values() {
    long[] values = new long[3 + visits.length + 4 * fighters.size() + 4 * shots.size()];
    int i = 0;
    values[i++] = luck;
    values[i++] = gold;
    values[i++] = fighters.size();
    for (int count : visits) {
      values[i++] = count;
    }
    for (Fighter fighter : fighters) {
      values[i++] = fighter.seat;
      values[i++] = Float.floatToIntBits(fighter.x);
      values[i++] = Float.floatToIntBits(fighter.heading);
      values[i++] = fighter.held;
    }
    for (Shot shot : shots) {
      values[i++] = fighters.indexOf(shot.owner);
      values[i++] = shot.owner.held;
      values[i++] = Float.floatToIntBits(shot.x);
      values[i++] = Float.floatToIntBits(shot.life);
    }
    return values;
  }
}
