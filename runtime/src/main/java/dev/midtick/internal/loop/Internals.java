package dev.midtick.internal.loop;

import dev.midtick.internal.codec.SaveCodec;
import dev.midtick.internal.input.InputPort;
import java.util.function.Function;

/**
 * Lets the netcode module reach what is behind the public classes, which so need no public method
 * for it. Each of them sets its function as it is initialized, and so before it has an instance.
 */
@SuppressWarnings({"NullAway.Init", "NonFinalStaticField"})
public final class Internals {
  /** Takes a {@code GameLoop}. */
  public static Function<Object, Engine<?>> engines;

  /** Takes a {@code SaveFormat}. */
  public static Function<Object, SaveCodec> codecs;

  /** Takes a {@code TickInput}. */
  public static Function<Object, InputPort> inputPorts;

  private Internals() {}
}
