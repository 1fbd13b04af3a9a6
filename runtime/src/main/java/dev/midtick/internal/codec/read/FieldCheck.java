package dev.midtick.internal.codec.read;

import dev.midtick.internal.codec.file.Form;
import java.io.IOException;
import java.util.Arrays;

/** Checks the final fields that a loader cannot write, and those that a constructor supplies. */
final class FieldCheck {
  private final Load load;

  FieldCheck(Load load) {
    this.load = load;
  }

  /** Throws unless each field that could not be written has what the file says. */
  void verify(ClassBinding binding, NodeRuns nodes, boolean areNew) throws IOException {
    Slot[] fixed =
        Arrays.stream(binding.slots)
            .filter(
                slot ->
                    slot.isSupplied
                        || (slot.source != null
                            && slot.field.isFinal()
                            && !(areNew && binding.canForce(slot.field))))
            .filter(slot -> !areNew || slot.adopted != nodes.size())
            .toArray(Slot[]::new);
    Arrays.stream(binding.slots).forEach(slot -> slot.adopted = 0);
    boolean readsValues = Arrays.stream(fixed).anyMatch(slot -> !slot.field.kind().isLink());
    if (fixed.length == 0) {
      return;
    }
    for (ObjectPage page = new ObjectPage(load, binding, nodes); page.advance(); ) {
      if (readsValues) {
        page.save();
      }
      for (Slot slot : fixed) {
        for (int i = 0; i < page.size; i++) {
          if (slot.has(page.row(i)) && !isRight(page, slot, i)) {
            reject(page, slot, i);
          }
        }
      }
    }
  }

  /** A captured object has two fields of one name, and is in either. */
  @SuppressWarnings("ReferenceEquality") // This is the usual case, and the quickest to see.
  private boolean isRight(ObjectPage page, Slot slot, int i) {
    if (slot.field.kind().isLink()
        && !slot.isSupplied
        && page.live(slot, i) == load.find(slot.node(page.row(i)))) {
      return true;
    }
    boolean isSupplied = slot.isSupplied && load.state.is(slot.node(page.row(i)), Form.SUPPLIED);
    if (isSupplied ? page.live(slot, i) != null : page.isAsWanted(slot, i)) {
      return true;
    }
    return Arrays.stream(page.binding.slots)
        .filter(other -> other.field.kind() != slot.field.kind())
        .filter(other -> other.field.name().equals(slot.field.name()))
        .anyMatch(other -> isSupplied ? page.live(other, i) != null : page.isAsWanted(other, i));
  }

  private void reject(ObjectPage page, Slot slot, int i) throws IOException {
    int node = page.node(i);
    String field = slot.field.name();
    if (load.constant.get(node)) {
      load.changes.add(
          page.binding.nameOf(slot)
              + " is final in a constant, and keeps the value that the game now gives it.");
    } else if (load.lasting.get(node)) {
      throw load.refusal(
          node,
          field,
          "it is final in a static object, and the file has another value, class or length. Remove final.");
    } else if (slot.field.isOuter() && slot.node(page.row(i)) == 0) {
      throw load.refusal(
          node,
          "the file does not say which object is around it, since the compiler dropped that link as"
              + " unused. Make the class static, and give it a field if it needs that object.");
    } else if (page.binding.isImmutable()) {
      throw load.refusal(
          node,
          field,
          "the record is made by a constructor that does not give it what the file has. "
              + load.names.makers().fix());
    } else {
      throw load.refusal(
          node,
          field,
          "it is final, and the constructor gives it something else than the file has. Remove final. Or: "
              + load.names.makers().fix());
    }
  }
}
