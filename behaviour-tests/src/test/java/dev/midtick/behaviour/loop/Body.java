package dev.midtick.behaviour.loop;

import dev.midtick.annotation.Generation;
import dev.midtick.annotation.Interpolate;

final class Body {
  @Interpolate float x;
  @Interpolate float y;

  @Interpolate(snapAbove = 100)
  float depth;

  @Interpolate(Interpolate.As.DEGREES)
  float degrees;

  @Interpolate(Interpolate.As.RADIANS)
  float radians;

  @Interpolate(wrap = 800)
  float lap;

  @Interpolate Vec position = new Vec(0, 0);
  @Generation int generation;
  float speed;

  static final class Vec {
    float x;
    float y;

    Vec(float x, float y) {
      this.x = x;
      this.y = y;
    }
  }

  Body(float x, float speed) {
    this.x = x;
    this.speed = speed;
  }
}
