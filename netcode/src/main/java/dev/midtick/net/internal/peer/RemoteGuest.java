package dev.midtick.net.internal.peer;

import dev.midtick.net.internal.input.Seats;
import dev.midtick.net.internal.wire.HostHandshake;
import dev.midtick.net.internal.wire.InputExchange;
import dev.midtick.net.internal.wire.Link;
import dev.midtick.net.internal.wire.Progress;
import dev.midtick.net.internal.wire.Protocol;
import dev.midtick.net.internal.wire.StateSender;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A guest as the host sees it, from its handshake until it has been told that it is out. */
final class RemoteGuest {
  private static final long BYE_FOR = Protocol.SECOND;
  private static final long BYE_EVERY = 50 * Protocol.MILLISECOND;

  /** Loading a state and catching up may take this many timeouts. */
  private static final int TIMEOUTS_TO_GET_READY = 4;

  /** Each tick makes up for this much waiting, so a slow line is no fault but a trickle is. */
  private static final long FORGIVEN_BY_A_TICK = Protocol.SECOND / 4;

  final Link link;
  final boolean isSpectator;

  /** When its handshake began, and when it ended. */
  final long since;

  final long appliedAt;

  private final Host host;
  private final Seats seats;
  private final Progress theirs = new Progress();
  private final DesyncAnswers desyncs;

  private int seat = Seats.NONE;
  private @Nullable InputExchange exchange;
  private @Nullable StateSender state;
  private boolean hasFirstState;
  private boolean isReady;
  private long progressAt;

  /** The first tick whose input it gives. */
  private long seatedFrom = Progress.NONE;

  /** For how long the match has waited for its input, less what was forgiven. */
  private long waited;

  private long forgivenUpTo;
  private boolean isOut;
  private @Nullable String bye;
  private long outAt;
  private long nextByeAt;

  RemoteGuest(Host host, HostHandshake.Applicant applicant) {
    this.host = host;
    seats = host.seats;
    link = applicant.link();
    since = applicant.since();
    isSpectator = applicant.isSpectator();
    appliedAt = link.now();
    desyncs = new DesyncAnswers(host, link);
  }

  boolean isApplying() {
    return !isOut && exchange == null;
  }

  boolean isWatching() {
    return isSpectator && exchange != null;
  }

  boolean isReady() {
    return isReady;
  }

  boolean isSeated() {
    return seatedFrom != Progress.NONE;
  }

  /** Returns the first of a seat's ticks that it may still be sent. */
  long needed(int seat) {
    return exchange == null ? Long.MAX_VALUE : exchange.needed(seat);
  }

  /** Keeps a seat for it, or none, and starts to send it the last confirmed state. */
  void admit(int seat) {
    this.seat = seat;
    long tick = host.confirmed();
    InputExchange input = new InputExchange(link, seats, tick);
    for (int each = 0; each < seats.count(); each++) {
      input.give(each, tick);
    }
    exchange = input;
    sendState(0, tick, tick);
  }

  /**
   * Has it arrive in {@code tick}, or as soon after as can be, and give its input from the next.
   */
  void takeSeat(long tick) {
    seats.extend(seat, tick);
    seats.arrive(seat);
    seatedFrom = seats.log(seat).end();
    forgivenUpTo = seatedFrom;
  }

  /** Handles the packet that has just come from its address. */
  void receive() {
    int kind = link.open();
    if (kind == Link.DROPPED || isOut) {
      return;
    }
    try {
      switch (kind) {
        case Protocol.INPUT -> receiveInput();
        case Protocol.PIECES_SEEN -> receivePiecesSeen();
        case Protocol.HEAL -> receiveHealRequest();
        case Protocol.DESYNC -> desyncs.receiveReport(seat);
        case Protocol.BYE -> leave();
        case Protocol.ALIVE -> {}
        default -> throw new IOException("it sent a packet of kind " + kind + ", as no guest does");
      }
    } catch (IOException e) {
      drop(Protocol.describe(e));
    }
  }

