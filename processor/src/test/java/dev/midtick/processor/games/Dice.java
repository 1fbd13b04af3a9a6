package dev.midtick.processor.games;

import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The seeded choices behind one game or library. */
final class Dice {
  private static final Pattern CHOICE = Pattern.compile("\\[\\[(.*?)]]", Pattern.DOTALL);

  private final SplittableRandom random;

  Dice(long seed) {
    random = new SplittableRandom(seed);
  }

  int below(int limit) {
    return random.nextInt(limit);
  }

  boolean flip() {
    return random.nextBoolean();
  }

  <T> T pick(List<T> options) {
    return options.get(below(options.size()));
  }

  /** Replaces each {@code [[a~b~c]]} by one of its options, and then fills in the arguments. */
  String fill(String template, Object... arguments) {
    return CHOICE
        .matcher(template)
        .replaceAll(
            choice -> Matcher.quoteReplacement(pick(List.of(choice.group(1).split("~", -1)))))
        .formatted(arguments);
  }
}
