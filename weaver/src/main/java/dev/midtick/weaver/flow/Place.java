package dev.midtick.weaver.flow;

/**
 * A variable, or all that an object holds, named by the way to it from a source.
 *
 * @param path empty for the source itself. Each field adds {@code .name;} and an item {@code .[];}.
 *     A last dot means the whole contents. So a place lies in another if its path starts the same.
 */
public record Place(Source source, String path) {
  static final String ITEM = ".[];";

  /** The path to all that the source holds. */
  public static final String CONTENTS = ".";

  /** Places further away count as the one on the way there, so a loop over links comes to rest. */
  private static final int MOST_STEPS = 3;

  static Place of(Source source) {
    return new Place(source, "");
  }

  static String step(String field) {
    return "." + field + ";";
  }

  Place then(String more) {
    if (more.isEmpty()) {
      return this;
    }
    String longer = path + more;
    int end = -1;
    for (int steps = 0; steps < MOST_STEPS; steps++) {
      end = longer.indexOf(';', end + 1);
      if (end < 0) {
        return new Place(source, longer);
      }
    }
    return new Place(source, longer.substring(0, end + 1));
  }

  /** Returns whether reading this place may see what was written to another. */
  public boolean sees(Place written) {
    return source == written.source
        && (path.startsWith(written.path)
            || (path.endsWith(CONTENTS) && written.path.startsWith(path)));
  }

  // A record's own methods are slow to link, and the compiler's JVM is cold.
  @Override
  public boolean equals(Object other) {
    return other instanceof Place place && source == place.source && path.equals(place.path);
  }

  @Override
  public int hashCode() {
    return 31 * System.identityHashCode(source) + path.hashCode();
  }
}