  void checkTimeouts(long nanos) {
    long timeout = host.settings.timeout();
    if (isOut) {
      return;
    } else if (isSeated()) {
      long known = seats.log(seat).end();
      boolean isAwaited = host.isStalled() && known + host.window() <= host.clock.ticks();
      waited = Math.max(0, waited - (known - forgivenUpTo) * FORGIVEN_BY_A_TICK);
      // One long frame of the host's own is not the guest's fault.
      waited += isAwaited ? Math.min(nanos, FORGIVEN_BY_A_TICK) : 0;
      forgivenUpTo = known;
    }
    if (link.now() - link.heardAt() > timeout) {
      drop("nothing came from it for " + host.settings.timeoutText());
    } else if (waited > timeout) {
      drop("the match had to wait " + host.settings.timeoutText() + " for its input");
    } else if ((state != null || (exchange != null && !isReady))
        && link.now() - progressAt > TIMEOUTS_TO_GET_READY * timeout) {
      drop("it did not get ready");
    }
  }

  /** Sends what is due, and returns false once there never will be more. */
  boolean send() {
    if (isOut) {
      if (bye != null && link.now() >= nextByeAt) {
        nextByeAt = link.now() + BYE_EVERY;
        link.sayBye(bye, 0, 1);
      }
      return bye != null && link.now() - outAt < BYE_FOR;
    }
    if (hasFirstState && state == null) {
      desyncs.answerRequest(this);
    }
    if (state != null) {
      state.send();
    }
    if (exchange != null && takesInput()) {
      exchange.send(progressFor(exchange));
    }
    link.keepAlive();
    return true;
  }

  /** Says that the match is over, with all that it needs to confirm the host's last tick too. */
  void endMatch(String reason, int copies) {
    for (int i = 0; i < copies; i++) {
      if (exchange != null && takesInput()) {
        exchange.sendNow(progressFor(exchange));
      }
      link.sayBye(reason, host.confirmed(), 1);
    }
  }

  /** Starts to send the state before {@code tick}. */
  void sendState(int number, long tick, long firstWrong) {
    progressAt = link.now();
    try {
      state = new StateSender(link, number, tick, StatePackage.write(host, tick, seat, firstWrong));
    } catch (RuntimeException e) {
      // The save format runs the game's code too. What a guest sets off must not end the match.
      String cause = e instanceof IllegalStateException ? e.getMessage() : e.toString();
      drop("the host cannot send it the state. " + cause);
    }
  }

  /** Turns it away, in words for its player. */
  void refuse(String reason) {
    leave();
    bye = reason;
  }

  /** Puts it out of the match for a fault. */
  void drop(@Nullable String cause) {
    String who = seat == Seats.NONE ? "The guest at " + link.address() : "Seat " + seat;
    host.warn(who + " was dropped: " + cause + ".");
    refuse("The host dropped this game from the match: " + cause + ".");
  }

  /** Empties its seat, in the first tick that it has given no input for. */
  void leave() {
    if (!isOut && seat != Seats.NONE) {
      if (isSeated()) {
        seats.leave(seat);
      }
      host.vacate(seat);
    }
    isOut = true;
    outAt = link.now();
    exchange = null;
    state = null;
  }

  /** While a large state is on its way, input would only be sent again and again. */
  private boolean takesInput() {
    return hasFirstState || (state != null && state.isAllSent());
  }

  private Progress progressFor(InputExchange input) {
    boolean hasToLearn = isSeated() && !input.hasTaken(seat);
    host.own.seatedFrom = hasToLearn ? seatedFrom : Progress.NONE;
    return host.own;
  }

  private void receiveInput() throws IOException {
    if (exchange == null) {
      throw new IOException("it sent input before it had the state");
    }
    // It can run this far past the host's own input, and its input is put off by its delay.
    long horizon = seats.log(0).end() + host.window() + Protocol.INPUT_DELAY + 1;
    long tick = host.clock.ticks();
    int writable = isSeated() ? 1 << seat : 0;
    if (exchange.receive(tick, writable, Math.max(horizon, seatedFrom), theirs)) {
      isReady |= theirs.isReady;
    }
    if (isSeated() && exchange.hasTaken(seat)) {
      exchange.stopGiving(seat);
    }
  }

  private void receivePiecesSeen() throws IOException {
    if (state != null && state.receive()) {
      progressAt = link.now();
      if (state.isDone()) {
        stateHasArrived();
      }
    }
  }

  /** Who asks for a new state has the last one, and no longer answers its pieces. */
  private void receiveHealRequest() throws IOException {
    if (desyncs.receiveRequest() && state != null) {
      stateHasArrived();
    }
  }

  private void stateHasArrived() {
    state = null;
    hasFirstState = true;
  }
}
