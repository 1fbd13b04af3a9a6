package dev.midtick.internal.doctor.heap;

import dev.midtick.internal.type.TypeRegistry;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that the state, the simulation and their static fields reach, as it last was. */
public final class Watch {
  /** Past this many objects, the doctor's own memory could end the game. */
  private static final int MOST_OBJECTS = 2_000_000;

  private static final Set<String> NATIVE_WORLDS =
      Set.of(
          "com.badlogic.gdx.physics.box2d.World",
          "com.badlogic.gdx.physics.bullet.collision.btCollisionWorld");

  final Object root;
  final Object simulation;
  final TypeRegistry types;
  final ClassOrigin origin;
  final List<Watched> statics = new ArrayList<>();

  private final Gaps gaps;
  private final SlotFinder finder;
  private final UsedClasses classes;
  private final IdentityHashMap<Object, Watched> byObject = new IdentityHashMap<>();
  private final List<Watched> all = new ArrayList<>();

  /** How many of {@link #all} have had their children added. */
  private int expanded;

  private long weight;

  /** Starts to watch. {@code state} holds the objects that a snapshot saves. */
  public Watch(TypeRegistry types, Object root, Object simulation, Set<Object> state) {
    this.types = types;
    this.root = root;
    this.simulation = simulation;
    origin = new ClassOrigin(root.getClass());
    gaps = new Gaps(origin);
    finder = new SlotFinder(types, gaps);
    classes = new UsedClasses(gaps);
    add(root);
    add(simulation);
    mark(state);
  }

  /** Returns about how much work one call of {@link #writes} is, in fields. */
  public long weight() {
    return weight;
  }

  /** Returns what could not be watched. */
  public Gaps gaps() {
    classes.reportUnknown();
    return gaps;
  }

  /** Returns the path of a physics world in native memory, or null if none is in reach. */
  public @Nullable String nativeWorld() {
    for (Watched each : all) {
      for (Class<?> type = each.owner.getClass(); type != null; type = type.getSuperclass()) {
        if (NATIVE_WORLDS.contains(type.getName())) {
          return placeOf(each).path().toString();
        }
      }
    }
    return null;
  }

  /** Adds the classes that the game has first used since the last call, and tells if it has. */
  public boolean addNewClasses() {
    boolean any = classes.recheck();
    expand();
    return any;
  }

  /** Returns the slots that have changed. Call it right after the state has been restored. */
  public List<Write> writes() {
    return changes(false);
  }

  /** Returns the slots that differ from what they held when they were first seen. */
  public List<Write> writesSinceStart() {
    return changes(true);
  }

  /**
   * Takes all as it is now for the new start, and returns the changes to objects that lay outside
   * the state before a tick put them in it.
   */
  public List<Write> moveOn(Set<Object> state) {
    for (Object object : state) {
      Watched watched = byObject.get(object);
      if (watched != null && !watched.wasInState) {
        watched.home = placeOf(watched);
      }
    }
    List<Write> toGuests = new ArrayList<>();
    for (int i = 0, count = all.size(); i < count; i++) {
      Watched each = all.get(i);
      for (int slot = 0; slot < each.slots.length; slot++) {
        Write write = changeOf(each, slot, each.values[slot]);
        if (write != null) {
          if (each.home != null && state.contains(each.owner)) {
            toGuests.add(write);
          }
          take(each, slot, write.after);
        }
      }
    }
    mark(state);
    return toGuests;
  }

  /** Makes a write a part of the game as it was found, so that it is neither seen nor put back. */
  public void adopt(Write write) {
    take(write.target, write.index, write.after);
    write.target.original[write.index] = write.after;
    expand();
  }

  @Nullable Watched find(@Nullable Object object) {
    return byObject.get(object);
  }

  /** Returns whether an object is one that could be watched, but is not: one that a tick made. */
  boolean isNew(@Nullable Object object) {
    return object != null
        && !Values.isPlain(object)
        && !(object instanceof Enum)
        && !byObject.containsKey(object);
  }

  Place placeOf(Watched watched) {
    if (watched.place == null) {
      new PlaceFinder(this).placeAll();
    }
    if (watched.place == null) { // Nothing leads to it any more, so it needs no second search.
      watched.place = Place.lost(watched.owner);
    }
    return watched.place;
  }

  private List<Write> changes(boolean sinceStart) {
    List<Write> writes = new ArrayList<>();
    for (Watched each : all) {
      for (int slot = 0; slot < each.slots.length; slot++) {
        // A restore may leave a container in another order, but never with other contents.
        if (!each.inState || each.slots[slot] instanceof FieldSlot || sinceStart) {
          Write write = changeOf(each, slot, (sinceStart ? each.original : each.values)[slot]);
          if (write != null) {
            writes.add(write);
          }
        }
      }
    }
    return writes;
  }

  private @Nullable Write changeOf(Watched each, int index, @Nullable Object before) {
    Slot slot = each.slots[index];
    try {
      return slot.holds(each.owner, before)
          ? null
          : new Write(this, each, index, before, slot.read(each.owner));
    } catch (RuntimeException e) {
      gaps.unreadable(each.owner.getClass(), e);
      return null;
    }
  }

  private void take(Watched watched, int slot, @Nullable Object value) {
    watched.set(slot, value);
    addChildren(watched, slot);
  }

  /** Watches all of the state, and notes which objects are in it. */
  private void mark(Set<Object> state) {
    expand(); // First, since the set's order differs from run to run, and findings must not.
    state.forEach(this::add);
    expand();
    for (Watched each : all) {
      boolean inState = state.contains(each.owner);
      if (inState != each.inState) {
        each.place = null;
        each.inState = inState;
        each.wasInState = true;
      }
    }
  }

  private void expand() {
    do {
      for (; expanded < all.size(); expanded++) {
        for (int slot = 0; slot < all.get(expanded).slots.length; slot++) {
          addChildren(all.get(expanded), slot);
        }
      }
      classes.drain(this::addStatics);
    } while (expanded < all.size());
  }

  private void addChildren(Watched watched, int slot) {
    for (Object child : watched.slots[slot].children(watched.values[slot])) {
      if (isNew(child) || child instanceof Enum) {
        add(child);
      }
    }
  }

  private void add(@Nullable Object object) {
    if (object == null || byObject.containsKey(object)) {
      return;
    } else if (all.size() >= MOST_OBJECTS) {
      gaps.tooMany(MOST_OBJECTS);
      return;
    }
    classes.addClassOf(object);
    byObject.put(object, watch(object, finder.of(object)));
  }

  private void addStatics(Class<?> type) {
    statics.add(watch(type, finder.staticsOf(type)));
  }

  private Watched watch(Object owner, Slot[] slots) {
    Watched watched;
    try {
      watched = new Watched(owner, slots);
    } catch (RuntimeException | LinkageError e) {
      gaps.unreadable(owner instanceof Class<?> type ? type : owner.getClass(), e);
      watched = new Watched(owner, new Slot[0]);
    }
    all.add(watched);
    for (int slot = 0; slot < watched.slots.length; slot++) {
      weight += 1 + Write.sizeOf(watched.slots[slot], watched.values[slot]);
    }
    return watched;
  }
}
