package dev.midtick.net.internal.peer;

import dev.midtick.internal.compare.FastChecksum;
import dev.midtick.internal.compare.FieldDifference;
import dev.midtick.internal.input.InputPort;
import dev.midtick.internal.input.Players;
import dev.midtick.internal.loop.Engine;
import dev.midtick.internal.loop.MatchHook;
import dev.midtick.internal.loop.Rollback;
import dev.midtick.internal.platform.Log;
import dev.midtick.internal.time.Clock;
import dev.midtick.net.internal.input.LocalInput;
import dev.midtick.net.internal.input.Seats;
import dev.midtick.net.internal.wire.Counts;
import dev.midtick.net.internal.wire.GameDescription;
import dev.midtick.net.internal.wire.PacketIo;
import dev.midtick.net.internal.wire.Progress;
import dev.midtick.net.internal.wire.Protocol;
import java.net.SocketAddress;
import java.nio.channels.ClosedChannelException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One machine's part in a match: what a host and a guest do alike in a frame. */
public abstract class Peer implements MatchHook {
  /** A second of states is kept to name a desync by, but no more ticks than this. */
  private static final int MOST_KEPT_FOR_DESYNCS = 120;

  private static final int MOST_WARNINGS = 32;

  final PacketIo io;
  final PeerSettings settings;
  final GameDescription game;
  final Clock clock;
  final Seats seats;
  final Rollback<?> rollback;
  final InputDelay delay;
  final Progress own = new Progress();

  private final Players players;
  private final FastChecksum checksum;
  private final @Nullable LocalInput local;
  private final Counts counts;
  private final List<String> warnings = new ArrayList<>();
  private final List<Consumer<DesyncReport>> listeners = new ArrayList<>();

  private int maxRollback;
  private int keptTicks;
  private long frameNanos;
  private boolean isStalled;
  private @Nullable String endReason;

  Peer(Engine<?> engine, PacketIo io, PeerSettings settings) {
    this.io = io;
    counts = io.counts();
    this.settings = settings;
    clock = engine.clock();
    players = engine.players();
    int rate = clock.nextRate();
    List<String> actions = players.get(0).actions();
    game = GameDescription.of(settings.codec(), actions, players.size(), rate);
    seats = new Seats(players.size(), actions.size(), rate);
    delay = new InputDelay(settings.leastDelay(), settings.mostDelay(), rate);
    checksum = new FastChecksum(engine.taker().types());
    InputPort controls = settings.controls();
    local = controls == null ? null : new LocalInput(controls, isSeat(controls), rate);
    rollback = engine.startMatch(this, settings.codec());
    for (int seat = 0; seat < players.size(); seat++) {
      players.get(seat).real().setConnected(false);
    }
  }

  /** Returns the local player's seat, or {@link Seats#NONE}. */
  public abstract int seat();

  /** Returns whether this peer's ticks have begun, and a player's input counts. */
  public abstract boolean isRunning();

  /** Returns how many players are in. */
  public abstract int playerCount();

  /** Returns the nanoseconds to the host and back; for a host, to its farthest player. */
  public abstract double ping();

  /** Returns by how many ticks this peer is behind the time that it aims for. */
  public abstract double lag();

  /** Handles the packet that has just come. */
  abstract void receive(SocketAddress from);

  /** Acts on the frame's packets and on the time, before any tick runs. */
  abstract void decide(long nanos);

  /** Sends what is due, and drops the input that nobody needs any more. */
  abstract void send();

  /** Returns the nanoseconds that the local input takes to the farthest player, or 0 if none. */
  abstract double latency();

  /** Returns the first tick that the host may yet refuse the local input of, or never confirm. */
  abstract long accepted();

  /** Tells the other peers that this one goes. */
  abstract void sayBye(String reason);

  /** Follows each addition to the local player's seat. */
  void afterLocalInput() {}

  /** Returns whether the loop has the match's state. */
  public final boolean hasState() {
    return rollback.hasState();
  }

  /** Returns the number of ticks that are final. */
  public final long confirmed() {
    return hasState() ? rollback.confirmed() : 0;
  }

  /** Returns why the match has ended, or null. */
  public final @Nullable String endReason() {
    return endReason;
  }

  /** Returns the input delay in ticks. */
  public final int inputDelay() {
    return local == null ? 0 : delay.ticks();
  }

  /** Returns the counts of ticks and packets. */
  public final Counts counts() {
    return counts;
  }

  /** Returns the latest warnings. */
  public final List<String> warnings() {
    return warnings;
  }

  /** Adds a listener for desyncs. */
  public final void onDesync(Consumer<DesyncReport> listener) {
    listeners.add(listener);
  }

  /** Leaves the match, and lets the loop run on. */
  public final void close() {
    end("You left the match.", "", false);
  }

  @Override
  public final void beforeFrame(long nanos) {
    frameNanos = nanos;
    io.startFrame(nanos);
    for (SocketAddress from; endReason == null && (from = io.receive()) != null; ) {
      receive(from);
    }
    if (io.failure() instanceof ClosedChannelException) {
      end("The connection was closed on this machine.");
    }
    if (endReason == null) {
      correct();
    }
    if (endReason == null) {
      decide(nanos);
    }
    if (endReason == null) {
      correct();
    }
    if (local != null) {
      local.poll(isRunning());
    }
  }

