package dev.midtick.internal.codec.names;

import dev.midtick.internal.ClosureIndex;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A woven lambda, anonymous class or local class. A file calls it {@code name@layout.code}, with
 * the two digests of its index.
 *
 * @param name its name in checksums and messages
 * @param digests what follows that in a file
 */
public record Closure(ClosureIndex index, int number, String name, String digests) {
  private static final char DIGESTS = '@';
  private static final Pattern LOOK_ALIKE = Pattern.compile("-\\d+of\\d+");

  Closure(ClosureIndex index, int number, String name) {
    this(index, number, name, DIGESTS + index.layout(number) + "." + index.code(number));
  }

  /** Returns whether a name in a file is that of a closure. */
  public static boolean isNamedBy(String inFile) {
    return inFile.indexOf(DIGESTS) >= 0;
  }

  /** Returns a name from a file without its digests. */
  public static String nameIn(String inFile) {
    return inFile.substring(0, inFile.lastIndexOf(DIGESTS));
  }

  /** Returns the name for files. */
  public String nameInFile() {
    return name + digests;
  }

  /** Returns whether this acts as the closure that a file names did. */
  public boolean hasCodeOf(String inFile) {
    return inFile.endsWith(digests);
  }

  /** Returns whether this is what became of the closure that a file names, given the same name. */
  boolean succeeds(String inFile) {
    return !isLookAlike() && inFile.contains(DIGESTS + index.layout(number) + ".");
  }

  /** The name of one that resembles another holds its place in the source, which may change. */
  private boolean isLookAlike() {
    return LOOK_ALIKE.matcher(name).find();
  }

  /** Returns the name with the digest that must stay for files to load. */
  String nameInSchema() {
    return name + DIGESTS + (isLookAlike() ? index.code(number) : index.layout(number));
  }

  /** Returns the class. */
  public Class<?> type() {
    return index.type(number);
  }

  /** Returns whether the class neither captures nor declares anything. */
  public boolean hasNoFields() {
    return index.fieldTypes(number).length == 0;
  }

  /** Returns the one object that the program keeps of a closure with no state, or null. */
  public @Nullable Object constant() {
    return index.constant(number);
  }
}
