package dev.midtick.internal.track;

import dev.midtick.internal.platform.BinaryNames;
import dev.midtick.internal.platform.Classes;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.TypeRegistry;
import java.util.HashMap;
import java.util.HashSet;
import org.jspecify.annotations.Nullable;

/** Fixes for an object in a field of a library, which the user cannot edit or annotate. */
public final class LibraryAdvice {
  private final TypeRegistry types;
  private final Object object;
  private final String owner;
  private final String field;
  private final boolean isStatic;

  private LibraryAdvice(
      TypeRegistry types, Object object, String owner, String field, boolean isStatic) {
    this.isStatic = isStatic;
    this.types = types;
    this.object = object;
    this.owner = owner;
    this.field = field;
  }

  /** Returns the advice, or null unless the last field on the way to the object is a library's. */
  public static @Nullable LibraryAdvice about(TypeRegistry types, Object root, Object object) {
    Paths.Link link = types.opensClasses() ? Paths.lastLinkTo(types, root, object) : null;
    if (link == null) {
      return null;
    }
    ClassShape holder = link.holder();
    String field = link.field().replace("super.", "");
    String owner = types.declarerOf(holder, field);
    boolean isStatic = types.statics().stream().anyMatch(each -> each.getClass() == holder.type());
    return types.isIncluded(owner)
        ? new LibraryAdvice(types, object, owner, field, isStatic)
        : null;
  }

  /** Says how to go on if the object's class is unknown. */
  String forUnknownClass() {
    Class<?> type = object.getClass();
    Class<?> above = type;
    while (!isOfJdk(above)) {
      above = above.getSuperclass();
    }
    String ifState;
    if (isOfJdk(type)) {
      ifState = "If it is game state, write an adapter for its class.";
    } else if (above != Object.class && above != Record.class) {
      ifState =
          "It extends "
              + BinaryNames.of(above)
              + ", whose fields the JDK keeps closed: if it is game state, write an adapter for it.";
    } else if (types.isIncluded(BinaryNames.of(type))) {
      ifState = String.valueOf(types.openingAdvice(object));
    } else {
      ifState =
          "If it is game state, add \""
              + Classes.packageOf(type)
              + "\" to @GameState(includePackages = ...) on "
              + types.rootName()
              + ", or its class to include = ...";
    }
    return ifState + " If ticks never change it, " + toLeaveAlone() + ".";
  }

  /** Says how to go on if the object is a hash table that cannot get its order back. */
  public String forLostOrder() {
    boolean hasLinkedForm =
        object.getClass() == HashMap.class || object.getClass() == HashSet.class;
    return " If no tick depends on its order, "
        + putRule("anyOrder")
        + (hasLinkedForm
            ? ". Otherwise weave the library's jar with midtick-weaver, which makes its tables linked."
            : ". Otherwise use a mode that does not predict, with no history.");
  }

  /** Says how to keep the object out of the state. Only an instance field can be shared. */
  String toLeaveAlone() {
    return putRule(isStatic ? "ignore" : "share");
  }

  private String putRule(String element) {
    return String.format(
        "put @LibraryRules(type = \"%s\", %s = \"%s\") on %s",
        owner.replace('$', '.'), element, field, types.rootName());
  }

  private static boolean isOfJdk(Class<?> type) {
    return BinaryNames.isOfJdk(type) || type.getClassLoader() == null;
  }
}
