package dev.midtick.internal.codec.write;

import static java.util.stream.Collectors.toList;

import dev.midtick.internal.Field;
import dev.midtick.internal.codec.names.Makers;
import dev.midtick.internal.type.ClassShape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the unmodifiable lists that show another final field of their holder, where no constructor
 * can make the two again. A view does not give its list away, so the list is changed for a moment.
 */
final class ListViews {
  private static final Class<?> VIEW = Collections.unmodifiableList(new ArrayList<>()).getClass();
  private static final List<Object> MARKS = List.of(new Object(), new Object());

  private ListViews() {}

  /** Returns, by the node of each such view, that of its list. */
  static Map<Integer, Integer> find(Draft draft, List<ClassRows> classes) {
    Map<Integer, Integer> shown = new HashMap<>();
    for (ClassRows rows : classes) {
      ClassShape shape = rows.saved.shape();
      List<Field> lists =
          shape.fields().stream()
              .filter(field -> field.isFinal() && field.kind().isLink())
              .filter(field -> List.class.isAssignableFrom(field.declared().erasure()))
              .collect(toList());
      if (lists.size() < 2 || Makers.hasConstructor(shape)) {
        continue;
      }
      rows.saved.forEach(
          (holder, id, unused) -> {
            int row = draft.state.row(draft.nodeOf(id));
            for (Field view : lists) {
              for (Field list : lists) {
                if (shows(shape.link(holder, view.column()), shape.link(holder, list.column()))) {
                  shown.put(
                      ClassRows.columnOf(rows.table(), view).ints()[row],
                      ClassRows.columnOf(rows.table(), list).ints()[row]);
                }
              }
            }
          });
    }
    return shown;
  }

  @SuppressWarnings({"unchecked", "ReferenceEquality"}) // The marks are gone before anyone reads.
  private static boolean shows(@Nullable Object first, @Nullable Object second) {
    if (!(first instanceof List<?> view && view.getClass().isAssignableFrom(VIEW))
        || second == null
        || (second.getClass() != ArrayList.class && second.getClass() != LinkedList.class)) {
      return false;
    }
    List<@Nullable Object> list = (List<@Nullable Object>) second;
    if (view.size() != list.size()) {
      return false;
    } else if (list.isEmpty()) {
      list.addAll(MARKS);
      boolean shows = view.equals(MARKS);
      list.clear();
      return shows;
    }
    Object item = list.set(0, MARKS.get(0));
    boolean shows = view.get(0) == MARKS.get(0);
    list.set(0, item);
    return shows;
  }
}
