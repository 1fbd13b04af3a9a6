package dev.midtick.internal.codec.names;

import dev.midtick.internal.Catalog;
import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.Field;
import dev.midtick.internal.OpenFields;
import dev.midtick.internal.copy.ConstructorBypass;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.TypeRegistry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The ways in which a loader can get a new object of each class. */
public final class Makers {
  private final TypeRegistry types;
  private final Map<Class<?>, List<Field>> unsavedFinals = new HashMap<>();
  private final Map<Class<?>, Boolean> blanks = new HashMap<>();
  private final Map<Class<?>, BlankValues> blankValues = new HashMap<>();

  /** Serves the classes of one root. */
  public Makers(TypeRegistry types) {
    this.types = types;
  }

  /** Returns whether the weaver gave a class a constructor that does nothing. */
  public boolean hasBlank(ClassShape shape) {
    return blanks.computeIfAbsent(shape.type(), unused -> shape.slices()[0].blank() != null);
  }

  /** Returns whether a class has a no-arg constructor, or is a record. */
  public static boolean hasConstructor(ClassShape shape) {
    return shape.has(Catalog.Trait.LOADS);
  }

  /** Returns whether the root lets an object of a class be made with no constructor at all. */
  public boolean mayBypass(ClassShape shape) {
    return types.bypassesConstructors()
        && !shape.has(Catalog.Trait.FACTORY)
        && !shape.has(Catalog.Trait.RECORD);
  }

  /**
   * Returns the final fields that are no state, in a class whose objects are made with no
   * constructor, and that take no scratch object. A file has what it can of them, such as the
   * constructor that a pool calls.
   */
  public List<Field> unsavedFinals(ClassShape shape) {
    return unsavedFinals.computeIfAbsent(
        shape.type(),
        type ->
            !mayBypass(shape)
                    || hasConstructor(shape)
                    || ClassAccessor.class.isAssignableFrom(type)
                    || OpenFields.class.isAssignableFrom(type)
                    || hasBlank(shape)
                ? List.of()
                : ConstructorBypass.finalsWithoutScratch(shape));
  }

  /** Returns whether there is any way. Else only the constructor of a holder can make one. */
  public boolean canCreate(ClassShape shape) {
    return hasConstructor(shape) || hasBlank(shape) || mayBypass(shape);
  }

  /** Returns what the objects of a class must have for {@link #canCreate} to hold. */
  public BlankValues blankValues(ClassShape shape) {
    return hasConstructor(shape) || mayBypass(shape) || !shape.hasFinalValues() || !hasBlank(shape)
        ? BlankValues.NONE
        : blankValues.computeIfAbsent(
            shape.type(),
            unused -> BlankValues.of(shape, Objects.requireNonNull(shape.slices()[0].blank())));
  }

  /** Returns the fix for a class of which no object can be made, or no final field set. */
  public String fix() {
    return "Compile with -Amidtick.weave; for a library's class, set"
        + " @GameState(bypassConstructors = true) on "
        + types.rootName()
        + ".";
  }
}
