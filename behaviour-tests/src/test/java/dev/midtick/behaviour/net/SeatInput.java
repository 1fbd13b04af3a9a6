package dev.midtick.behaviour.net;

import dev.midtick.TickInput;
import java.util.ArrayList;
import java.util.List;

/** All that a tick can read of one seat, as a plain value. */
record SeatInput(
    boolean isConnected,
    List<Edge> edges,
    float left,
    float right,
    boolean fires,
    float aim,
    float turn) {
  /** A press or a release, with the aim at that moment. */
  record Edge(Key key, boolean isPress, float seconds, float aim) {}

  static SeatInput of(TickInput<Key> input) {
    List<Edge> edges = new ArrayList<>();
    for (TickInput.Event<Key> event : input.events()) {
      edges.add(new Edge(event.action(), event.isPress(), event.seconds(), event.axis(Key.AIM)));
    }
    return new SeatInput(
        input.isConnected(),
        edges,
        input.heldSeconds(Key.LEFT),
        input.heldSeconds(Key.RIGHT),
        input.isDownAtEnd(Key.FIRE),
        input.axis(Key.AIM),
        input.delta(Key.TURN));
  }
}
