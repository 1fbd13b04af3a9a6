package dev.midtick.benchmarks.state;

import java.io.Serializable;

/** A mutable vector. */
final class Vec implements Serializable {
  private static final long serialVersionUID = 1;

  float x;
  float y;

  void set(float newX, float newY) {
    x = newX;
    y = newY;
  }

  void set(Vec source) {
    set(source.x, source.y);
  }

  void add(Vec step) {
    set(x + step.x, y + step.y);
  }

  void lerp(Vec from, Vec to, float alpha) {
    set(from.x + (to.x - from.x) * alpha, from.y + (to.y - from.y) * alpha);
  }

  long digest(long hash) {
    return Numbers.mix(Numbers.mix(hash, x), y);
  }
}
