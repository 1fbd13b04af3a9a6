package dev.midtick.internal.loop;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays each effect of one tick once, however often that tick runs. */
final class Effects {
  /** Only a key that differs in every run of a paused tick gets here. */
  static final int MOST_IN_A_TICK = 1_000_000;

  private final EffectSet played = new EffectSet();
  private final List<Runnable> whenConfirmed = new ArrayList<>();
  private boolean isAbandoned;
  private @Nullable RuntimeException failure;

  /** Notes that a run of the tick has an effect, and returns whether it is the first to. */
  <K> boolean isFirst(K key, @Nullable Consumer<? super K> cancel, boolean isFinalRun) {
    EffectSet.Effect effect = played.find(key);
    boolean isFirst = effect == null;
    if (effect == null) {
      if (played.size() == MOST_IN_A_TICK) {
        throw new IllegalStateException(
            "One tick has had more than 1,000,000 effects, the last with a key of "
                + key.getClass()
                + ". Give an effect a key that is equal in every run of its tick.");
      }
      effect = played.add(key, cancel);
    }
    effect.isConfirmed |= isFinalRun;
    return isFirst;
  }

  /** Notes that the runs so far were not final after all. */
  void discardRuns() {
    for (int i = 0; i < played.size(); i++) {
      played.get(i).isConfirmed = false;
    }
    whenConfirmed.clear();
  }

  void addWhenConfirmed(Runnable action) {
    whenConfirmed.add(action);
  }

  /** Notes that the tick under way will not have a final run. {@link #settle} follows later. */
  void abandon() {
    isAbandoned = true;
  }

  /** Returns false if {@link #settle} has nothing to cancel and nothing to run. */
  boolean hasActions() {
    for (int i = 0; i < played.size(); i++) {
      if (!played.get(i).isConfirmed) {
        return true;
      }
    }
    return !whenConfirmed.isEmpty();
  }

  boolean isAbandoned() {
    return isAbandoned;
  }

  /**
   * Ends the tick: cancels what no final run had, then runs what waited for one. If some of these
   * throw, the rest still run, and the first exception passes through.
   */
  void settle() {
    try {
      for (int i = 0; i < played.size(); i++) {
        try {
          if (!played.get(i).isConfirmed) {
            played.get(i).cancel();
          }
        } catch (RuntimeException e) {
          note(e);
        }
      }
      for (int i = 0; i < whenConfirmed.size(); i++) {
        try {
          whenConfirmed.get(i).run();
        } catch (RuntimeException e) {
          note(e);
        }
      }
      if (failure != null) {
        throw failure;
      }
    } finally {
      played.clear();
      whenConfirmed.clear();
      isAbandoned = false;
      failure = null;
    }
  }

  /** Notes an exception that {@link #settle} is to throw, unless there was an earlier one. */
  void note(RuntimeException thrown) {
    failure = firstOf(failure, thrown);
  }

  /** Returns the earlier exception with the later one suppressed in it, or else the later one. */
  @SuppressWarnings("ReferenceEquality") // An exception cannot suppress itself.
  static RuntimeException firstOf(@Nullable RuntimeException earlier, RuntimeException later) {
    if (earlier == null) {
      return later;
    } else if (earlier != later) {
      earlier.addSuppressed(later);
    }
    return earlier;
  }
}
