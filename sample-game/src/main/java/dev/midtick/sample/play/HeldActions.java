package dev.midtick.sample.play;

import dev.midtick.TickInput;
import dev.midtick.sample.game.Action;
import java.util.LinkedHashSet;
import java.util.Set;

/** The keys that are down, kept so that they can be passed on when another game comes on screen. */
final class HeldActions {
  private final Set<Binding> down = new LinkedHashSet<>();

  private record Binding(Action action, int key) {}

  /** Returns whether this is a change. */
  boolean set(Action action, int key, boolean isDown) {
    Binding binding = new Binding(action, key);
    return isDown ? down.add(binding) : down.remove(binding);
  }

  boolean contains(Action action) {
    return down.stream().anyMatch(binding -> binding.action == action);
  }

  void passTo(TickInput<Action> input) {
    down.forEach(binding -> input.set(binding.action, binding.key, true));
  }

  void clear() {
    down.clear();
  }
}
