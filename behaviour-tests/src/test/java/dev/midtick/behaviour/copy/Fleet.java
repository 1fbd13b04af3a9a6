package dev.midtick.behaviour.copy;

import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Generation;
import dev.midtick.annotation.Interpolate;
import java.util.ArrayList;
import java.util.List;

/** A state with each kind of link that a repeated copy treats in its own way. */
@GameState
@SuppressWarnings("UnusedVariable") // The test reads and writes the private fields by reflection.
final class Fleet {
  final List<Ship> ships = new ArrayList<>();
  final List<Port> ports = new ArrayList<>();
  final List<Vec> buoys = new ArrayList<>();
  Port capital;
  Crane crane;

  static final class Vec {
    float x;
    float y;
  }

  /** All of its links that can change lead to parts. */
  static final class Ship {
    @Interpolate final Vec position = new Vec();
    final Vec velocity = new Vec();
    @Interpolate Vec aim;
    @Interpolate final float[] sails = new float[2];

    @Interpolate(snapAbove = 900)
    private float depth;

    @Generation int life;
    Gun gun;
    String name = "";
  }

  static final class Gun {
    private int ammo;
  }

  /** A part with a blend of its own. */
  static final class Crane {
    @Interpolate float height;
  }

  /** It forms cycles, and has final links two deep. */
  static final class Port {
    final Dock dock = new Dock();
    Port next;
    long gold;
  }

  static final class Dock {
    final Vec place = new Vec();
    Vec mooring;
  }
}
