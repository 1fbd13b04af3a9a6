package dev.midtick.sample.web;

import java.util.function.IntConsumer;
import org.teavm.jso.dom.html.HTMLInputElement;

/** A slider from 0 to a last stop, with its value in words beside it. */
final class Slider {
  private final Widget input;
  private final Widget words;
  private int shown = -1;

  Slider(String id, int lastStop, IntConsumer onMove) {
    input = Widget.withId(id);
    words = Widget.withId(id + "-text");
    input.set("max", Integer.toString(lastStop));
    input.on(
        "input",
        event -> {
          shown = Integer.parseInt(element().getValue());
          onMove.accept(shown);
        });
  }

  /** Returns the index of the value that is nearest to {@code wanted}. */
  static int nearest(double[] values, double wanted) {
    int best = 0;
    for (int i = 1; i < values.length; i++) {
      if (Math.abs(values[i] - wanted) < Math.abs(values[best] - wanted)) {
        best = i;
      }
    }
    return best;
  }

  void show(int stop, String value) {
    if (stop != shown) {
      shown = stop;
      element().setValue(Integer.toString(stop));
    }
    words.setText(value);
    input.set("aria-valuetext", value);
  }

  private HTMLInputElement element() {
    return (HTMLInputElement) input.element();
  }
}
