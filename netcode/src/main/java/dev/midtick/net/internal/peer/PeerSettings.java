package dev.midtick.net.internal.peer;

import dev.midtick.internal.codec.SaveCodec;
import dev.midtick.internal.input.InputPort;
import dev.midtick.net.internal.wire.Protocol;
import org.jspecify.annotations.Nullable;

/**
 * What a match's settings were when it began.
 *
 * @param codec writes and reads states
 * @param key follows from the password
 * @param controls where the local player's input arrives; null for a spectator
 * @param players how many must be in for the match to start
 * @param leastDelay the lowest input delay, in ticks
 * @param mostDelay the highest
 * @param maxRollback how many ticks may run on guesses
 * @param timeout in nanoseconds
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record PeerSettings(
    SaveCodec codec,
    byte[] key,
    @Nullable InputPort controls,
    int players,
    int leastDelay,
    int mostDelay,
    int maxRollback,
    long timeout) {
  /** Returns the timeout for a message. */
  String timeoutText() {
    return timeout % Protocol.SECOND == 0
        ? timeout / Protocol.SECOND + " s"
        : timeout / Protocol.MILLISECOND + " ms";
  }
}
