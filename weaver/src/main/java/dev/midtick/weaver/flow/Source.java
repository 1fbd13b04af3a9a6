package dev.midtick.weaver.flow;

/** Where a value comes from. Each is created once, and compared by identity. */
public sealed interface Source permits Field, Creation, Source.Argument, Source.Guard {
  /** What the caller passes. A receiver is argument 0. */
  final class Argument implements Source {
    private static final Argument[] ALL = new Argument[256];

    static {
      for (int i = 0; i < ALL.length; i++) {
        ALL[i] = new Argument(i);
      }
    }

    final int index;

    private Argument(int index) {
      this.index = index;
    }

    static Argument at(int index) {
      return ALL[index];
    }
  }

  /** A boolean that tells a real tick from a predicted one. */
  enum Guard implements Source {
    /** Such as the result of {@code effectsAllowed()}. */
    TRUE_IF_REAL,
    /** Such as the result of {@code isPredicted()}. */
    FALSE_IF_REAL
  }
}
