package dev.midtick.net.internal.peer;

import dev.midtick.internal.bytes.Ranges;
import dev.midtick.internal.bytes.Source;
import dev.midtick.internal.loop.Engine;
import dev.midtick.net.internal.input.SeatLog;
import dev.midtick.net.internal.input.Seats;
import dev.midtick.net.internal.wire.GuestHandshake;
import dev.midtick.net.internal.wire.Handshake;
import dev.midtick.net.internal.wire.InputExchange;
import dev.midtick.net.internal.wire.Link;
import dev.midtick.net.internal.wire.PacketIo;
import dev.midtick.net.internal.wire.Progress;
import dev.midtick.net.internal.wire.Protocol;
import dev.midtick.net.internal.wire.RoundTrip;
import dev.midtick.net.internal.wire.StateReceiver;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import org.jspecify.annotations.Nullable;

/** A player or a spectator who takes the state, the time and all other input from a host. */
public final class Guest extends Peer {
  private static final int BYE_COPIES = 3;

  /** A spectator stays this far behind the input, so that a lost packet makes no pause. */
  private static final double SPECTATOR_BUFFER = 0.1 * Protocol.SECOND;

  /** A lag of this many ticks is small enough to count as none. */
  private static final double NEAR = 2;

  /** A longer frame is this machine's own pause, and says nothing of the host. */
  private static final long MOST_WAITED_IN_A_FRAME = Protocol.SECOND / 10;

  private static final long WAIT_FOR_LAST_TICK = Protocol.SECOND;

  private final SocketAddress hostAddress;
  private final GuestHandshake handshake;
  private final TimeKeeper time;
  private final Progress host = new Progress();
  private final boolean isSpectator;

  private @Nullable Connection connection;
  private @Nullable Play play;
  private @Nullable Bye bye;

  /** For the host's first answer, or for the last tick after its {@link #bye}. */
  private long waited;

  private int seat = Seats.NONE;
  private boolean isSeated;
  private boolean hasBegun;

  /** Whether it has once been at the host's time. Until then, it makes up any lag at once. */
  private boolean hasCaughtUp;

  /** What there is once the host has answered. */
  private record Connection(Link link, StateReceiver states) {}

  /** What there is once the host's state has been loaded. */
  private record Play(Link link, InputExchange exchange, DesyncWatch desyncs) {}

  /** Why the host has ended the match, and how many ticks were final there. */
  private record Bye(String reason, long confirmed) {}

  /** Starts to join a match, or to watch it if the settings have no controls. */
  public Guest(Engine<?> engine, PacketIo io, PeerSettings settings, SocketAddress hostAddress) {
    super(engine, io, settings);
    this.hostAddress = hostAddress;
    isSpectator = settings.controls() == null;
    handshake = new GuestHandshake(io, hostAddress, settings.key(), game, isSpectator);
    time = new TimeKeeper(clock.rate());
  }

  @Override
  public int seat() {
    return seat;
  }

  @Override
  public boolean isRunning() {
    return isSpectator ? hasBegun : isSeated;
  }

  @Override
  public int playerCount() {
    return host.players;
  }

  @Override
  public double ping() {
    return connection == null ? 0 : connection.link.roundTrip().mean();
  }

  @Override
  public double lag() {
    return time.lag();
  }

  @Override
  public long pace(long units) {
    // A player who is further behind than this holds up the others.
    double slack = window() + delay.ticks() - ticksOf(latency()) - NEAR;
    double tolerated = isSpectator ? ticksOf(2 * SPECTATOR_BUFFER) : slack;
    long paced =
        time.pace(
            units, clock.ticks() + clock.alpha(), Math.max(NEAR, hasCaughtUp ? tolerated : 0));
    hasCaughtUp |= paced > 0 && isRunning() && time.lag() < NEAR;
    return paced;
  }

  @Override
  void receive(SocketAddress from) {
    // The sender does not count: a host with several addresses may answer from another one.
    Link link = handshake.link();
    if (connection == null && Handshake.isHandshake(io)) {
      String refusal = handshake.receive();
      if (refusal != null) {
        end(refusal);
      }
    } else if (link == null) {
      io.drop();
    } else {
      int kind = link.open();
      if (kind != Link.DROPPED) {
        connection =
            connection == null ? new Connection(link, new StateReceiver(link)) : connection;
        try {
          receive(kind, connection);
        } catch (IOException e) {
          endFor(e);
        }
      }
    }
  }

  @Override
  void decide(long nanos) {
    time.pass(nanos);
    waited += Math.min(nanos, MOST_WAITED_IN_A_FRAME);
    long silence = connection == null ? waited : io.now() - connection.link.heardAt();
    if (bye != null) {
      if (confirmed() >= bye.confirmed || waited > WAIT_FOR_LAST_TICK) {
        end(bye.reason);
      }
    } else if (silence > settings.timeout()) {
      end(whySilent());
    } else if (play != null) {
      try {
        play.desyncs.decide();
      } catch (IOException e) {
        endFor(e);
      }
    }
  }

