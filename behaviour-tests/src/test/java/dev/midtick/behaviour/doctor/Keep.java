package dev.midtick.behaviour.doctor;

import com.badlogic.gdx.math.Polygon;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import dev.midtick.Doctor;
import dev.midtick.Finding;
import dev.midtick.GameLoop;
import dev.midtick.Mode;
import dev.midtick.Simulation;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Shared;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/** A state with every way out of it. Each test's own tick makes a game of it. */
@GameState
final class Keep {
  static final int TICKS = 20;

  int score;
  float sum;
  Weapon weapon = Weapon.GUN;
  Object anything;
  Runnable onTick;
  final List<Guard> guards = new ArrayList<>(List.of(new Guard(), new Guard()));
  final Array<Vector2> sparks = new Array<>();
  final Polygon hull = new Polygon(new float[] {0, 0, 4, 0, 0, 4});

  @Shared final Level level = new Level();
  transient Level spare = new Level();
  transient int alive;
  transient float[] table;
  transient Vector2 aim = new Vector2();
  transient List<Guard> near = new ArrayList<>();

  @SuppressWarnings("ImmutableEnumChecker") // The fault that the doctor must find.
  enum Weapon {
    GUN,
    BOW;

    float cooldown;
  }

  static final class Guard {
    int health = 100;
    transient int alerts;
  }

  static final class Level {
    boolean gateOpen;
    int visits;
    Link chain;
    final int[][] tiles = new int[3][3];
    final Vector2 checkpoint = new Vector2();
    final Guard boss = new Guard();
    final Deque<Guard> reserves = new ArrayDeque<>(List.of(new Guard(), new Guard()));
    final Set<String> seen = new HashSet<>();
    final Map<String, Integer> kills = new HashMap<>(Map.of("bat", 0));
    final Map<Integer, Double> roots = new HashMap<>();
    final Array<Guard> statues = Array.with(new Guard(), new Guard());
    final Random dice = new Random(1);
    final AtomicInteger ids = new AtomicInteger();
    final StringBuilder log = new StringBuilder();
    final java.awt.Point marker = new java.awt.Point();
  }

  static final class Link {
    Link next;
    int uses;
  }

  List<Finding> examine(Simulation<Keep> game) {
    return Doctor.examine(
        GameLoop.builder(new KeepOps(), this, game).mode(Mode.LOOK_AHEAD).build(), TICKS);
  }
}
