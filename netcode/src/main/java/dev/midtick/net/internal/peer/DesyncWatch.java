package dev.midtick.net.internal.peer;

import dev.midtick.internal.bytes.Ranges;
import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.compare.Differ;
import dev.midtick.internal.compare.FieldDifference;
import dev.midtick.internal.loop.Rollback;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.net.internal.wire.Link;
import dev.midtick.net.internal.wire.Progress;
import dev.midtick.net.internal.wire.Protocol;
import dev.midtick.net.internal.wire.StateReceiver;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A guest's side of desyncs. It compares the host's checksums with its own confirmed states. After
 * a difference it asks for the host's state, names the fields, and goes on from that state.
 */
final class DesyncWatch {
  /** They fit into a packet, and reach back to the last good check at a high tick rate too. */
  static final int MOST_CHECKSUMS = 256;

  private static final long REPEAT_AFTER = 50 * Protocol.MILLISECOND;

  private final Guest guest;
  private final Link link;
  private final StateReceiver states;
  private final Rollback<?> rollback;

  /** The last state that is known to be the host's. */
  private long agreed;

  private long checkedTick = Progress.NONE;
  private int checksum;

  /** The first tick that a heal which is under way may start from. */
  private long healsFrom = Long.MAX_VALUE;

  private @Nullable Sink request;
  private @Nullable SavedState wrongState;
  private @Nullable Sink report;
  private int reports;
  private long nextSendAt;

  DesyncWatch(Guest guest, Link link, StateReceiver states) {
    this.guest = guest;
    this.link = link;
    this.states = states;
    rollback = guest.rollback;
    agreed = rollback.confirmed();
  }

  /** Returns the first tick whose input may be needed again. */
  long needed() {
    return healsFrom;
  }

  /** Notes a checksum of the host's, unless an earlier one is still waiting for its state. */
  void expect(long tick, int hostChecksum) {
    if (checkedTick == Progress.NONE) {
      checkedTick = tick;
      checksum = hostChecksum;
    }
  }

  /** Compares and heals as far as the confirmed states allow. */
  void decide() throws IOException {
    if (healsFrom != Long.MAX_VALUE) {
      checkedTick = Progress.NONE;
      healIfPossible();
    } else if (checkedTick != Progress.NONE && checkedTick <= rollback.confirmed()) {
      long tick = checkedTick;
      checkedTick = Progress.NONE;
      if (tick > agreed && tick >= rollback.oldest()) {
        compare(tick);
      }
    }
  }

  /** Has the host hear of a desync. Only the latest is sent until it does. */
  void tellHost(DesyncReport desync) {
    report = new Sink();
    report.varint(++reports);
    desync.write(report);
  }

  void receiveReportSeen() throws IOException {
    if (link.content().varint("a desync's number", 0, reports) == reports) {
      report = null;
    }
  }

  void send() {
    if ((request != null || report != null) && link.now() >= nextSendAt) {
      nextSendAt = link.now() + REPEAT_AFTER;
      send(Protocol.HEAL, request);
      send(Protocol.DESYNC, report);
    }
  }

  private void send(int kind, @Nullable Sink content) {
    if (content != null) {
      link.start(kind).append(content.array(), 0, content.size());
      link.send();
    }
  }

  private void compare(long tick) {
    if (guest.checksumAt(tick) == checksum) {
      agreed = tick;
      return;
    }
    healsFrom = Math.max(Math.max(agreed + 1, tick + 1 - MOST_CHECKSUMS), rollback.oldest());
    request = new Sink();
    request.varint(states.expectNext());
    request.varint(healsFrom);
    request.varint(tick + 1 - healsFrom);
    for (long each = healsFrom; each <= tick; each++) {
      request.fixed(guest.checksumAt(each), Integer.BYTES);
    }
  }

  private void healIfPossible() throws IOException {
    long tick = states.tick();
    if (tick == Progress.NONE) {
      return;
    }
    request = null;
    Ranges.within("the tick of its state", tick, healsFrom, Long.MAX_VALUE);
    if (tick > rollback.confirmed()) {
      return;
    } else if (wrongState == null && tick >= rollback.oldest()) {
      wrongState = rollback.keepStateAt(tick);
    }
    byte[] bytes = states.take();
    if (bytes != null) {
      heal(tick, StatePackage.read(guest, tick, bytes));
    }
  }

  private void heal(long tick, StatePackage state) throws IOException {
    long present = guest.clock.ticks();
    state.loadInto(guest);
    state.requireSame(guest);
    List<FieldDifference> differences =
        wrongState == null ? List.of() : Differ.diff(wrongState, rollback.stateAt(tick));
    wrongState = null;
    healsFrom = Long.MAX_VALUE;
    agreed = tick;
    rollback.runUpTo(present);
    guest.report(DesyncReport.of(guest.seat(), Math.max(0, state.firstWrong() - 1), differences));
  }
}
