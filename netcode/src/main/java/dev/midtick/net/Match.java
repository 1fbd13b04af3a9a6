package dev.midtick.net;

import static java.util.Objects.requireNonNull;

import dev.midtick.GameLoop;
import dev.midtick.internal.loop.Checks;
import dev.midtick.internal.loop.Engine;
import dev.midtick.internal.loop.Internals;
import dev.midtick.internal.loop.TickContext;
import dev.midtick.net.internal.peer.Guest;
import dev.midtick.net.internal.peer.Host;
import dev.midtick.net.internal.peer.Peer;
import dev.midtick.net.internal.peer.PeerSettings;
import dev.midtick.net.internal.wire.PacketIo;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.List;
import java.util.function.Consumer;

/**
 * A game that several machines play together. Each runs the same ticks at once, guesses the input
 * that has not arrived, and runs ticks again where it guessed wrong.
 *
 * <pre>{@code
 * MatchSettings<World> settings = MatchSettings.of(saves, "password");
 * Match match = Match.host(loop, Transport.udp(new InetSocketAddress(7777)), settings);
 * }</pre>
 *
 * <p>The loop's inputs are the seats, in order. The game goes on calling {@link GameLoop#update}
 * and {@link GameLoop#render}. A match starts no thread: it sends, receives and keeps time inside
 * {@code update}, and belongs to the loop's thread.
 */
public final class Match implements AutoCloseable {
  private final Peer peer;
  private final Transport transport;

  /** Where a match is. It only ever moves down this list. */
  public enum Status {
    /** A guest is waiting for the host's answer and its state. The loop still has its own. */
    CONNECTING,
    /** The loop has the match's state. Players are missing, or this one is catching up. */
    WAITING,
    /** Ticks run, and the local player's input counts. */
    RUNNING,
    /**
     * It is over, and {@link Match#endReason} says why. The loop is at the last confirmed tick, and
     * free again. Unless {@link Match#close} ended the match, the loop is paused.
     */
    ENDED
  }

  private Match(Peer peer, Transport transport) {
    this.peer = peer;
    this.transport = transport;
  }

  /**
   * Hosts a match from the loop's present state, in seat 0.
   *
   * @throws IllegalArgumentException unless the loop has 2 to 8 inputs with the same actions as the
   *     controls, and at least as many as the settings' players
   * @throws IllegalStateException if the loop is paused, scaled, recording, playing, in a match or
   *     in {@code VARIABLE} mode, or its state cannot be saved
   */
  public static <T> Match host(GameLoop<T> loop, Transport transport, MatchSettings<T> settings) {
    Engine<?> engine = engineOf("Match.host", loop);
    PeerSettings chosen = requireNonNull(settings, "settings").forLoop(engine.players(), true);
    return new Match(new Host(engine, ioOf(transport), chosen), transport);
  }

  /**
   * Joins a match in its first free seat, before its start or after. The host's state replaces the
   * loop's, so draw what {@code render} passes, or {@link GameLoop#state}. It throws as {@link
   * #host} does; what the network or the host has against it comes as an {@link #endReason}.
   */
  public static <T> Match join(
      GameLoop<T> loop, Transport transport, SocketAddress host, MatchSettings<T> settings) {
    return asGuest(engineOf("Match.join", loop), transport, host, settings, true);
  }

  /** Does the same for a spectator, who runs only confirmed ticks and holds up nobody. */
  public static <T> Match watch(
      GameLoop<T> loop, Transport transport, SocketAddress host, MatchSettings<T> settings) {
    return asGuest(engineOf("Match.watch", loop), transport, host, settings, false);
  }

  private static Match asGuest(
      Engine<?> engine,
      Transport transport,
      SocketAddress host,
      MatchSettings<?> settings,
      boolean plays) {
    if (requireNonNull(host, "host") instanceof InetSocketAddress inet && inet.isUnresolved()) {
      throw new IllegalArgumentException(
          "No address was found for the host " + inet.getHostString() + ". Check its spelling.");
    }
    PeerSettings chosen = requireNonNull(settings, "settings").forLoop(engine.players(), plays);
    return new Match(new Guest(engine, ioOf(transport), chosen, host), transport);
  }

  private static Engine<?> engineOf(String call, GameLoop<?> loop) {
    Engine<?> engine = Internals.engines.apply(requireNonNull(loop, "loop"));
    Checks.readyForMatch(call, engine);
    return engine;
  }

  private static PacketIo ioOf(Transport transport) {
    requireNonNull(transport, "transport");
    return new PacketIo(transport::send, transport::receive);
  }

  /** Returns where the match is. */
  public Status status() {
    if (peer.endReason() != null) {
      return Status.ENDED;
    } else if (!peer.hasState()) {
      return Status.CONNECTING;
    }
    return peer.isRunning() ? Status.RUNNING : Status.WAITING;
  }

  /** Returns why the match has ended, in one line for the player. It is empty until then. */
  public String endReason() {
    String reason = peer.endReason();
    return reason == null ? "" : reason;
  }

  /** Returns the local player's seat, from 0. It is -1 for a spectator, and while connecting. */
  public int seat() {
    return peer.seat();
  }

  /**
   * Returns the tick count up to which all input is known, so that no rollback goes back further.
   * It is 0 while connecting.
   */
  public long confirmedTicks() {
    return peer.confirmed();
  }

  /** Returns the match's figures as they are now. */
  public MatchStats stats() {
    return new MatchStats(peer);
  }

  /**
   * Returns the last 32 warnings, which are logged too: a machine whose {@code Math} differs, a
   * guest that this host dropped, and a desync that no listener heard.
   */
  public List<String> warnings() {
    return List.copyOf(peer.warnings());
  }

  /**
   * Adds a listener for desyncs, which are healed by the time it hears of them. A host hears of its
   * guests' too. It runs inside {@code update}, and must not change the state.
   */
  public void onDesync(Consumer<Desync> listener) {
    requireNonNull(listener, "listener");
    peer.onDesync(report -> listener.accept(new Desync(report)));
  }

  /**
   * Leaves the match, or ends it for all if this is the host, and closes the transport. The loop
   * runs on alone from the last confirmed tick. In a tick, call it through {@code whenConfirmed}:
   * that tick is then this machine's last, and a host's guests confirm it too before they end.
   *
   * <p>Only this closes the transport, so call it on a match that has ended by itself too.
   */
  @Override
  public void close() {
    if (TickContext.effectsAllowed()) {
      try {
        peer.close();
      } finally {
        transport.close();
      }
    }
  }
}
