package dev.midtick.behaviour.picture;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.jme3.math.Transform;
import dev.midtick.annotation.GameState;
import dev.midtick.annotation.Generation;
import dev.midtick.annotation.Interpolate;
import dev.midtick.annotation.Interpolate.As;
import java.util.ArrayList;
import java.util.List;

/** A field of each kind whose picture can go wrong at a low tick rate. */
@GameState
final class Stage {
  @Interpolate float x;

  @Interpolate(wrap = 360)
  float heading;

  @Interpolate(wrap = 360, wrapFrom = -180)
  float longitude;

  @Interpolate(wrap = 360, wrapFrom = -180)
  double exactLongitude;

  @Interpolate(wrap = 360, wrapFrom = -180)
  int wholeLongitude;

  @Interpolate(As.SCALE)
  float scale = 1;

  @Interpolate(As.SCALE)
  final Vector2 scales = new Vector2(1, 1);

  @Interpolate final Transform transform = new Transform();

  @Interpolate(snapAbove = 50, stride = 1)
  final float[] drops = new float[60];

  @Interpolate(snapAbove = 50, stride = 2)
  final int[][] pairs = new int[2][5];

  @Interpolate final Vector3 place = new Vector3();
  @Interpolate Vector2 velocity = new Vector2();
  @Interpolate Color tint = new Color();
  @Interpolate Point point = new Point(0, 0);
  @Interpolate Segment segment = new Segment();
  @Interpolate float[] outline = {0, 0};
  @Interpolate float[][] grid = {{0}, {0, 0}};

  final List<Shot> shots = new ArrayList<>();
  final Shot ship = new Shot();

  static final class Point {
    float x;
    float y;

    Point(float x, float y) {
      this.x = x;
      this.y = y;
    }
  }

  static final class Segment {
    Vector2 start = new Vector2();
    final Vector2 end = new Vector2();
  }

  static final class Shot {
    @Interpolate(snapAbove = 100)
    float x;

    @Interpolate final Vector2 glow = new Vector2();
    @Generation int life;
    final List<Shot> sparks = new ArrayList<>();
    Shot owner;
  }
}