  @Override
  void send() {
    if (connection == null) {
      handshake.send();
      return;
    }
    connection.states.answer();
    if (play != null) {
      boolean hasRunAllItMay = clock.ticks() + NEAR >= seats.known(Seats.NONE) + window();
      own.isReady = hasBegun ? time.lag() < NEAR || hasRunAllItMay : host.players > 0;
      play.exchange.send(own);
      play.desyncs.send();
      seats.forgetBefore(Math.min(rollback.oldest(), play.desyncs.needed()));
      for (int each = 0; each < seats.count(); each++) {
        seats.dropBefore(each, play.exchange.needed(each));
      }
    }
    connection.link.keepAlive();
  }

  @Override
  double latency() {
    return connection == null ? 0 : connection.link.roundTrip().slowOneWay() + host.farthest;
  }

  @Override
  long accepted() {
    long accepted = play != null && isSeated ? play.exchange.needed(seat) : Long.MAX_VALUE;
    return bye == null ? accepted : Math.min(accepted, bye.confirmed);
  }

  @Override
  void sayBye(String cause) {
    Link link = handshake.link();
    if (link != null) {
      link.sayBye(cause, 0, BYE_COPIES);
    }
  }

  @Override
  void report(DesyncReport desync) {
    if (play != null) {
      play.desyncs.tellHost(desync);
    }
    super.report(desync);
  }

  private void receive(int kind, Connection from) throws IOException {
    switch (kind) {
      case Protocol.INPUT -> {
        if (play != null) {
          receiveInput(play);
        }
      }
      case Protocol.PIECE -> {
        from.states.receive();
        byte[] first = play == null ? from.states.take() : null;
        if (first != null) {
          load(from, first);
        }
      }
      case Protocol.DESYNC_SEEN -> {
        if (play != null) {
          play.desyncs.receiveReportSeen();
        }
      }
      case Protocol.BYE -> receiveBye(from.link.content());
      case Protocol.ALIVE -> {}
      default -> throw new IOException("it sent a packet of kind " + kind + ", as no host does");
    }
  }

  /** The tick that ends a game is often the host's last, so this one runs up to it first. */
  private void receiveBye(Source in) throws IOException {
    String text = Protocol.readText(in);
    String reason = text.isEmpty() ? "The host ended the match." : text;
    long last = in.remaining() == 0 ? 0 : in.varlong("the last tick", 0, Protocol.LAST_TICK);
    if (play == null || last == 0) {
      end(reason);
    } else if (bye == null) {
      bye = new Bye(reason, last);
      waited = 0;
    }
  }

  private void load(Connection from, byte[] bytes) throws IOException {
    long tick = from.states.tick();
    StatePackage state = StatePackage.read(this, tick, bytes);
    Ranges.within(
        "a seat",
        state.seat(),
        isSpectator ? Seats.NONE : 1,
        isSpectator ? Seats.NONE : Protocol.SEATS);
    seats.startAt(tick, state.held());
    state.loadInto(this);
    begin(state.maxRollback());
    state.requireSame(this);
    seat = state.seat();
    if (state.mathWarning() != null) {
      warn("The host's machine " + state.mathWarning());
    }
    play =
        new Play(
            from.link,
            new InputExchange(from.link, seats, tick),
            new DesyncWatch(this, from.link, from.states));
  }

  private void receiveInput(Play in) throws IOException {
    int writable = isSeated ? ~(1 << seat) : ~0;
    long horizon = rollback.confirmed() + SeatLog.MOST_TICKS;
    boolean isNewest = in.exchange.receive(clock.ticks(), writable, horizon, host);
    if (seats.fullness() > 1) {
      throw new IOException("it is further ahead than this game can catch up with");
    } else if (!isNewest) {
      return;
    }
    if (host.checkedTick != Progress.NONE) {
      in.desyncs.expect(host.checkedTick, host.checksum);
    }
    if (!isSeated && !isSpectator && host.seatedFrom == seats.log(seat).end()) {
      isSeated = true;
      in.exchange.give(seat, host.seatedFrom);
    }
    if (host.isReady) {
      hasBegun = true;
      RoundTrip roundTrip = in.link.roundTrip();
      time.report(
          isSpectator
              ? seats.known(Seats.NONE) - ticksOf(SPECTATOR_BUFFER + 2 * roundTrip.deviation())
              : host.tick + host.alpha + ticksOf(roundTrip.mean() / 2));
    }
  }

  private String whySilent() {
    IOException failure = io.failure();
    String reason =
        connection == null
            ? "The host at "
                + describe(hostAddress)
                + " does not answer. Check the address, and that the host's UDP port is open."
            : "The connection to the host was lost: nothing came for "
                + settings.timeoutText()
                + ".";
    return failure == null ? reason : reason + " The network's last error was: " + failure;
  }

  private static String describe(SocketAddress address) {
    return address instanceof InetSocketAddress inet
        ? inet.getHostString() + ":" + inet.getPort()
        : address.toString();
  }

  private void endFor(IOException fault) {
    end("This game cannot use what the host sent: " + Protocol.describe(fault));
  }
}
