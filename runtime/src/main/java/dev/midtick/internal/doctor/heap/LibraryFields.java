package dev.midtick.internal.doctor.heap;

import org.jspecify.annotations.Nullable;

/** Tells the fields that a game can annotate from those that it cannot. */
public final class LibraryFields {
  private final ClassOrigin origin;

  /** Takes the class of the state's root. */
  public LibraryFields(Class<?> root) {
    origin = new ClassOrigin(root);
  }

  /** Returns a field of {@code object}, or null if the game declares it or there is none. */
  public @Nullable LibraryField find(Object object, String name) {
    Class<?> declarer = SlotFinder.declarerOf(object.getClass(), name);
    return declarer == null || origin.isGame(declarer)
        ? null
        : new LibraryField(declarer, name, origin.isGame(object.getClass()));
  }

  /** Returns the field through which a way leaves the state, if a library declares it. */
  public static @Nullable LibraryField of(Place.Exit exit) {
    boolean isLibrarys =
        exit.holder() == Holder.LIBRARY_FIELD || exit.holder() == Holder.LIBRARY_STATIC;
    return isLibrarys && exit.field() instanceof FieldSlot field
        ? new LibraryField(field.declaringClass(), field.name(), false)
        : null;
  }
}
