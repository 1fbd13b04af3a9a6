package dev.midtick.internal.type;

import dev.midtick.internal.platform.BinaryNames;
import java.lang.annotation.Annotation;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The objects that libraries hold and that are no game state: what reflection returns, loggers,
 * formats, and locks and threads, which are at rest between two ticks. They go by name, so that
 * none of them is loaded.
 */
final class Services {
  /** Their packages, and their types, each followed by a space. */
  private static final List<String> NAMES =
      List.of(
          "java.lang.reflect.",
          "java.lang.invoke.",
          "java.lang.ClassLoader ",
          "java.lang.ClassValue ",
          "java.lang.Module ",
          "java.lang.Package ",
          "java.lang.Runtime ",
          "java.lang.StackWalker ",
          "java.lang.System$Logger ",
          "java.lang.Thread ",
          "java.lang.ThreadGroup ",
          "java.lang.ref.Cleaner ",
          "java.lang.ref.ReferenceQueue ",
          "java.io.PrintStream ",
          "java.io.PrintWriter ",
          "java.io.ObjectStreamField ",
          "java.nio.charset.Charset ",
          "java.text.Format ",
          "java.time.format.",
          "java.util.ResourceBundle ",
          "java.util.concurrent.Executor ",
          "java.util.concurrent.ThreadFactory ",
          "java.util.concurrent.atomic.AtomicIntegerFieldUpdater ",
          "java.util.concurrent.atomic.AtomicLongFieldUpdater ",
          "java.util.concurrent.atomic.AtomicReferenceFieldUpdater ",
          "java.util.concurrent.locks.",
          "java.util.logging.",
          "java.util.stream.Collector ",
          "sun.misc.Unsafe ",
          "org.slf4j.",
          "org.apache.commons.logging.",
          "org.apache.log4j.",
          "org.apache.logging.log4j.",
          "com.badlogic.gdx.utils.Logger ",
          "com.badlogic.gdx.utils.reflect.");

  private Services() {}

  /**
   * Returns whether an object that nothing else can handle is one of them.
   *
   * @param isIncluded whether its class is a library's own, whose other fields may be state
   */
  static boolean includes(Object object, boolean isIncluded) {
    return object instanceof Annotation
        || object instanceof Throwable
        || (!isIncluded && isAtOrBelowOne(object.getClass()));
  }

  /** Returns whether a class is one of them that runs no code of its subclasses between ticks. */
  static boolean isPassive(Class<?> type) {
    return isAtOrBelowOne(type)
        && !Thread.class.isAssignableFrom(type)
        && !Executor.class.isAssignableFrom(type);
  }

  private static boolean isAtOrBelowOne(@Nullable Class<?> type) {
    // A proxy extends a class of reflection, but its handler may hold anything.
    return type != null
        && !BinaryNames.of(type).equals("java.lang.reflect.Proxy")
        && (NAMES.stream().anyMatch((BinaryNames.of(type) + " ")::startsWith)
            || isAtOrBelowOne(type.getSuperclass())
            || Arrays.stream(type.getInterfaces()).anyMatch(Services::isAtOrBelowOne));
  }
}
