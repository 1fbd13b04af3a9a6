package dev.midtick.internal.doctor.heap;

import static java.util.Objects.requireNonNull;

import dev.midtick.internal.array.PrimitiveArrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A change to one slot of one watched object. */
public final class Write {
  /** What writes to the same slot have in common. */
  public record Target(Object watched, int index) {}

  final Watch watch;
  final Watched target;
  final int index;
  final @Nullable Object before;
  final @Nullable Object after;
  private @Nullable Place place;

  Write(Watch watch, Watched target, int index, @Nullable Object before, @Nullable Object after) {
    this.watch = watch;
    this.target = target;
    this.index = index;
    this.before = before;
    this.after = after;
  }

  /** Returns about how many fields it costs to compare a slot's contents. */
  static int sizeOf(Slot slot, @Nullable Object value) {
    return slot instanceof FieldSlot || value == null || !value.getClass().isArray()
        ? 0
        : PrimitiveArrays.length(value) / (slot instanceof ItemsSlot ? 1 : 32);
  }

  /** Returns the slot that was written. */
  public Target target() {
    return new Target(target, index);
  }

  /** Returns the object that was written to. */
  public Object object() {
    return target.owner;
  }

  /** Returns where the slot lies. */
  public Place place() {
    if (place == null) {
      place = new PlaceFinder(watch).ofSlot(target, watch.placeOf(target), index);
    }
    return place;
  }

  /** Returns where the object lay before a tick put it in the state, or null if none did. */
  public @Nullable Place home() {
    return target.home;
  }

  /** Returns the step by which the way to the slot leaves the state. */
  public Place.Exit exit() {
    Place.Exit exit = place().exit();
    return exit != null ? exit : new Place.Exit(Holder.SHARED, place().path(), "");
  }

  /** Returns what this has in common with writes to the same field of other objects. */
  public Object field() {
    return List.of(exit().field(), place().subject().field());
  }

  /** Puts back what the slot held before, if the object allows that. */
  public void undo() {
    set(before);
  }

  /** Makes the write again, if the object allows that. */
  public void redo() {
    set(after);
  }

  /** Returns whether the slot holds what was written. */
  public boolean isInPlace() {
    return slot().holds(target.owner, after);
  }

  /** Returns whether two writes to one slot left the same, or new objects of the same classes. */
  public boolean isLike(Write other) {
    return slot() instanceof BlobSlot
        ? slot().same(after, other.after)
        : slot().same(after, other.after)
            || (slot().children(after).length > 0
                && Values.allMatch(
                    slot().children(after), slot().children(other.after), this::areAlike));
  }

  /** Returns the end of a sentence that starts with the subject's path. */
  public String describe() {
    Place at = place();
    boolean isSubject = at.path().equals(at.subject().path());
    if (slot() instanceof FieldSlot) {
      String shown = Values.show(after);
      boolean alike = shown.equals(Values.show(before));
      return isSubject && !alike ? "from " + Values.show(before) + " to " + shown : "";
    } else if (slot() instanceof ItemsSlot items && isSubject) {
      int width = items.isMap() ? 2 : 1;
      int from = items.children(before).length / width;
      int to = items.children(after).length / width;
      if (from != to) {
        return "from size " + from + " to size " + to;
      }
    }
    return target.owner.getClass().isArray()
        ? "at " + (isSubject ? "" : at.path()) + "[" + changedElements().findFirst().orElse(0) + "]"
        : "";
  }

  Slot slot() {
    return target.slots[index];
  }

  /** Returns the indexes at which an array differs, or just 0 for any other slot. */
  IntStream changedElements() {
    if (!target.owner.getClass().isArray()) {
      return IntStream.of(0);
    }
    Object from = requireNonNull(before);
    Object to = requireNonNull(after);
    return IntStream.range(0, PrimitiveArrays.length(from))
        .filter(
            i ->
                from instanceof Object[] items
                    ? !Values.same(items[i], ((Object[]) to)[i])
                    : PrimitiveArrays.bits(from, i) != PrimitiveArrays.bits(to, i));
  }

  private boolean areAlike(@Nullable Object a, @Nullable Object b) {
    return Values.same(a, b)
        || (a != null
            && b != null
            && watch.isNew(a)
            && watch.isNew(b)
            && a.getClass() == b.getClass());
  }

  private void set(@Nullable Object value) {
    try {
      if (!slot().holds(target.owner, value)) {
        slot().write(target.owner, value);
      }
    } catch (RuntimeException refused) {
      // A read-only view. It follows the container behind it, if that is watched too.
    }
  }
}
