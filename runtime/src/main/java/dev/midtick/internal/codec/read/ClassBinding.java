package dev.midtick.internal.codec.read;

import dev.midtick.internal.Buffers;
import dev.midtick.internal.Field;
import dev.midtick.internal.FieldType;
import dev.midtick.internal.Kind;
import dev.midtick.internal.codec.file.Column;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.codec.names.Makers;
import dev.midtick.internal.codec.names.SchemaText;
import dev.midtick.internal.type.ClassShape;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Pairs the fields of a class with the columns of a file, by their names and former names. */
final class ClassBinding extends Binding {
  final ClassShape owner;

  /** One for each of the class's fields. */
  final Slot[] slots;

  /** Those that take a reference from the file. */
  final Slot[] references;

  /** Those whose type in the file is another. */
  final Slot[] converted;

  /** Those whose column may be that of a field with the same name in another class. */
  final Slot[] ambiguous;

  /** The added ones whose initializers run alone, since there is no constructor to run them. */
  final Slot[] initialized;

  /** Whether a migration runs on the objects, and so can deal with what does not fit. */
  final boolean isMigrated;

  /** Those of the references that are links in final fields. */
  final Slot[] finalLinks;

  /**
   * Whether a blank object has final links that a library's constructor set, and nothing else can.
   */
  final boolean hasFixedLinks;

  /** Whether the weaver lets objects be made without their constructors. */
  final boolean hasBlank;

  /** One row of values and links, for a constructor to read. */
  final Buffers scratch;

  final @Nullable Object[] scratchLinks;
  private final boolean bypassesConstructors;

  /** The objects whose fields the type check will follow together. */
  final NodeRuns unvisited = new NodeRuns();

  /** The last type for which {@link #isPlainAs} was true. */
  private @Nullable FieldType plainType;

  /** Whether some object needs what only a constructor gives. */
  boolean wantsConstructor;

  /**
   * Whether the constructor puts one object in two places, or takes a global one; null until it has
   * run. Only then are adopted objects looked up, since hashing a new object costs more than
   * creating it.
   */
  @Nullable Boolean makesAliases;

  ClassBinding(Load load, StoredTable table, ClassShape shape, boolean isMigrated) {
    super(table, shape, shape.type(), true);
    owner = shape;
    this.isMigrated = isMigrated && !isImmutable();
    needsHolder =
        table.form() == Form.FIELDS
            && !(load.names.makers().canCreate(shape)
                && load.names.makers().blankValues(shape).suit(table));
    hasBlank = load.names.makers().hasBlank(shape);
    bypassesConstructors = load.types.bypassesConstructors();
    scratch = new Buffers(shape.layout());
    scratch.reserve(1);
    scratchLinks = new Object[shape.linkCount()];
    Map<String, Column> dropped = new LinkedHashMap<>();
    Arrays.stream(table.columns()).forEach(column -> dropped.put(column.name(), column));
    Map<String, Column> columns = pair(shape.fields(), Map.copyOf(dropped));
    slots =
        shape.fields().stream()
            .map(field -> new Slot(field, columns.get(field.name()), table.count()))
            .toArray(Slot[]::new);
    references = slots(slot -> slot.source != null && slot.field.kind().isReference());
    finalLinks =
        slots(slot -> slot.source != null && slot.field.isFinal() && slot.field.kind().isLink());
    hasFixedLinks =
        hasBlank
            && Arrays.stream(references)
                .map(slot -> slot.field)
                .anyMatch(field -> field.isFinal() && field.kind().isLink() && !canForce(field));
    converted = slots(Slot::isConverted);
    columns.values().forEach(column -> dropped.remove(column.name()));
    load.names.makers().unsavedFinals(shape).forEach(field -> dropped.remove(field.name()));
    // Whether an inner class keeps its outer object depends on the compiler, if nothing uses it.
    Slot[] added = slots(slot -> slot.source == null && !slot.field.isOuter());
    Set<String> unpaired = new HashSet<>(dropped.keySet());
    Arrays.stream(added).forEach(slot -> unpaired.add(slot.field.name()));
    ambiguous = slots(slot -> isAmbiguous(slot, unpaired));
    leadsFurther = references.length + converted.length + ambiguous.length > 0;
    wantsConstructor = added.length + ambiguous.length > 0;
    initialized = Arrays.stream(added).filter(this::canInitialize).toArray(Slot[]::new);
    for (Slot slot : added) {
      load.changes.add(nameOf(slot) + " was added, " + startOf(slot));
    }
    for (Slot slot : converted) {
      load.changes.add(
          nameOf(slot)
              + " was converted from "
              + Objects.requireNonNull(slot.source).type()
              + " to "
              + SchemaText.typeOf(slot.field)
              + ".");
    }
    for (String name : dropped.keySet()) {
      String hint =
          added.length == 0
              ? ""
              : " If it was renamed, add @Formerly(\""
                  + name.substring(name.lastIndexOf('.') + 1)
                  + "\").";
      load.changes.add(shape.name() + "." + name + " was dropped." + hint);
    }
  }

