package dev.midtick.internal.copy;

import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SnapshotTaker;
import dev.midtick.internal.track.Graph;
import dev.midtick.internal.track.Paths;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.TypeRegistry;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Notices a constructor that changes the source of a copy, as one does that adds {@code this} to
 * the world. That takes two snapshots, so it watches only the first copy that constructs a class.
 */
final class SourceGuard {
  private static final int MOST_NAMED = 6;

  private final TypeRegistry types;
  private final Set<ClassShape> harmless = new HashSet<>();
  private final Set<ClassShape> watched = new LinkedHashSet<>();
  private final SavedState before = new SavedState();
  private @Nullable SnapshotTaker taker;

  SourceGuard(TypeRegistry types) {
    this.types = types;
  }

  /** Call before running a constructor of {@code shape} for a copy of {@code source}. */
  void watch(Graph source, ClassShape shape) {
    if (!harmless.contains(shape)) {
      if (taker == null) {
        SnapshotTaker fresh = new SnapshotTaker(types);
        fresh.capture(Objects.requireNonNull(source.root()), before);
        taker = fresh;
      }
      watched.add(shape);
    }
  }

  /** Call when a copy ends, however it does. If the source has changed, undoes that and throws. */
  void check() {
    SnapshotTaker used = taker;
    if (used == null) {
      return;
    }
    try {
      Object root = before.root();
      SavedState after = new SavedState();
      used.capture(root, after, before);
      Object changed = after.firstChangedSince(before);
      if (changed != null) {
        before.restore();
        throw new IllegalStateException(
            "Midtick cannot copy "
                + types.rootName()
                + ": a constructor that the copy ran changed "
                + Paths.to(types, root, changed)
                + " in the source, which Midtick has undone. It is one of those of "
                + watched.stream()
                    .limit(MOST_NAMED)
                    .map(ClassShape::name)
                    .collect(Collectors.joining(", "))
                + (watched.size() > MOST_NAMED ? " and others" : "")
                + ". Give that class a no-arg constructor that changes nothing else, or compile with -Amidtick.weave.");
      }
      harmless.addAll(watched);
    } finally {
      taker = null;
      watched.clear();
      before.clear();
    }
  }
}
