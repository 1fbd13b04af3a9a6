package dev.midtick.internal.codec.write;

import dev.midtick.internal.Catalog;
import dev.midtick.internal.Field;
import dev.midtick.internal.Kind;
import dev.midtick.internal.OpenFields;
import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.codec.file.Column;
import dev.midtick.internal.codec.file.FileOrder;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredPaths;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.codec.names.Makers;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Refuses to write what could not be loaded, while the game that wrote it is still running. */
final class LoadCheck {
  private final Draft draft;
  private final StoredState state;

  /** The nodes that a loader finds in the program, or in what a constructor makes. */
  private final BitSet supplied = new BitSet();

  /** The nodes that may come from a constructor with arguments, by way of their holder's. */
  private final BitSet inFinalField = new BitSet();

  /** By table, the first node that a no-arg constructor has to make. */
  private final Map<StoredTable, Integer> firstConstructed = new HashMap<>();

  private final IntStack pending = new IntStack();

  private LoadCheck(Draft draft) {
    this.draft = draft;
    state = draft.state;
  }

  /** Throws with the path of the first of these nodes that a loader could not make. */
  static void run(Draft draft, FileOrder order, String rootName) {
    draft.classes.replaceAll((table, info) -> info.given(table));
    if (draft.refusals.isEmpty()
        && draft.state.tablesOf(Form.SUPPLIED).isEmpty()
        && draft.classes.values().stream()
            .allMatch(info -> info.canCreate() && info.fixed().isEmpty())) {
      return;
    }
    LoadCheck check = new LoadCheck(draft);
    order.forEach(check::findSupplied);
    order.forEach(
        node -> {
          String refusal = check.refusalOf(node);
          if (refusal != null) {
            throw new IllegalStateException(
                "Midtick cannot write "
                    + StoredPaths.to(draft.state, rootName, node)
                    + " to a save file: "
                    + refusal);
          }
        });
  }

  private void findSupplied(int node) {
    Draft.ClassInfo info = draft.classes.get(state.table(node));
    if (state.is(node, Form.CONSTANTS)) {
      supplyLasting(state.table(node).links()[0].ints()[state.row(node)]);
    } else if (state.is(node, Form.STATICS)) {
      supplyLasting(node);
    } else if (info != null
        && Makers.hasConstructor(info.shape())
        && !info.shape().has(Catalog.Trait.RECORD)) {
      supplyFrom(node, info.shape().has(Catalog.Trait.ONE_CONSTRUCTOR));
    }
  }

  /** An object of the program is found as it is, with all that its final fields hold. */
  private void supplyLasting(int first) {
    BitSet seen = new BitSet();
    for (pending.push(first); !pending.isEmpty(); ) {
      int node = pending.pop();
      if (node != 0 && !seen.get(node)) {
        seen.set(node);
        supply(node);
        inFinalField.set(node);
        forEachFinal(node, pending::push);
      }
    }
  }

  /**
   * What a constructor puts in a final field stands in for what cannot be created. Nothing in a
   * file could show that it is the wrong closure, so for one of those it must be the only
   * constructor.
   */
  private void supplyFrom(int first, boolean hasOneConstructor) {
    for (pending.push(first); !pending.isEmpty(); ) {
      forEachFinal(
          pending.pop(),
          child -> {
            inFinalField.set(child);
            if (!supplied.get(child)
                && needsHolder(child)
                && (hasOneConstructor || closureOf(child) == null)) {
              supply(child);
              pending.push(child);
            }
          });
    }
  }

  private void supply(int node) {
    supplied.set(node);
    supplied.set(state.settings(node));
  }

  private void forEachFinal(int node, IntConsumer action) {
    Draft.ClassInfo info = draft.classes.get(state.table(node));
    for (Field field : info == null ? List.<Field>of() : info.shape().fields()) {
      if (field.isFinal() && field.kind().isReference()) {
        action.accept(ClassRows.columnOf(state.table(node), field).ints()[state.row(node)]);
      }
    }
  }

  private boolean needsHolder(int node) {
    Draft.ClassInfo info = node == 0 ? null : draft.classes.get(state.table(node));
    return info != null
        ? !info.canCreate()
        : state.is(node, Form.SUPPLIED)
            || (node != 0 && state.is(state.settings(node), Form.SUPPLIED));
  }

  /** Returns the refusal for a closure, or for a container that sorts by one; else null. */
  private @Nullable String closureOf(int node) {
    return draft.suppliedClosures.getOrDefault(
        node, draft.suppliedClosures.get(state.settings(node)));
  }

  /** One constructor cannot give a final field two values. */
  private @Nullable String differingFinal(int node, Draft.ClassInfo info) {
    StoredTable table = state.table(node);
    for (Field field : info.fixed()) {
      Column column = ClassRows.columnOf(table, field);
      int first = firstConstructed.computeIfAbsent(table, unused -> node);
      if (field.kind() != Kind.SHARED
          && column.cell(state.row(node)) != column.cell(state.row(first))) {
        return "its field "
            + field.name()
            + " is final and differs from one "
            + table.name()
            + " to the next, so it could not be loaded. Remove final. Or: "
            + draft.names.makers().fix();
      }
    }
    return null;
  }

  private @Nullable String refusalOf(int node) {
    Draft.ClassInfo info = draft.classes.get(state.table(node));
    if (info != null && info.refusal() != null) {
      return info.refusal();
    } else if (draft.refusals.containsKey(node)) {
      return draft.refusals.get(node);
    } else if (supplied.get(node) || !needsHolder(node)) {
      return info == null || inFinalField.get(node) ? null : differingFinal(node, info);
    } else if (info != null && OpenFields.class.isAssignableFrom(info.shape().type())) {
      return info.shape().name()
          + " could not be loaded, since only its constructor can make it: that passes arguments to"
          + " a library's, or sets a transient field. Let the no-arg constructor of its holder put it in a final field, make it a named class with a constructor"
          + " without parameters, or set @GameState(bypassConstructors = true).";
    } else if (info != null) {
      return info.shape().name()
          + " has no constructor without parameters, so it could not be loaded. Give it one. Or: "
          + draft.names.makers().fix();
    } else if (closureOf(node) != null) {
      return (state.settings(node) != 0 ? "its comparator cannot be written, since " : "")
          + closureOf(node);
    }
    return "it is a view of another container, or something else that only its holder can make."
        + " Hold the container itself, or let the holder's no-arg constructor put both in final fields.";
  }
}
