package dev.midtick.internal.doctor.heap;

import dev.midtick.internal.platform.Unportable;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * Asks whether a class has been initialised, without causing that. The JDK has no API for it: up to
 * 21 {@code sun.misc.Unsafe} tells, and from 22 on the kind of a static field's handle does.
 */
@Unportable("The doctor needs a desktop JVM.")
final class Initialization {
  /** The answer, or that this JVM gives none. */
  enum Status {
    DONE,
    NOT_YET,
    UNKNOWN
  }

  private interface Question {
    boolean isPending(Class<?> type) throws ReflectiveOperationException;
  }

  /** Nothing initialises this, so it shows whether a way of asking works. */
  private static final class Probe {
    @SuppressWarnings("unused") // Only its handle is made.
    static final Object FIELD = new Object();
  }

  private static final @Nullable Question QUESTION = choose();

  private Initialization() {}

  static Status of(Class<?> type) {
    try {
      if (QUESTION == null) {
        return Status.UNKNOWN;
      }
      return QUESTION.isPending(type) ? Status.NOT_YET : Status.DONE;
    } catch (ReflectiveOperationException | LinkageError e) {
      return Status.UNKNOWN;
    }
  }

  private static @Nullable Question choose() {
    try {
      Question question = Runtime.version().feature() < 22 ? byUnsafe() : Initialization::byHandle;
      return question.isPending(Probe.class) ? question : null;
    } catch (ReflectiveOperationException | RuntimeException e) {
      return null;
    }
  }

  private static Question byUnsafe() throws ReflectiveOperationException {
    Class<?> unsafeClass = Class.forName("sun.misc.Unsafe");
    Field instance = unsafeClass.getDeclaredField("theUnsafe");
    instance.setAccessible(true);
    Object unsafe = instance.get(null);
    Method ask = unsafeClass.getMethod("shouldBeInitialized", Class.class);
    return type -> Boolean.TRUE.equals(ask.invoke(unsafe, type));
  }

  private static boolean byHandle(Class<?> type) throws ReflectiveOperationException {
    Initialization.class.getModule().addReads(type.getModule());
    for (Field field : type.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers())) {
        return MethodHandles.privateLookupIn(type, MethodHandles.lookup())
            .unreflectVarHandle(field)
            .getClass()
            .getName()
            .contains("Lazy");
      }
    }
    throw new NoSuchFieldException("a static field of " + type);
  }
}
