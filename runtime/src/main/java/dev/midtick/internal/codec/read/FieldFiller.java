package dev.midtick.internal.codec.read;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Field;
import dev.midtick.internal.Kind;
import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.copy.ConstructorBypass;
import dev.midtick.internal.track.Table;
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

  /** Some objects of one class, with their rows in the file and their values as they are now. */
  private final class Page {
    final ClassBinding binding;
    final int[] nodes;
    final int[] rows;
    final Object[] objects;
    final Buffers values;

    Page(ClassBinding binding, IntStack all, int first) {
      this.binding = binding;
      nodes = new int[Math.min(Table.PAGE_ROWS, all.size() - first)];
      rows = new int[nodes.length];
      objects = new Object[nodes.length];
      for (int i = 0; i < nodes.length; i++) {
        nodes[i] = all.get(first + i);
        rows[i] = load.state.row(nodes[i]);
        objects[i] = load.object(nodes[i]);
      }
      values = new Buffers(binding.owner.layout());
      values.reserve(nodes.length);
    }

    void save() {
      binding.owner.save(objects, objects.length, values);
    }

    @Nullable Object live(Slot slot, int i) {
      return slot.live(binding.owner, objects[i], values, i);
    }
  }

  /**
   * Writes the fields of these nodes' objects, but for references to nodes that have no object yet.
   *
   * @param areNew whether final fields may be written, where the class allows that
   * @param partsFollow whether all fields of all parts are written after this
   */
  void write(ClassBinding binding, IntStack nodes, boolean areNew, boolean partsFollow)
      throws IOException {
    boolean overwritesAll =
        Arrays.stream(binding.slots)
            .allMatch(
                slot ->
                    slot.hasAll()
                        && switch (slot.field.kind()) {
                          case PART -> partsFollow;
                          case LINK -> true;
                          case SHARED -> false;
                          default -> !slot.field.isFinal() || slot.field.isSettable();
                        });
    for (int first = 0; first < nodes.size(); first += Table.PAGE_ROWS) {
      try {
        write(new Page(binding, nodes, first), areNew, overwritesAll);
      } catch (RuntimeException e) {
        throw load.failure(nodes.get(first), "writing the fields of a " + binding.owner.name(), e);
      }
    }
  }

  private void write(Page page, boolean areNew, boolean overwritesAll) {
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
    @Nullable Object[] links = new Object[page.objects.length * shape.keptLinks()];
    boolean setsFinals = false;
    for (Slot slot : page.binding.slots) {
      Field field = slot.field;
      if (field.kind().isLink()) {
        putLinks(page, slot, links);
      } else if (!field.isFinal() || (areNew && field.isSettable())) {
        putValues(page, slot);
        setsFinals |= field.isFinal();
      } else if (areNew && page.binding.canForce(field)) {
        forceValues(page, slot);
      }
    }
    for (int i = 0; setsFinals && i < shape.slices().length; i++) {
      shape.slices()[i].restoreFinals(page.objects, page.objects.length, page.values);
    }
    shape.restore(page.objects, page.objects.length, page.values, links);
  }

  /** Returns whether the file has a value for a row, and that is ready. */
  private boolean isGiven(Slot slot, int row) {
    return slot.has(row) && (!slot.values.holdsNodes() || load.isReady(slot.node(row)));
  }

  @SuppressWarnings("ReferenceEquality") // Links go by identity.
  private void setLinks(Page page, Slot slot) {
    ClassShape shape = page.binding.owner;
    Field field = slot.field;
    for (int i = 0; i < page.rows.length; i++) {
      Object target = load.find(slot.node(page.rows[i]));
      if (!isGiven(slot, page.rows[i])) {
        continue;
      }
      if (!field.isFinal() || field.isSettable()) {
        shape.setLink(page.objects[i], field.column(), target);
      } else if (shape.link(page.objects[i], field.column()) != target) {
        ConstructorBypass.set(field, page.objects[i], target);
      }
    }
  }

  private void putLinks(Page page, Slot slot, @Nullable Object[] links) {
    ClassShape shape = page.binding.owner;
    int column = slot.field.column();
    for (int i = 0; !slot.field.isFinal() && i < page.rows.length; i++) {
      links[i * shape.keptLinks() + column] =
          isGiven(slot, page.rows[i])
              ? load.find(slot.node(page.rows[i]))
              : shape.link(page.objects[i], column);
    }
  }

  private void putValues(Page page, Slot slot) {
    if (slot.hasAll() && slot.field.kind() != Kind.SHARED) {
      slot.store(page.rows, 0, page.rows.length, page.values, load);
      return;
    }
    for (int i = 0; i < page.rows.length; i++) {
      if (isGiven(slot, page.rows[i])) {
        slot.store(page.rows, i, i + 1, page.values, load);
      }
    }
  }

  private void forceValues(Page page, Slot slot) {
    for (int i = 0; i < page.rows.length; i++) {
      if (isGiven(slot, page.rows[i]) && !isAsWanted(page, slot, i)) {
        ConstructorBypass.set(slot.field, page.objects[i], slot.wanted(page.rows[i], load));
      }
    }
  }

  private boolean isAsWanted(Page page, Slot slot, int i) {
    Object live = page.live(slot, i);
    Object wanted = slot.wanted(page.rows[i], load);
    return load.isSame(live, wanted)
        || (live == null && slot.field.isOuter())
        || (live != null
            && live.getClass() == Object.class
            && wanted != null
            && wanted.getClass() == Object.class);
  }

  /** Throws unless each field that could not be written has what the file says. */
  void verify(ClassBinding binding, IntStack nodes, boolean areNew) throws IOException {
    Slot[] fixed =
        Arrays.stream(binding.slots)
            .filter(
                slot ->
                    slot.isSupplied
                        || (slot.source != null
                            && slot.field.isFinal()
                            && !(areNew && binding.canForce(slot.field))))
            .toArray(Slot[]::new);
    boolean readsValues = Arrays.stream(fixed).anyMatch(slot -> !slot.field.kind().isLink());
    for (int first = 0; fixed.length > 0 && first < nodes.size(); first += Table.PAGE_ROWS) {
      Page page = new Page(binding, nodes, first);
      if (readsValues) {
        page.save();
      }
      for (Slot slot : fixed) {
        for (int i = 0; i < page.rows.length; i++) {
          if (slot.has(page.rows[i]) && !isRight(page, slot, i)) {
            reject(page, slot, i);
          }
        }
      }
    }
  }

  /** A captured object has two fields of one name, and is in either. */
  @SuppressWarnings("ReferenceEquality") // This is the usual case, and the quickest to see.
  private boolean isRight(Page page, Slot slot, int i) {
    if (slot.field.kind().isLink()
        && !slot.isSupplied
        && page.live(slot, i) == load.find(slot.node(page.rows[i]))) {
      return true;
    }
    boolean isSupplied = slot.isSupplied && load.state.is(slot.node(page.rows[i]), Form.SUPPLIED);
    if (isSupplied ? page.live(slot, i) != null : isAsWanted(page, slot, i)) {
      return true;
    }
    return Arrays.stream(page.binding.slots)
        .filter(other -> other.field.kind() != slot.field.kind())
        .filter(other -> other.field.name().equals(slot.field.name()))
        .anyMatch(other -> isSupplied ? page.live(other, i) != null : isAsWanted(page, other, i));
  }

  private void reject(Page page, Slot slot, int i) throws IOException {
    int node = page.nodes[i];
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
