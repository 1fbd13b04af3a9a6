package dev.midtick.sample.web;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** An element of the page. It can be told its looks on every frame, and passes on only changes. */
final class Widget {
  private final HTMLElement element;
  private final Map<String, @Nullable String> attributes = new HashMap<>();
  private @Nullable String text;

  Widget(HTMLElement element) {
    this.element = element;
  }

  static Widget withId(String id) {
    return new Widget(HTMLDocument.current().getElementById(id));
  }

  static String css(int rgb) {
    return "#" + Integer.toHexString(rgb | 1 << 24).substring(1);
  }

  HTMLElement element() {
    return element;
  }

  Widget find(String selector) {
    return new Widget(element.querySelector(selector));
  }

  /** Adds a new element as this one's last child, and returns it. */
  Widget add(String tag) {
    HTMLElement child = HTMLDocument.current().createElement(tag);
    element.appendChild(child);
    return new Widget(child);
  }

  <E extends Event> void on(String event, EventListener<E> listener) {
    element.addEventListener(event, listener);
  }

  void onClick(Runnable action) {
    on("click", event -> action.run());
  }

  void setText(String next) {
    if (!next.equals(text)) {
      text = next;
      element.setTextContent(next);
    }
  }

  /** Sets an attribute, or removes it if the value is null. */
  void set(String name, @Nullable String value) {
    if (attributes.containsKey(name) && Objects.equals(attributes.get(name), value)) {
      return;
    }
    attributes.put(name, value);
    if (value == null) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, value);
    }
  }

  void setFlag(String name, boolean isSet) {
    set(name, isSet ? "" : null);
  }

  void setPressed(boolean isPressed) {
    set("aria-pressed", String.valueOf(isPressed));
  }

  void setAccent(int rgb) {
    element.getStyle().setProperty("--accent", css(rgb));
  }
}
