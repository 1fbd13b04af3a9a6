package dev.midtick.sample.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** The browser's event for a mouse, a pen or a finger. */
interface PointerEvent extends MouseEvent {
  @JSProperty
  int getPointerId();

  @JSProperty
  String getPointerType();

  /** Sends this pointer's events to an element until it is released. */
  @JSBody(params = "element", script = "element.setPointerCapture(this.pointerId);")
  void captureBy(HTMLElement element);

  /** Returns the nearest element that matches, from the target upwards, or null. */
  @JSBody(params = "selector", script = "return this.target.closest(selector);")
  @Nullable HTMLElement within(String selector);
}
