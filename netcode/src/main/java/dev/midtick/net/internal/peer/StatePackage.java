package dev.midtick.net.internal.peer;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.bytes.Source;
import dev.midtick.internal.codec.LoadedSave;
import dev.midtick.internal.codec.SaveFiles;
import dev.midtick.internal.loop.Rollback;
import dev.midtick.internal.time.Clock;
import dev.midtick.net.internal.input.Seats;
import dev.midtick.net.internal.wire.MathFingerprint;
import dev.midtick.net.internal.wire.Protocol;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/**
 * All that a guest needs to go on from one of the host's states.
 *
 * @param seat the guest's, or {@link Seats#NONE}
 * @param maxRollback the match's
 * @param firstWrong in a heal, the first state that is known to differ
 * @param checksum the low bits of the state's
 * @param mathWarning how the host's arithmetic differs from this machine's, or null
 * @param held the keys and axes of all seats before the state's tick
 * @param save the state, which has changed nothing outside itself yet
 * @param clock the clock at the state
 */
record StatePackage(
    int seat,
    int maxRollback,
    long firstWrong,
    int checksum,
    @Nullable String mathWarning,
    Source held,
    LoadedSave save,
    Clock.Mark clock) {

  /**
   * Encodes the host's state before {@code tick}.
   *
   * @throws IllegalStateException if that cannot be saved, or is too large
   */
  static Sink write(Peer host, long tick, int seat, long firstWrong) {
    ByteArrayOutputStream save = new ByteArrayOutputStream();
    Rollback<?> rollback = host.rollback;
    try {
      rollback.codec().capture(rollback.stateAt(tick), "", rollback.clockAt(tick)).writeTo(save);
    } catch (IOException e) {
      throw new IllegalStateException("Midtick cannot save the state: " + e.getMessage(), e);
    }
    Sink held = new Sink();
    host.seats.writeHeldBefore(tick, held);
    Sink out = new Sink(save.size() + held.size() + 256);
    out.varint(seat + 1L);
    out.varint(host.window());
    out.varint(firstWrong);
    out.fixed(host.checksumAt(tick), Integer.BYTES);
    MathFingerprint.write(out);
    out.varint(held.size());
    out.append(held.array(), 0, held.size());
    out.append(save.toByteArray(), 0, save.size());
    if (out.size() > Protocol.STATE_BYTES) {
      throw new IllegalStateException(
          "The state takes "
              + out.size()
              + " bytes, and a match sends at most "
              + Protocol.STATE_BYTES
              + ". Mark what no tick changes, such as the level, @Shared.");
    }
    return out;
  }

  /** Decodes and checks the state before {@code tick}. */
  static StatePackage read(Peer guest, long tick, byte[] bytes) throws IOException {
    Source in = new Source(bytes, bytes.length);
    int seat = in.varint("a seat", 0, guest.seats.count()) - 1;
    int maxRollback = in.varint("maxRollback", 0, Protocol.ROLLBACK);
    long firstWrong = in.varlong("a desync's tick", 0, tick);
    int checksum = (int) in.fixed(Integer.BYTES);
    String mathWarning = MathFingerprint.compare(in);
    int heldBytes = in.varint("the size of the keys", 0, in.remaining());
    Source held = new Source(bytes, 0).open(bytes, in.skip(heldBytes), in.position());
    LoadedSave save =
        SaveFiles.read(
            "the host's state",
            new ByteArrayInputStream(bytes, in.position(), in.remaining()),
            guest.settings.codec()::read);
    Clock.Mark at = save.header().clock();
    if (at == null || at.ticks() != tick || at.rate() != guest.clock.rate()) {
      throw new IOException("its state has another clock than the match");
    }
    // Without the time scale that the host's game once set, since a match has none.
    Clock.Mark clock =
        new Clock.Mark(
            tick, at.rate(), at.ticksAtRate(), at.secondsAtOtherRates(), at.variableNanos());
    return new StatePackage(
        seat, maxRollback, firstWrong, checksum, mathWarning, held, save, clock);
  }

  /** Gives the guest's loop this state, with its static fields. */
  void loadInto(Peer guest) throws IOException {
    try {
      save.take();
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
    guest.rollback.load(save.root(), clock);
  }

  /** Throws unless the guest's present state is the one that the host sent. */
  void requireSame(Peer guest) throws IOException {
    if (guest.checksumAt(clock.ticks()) != checksum) {
      throw new IOException(
          "its state loads as another one. Does afterLoad change a saved field on one side?");
    }
  }
}