  @Override
  public final void pass(long units) {
    if (local != null) {
      local.pass(units);
    }
  }

  @Override
  public final boolean completeTick(long units) {
    long tick = clock.ticks();
    boolean gives = local != null && isRunning();
    if (local != null && gives) {
      local.take(units, Math.max(0, clock.due() - units) / Clock.TICK);
      delay.adapt(io.now(), latency(), maxRollback, !local.hasEvents());
      local.appendTo(seats, seat(), tick + 1 + delay.ticks());
      afterLocalInput();
    }
    boolean mayRun =
        tick - window() < seats.known(gives ? seat() : Seats.NONE)
            && tick - rollback.confirmed() < keptTicks;
    if (!mayRun && isRunning()) {
      counts.stalls += isStalled ? 0 : 1;
      counts.stalledNanos += isStalled ? frameNanos : 0;
      isStalled = true;
    }
    return mayRun && endReason == null;
  }

  @Override
  public final void fillInput() {
    seats.fill(clock.ticks(), players);
  }

  @Override
  public final void afterTick() {
    isStalled = false;
    if (local != null) {
      local.nextTick();
    }
    confirm();
  }

  @Override
  public final void afterFrame() {
    if (endReason == null) {
      own.tick = clock.ticks();
      own.alpha = clock.alpha();
      send();
    }
  }

  @Override
  public final void beforePrediction(double seconds, long end) {
    long from = end - Math.round(seconds * clock.rate() * Clock.TICK);
    seats.fillPrediction(clock.ticks(), from, end, seconds, players);
    if (local != null && isRunning() && seats.log(seat()).end() <= clock.ticks()) {
      players.get(seat()).predicted().set(local.predict(seconds, from == 0, end - clock.phase()));
    }
  }

  @Override
  public final long inputVersion() {
    return seats.version() + (local == null ? 0 : local.version());
  }

  @Override
  public final void markShown() {
    if (local != null) {
      local.markShown();
    }
  }

  @Override
  public final void writtenFromOutside(List<FieldDifference> differences) {
    report(DesyncReport.of(seat(), clock.ticks(), differences));
  }

  @Override
  public final void fail(Throwable cause) {
    end("The game failed: " + cause, "its game failed", true);
  }

  /** Takes the loop's present state as the match's. */
  final void begin(int maxRollback) {
    this.maxRollback = maxRollback;
    // The second number has room for input that is on its way to the host and back.
    keptTicks =
        Math.max(
            Math.min(clock.rate(), MOST_KEPT_FOR_DESYNCS) + maxRollback,
            2 * maxRollback + Protocol.INPUT_DELAY + 2);
    rollback.begin(keptTicks);
  }

  /** Returns how many ticks may run on guesses. A spectator can afford to wait for the truth. */
  final int window() {
    return local == null ? 0 : maxRollback;
  }

  final int keptTicks() {
    return keptTicks;
  }

  final boolean isStalled() {
    return isStalled;
  }

  final double ticksOf(double nanos) {
    return nanos / Protocol.SECOND * clock.rate();
  }

  /** Returns the low bits of the checksum of a state that is kept. */
  final int checksumAt(long tick) {
    return (int) checksum.of(rollback.stateAt(tick));
  }

  /** Returns about how many values the last checksum read. */
  final long checksumWork() {
    return checksum.work();
  }

  /** Ends the match for a cause on this machine or its line, and pauses the loop. */
  final void end(String reason) {
    end(reason, "its connection failed", true);
  }

  /** Keeps a warning for the game to ask about, and logs it for those that do not. */
  final void warn(String warning) {
    if (warnings.size() == MOST_WARNINGS) {
      warnings.remove(0);
    }
    warnings.add(warning);
    Log.warn(warning);
  }

  void report(DesyncReport desync) {
    counts.desyncs++;
    if (listeners.isEmpty()) {
      warn(desync + ". It has been healed.");
    }
    for (Consumer<DesyncReport> listener : List.copyOf(listeners)) {
      try {
        listener.accept(desync);
      } catch (RuntimeException e) {
        rollback.throwLater(e);
      }
    }
  }

  private void end(String reason, String forOthers, boolean pauses) {
    if (endReason == null) {
      endReason = reason;
      try {
        sayBye(forOthers);
      } finally {
        rollback.end(pauses);
      }
    }
  }

  /** Runs again what has run on a wrong guess, and confirms what is known. */
  private void correct() {
    long wrong = seats.takeFirstChanged();
    if (wrong < clock.ticks()) {
      counts.rollbacks++;
      counts.lastRollback = (int) (clock.ticks() - wrong);
    }
    if (wrong <= clock.ticks()) {
      rollback.rerunFrom(wrong);
    }
    confirm();
  }

  private void confirm() {
    if (hasState()) {
      rollback.confirm(Math.min(seats.known(Seats.NONE), accepted()));
    }
  }

  private boolean isSeat(InputPort port) {
    for (int seat = 0; seat < players.size(); seat++) {
      if (players.get(seat).port() == port) {
        return true;
      }
    }
    return false;
  }
}
