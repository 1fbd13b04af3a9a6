package dev.midtick.net.internal.peer;

import dev.midtick.internal.bytes.Source;
import dev.midtick.net.internal.wire.Link;
import dev.midtick.net.internal.wire.Protocol;
import java.io.IOException;

/**
 * The host's side of one guest's desyncs: it finds the tick, sends its state, and hears the result.
 */
final class DesyncAnswers {
  /** A game that is never in sync, or a guest that only says so, costs a bounded time. */
  private static final long AT_MOST_EVERY = Protocol.SECOND / 2;

  /** The ticks that the guest may run before the first piece reaches it, besides a round trip. */
  private static final int MARGIN = 12;

  private final Host host;
  private final Link link;
  private final int[] checksums = new int[DesyncWatch.MOST_CHECKSUMS];

  private int requested;
  private int answered;
  private long firstTick;
  private int count;
  private long nextAnswerAt;
  private int reported;
  private long nextReportAt;

  DesyncAnswers(Host host, Link link) {
    this.host = host;
    this.link = link;
  }

  /** Returns whether the request is a new one. */
  boolean receiveRequest() throws IOException {
    Source in = link.content();
    int number = in.varint("a state's number", 1, Integer.MAX_VALUE);
    boolean isNew = number > requested;
    if (isNew) {
      firstTick = in.varlong("a checksum's tick", 0, host.confirmed());
      count = in.varint("the number of checksums", 1, checksums.length);
      for (int i = 0; i < count; i++) {
        checksums[i] = (int) in.fixed(Integer.BYTES);
      }
      requested = number;
    }
    return isNew;
  }

  /** Sends the first state that differs, or else the oldest that the guest is sure to have too. */
  void answerRequest(RemoteGuest guest) {
    if (answered == requested || link.now() < nextAnswerAt) {
      return;
    }
    answered = requested;
    nextAnswerAt = link.now() + AT_MOST_EVERY;
    long oldest = host.rollback.oldest();
    long wrong = firstWrong(oldest);
    long spare = (long) host.ticksOf(link.roundTrip().mean()) + MARGIN;
    long safe = host.clock.ticks() - host.keptTicks() + spare;
    long tick = Math.min(Math.max(wrong, Math.max(safe, oldest)), host.confirmed());
    guest.sendState(answered, tick, wrong);
  }

  /** Bisects, so that a long request costs few checksums. Its last state is known to differ. */
  private long firstWrong(long oldest) {
    long wrong = Math.min(firstTick + count - 1, host.confirmed());
    for (long low = Math.max(firstTick, oldest); low < wrong; ) {
      long middle = (low + wrong) >>> 1;
      if (host.checksumAt(middle) == checksums[(int) (middle - firstTick)]) {
        low = middle + 1;
      } else {
        wrong = middle;
      }
    }
    return wrong;
  }

  void receiveReport(int seat) throws IOException {
    Source in = link.content();
    int number = in.varint("a desync's number", 1, Integer.MAX_VALUE);
    if (number > reported && link.now() >= nextReportAt) {
      reported = number;
      nextReportAt = link.now() + AT_MOST_EVERY;
      host.report(DesyncReport.read(seat, in));
    }
    link.start(Protocol.DESYNC_SEEN).varint(reported);
    link.send();
  }
}
