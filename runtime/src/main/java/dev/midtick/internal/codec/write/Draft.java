package dev.midtick.internal.codec.write;

import static java.util.stream.Collectors.toList;

import dev.midtick.internal.Catalog;
import dev.midtick.internal.ClassAccessor;
import dev.midtick.internal.Field;
import dev.midtick.internal.OpenFields;
import dev.midtick.internal.codec.file.CellType;
import dev.midtick.internal.codec.file.Column;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.codec.names.BlankValues;
import dev.midtick.internal.codec.names.CapturedTypes;
import dev.midtick.internal.codec.names.Closure;
import dev.midtick.internal.codec.names.Vocabulary;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.TypeRegistry;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A {@link StoredState} that is being filled, with what the writer alone knows of it. */
final class Draft {
  final StoredState state;

  /** The loop's, so only the game's thread may use it. */
  final TypeRegistry types;

  final Vocabulary names;
  final CapturedTypes nameable;

  /** The tables of classes, in the order in which they were added. */
  final Map<StoredTable, ClassInfo> classes = new LinkedHashMap<>();

  /** By node, why no file can hold it. That is an error only if a root reaches the node. */
  final Map<Integer, String> refusals = new HashMap<>();

  /** The tables of the libraries' hash tables whose keys a loader cannot place. */
  final Set<StoredTable> unknownProbing = new HashSet<>();

  /** The nodes of named objects that a rule makes values, and that so hash as values do. */
  final BitSet namedValues = new BitSet();

  /** By table, how many items make an entry, if their order is not state. */
  final Map<StoredTable, Integer> unorderedTables = new HashMap<>();

  /** The entries in the arrays of libraries' tables whose order is not state, by either array. */
  final Map<Integer, Entries> unorderedArrays = new HashMap<>();

  /** The nodes of the form {@code SUPPLIED} that stand for closures, with the refusal for each. */
  final Map<Integer, String> suppliedClosures = new HashMap<>();

  private final int[] nodesById;

  /**
   * A class.
   *
   * @param fixed the final fields, links aside, that only its no-arg constructor can set
   * @param refusal why no file can hold its objects, or null
   */
  record ClassInfo(
      ClassShape shape,
      boolean canCreate,
      List<Field> fixed,
      BlankValues blank,
      @Nullable String refusal) {
    /** Returns what holds once the table is full. */
    ClassInfo given(StoredTable table) {
      return blank.suit(table) ? this : new ClassInfo(shape, false, fixed, blank, refusal);
    }
  }

  Draft(SavedState saved, Vocabulary names) {
    state = new StoredState();
    nodesById = new int[saved.idLimit()];
    types = saved.types();
    this.names = names;
    nameable = new CapturedTypes(names.classes(), state);
  }

  /** Returns the node for an id of the snapshot, which is 0 for 0. */
  int nodeOf(int id) {
    return nodesById[id];
  }

  /** Gives an id of the snapshot its node. All get theirs before any reference is followed. */
  void assign(int id, int node) {
    nodesById[id] = node;
  }

  /** Returns the table of a class. */
  StoredTable tableOf(ClassShape shape) {
    Closure closure =
        OpenFields.class.isAssignableFrom(shape.type())
            ? names.classes().closures().of(shape.type(), shape.name())
            : null;
    ClassShape loaded = closure == null ? null : names.classes().closures().shapeOf(closure);
    if (closure != null && loaded != null) {
      StoredTable table = state.table(Form.FIELDS, closure.nameInFile(), () -> columnsOf(shape));
      classes.computeIfAbsent(table, unused -> describe(loaded, false));
      return table;
    }
    boolean isStatics = ClassAccessor.class.isAssignableFrom(shape.type());
    StoredTable table =
        state.table(isStatics ? Form.STATICS : Form.FIELDS, shape.name(), () -> columnsOf(shape));
    classes.computeIfAbsent(
        table,
        unused ->
            isStatics || names.classes().shape(shape.name()) != null
                ? describe(shape, isStatics)
                : nameless(shape));
    return table;
  }

  private ClassInfo describe(ClassShape shape, boolean isStatics) {
    boolean setsFinals = shape.has(Catalog.Trait.RECORD) || names.makers().mayBypass(shape);
    List<Field> fixed =
        shape.fields().stream()
            .filter(field -> field.isFinal() && !field.kind().isLink())
            .filter(field -> !setsFinals && !field.isSettable())
            .collect(toList());
    return new ClassInfo(
        shape,
        isStatics || names.makers().canCreate(shape),
        fixed,
        isStatics ? BlankValues.NONE : names.makers().blankValues(shape),
        null);
  }

  private static ClassInfo nameless(ClassShape shape) {
    return new ClassInfo(
        shape,
        false,
        List.of(),
        BlankValues.NONE,
        "its class "
            + shape.name()
            + (OpenFields.class.isAssignableFrom(shape.type())
                ? " is woven, but the index of its closures is missing. Rebuild from clean. If a"
                    + " shrinker runs, make it keep the enums whose names end in $$Closures."
                : " has no name that would last in a file. Compile it with -Amidtick.weave or"
                    + " weave its jar, or make it a named class."));
  }

  /** A captured object has two fields of one name, and is in either. */
  private List<Column> columnsOf(ClassShape shape) {
    Map<String, Column> columns = new TreeMap<>();
    for (Field field : shape.fields()) {
      columns.put(field.name(), Column.ofCells(field.name(), CellType.of(field)));
    }
    for (Field field : names.makers().unsavedFinals(shape)) {
      columns.put(field.name(), Column.ofCells(field.name(), CellType.NODE));
    }
    return List.copyOf(columns.values());
  }

  /** Adds a node of a form that has no columns. */
  int addEmpty(Form form) {
    return state.add(state.table(form, "", List::of));
  }

  /** Adds a node for an object that no file can hold. */
  int refuse(String reason) {
    int node = addEmpty(Form.PLAIN);
    refusals.put(node, reason);
    return node;
  }
}
