package dev.midtick.internal.replay;

import dev.midtick.internal.bytes.Source;
import dev.midtick.internal.input.InputFrame;
import java.io.IOException;
import java.util.Arrays;

/** A place in a {@link Timeline}, with the tick that comes next already decoded. */
final class Cursor {
  private final Timeline timeline;
  private final Entry entry;
  private final StoredInput[] inputs;
  private Source in;
  private int nextStretch;
  private int position;
  private int rate;
  private boolean startsRate;
  private int check;

  /** Creates a cursor before the first tick. */
  Cursor(Timeline timeline) {
    this.timeline = timeline;
    entry = new Entry(timeline.header(), timeline.version());
    inputs = timeline.header().newInputs();
    in = timeline.contentAt(0);
    rate = timeline.header().clock().rate();
    decode();
  }

  /** Returns the number of ticks passed, which is the index of the next. */
  int position() {
    return position;
  }

  boolean hasTick() {
    return position < timeline.tickCount();
  }

  /** Returns a player's input for the next tick, with the actions in the header's order. */
  InputFrame input(int player) {
    return inputs[player].frame();
  }

  int rate() {
    return rate;
  }

  /** Returns whether the next tick is the first after a change of rate. */
  boolean startsRate() {
    return startsRate;
  }

  /** Returns the check of the state after the next tick, or {@link Entry#NO_CHECK}. */
  int check() {
    return check;
  }

  void advance() {
    position++;
    decode();
  }

  /** Goes to where another cursor of the same timeline is. */
  void set(Cursor other) {
    for (int player = 0; player < inputs.length; player++) {
      inputs[player].set(other.inputs[player]);
    }
    in = other.in.at(other.in.position());
    nextStretch = other.nextStretch;
    position = other.position;
    rate = other.rate;
    startsRate = other.startsRate;
    check = other.check;
  }

  private void decode() {
    if (timeline.stretches().startsAt(nextStretch, position)) {
      in = timeline.contentAt(timeline.stretches().offset(nextStretch++));
      Arrays.stream(inputs).forEach(StoredInput::clear);
    }
    for (StoredInput input : inputs) {
      input.startTick();
    }
    startsRate = false;
    check = Entry.NO_CHECK;
    try {
      if (hasTick()) {
        readTick();
      }
    } catch (IOException e) {
      throw new AssertionError("The timeline has checked every entry", e);
    }
    for (StoredInput input : inputs) {
      input.finishTick(rate);
      if (timeline.version() == 1) {
        InferredEvents.addTo(input.frame());
      }
    }
  }

  private void readTick() throws IOException {
    for (entry.read(in); entry.kind != Format.TICK; entry.read(in)) {
      switch (entry.kind) {
        case Format.EVENT, Format.BUTTON, Format.AXIS, Format.DELTA -> applyInput();
        case Format.SEAT -> input(entry.count).setConnected(!input(entry.count).isConnected());
        case Format.RATE -> {
          rate = entry.count;
          startsRate = true;
        }
        default -> {}
      }
    }
    check = entry.check;
    if (check == Entry.NO_CHECK && in.nextIs(Format.CHECK) && in.remaining() > Short.BYTES) {
      entry.read(in);
      check = entry.check;
    }
  }

  private void applyInput() {
    int player = 0;
    int action = entry.action;
    while (action >= input(player).size()) {
      action -= input(player++).size();
    }
    StoredInput input = inputs[player];
    switch (entry.kind) {
      case Format.EVENT -> input.event(action, entry.has(Format.IS_PRESS), entry.time);
      case Format.AXIS -> input.axis(action, entry.value);
      case Format.DELTA -> input.delta(action, entry.value);
      default -> input.button(action, entry);
    }
  }
}
