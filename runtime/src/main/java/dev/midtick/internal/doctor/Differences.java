package dev.midtick.internal.doctor;

import dev.midtick.internal.compare.Differ;
import dev.midtick.internal.compare.FieldDifference;
import dev.midtick.internal.snapshot.SavedState;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A diff of two moments of one state, less the differences that only follow from another. */
final class Differences {
  private Differences() {}

  /** Leaves out the elements of a sequence whose size differs, since they may have only shifted. */
  static List<FieldDifference> between(SavedState first, SavedState second) {
    List<FieldDifference> kept = new ArrayList<>();
    List<String> resized = new ArrayList<>();
    for (FieldDifference difference :
        first.sameAs(second) ? List.<FieldDifference>of() : Differ.diff(first, second)) {

      String path = difference.path();
      if (resized.stream().noneMatch(path::startsWith)) {
        kept.add(difference);
        if (isSize(difference.first()) && isSize(difference.second())) {
          resized.add(path + "[");
        }
      }
    }
    return kept;
  }

  private static boolean isSize(@Nullable Object description) {
    return description instanceof String text && text.startsWith("size ");
  }
}
