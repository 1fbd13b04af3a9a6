package dev.midtick.weaver.flow;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What a method does, as far as its callers must know. */
final class Summary {
  /** Beyond this, a write counts as one to the whole argument, and a read is dropped. */
  private static final int MOST_USES = 48;

  /** A use of what an argument leads to. */
  record ArgumentUse(Use.Kind kind, int index, String path) {
    // See Place.
    @Override
    public boolean equals(Object other) {
      return other instanceof ArgumentUse use
          && kind == use.kind
          && index == use.index
          && path.equals(use.path);
    }

    @Override
    public int hashCode() {
      return 31 * (31 * kind.hashCode() + index) + path.hashCode();
    }
  }

  /** Says that an argument is put where a field leads. */
  record Kept(int index, Field field) {}

  /** Says that new objects or other arguments are added to an argument, which is a container. */
  record Added(int index, Value items) {}

  final Set<ArgumentUse> uses = new LinkedHashSet<>();
  final List<Kept> kept = new ArrayList<>();

  final List<Added> added = new ArrayList<>();

  /** The places that are overwritten whenever it returns. */
  List<Place> filled = List.of();

  Value returned = Value.UNKNOWN;

  /** The arguments that a new object holds, which it returns. */
  Value wrapped = Value.UNKNOWN;

  /** The arguments that it does nothing with but give to a tick's effects. */
  BitSet actions = new BitSet();

  /** Returns what a call does that may run any of the methods. */
  static Summary ofAny(List<Method> methods) {
    Summary any = new Summary();
    for (Method method : methods) {
      for (ArgumentUse use : method.summary.uses) {
        any.add(use.kind, use.index, use.path);
      }
      for (Kept each : method.summary.kept) {
        any.keep(each.index, each.field);
      }
      for (Added each : method.summary.added) {
        any.addTo(each.index, each.items);
      }
      any.wrapped = any.wrapped.or(method.summary.wrapped);
      any.returned = any.returned.or(method.summary.returned);
    }
    if (!methods.isEmpty()) {
      any.filled = new ArrayList<>(methods.get(0).summary.filled);
      any.actions.or(methods.get(0).summary.actions);
      for (Method method : methods) {
        any.filled.retainAll(method.summary.filled);
        any.actions.and(method.summary.actions);
      }
    }
    return any;
  }

  void add(Use.Kind kind, int index, String path) {
    if (uses.size() < MOST_USES) {
      uses.add(new ArgumentUse(kind, index, path));
    } else if (kind == Use.Kind.WRITE) {
      uses.add(new ArgumentUse(kind, index, Place.CONTENTS));
    }
  }

  void addTo(int index, Value items) {
    for (int i = 0; i < added.size(); i++) {
      if (added.get(i).index == index) {
        added.set(i, new Added(index, added.get(i).items.or(items)));
        return;
      }
    }
    added.add(new Added(index, items));
  }

  /** One saved and one unsaved field for each argument are enough to name in a warning. */
  void keep(int index, Field field) {
    for (Kept each : kept) {
      if (each.index == index && each.field.role == field.role) {
        return;
      }
    }
    kept.add(new Kept(index, field));
  }
}
