package dev.midtick.weaver.javac;

import java.util.Collection;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/**
 * What the processor tells the plugin of the same compilation. javac's API shows a plugin neither
 * the options nor the output directory, and shows a processor both.
 *
 * <p>Gradle loads the two in different class loaders, so they share no static field. They do share
 * the JDK's loggers, whose handlers can be given objects of the JDK's types. Nothing is logged.
 *
 * @param classes the canonical names of the module's top-level classes
 * @param isIncremental whether a later compilation may be given only some of the sources
 */
public record ProcessorRun(
    ProcessingEnvironment environment,
    Collection<?> classes,
    boolean weaves,
    boolean isIncremental) {
  private static final String CHANNEL = "dev.midtick.weaver.handover";

  /** Hands this to the plugin, if the compiler runs one. */
  public void announce() {
    LogRecord message = new LogRecord(Level.OFF, CHANNEL);
    message.setParameters(new Object[] {environment, classes, weaves, isIncremental});
    for (Handler receiver : Logger.getLogger(CHANNEL).getHandlers()) {
      receiver.publish(message);
    }
  }

  /** Waits for the announcement of one compilation. Others may run in the same JVM. */
  static final class Receiver extends Handler {
    // The JDK forgets a logger, with its handlers, once nothing holds it.
    private final Logger channel = Logger.getLogger(CHANNEL);
    private final Elements compilation;
    private @Nullable ProcessorRun received;

    Receiver(Elements compilation) {
      this.compilation = compilation;
      channel.addHandler(this);
    }

    @Nullable ProcessorRun received() {
      return received;
    }

    @Override
    public void publish(LogRecord message) {
      Object[] parts = message.getParameters();
      if (parts[0] instanceof ProcessingEnvironment environment
          && compilation.equals(environment.getElementUtils())) {
        received =
            new ProcessorRun(
                environment, (Collection<?>) parts[1], (Boolean) parts[2], (Boolean) parts[3]);
      }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {
      channel.removeHandler(this);
    }
  }
}
