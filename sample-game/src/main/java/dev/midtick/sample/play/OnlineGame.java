package dev.midtick.sample.play;

import dev.midtick.net.Match;
import dev.midtick.net.MatchStats;
import dev.midtick.net.SimulatedNetwork;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game in a match, and what its player is told about that. */
public final class OnlineGame implements AutoCloseable {
  private final Game game;
  private final Match match;
  private final SimulatedNetwork line;
  private final Deque<Notice> news = new ArrayDeque<>();
  private int players;

  /**
   * Takes a game that is in a match already.
   *
   * @param line what makes the match's transport worse, if anything does
   */
  public OnlineGame(Game game, Match match, SimulatedNetwork line) {
    this.game = game;
    this.match = match;
    this.line = line;
    game.setOwnSeat(match.seat());
    match.onDesync(desync -> news.add(new Notice(desync.toString(), true)));
  }

  /** Returns the game. */
  public Game game() {
    return game;
  }

  /** Returns why the match has ended, or nothing while it lasts. */
  public String endReason() {
    return match.endReason();
  }

  /** Returns the lines of the overlay. */
  public List<String> overlay() {
    MatchStats stats = match.stats();
    return switch (match.status()) {
      case CONNECTING -> List.of("connecting");
      case WAITING -> List.of("catching up");
      case ENDED -> List.of("match over");
      case RUNNING ->
          List.of(
              (match.seat() < 0 ? "watching, " : "seat " + match.seat() + ", ")
                  + stats.players()
                  + " playing",
              "ping " + stats.ping().toMillis() + " ms",
              "input delay " + stats.inputDelay(),
              "rollback " + stats.rollbackDepth(),
              "stalls " + stats.stalls());
    };
  }

  @Override
  public void close() {
    match.close();
  }

  /** Lets one frame's time pass, and returns a line on what has happened, if anything has. */
  @Nullable Notice update(double seconds) {
    line.advance(seconds);
    game.update(seconds);
    game.setOwnSeat(match.seat());
    if (match.status() == Match.Status.ENDED) {
      return new Notice(match.endReason() + " Esc quits.", true);
    }
    int before = players;
    players = match.stats().players();
    if (before > 0 && players != before) {
      news.add(new Notice(players > before ? "A player has joined" : "A player has left", false));
    }
    return news.poll();
  }
}
