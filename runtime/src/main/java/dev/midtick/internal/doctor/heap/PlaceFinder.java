package dev.midtick.internal.doctor.heap;

import static java.util.Objects.requireNonNull;

import dev.midtick.adapter.ContainerAdapter.Trait;
import dev.midtick.internal.track.FieldPath;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives each watched object its shortest path. Of several ways to one object, it prefers one from
 * the state, then from a static field of the game, from the simulation, and from a library's.
 */
final class PlaceFinder {
  private static final String POOLS = "com.badlogic.gdx.utils.Pools";

  private final Watch watch;
  private final Set<Watched> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Deque<Watched> pending = new ArrayDeque<>();
  private final Map<FieldSlot, Boolean> namedScratch = new HashMap<>();

  PlaceFinder(Watch watch) {
    this.watch = watch;
  }

  void placeAll() {
    visit(watch.find(watch.root), Place.start(FieldPath.ROOT, null, ""));
    drain();
    visitStatics(true);
    FieldPath simulation = FieldPath.ROOT.field("simulation");
    visit(
        watch.find(watch.simulation),
        Place.start(simulation, Holder.SIMULATION, simulation.toString()));
    drain();
    visitStatics(false);
  }

  /** Returns the place of a slot, given that of its object. */
  Place ofSlot(Watched owner, Place place, int index) {
    if (!(owner.slots[index] instanceof FieldSlot field)) {
      return place;
    }
    FieldPath path = place.path().field(stepOf(field, owner.values[index]));
    Place.Exit exit = place.exit();
    boolean leaves = exit == null || owner.inState || owner.owner instanceof Class;
    if (leaves) {
      exit = new Place.Exit(holderOf(owner, field), path, field);
    }
    boolean isOwn =
        watch.origin.isGame(field.declaringClass())
            && !Scratch.isVector(owner)
            && !(requireNonNull(exit).field() instanceof FieldSlot first
                && first.declaringClass().getName().equals(POOLS));
    return new Place(
        path,
        exit,
        leaves || isOwn ? new Place.Subject(path, field) : place.subject(),
        leaves ? 0 : place.steps() + (isOwn ? 1 : 0),
        (!leaves && place.namedScratch()) || namedScratch.computeIfAbsent(field, Scratch::isNamed));
  }

  private void visitStatics(boolean ofGame) {
    for (Watched each : watch.statics) {
      Class<?> type = (Class<?>) each.owner;
      if (watch.origin.isGame(type) == ofGame) {
        visit(each, Place.start(FieldPath.ofStatics(type.getName()), null, type));
      }
    }
    drain();
  }

  private void drain() {
    while (!pending.isEmpty()) {
      Watched owner = pending.remove();
      for (int slot = 0; slot < owner.slots.length; slot++) {
        @Nullable Object[] children = owner.slots[slot].children(owner.values[slot]);
        for (int i = 0; i < children.length; i++) {
          Watched child = watch.find(children[i]);
          if (child != null && !seen.contains(child)) {
            visit(child, ofChild(owner, slot, i, child));
          }
        }
      }
    }
  }

  private Place ofChild(Watched owner, int slot, int item, Watched child) {
    if (child.owner instanceof Enum<?> constant) {
      Class<?> type = constant.getDeclaringClass();
      FieldPath path = FieldPath.ofStatics(type.getName()).field(constant.name());
      return Place.start(
          path, watch.origin.isGame(type) ? Holder.ENUM : Holder.LIBRARY_STATIC, type);
    }
    Place place = ofSlot(owner, requireNonNull(owner.place), slot);
    FieldPath path = place.path();
    if (owner.slots[slot] instanceof ItemsSlot items) {
      path = itemPath(path, items, items.children(owner.values[slot]), item);
    }
    Place.Exit exit = place.exit();
    if (child.inState) {
      exit = null;
    } else if (exit == null || (exit.holder() == Holder.SHARED && place.steps() == 0)) {
      Class<?> type = child.owner.getClass();
      Holder holder = type.isSynthetic() ? Holder.CLOSURE : Holder.SHARED;
      exit =
          exit == null
              ? new Place.Exit(holder, path, place.subject().field())
              : new Place.Exit(holder, exit.path(), exit.field());
    }
    return new Place(path, exit, place.subject(), place.steps(), place.namedScratch());
  }

  private FieldPath itemPath(FieldPath path, ItemsSlot slot, @Nullable Object[] items, int item) {
    if (slot.isMap()) {
      return path.entry(watch.types, items[item & ~1], item);
    }
    return slot.shape() != null && slot.shape().has(Trait.BOX) ? path : path.element(item);
  }

  private Holder holderOf(Watched owner, FieldSlot field) {
    Class<?> declaring = field.declaringClass();
    boolean isGame = watch.origin.isGame(declaring);
    if (owner.owner instanceof Class) {
      return isGame ? Holder.STATIC : Holder.LIBRARY_STATIC;
    } else if (field.isCapture()) {
      return Holder.CLOSURE;
    } else if (!isGame) {
      return Holder.LIBRARY_FIELD;
    }
    return field.isTransient() ? Holder.TRANSIENT : Holder.SHARED;
  }

  /** A lambda does not keep the names of what it captures, so the class stands in for it. */
  private static String stepOf(FieldSlot field, @Nullable Object value) {
    if (field.name().startsWith("val$")) {
      return field.name().substring("val$".length());
    }
    return field.isCapture() && value != null
        ? "(" + Values.nameOf(value.getClass()) + ")"
        : field.name();
  }

  private void visit(@Nullable Watched watched, Place place) {
    if (watched != null && seen.add(watched)) {
      watched.place = place;
      pending.add(watched);
    }
  }
}
