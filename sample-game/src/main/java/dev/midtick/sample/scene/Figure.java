package dev.midtick.sample.scene;

/** An outline, which a renderer turns into a path of its own. */
public interface Figure {
  /** Gives the outline to a path. */
  void trace(Path path);

  /** What a renderer builds its paths with. */
  interface Path {
    /** Starts a new line. */
    void moveTo(double x, double y);

    /** Goes on with the line. */
    void lineTo(double x, double y);

    /** Joins the line's end to its start. */
    void close();

    /** Adds a part of a circle, from 0 to 1, clockwise from its top. */
    void arc(double x, double y, double radius, double part);

    /** Adds a rectangle whose corners have this radius. */
    void box(double left, double top, double width, double height, double corner);
  }

  /** Returns a whole circle. */
  static Figure circle(double x, double y, double radius) {
    return path -> path.arc(x, y, radius, 1);
  }

  /** Returns a rectangle with slightly round corners. */
  static Figure box(double left, double top, double width, double height) {
    return path -> path.box(left, top, width, height, 4);
  }

  /** Returns a line that runs along an angle, between two distances from a point. */
  static Figure ray(double x, double y, double angle, double from, double to) {
    double cos = Math.cos(angle);
    double sin = Math.sin(angle);
    return path -> {
      path.moveTo(x + cos * from, y + sin * from);
      path.lineTo(x + cos * to, y + sin * to);
    };
  }
}
