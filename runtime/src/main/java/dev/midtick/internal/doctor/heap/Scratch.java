package dev.midtick.internal.doctor.heap;

import dev.midtick.internal.platform.Unportable;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells scratch space and lazy caches from lost state, for the writes to one field. Both survive an
 * undo, and only their use differs, so this goes by their form. The caller has ruled out writes
 * that pile up, and goes on to try whether the ticks depend on what is left behind.
 */
@Unportable("The doctor needs a desktop JVM.")
public final class Scratch {
  private static final Pattern WORD_BREAK = Pattern.compile("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");
  private static final Pattern WORDS =
      Pattern.compile(
          "tmp.*|temps?|scratch.*|aux|buf|buffers?|reus(ed|able)|cache[ds]?|memo|memoi[sz]ed|lazy"
              + "|hash|dirty|stale|computed|initiali[sz]ed");
  private static final Pattern COMPONENT =
      Pattern.compile("[xyzwhrgba]|[xyz][12]|width|height|radius|m\\d\\d|val|properties");

  /** Enough elements to judge an array by. */
  private static final int MOST_ELEMENTS = 4096;

  private record Element(Write.Target target, int index) {}

  /** The elements that were written, and whether more than one tick did that. */
  private final Map<Element, Boolean> rewritten = new HashMap<>();

  private boolean plain = true;
  private boolean couldBeBuffer = true;

  /** Creates a judge that has seen no write yet. */
  public Scratch() {}

  /**
   * Takes one tick's writes to the field.
   *
   * @param all the writes of that tick to any field
   * @param repeated the slots that the tick wrote once more when it ran again
   */
  public void add(List<Write> writes, List<Write> all, Set<Write.Target> repeated) {
    for (Write write : writes) {
      if (plain && !looksPlain(write, all, repeated)) {
        plain = false;
      }
      couldBeBuffer &= write.exit().holder() != Holder.SHARED && isBufferPart(write);
      if (couldBeBuffer && rewritten.size() < MOST_ELEMENTS) {
        write
            .changedElements()
            .limit(MOST_ELEMENTS)
            .forEach(i -> rewritten.merge(new Element(write.target(), i), false, (a, b) -> true));
      }
    }
  }

  /** Returns whether every write so far has had the form of scratch space or of a cache. */
  public boolean isLikely() {
    long again = rewritten.values().stream().filter(each -> each).count();
    return plain || (couldBeBuffer && 2 * again >= rewritten.size());
  }

  /** Returns whether a tick empties a JDK container before it uses it: a marker in it is gone. */
  @SuppressWarnings("unchecked") // The caller undoes the write, which takes the marker out.
  public static boolean isRefilled(Write write, Runnable tick) {
    Object marker = new Object();
    try {
      if (write.object() instanceof Map<?, ?> map) {
        ((Map<Object, Object>) map).put(marker, marker);
        tick.run();
        return !map.containsKey(marker)
            && write.slot().children(write.after).length == 2 * map.size();
      } else if (write.object() instanceof Collection<?> items) {
        ((Collection<Object>) items).add(marker);
        tick.run();
        return !items.contains(marker) && write.slot().children(write.after).length == items.size();
      }
    } catch (RuntimeException usedTheMarker) {
      // The container looks at its items, or the tick did.
    }
    return false;
  }

  static boolean isNamed(FieldSlot field) {
    return hasWord(field.name()) || hasWord(Values.nameOf(field.declaringClass()));
  }

  /** Returns whether an object is a vector, a rectangle, a colour or a matrix. */
  static boolean isVector(Watched object) {
    return !(object.owner instanceof Class)
        && !(object.owner instanceof Enum)
        && (object.slots.length > 1 || object.owner.getClass().getName().contains("Matrix"))
        && Arrays.stream(object.slots)
            .allMatch(
                slot ->
                    slot instanceof FieldSlot field && COMPONENT.matcher(field.name()).matches());
  }

  private static boolean hasWord(String name) {
    return WORD_BREAK
        .splitAsStream(name)
        .anyMatch(word -> WORDS.matcher(word.toLowerCase(Locale.ROOT)).matches());
  }

  private static boolean looksPlain(Write write, List<Write> all, Set<Write.Target> repeated) {
    Holder holder = write.exit().holder();
    if (holder == Holder.LIBRARY_STATIC
        || holder == Holder.LIBRARY_FIELD
        || write.place().namedScratch()
        || (!repeated.contains(write.target()) && isLazy(write))) {
      return true;
    } else if (write.after instanceof Boolean) { // It may say that a cache beside it is filled.
      return all.stream().anyMatch(other -> other.target == write.target && isLazy(other));
    } else if (write.slot() instanceof FieldSlot field
        && holder == Holder.TRANSIENT
        && field.equals(write.exit().field())) {
      return true; // A value derived from the state, which is what transient is for.
    }
    return holder != Holder.SHARED && holdsVector(write);
  }

  private static boolean holdsVector(Write write) {
    Place place = write.place();
    boolean near = place.steps() <= (write.exit().holder() == Holder.SIMULATION ? 1 : 0);
    Object field = place.subject().field();
    return near
        && (isVector(write.target)
            || (field instanceof FieldSlot slot && slot.type().getName().contains("Matrix")));
  }

  /** Returns whether the write only filled empty places with objects or numbers of its own. */
  private static boolean isLazy(Write write) {
    if (write.slot() instanceof FieldSlot) {
      return (write.before == null && write.watch.isNew(write.after)) || isLibraryMap(write);
    }
    if (!(write.slot() instanceof ItemsSlot slot)) {
      return isLibraryMap(write);
    }
    @Nullable Object[] before = slot.children(write.before);
    @Nullable Object[] after = slot.children(write.after);
    if (slot.isMap()) {
      return onlyGainsEntries(write, before, after);
    }
    return isLibraryMap(write)
        || (write.object().getClass().isArray()
            && write
                .changedElements()
                .allMatch(i -> before[i] == null && write.watch.isNew(after[i])));
  }

  private static boolean onlyGainsEntries(
      Write write, @Nullable Object[] before, @Nullable Object[] after) {
    int kept = 0;
    try {
      Map<@Nullable Object, @Nullable Object> old = new HashMap<>();
      for (int i = 0; i < before.length; i += 2) {
        old.put(before[i], before[i + 1]);
      }
      for (int i = 0; i < after.length; i += 2) {
        Object value = after[i + 1];
        if (old.containsKey(after[i])) {
          kept += Values.same(old.get(after[i]), value) ? 2 : 0;
        } else if (!(value instanceof Number
            || value instanceof String
            || write.watch.isNew(value))) {
          return false;
        }
      }
    } catch (RuntimeException keyThrew) {
      return false;
    }
    return kept == before.length;
  }

  /** The tables of a library's map cannot be told apart by name, so any change may be a gain. */
  private static boolean isLibraryMap(Write write) {
    return write.place().subject().field() instanceof FieldSlot field
        && !write.place().path().equals(write.place().subject().path())
        && field.type().getName().startsWith("com.badlogic.gdx.utils.")
        && field.type().getName().endsWith("Map");
  }

  /** Returns whether the write lies in an array, a container or a library's object. */
  private static boolean isBufferPart(Write write) {
    return !(write.slot() instanceof FieldSlot field)
        || !field.equals(write.place().subject().field());
  }
}