  /** A field that is new in name claims its former one, even from a field that now has that. */
  private static Map<String, Column> pair(List<Field> fields, Map<String, Column> inFile) {
    Map<String, Column> paired = new HashMap<>();
    Set<String> claimed = new HashSet<>();
    for (int before = -1; before < claimed.size(); ) {
      before = claimed.size();
      for (Field field : fields) {
        String name = field.name();
        if (inFile.containsKey(name) && !claimed.contains(name)) {
          paired.put(name, inFile.get(name));
          continue;
        }
        paired.remove(name);
        for (String former : field.formerNames()) {
          if (inFile.containsKey(former) && !former.equals(name) && !paired.containsKey(name)) {
            paired.put(name, inFile.get(former));
            claimed.add(former);
          }
        }
      }
    }
    return paired;
  }

  /**
   * A file counts the fields that hide a field, and does not name its class. So if one of them has
   * come or gone, it cannot tell which.
   */
  private static boolean isAmbiguous(Slot slot, Set<String> unpaired) {
    return slot.source != null
        && !slot.field.isOuter()
        && unpaired.contains("super." + slot.source.name());
  }

  private Slot[] slots(Predicate<Slot> test) {
    return Arrays.stream(slots).filter(test).toArray(Slot[]::new);
  }

  private boolean canInitialize(Slot slot) {
    return owner.slices()[0].initialize(null, slot.field.name());
  }

  /** Returns whether a place of this type takes any of the objects, with nothing more to check. */
  @SuppressWarnings("ReferenceEquality") // An equal type is merely checked again.
  boolean isPlainAs(FieldType declared) {
    if (declared != plainType) {
      if (needsHolder
          || !declared.erasure().isAssignableFrom(type)
          || !declared.arguments().isEmpty()) {
        return false;
      }
      plainType = declared;
    }
    return true;
  }

  /** Returns whether a final field can be written in a new object. */
  boolean canForce(Field field) {
    return !isImmutable() && (field.isSettable() || bypassesConstructors);
  }

  String nameOf(Slot slot) {
    return owner.name() + "." + slot.field.name();
  }

  private String startOf(Slot slot) {
    if (table.form() == Form.STATICS) {
      return "and keeps the value that it has in the running game.";
    } else if (needsHolder
        || canInitialize(slot)
        || (Makers.hasConstructor(owner) && !isImmutable())) {
      return "and has its initial value.";
    }
    String zero =
        slot.field.kind().isReference()
            ? "null"
            : slot.field.kind() == Kind.BOOLEAN ? "false" : "0";
    return isImmutable()
        ? "and is " + zero + ", since a record has no initializers."
        : "and is "
            + zero
            + ": its initializer cannot run, since the class has no constructor"
            + " without parameters. Add one, or set the field in migrate(...).";
  }
}
