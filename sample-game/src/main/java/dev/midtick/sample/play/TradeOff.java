package dev.midtick.sample.play;

import dev.midtick.Mode;

/**
 * What to tell a newcomer about a mode.
 *
 * @param verdict a word or two
 * @param line one sentence that fits 80 columns
 */
public record TradeOff(String verdict, String line) {
  /** Returns the description of a mode. */
  public static TradeOff of(Mode mode) {
    return switch (mode) {
      case VARIABLE ->
          new TradeOff(
              "not repeatable",
              "One tick per frame: smooth, but the outcome depends on the frame rate.");
      case FIXED ->
          new TradeOff(
              "stutters", "Shows the last tick: repeatable, but it jumps from tick to tick.");
      case INTERPOLATE ->
          new TradeOff("lags", "Blends the last two ticks: smooth and cheap, but one tick behind.");
      case RENDER_TICK ->
          new TradeOff(
              "smooth, no lag",
              "Ticks ahead by the leftover time: no lag, for one more tick each frame.");
      case ACCUMULATED_RENDER_TICK ->
          new TradeOff(
              "smooth, no lag",
              "Predicts frame by frame: no lag, but each real tick may correct it.");
      case LOOK_AHEAD ->
          new TradeOff(
              "smooth, guesses",
              "Blends toward a predicted tick: needs no dt, but guesses that keys stay down.");
    };
  }
}
