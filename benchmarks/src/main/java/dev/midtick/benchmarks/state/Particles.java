package dev.midtick.benchmarks.state;

import dev.midtick.annotation.GameState;
import java.util.Random;

/** Entities as parallel arrays of primitives. */
@GameState
public final class Particles implements Scene<Particles> {
  private static final long serialVersionUID = 1;

  private float[] x = {};
  private float[] y = {};
  private float[] speedX = {};
  private float[] speedY = {};
  private int[] age = {};

  private Particles() {}

  /** Creates {@code size} particles, the same ones every time. */
  public Particles(int size) {
    Random random = new Random(1);
    x = fill(size, random);
    y = fill(size, random);
    speedX = fill(size, random);
    speedY = fill(size, random);
    age = new int[size];
  }

  private static float[] fill(int size, Random random) {
    float[] values = new float[size];
    for (int i = 0; i < size; i++) {
      values[i] = Numbers.quarters(random, 100);
    }
    return values;
  }

  @Override
  public void move() {
    for (int i = 0; i < age.length; i++) {
      x[i] += speedX[i];
      y[i] += speedY[i];
      age[i]++;
    }
  }

  @Override
  public void set(Particles source) {
    System.arraycopy(source.x, 0, x, 0, x.length);
    System.arraycopy(source.y, 0, y, 0, y.length);
    System.arraycopy(source.speedX, 0, speedX, 0, speedX.length);
    System.arraycopy(source.speedY, 0, speedY, 0, speedY.length);
    System.arraycopy(source.age, 0, age, 0, age.length);
  }

  /** No field here is blended. */
  @Override
  public void lerp(Particles from, Particles to, float alpha) {
    set(to);
  }

  @Override
  public long digest() {
    long hash = 0;
    for (int i = 0; i < age.length; i++) {
      hash = Numbers.mix(Numbers.mix(hash, x[i]), y[i]);
      hash = Numbers.mix(Numbers.mix(Numbers.mix(hash, speedX[i]), speedY[i]), age[i]);
    }
    return hash;
  }

  @Override
  public int valueBytes() {
    return 20 * age.length;
  }

  @Override
  public Particles deepClone() {
    Particles clone = new Particles();
    clone.x = x.clone();
    clone.y = y.clone();
    clone.speedX = speedX.clone();
    clone.speedY = speedY.clone();
    clone.age = age.clone();
    return clone;
  }
}
