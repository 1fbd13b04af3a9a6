package dev.midtick.internal.loop;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The effects that one tick number has played, in order. A key is found if it is equal to one of
 * them, or the same object: an entity whose hash follows its position is still that entity. Once it
 * has grown, the set allocates nothing.
 */
final class EffectSet {
  /** One played effect. */
  static final class Effect {
    private @Nullable Object key;
    private @Nullable Consumer<Object> cancel;
    private int hash;

    /** Whether the tick's final run has asked for it. */
    boolean isConfirmed;

    /** Takes it back, if the game said how. */
    void cancel() {
      if (cancel != null && key != null) {
        cancel.accept(key);
      }
    }
  }

  private final List<Effect> effects = new ArrayList<>();
  private int size;

  /** Open addressing. Each effect is in it twice: by its key's hash, and by its key's identity. */
  private @Nullable Effect[] table = new Effect[32];

  int size() {
    return size;
  }

  Effect get(int index) {
    return effects.get(index);
  }

  /** Returns the effect with this key, or null. */
  @Nullable Effect find(Object key) {
    Effect same = probe(System.identityHashCode(key), key, false);
    return same != null ? same : probe(key.hashCode(), key, true);
  }

  /** Adds an effect whose key is not in the set. */
  @SuppressWarnings("unchecked") // The consumer only ever gets this key.
  <K> Effect add(K key, @Nullable Consumer<? super K> cancel) {
    if (4 * (size + 1) > table.length) {
      table = new Effect[2 * table.length];
      effects.subList(0, size).forEach(this::enter);
    }
    if (size == effects.size()) {
      effects.add(new Effect());
    }
    Effect effect = effects.get(size);
    effect.hash = key.hashCode();
    effect.key = key;
    effect.cancel = (Consumer<Object>) cancel;
    effect.isConfirmed = false;
    size++;
    enter(effect);
    return effect;
  }

  void clear() {
    if (size > 0) {
      Arrays.fill(table, null);
    }
    for (; size > 0; size--) {
      effects.get(size - 1).key = null;
      effects.get(size - 1).cancel = null;
    }
  }

  private @Nullable Effect probe(int hash, Object key, boolean byEquality) {
    for (int slot = slotOf(hash); ; slot = (slot + 1) & (table.length - 1)) {
      Effect effect = table[slot];
      if (effect == null
          || effect.key == key
          || (byEquality && effect.hash == hash && key.equals(effect.key))) {
        return effect;
      }
    }
  }

  private void enter(Effect effect) {
    enter(effect, effect.hash);
    enter(effect, System.identityHashCode(effect.key));
  }

  private void enter(Effect effect, int hash) {
    int slot = slotOf(hash);
    while (table[slot] != null) {
      slot = (slot + 1) & (table.length - 1);
    }
    table[slot] = effect;
  }

  private int slotOf(int hash) {
    return (hash * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(table.length - 1);
  }
}
