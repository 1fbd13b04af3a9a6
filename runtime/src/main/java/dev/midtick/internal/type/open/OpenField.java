package dev.midtick.internal.type.open;

import dev.midtick.internal.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One field of a class that has no generated code. Reading and writing allocate nothing. */
public abstract class OpenField {
  private final String name;
  private final Kind kind;
  private final Class<?> type;
  private final boolean isCaptured;
  private final @Nullable Class<?> finalIn;

  OpenField(String name, Kind kind, Class<?> type, boolean isCaptured, @Nullable Class<?> finalIn) {
    this.name = name;
    this.kind = kind;
    this.type = type;
    this.isCaptured = isCaptured;
    this.finalIn = finalIn;
  }

  /** Returns the name for paths and checksums. */
  public final String name() {
    return name;
  }

  /** Returns the names under which older save files have the field. */
  public List<String> formerNames() {
    return List.of();
  }

  /** Returns a kind of primitive, {@code LINK} or {@code SHARED}. */
  public final Kind kind() {
    return kind;
  }

  /** Returns the declared type, or {@code Object} if that is not known. */
  public final Class<?> type() {
    return type;
  }

  /** Returns whether this is a link that the compiler made, which nobody can mark as shared. */
  public final boolean isCaptured() {
    return isCaptured;
  }

  /** Returns the declaring class if the field is final, else null. */
  public final @Nullable Class<?> finalIn() {
    return finalIn;
  }

  /** Returns a primitive. A float or a double comes as its raw bits. */
  public abstract long bits(Object holder);

  /** Returns what a field that is no primitive holds. */
  public abstract @Nullable Object object(Object holder);

  /** Sets a field that is not final, to whichever of the two values suits its kind. */
  public abstract void set(Object holder, long bits, @Nullable Object object);
}
