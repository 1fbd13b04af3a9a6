package dev.midtick.behaviour.copy;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a blend of two fleets must give. A vector with two blending holders may follow either. */
final class ExpectedBlend {
  private final float alpha;

  /** By object of the end and slot, the values that its copy may have. */
  private final IdentityHashMap<Object, Map<Integer, Set<Object>>> blends = new IdentityHashMap<>();

  ExpectedBlend(Fleet from, Fleet to, float alpha) {
    this.alpha = alpha;
    addAll(from.crane, to.crane);
    for (int i = 0; i < Math.min(from.ships.size(), to.ships.size()); i++) {
      Fleet.Ship start = from.ships.get(i);
      Fleet.Ship end = to.ships.get(i);
      int depth = Reflection.slotOf(end, "depth");
      if (start.life == end.life && Math.abs(number(start, depth) - number(end, depth)) <= 900) {
        add(start, end, depth);
        addAll(start.position, end.position);
        addAll(start.aim, end.aim);
        addAll(start.sails, end.sails);
      }
    }
  }

  private static float number(Object object, int slot) {
    return (Float) Reflection.slots(object).get(slot);
  }

  private void addAll(Object start, Object end) {
    for (int slot = 0;
        start != null && end != null && slot < Reflection.slots(end).size();
        slot++) {
      add(start, end, slot);
    }
  }

  private void add(Object start, Object end, int slot) {
    blends
        .computeIfAbsent(end, unused -> new HashMap<>())
        .computeIfAbsent(slot, unused -> new HashSet<>())
        .add(number(start, slot) * (1 - alpha) + number(end, slot) * alpha);
  }

  /** Returns the dump that the result must have. Where there is a choice it follows the result. */
  List<List<Object>> dump(List<Object> ends, List<List<Object>> result) {
    List<List<Object>> expected = Reflection.dump(ends);
    for (int i = 0; i < Math.min(ends.size(), result.size()); i++) {
      for (var blend : blends.getOrDefault(ends.get(i), Map.of()).entrySet()) {
        Object found = result.get(i).get(blend.getKey());
        Set<Object> allowed = blend.getValue();
        expected.get(i).set(blend.getKey(), allowed.contains(found) ? found : allowed);
      }
    }
    return expected;
  }
}
