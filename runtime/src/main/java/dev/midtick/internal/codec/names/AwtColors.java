package dev.midtick.internal.codec.names;

import dev.midtick.internal.platform.Classes;
import dev.midtick.internal.platform.Unportable;
import dev.midtick.internal.type.LibraryCalls;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;

/** Reaches {@code java.awt.Color} through handles, since the runtime does not depend on AWT. */
@Unportable("Android has no AWT.")
final class AwtColors {
  static final String NAME = "java.awt.Color";

  /** Games compare colours with these by identity. */
  private static final List<String> CONSTANTS =
      List.of(
          "BLACK BLUE CYAN DARK_GRAY GRAY GREEN LIGHT_GRAY MAGENTA ORANGE PINK RED WHITE YELLOW"
              .split(" ", -1));

  private AwtColors() {}

  static JdkValues.Codec<?> codec() {
    return codec(Classes.load(AwtColors.class, NAME));
  }

  private static <V> JdkValues.Codec<V> codec(Class<V> type) {
    // A colour's hash is its ARGB value.
    return new JdkValues.Codec<>(
        type,
        color -> Integer.toHexString(color.hashCode()),
        text -> type.cast(create(type, Integer.parseUnsignedInt(text, 16))));
  }

  private static Object create(Class<?> type, int argb) {
    MethodHandles.Lookup lookup = MethodHandles.publicLookup();
    try {
      for (String name : CONSTANTS) {
        Object constant = lookup.findStaticGetter(type, name, type).invokeWithArguments();
        if (constant.hashCode() == argb) {
          return constant;
        }
      }
      MethodType fromArgb = MethodType.methodType(void.class, int.class, boolean.class);
      return lookup.findConstructor(type, fromArgb).invokeWithArguments(argb, true);
    } catch (Throwable e) {
      throw LibraryCalls.failure(NAME, e);
    }
  }
}
