package dev.midtick.internal.type.jdk;

import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Changes sets and maps without looking up the keys that stay. */
final class InPlaceEditor
    implements BiFunction<@Nullable Object, @Nullable Object, @Nullable Object> {
  private List<@Nullable Object> entries = List.of();
  private int next;

  /** Removes the members that are out of place, and adds those that are then missing. */
  static void editMembers(Collection<@Nullable Object> set, List<@Nullable Object> members) {
    for (int i = keepLeading(set, members, 1); i < members.size(); i++) {
      set.add(members.get(i));
    }
  }

  /** Does the same for a map, and sets its values. */
  void editEntries(Map<@Nullable Object, @Nullable Object> map, List<@Nullable Object> items) {
    for (int i = keepLeading(map.keySet(), items, 2); i < items.size(); i += 2) {
      map.put(items.get(i), items.get(i + 1));
    }
    editValues(map, items);
  }

  /** Sets the value of each key that is in its place. */
  void editValues(Map<@Nullable Object, @Nullable Object> map, List<@Nullable Object> items) {
    if (map.size() * 2 == items.size()) {
      entries = items;
      next = 0;
      map.replaceAll(this);
    }
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Items are compared by identity.
  public @Nullable Object apply(@Nullable Object key, @Nullable Object value) {
    next += 2;
    return key == entries.get(next - 2) ? entries.get(next - 1) : value;
  }

  /** Keeps as many of the first keys of {@code items} as it can. Returns where the rest starts. */
  @SuppressWarnings("ReferenceEquality")
  private static int keepLeading(Collection<?> keys, List<@Nullable Object> items, int step) {
    int kept = 0;
    for (Iterator<?> each = keys.iterator(); each.hasNext(); ) {
      Object key = each.next();
      if (kept < items.size() && key == items.get(kept)) {
        kept += step;
      } else {
        each.remove();
      }
    }
    return kept;
  }
}
