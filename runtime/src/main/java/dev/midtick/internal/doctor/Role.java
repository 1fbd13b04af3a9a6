package dev.midtick.internal.doctor;

import static java.util.stream.Collectors.toList;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What a number stands for, going by its name. A position and a score both rise with every tick, so
 * nothing else can tell them apart. In doubt it is {@link #OTHER}, which raises no alarm.
 */
enum Role {
  POSITION,
  /** The position of a hit box, which is seldom what is drawn. */
  BOUNDS,
  VELOCITY,
  OTHER;

  private static final Pattern WORD_BREAK =
      Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");
  private static final Pattern VECTOR_CLASS =
      Pattern.compile("(?i)(.*[.$])?(p?vec(tor)?|v|float|point|gridpoint)\\d?[dfi]?(\\$\\w+)?");
  private static final Set<String> AXES = words("x y z xs ys zs");
  private static final Set<String> PLACES =
      words("pos position positions loc location locations centre center xpos ypos posx posy");
  private static final Set<String> BOXES =
      words("box hitbox hurtbox aabb bounds bounding collider collision hit");
  private static final Set<String> SPEEDS =
      words("v vx vy vz dx dy dz vel velocity speed velx vely xspeed yspeed xvel yvel");
  private static final Set<String> NOT_PLACES =
      words(
          "a acc accel acceleration aim axis best cell chunk col column count cursor d delta dest"
              + " destination diff dir direction distance facing force forward goal gravity grid"
              + " heading history impulse index input last look max min momentum motion mouse move"
              + " movement next normal old prev previous push read row scale scratch size steer"
              + " steering step sum target temp tile tmp total up wind write");

  private static final Set<String> SCALES =
      words("scale scales scaling xscale yscale sx sy stretch size width height");
  private static final Set<String> SIDES = words("flip facing mirror");

  /** Returns whether a number of this {@code size} is a scale. A facing may be an angle instead. */
  static boolean isScale(String holder, String field, double size) {
    List<String> own = split(field);
    List<String> words = AXES.containsAll(own) ? split(holder) : own;
    return !hasAny(words, SPEEDS) && (hasAny(words, SCALES) || (hasAny(words, SIDES) && size == 1));
  }

  /** Returns whether a class is a bare vector, so that only its holder's name says what it is. */
  static boolean isVector(String className) {
    return VECTOR_CLASS.matcher(className).matches();
  }

  /** Returns the role of a field of an object that was reached through the field {@code holder}. */
  static Role of(String holder, boolean inVector, String field) {
    List<String> own = split(field);
    List<String> outer = split(holder);
    boolean bareAxis = AXES.containsAll(own);
    if (hasAny(own, NOT_PLACES) || (bareAxis && hasAny(outer, NOT_PLACES))) {
      return OTHER;
    } else if (hasAny(own, SPEEDS) || (bareAxis && hasAny(outer, SPEEDS))) {
      return VELOCITY;
    } else if (!hasAny(inVector ? outer : own, PLACES) && (inVector || !hasAny(own, AXES))) {
      return OTHER;
    }
    return hasAny(own, BOXES) || hasAny(outer, BOXES) ? BOUNDS : POSITION;
  }

  boolean isPlace() {
    return this == POSITION || this == BOUNDS;
  }

  private static List<String> split(String name) {
    return Arrays.stream(WORD_BREAK.split(name, -1))
        .filter(word -> !word.isEmpty())
        .map(word -> word.toLowerCase(Locale.ROOT))
        .collect(toList());
  }

  private static boolean hasAny(List<String> words, Set<String> wanted) {
    return !Collections.disjoint(words, wanted);
  }

  private static Set<String> words(String text) {
    return Set.of(text.split(" ", -1));
  }
}
