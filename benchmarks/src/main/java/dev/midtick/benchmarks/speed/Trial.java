package dev.midtick.benchmarks.speed;

/** One cell of the table of times. */
public record Trial(Shape shape, int size, Work work) {
  /** Returns the form that JMH passes to its forks. */
  String encode() {
    return shape + "/" + size + "/" + work;
  }

  static Trial decode(String text) {
    String[] parts = text.split("/", -1);
    return new Trial(Shape.valueOf(parts[0]), Integer.parseInt(parts[1]), Work.valueOf(parts[2]));
  }
}
