package dev.midtick.internal.codec.read;

import dev.midtick.internal.Field;
import dev.midtick.internal.Kind;
import dev.midtick.internal.copy.ConstructorBypass;
import dev.midtick.internal.type.ClassShape;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gives objects the values of their fields, a page of one class at a time. */
final class FieldFiller {
  private final Load load;

  FieldFiller(Load load) {
    this.load = load;
  }

  /**
   * Writes the fields of these nodes' objects, but for references to nodes that have no object yet.
   *
   * @param areNew whether final fields may be written, where the class allows that
   * @param partsFollow whether all fields of all parts are written after this
   */
  void write(ClassBinding binding, NodeRuns nodes, boolean areNew, boolean partsFollow)
      throws IOException {
    boolean overwritesAll =
        Arrays.stream(binding.slots)
            .allMatch(
                slot ->
                    slot.hasAll()
                        && switch (slot.field.kind()) {
                          case PART -> partsFollow && holdsOwnPart(binding, slot.field);
                          case LINK -> true;
                          case SHARED -> false;
                          default -> !slot.field.isFinal() || slot.field.isSettable();
                        });
    for (ObjectPage page = new ObjectPage(load, binding, nodes); page.advance(); ) {
      try {
        write(page, areNew, overwritesAll);
      } catch (RuntimeException e) {
        throw load.failure(page.node(0), "writing the fields of a " + binding.owner.name(), e);
      }
    }
  }

  /**
   * Returns false if a field may keep an object of the whole program that a constructor put there.
   */
  private static boolean holdsOwnPart(ClassBinding binding, Field field) {
    return !field.isFinal()
        || binding.canForce(field)
        || Boolean.FALSE.equals(binding.makesAliases);
  }

  private void write(ObjectPage page, boolean areNew, boolean overwritesAll) {
    ClassShape shape = page.binding.owner;
    for (Slot slot : page.binding.references) {
      Field field = slot.field;
      if (field.isFinal()
          ? areNew && field.kind().isLink() && page.binding.canForce(field)
          : field.kind() == Kind.PART && !overwritesAll) {
        setLinks(page, slot);
      }
    }
    // The row starts as the object is, with its parts in place. What the file lacks then stays.
    if (!overwritesAll) {
      page.save();
    }
    boolean setsFinals = false;
    for (Slot slot : page.binding.slots) {
      Field field = slot.field;
      if (field.kind().isLink()) {
        putLinks(page, slot);
      } else if (!field.isFinal() || (areNew && field.isSettable())) {
        putValues(page, slot);
        setsFinals |= field.isFinal();
      } else if (areNew && page.binding.canForce(field)) {
        forceValues(page, slot);
      }
    }
    for (int i = 0; setsFinals && i < shape.slices().length; i++) {
      shape.slices()[i].restoreFinals(page.objects, page.size, page.values);
    }
    shape.restore(page.objects, page.size, page.values, page.links);
  }

  /** Returns whether the file has a value for a row, and that is ready. */
  private boolean isGiven(Slot slot, int row) {
    return slot.has(row) && (!slot.values.holdsNodes() || load.isReady(slot.node(row)));
  }

  @SuppressWarnings("ReferenceEquality") // Links go by identity.
  private void setLinks(ObjectPage page, Slot slot) {
    ClassShape shape = page.binding.owner;
    Field field = slot.field;
    for (int i = 0; i < page.size; i++) {
      Object target = load.find(slot.node(page.row(i)));
      if (!isGiven(slot, page.row(i))) {
        continue;
      }
      if (!field.isFinal() || field.isSettable()) {
        shape.setLink(page.objects[i], field.column(), target);
      } else if (shape.link(page.objects[i], field.column()) != target) {
        ConstructorBypass.set(field, page.objects[i], target);
      }
    }
  }

  private void putLinks(ObjectPage page, Slot slot) {
    ClassShape shape = page.binding.owner;
    int column = slot.field.column();
    int width = shape.keptLinks();
    int firstRow = page.row(0);
    @Nullable Object[] links = page.links;
    for (int i = 0, count = slot.field.isFinal() ? 0 : page.size; i < count; i++) {
      Object target = load.find(slot.node(firstRow + i));
      links[i * width + column] =
          target != null || isGiven(slot, firstRow + i)
              ? target
              : shape.link(page.objects[i], column);
    }
  }

  private void putValues(ObjectPage page, Slot slot) {
    if (slot.hasAll() && slot.field.kind() != Kind.SHARED) {
      slot.store(page.row(0), 0, page.size, page.values, load);
      return;
    }
    for (int i = 0; i < page.size; i++) {
      if (isGiven(slot, page.row(i))) {
        slot.store(page.row(0), i, i + 1, page.values, load);
      }
    }
  }

  private void forceValues(ObjectPage page, Slot slot) {
    for (int i = 0; i < page.size; i++) {
      if (isGiven(slot, page.row(i)) && !page.isAsWanted(slot, i)) {
        ConstructorBypass.set(slot.field, page.objects[i], slot.wanted(page.row(i), load));
      }
    }
  }
}
