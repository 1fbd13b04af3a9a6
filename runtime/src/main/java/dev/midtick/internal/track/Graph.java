package dev.midtick.internal.track;

import dev.midtick.internal.Catalog;
import dev.midtick.internal.Field;
import dev.midtick.internal.array.IntStack;
import dev.midtick.internal.array.Refs;
import dev.midtick.internal.type.BlobShape;
import dev.midtick.internal.type.ClassShape;
import dev.midtick.internal.type.ContainerShape;
import dev.midtick.internal.type.Items;
import dev.midtick.internal.type.Leaf;
import dev.midtick.internal.type.Shape;
import dev.midtick.internal.type.TypeRegistry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The objects that a root reaches, in one {@link Table} per shape.
 *
 * <p>{@link #track} compares each reference with the one it saw last. Only one that differs is
 * looked up, and {@link UnreachableFinder} finds the objects that are gone. Nothing here recurses,
 * so a graph may be as deep as it likes.
 */
public final class Graph {
  // Empty rows cost a test in every pass. Past this many, and a majority, start afresh.
  private static final int MIN_ROWS_TO_COMPACT = 4096;

  private static final AtomicLong FINAL_WRITES = new AtomicLong();

  private final TypeRegistry types;
  private final Scope scope;
  private final List<Table> tables = new ArrayList<>();
  private final Map<Shape, Integer> tableNumbers = new HashMap<>();
  private final IdentityHashMap<Class<?>, Integer> tablesByClass = new IdentityHashMap<>();
  private IntStack unread = new IntStack();
  private final UnreachableFinder unreachable = new UnreachableFinder(this);
  private Items scratch = new Items();
  private ItemAligner aligner = new ItemAligner(this);
  private final ReachabilitySearch reachability = new ReachabilitySearch(this);
  private final int[] roots;

  private IdentityIndex index = new IdentityIndex();
  private Table[] tableOf = {};
  private int[] rowOf = {};
  private ContainerTable[] containerTables = {};
  private ClassTable[] classTables = {};
  private @Nullable Object root;
  private long version;
  private long finalsSeen;
  private @Nullable Class<?> lastClass;
  private int lastTable;

  /** Creates an empty graph. */
  public Graph(TypeRegistry types, Scope scope) {
    this.types = types;
    this.scope = scope;
    roots = new int[1 + (scope.hasStatics() ? types.statics().size() : 0)];
  }

  /**
   * Brings the graph up to date with what {@code state} reaches now.
   *
   * @throws IllegalStateException with the path, if it reaches an object that cannot be saved
   */
  public void track(Object state) {
    boolean done = false;
    try {
      if (state != root || !refresh()) {
        rebuild(state);
      }
      done = true;
    } catch (UnknownObjectException e) {
      throw e.explain(types, state);
    } finally {
      if (!done) {
        clear();
      }
    }
  }

  /** Forgets all objects. */
  public void clear() {
    tables.forEach(Table::clear);
    index = new IdentityIndex();
    unread.clear();
    Arrays.fill(roots, 0);
    root = null;
    unreachable.clear();
  }

  /**
   * Makes every graph read its final links again; otherwise it reads them only once. A copy that
   * bypasses constructors calls this, since it writes final fields and cannot know which graphs
   * hold its target.
   */
  public static void finalLinksWereWritten() {
    FINAL_WRITES.incrementAndGet();
  }

  private void rebuild(Object state) {
    finalsSeen = FINAL_WRITES.get();
    clear();
    root = state;
    roots[0] = resolve(state);
    for (int i = 1; i < roots.length; i++) {
      roots[i] = resolve(types.statics().get(i - 1));
    }
    readNewRows();
    // These grew as large as the state, and stay idle for as long as it keeps its shape.
    unread = new IntStack();
    scratch = new Items();
    aligner = new ItemAligner(this);
  }

  /** Returns false if the graph should be built afresh. */
  private boolean refresh() {
    try {
      // Containers come first, so that a spawn's owner is its list and not whoever aims at it.
      for (ContainerTable containers : containerTables) {
        containers.refresh();
      }
      for (ClassTable classes : classTables) {
        classes.refresh();
      }
      if (finalsSeen != FINAL_WRITES.get()) {
        finalsSeen = FINAL_WRITES.get();
        readAllRowsAgain();
      }
      readNewRows();
    } catch (UnknownObjectException maybeGarbage) {
      // Its holder may have left the state, in which case a fresh walk will not meet it.
      return false;
    }
    return sweep();
  }

  private void readAllRowsAgain() {
    for (int id = 1; id < idLimit(); id++) {
      if (isInUse(id) && table(id) instanceof ClassTable) {
        unread.push(id);
      }
    }
  }

  private void readNewRows() {
    // First in, first out, so that rows follow the order of the lists that hold their objects.
    for (int i = 0; i < unread.size(); i++) {
      table(unread.get(i)).readLinks(row(unread.get(i)));
    }
    unread.clear();
  }

  /** Removes what is no longer reachable. Returns false if that left the tables mostly empty. */
  private boolean sweep() {
    IntStack gone = unreachable.collect();
    if (gone.isEmpty()) {
      return true;
    }
    for (int i = 0; i < gone.size(); i++) {
      int id = gone.get(i);
      table(id).remove(row(id));
      index.remove(id);
    }
    int empty = 0;
    for (int i = 0; i < tables.size(); i++) {
      tables.get(i).closeGaps();
      empty += tables.get(i).emptyRows();
    }
    return empty < MIN_ROWS_TO_COMPACT || empty < 2 * size();
  }

  /** Returns the id of {@code object}, adding it if it is new, or 0 if it is no node. */
  int resolve(@Nullable Object object) {
    if (object == null) {
      return 0;
    }
    if (object.getClass() != lastClass) {
      Integer number = tablesByClass.get(object.getClass());
      if (number == null) {
        number = tableFor(object);
        tablesByClass.put(object.getClass(), number);
      }
      lastTable = number;
      lastClass = object.getClass();
    }
    if (lastTable < 0) {
      return 0;
    }
    int known = index.size();
    int id = index.add(object);
    if (index.size() > known) {
      if (id >= rowOf.length) {
        rowOf = Refs.reserve(rowOf, id + 1);
        tableOf = Arrays.copyOf(tableOf, rowOf.length);
      }
      tableOf[id] = tables.get(lastTable);
      rowOf[id] = tableOf[id].add(object, id);
      unreachable.add(id);
      unread.push(id);
    }
    return id;
  }

  /** Makes it quicker to {@link #resolve} a range of objects. */
  void prefetch(@Nullable Object[] objects, int from, int to) {
    index.prefetch(objects, from, to);
  }

  private int tableFor(Object object) {
    Shape shape = scope == Scope.BLEND ? types.nearestShapeOf(object) : types.shapeOf(object);
    if (shape == Leaf.UNKNOWN && scope.isStrict()) {
      throw new UnknownObjectException(object);
    }
    if (!shape.isNode()) {
      return -1;
    }
    Integer number = tableNumbers.get(shape);
    if (number == null) {
      number =
          scope == Scope.BLEND && !leadsToBlend(shape) ? -1 : addTable(shape, object.getClass());
      tableNumbers.put(shape, number);
    }
    return number;
  }

  private static boolean leadsToBlend(Shape shape) {
    return shape instanceof ClassShape type
        ? !type.blends().isEmpty()
            || type.has(Catalog.Trait.CACHES)
            || type.fields().stream().anyMatch(Field::leadsToBlend)
        : shape instanceof ContainerShape;
  }

  private int addTable(Shape shape, Class<?> first) {
    if (shape instanceof ClassShape type) {
      classTables = added(classTables, new ClassTable(this, type));
    } else if (shape instanceof ContainerShape container) {
      containerTables = added(containerTables, new ContainerTable(this, container));
    } else {
      tables.add(new BlobTable(this, (BlobShape) shape, first));
    }
    return tables.size() - 1;
  }

  private <T extends Table> T[] added(T[] kind, T table) {
    tables.add(table);
    T[] longer = Arrays.copyOf(kind, kind.length + 1);
    longer[kind.length] = table;
    return longer;
  }

  /** Returns the description of the state. */
  public TypeRegistry types() {
    return types;
  }

  /** Returns the object last tracked, or null if the graph is empty. */
  public @Nullable Object root() {
    return root;
  }

  /** Returns the id of the root, or 0 if it is no node. */
  public int rootId() {
    return roots[0];
  }

  /**
   * Returns the ids of the root and of each class's static fields. Callers must not change them.
   */
  public int[] roots() {
    return roots;
  }

  /** Returns the tables. One keeps its place for the life of the graph. */
  public List<Table> tables() {
    return tables;
  }

  /** Returns a number that changes when any object or link does. */
  public long version() {
    return version;
  }

  /** Returns how many objects there are. */
  public int size() {
    return index.size();
  }

  /** Returns a number above every id. */
  public int idLimit() {
    return index.limit();
  }

  /** Returns the id of {@code object}, or 0 if it is not in the graph. */
  public int idOf(Object object) {
    return index.idOf(object);
  }

  /** Returns the object with an id that is in use. */
  public Object object(int id) {
    return Objects.requireNonNull(index.get(id));
  }

  /** Returns the table of the object with this id. */
  public Table table(int id) {
    return tableOf[id];
  }

  /** Returns the row of the object with this id. */
  public int row(int id) {
    return rowOf[id];
  }

  /** Returns the reachability search over this graph. */
  public ReachabilitySearch reachability() {
    return reachability;
  }

  /** Returns an empty list for reading one container. Clear it after use. */
  public Items scratch() {
    return scratch;
  }

  Scope scope() {
    return scope;
  }

  ItemAligner aligner() {
    return aligner;
  }

  long nextVersion() {
    return ++version;
  }

  UnreachableFinder unreachable() {
    return unreachable;
  }

  void moved(int id, int row) {
    rowOf[id] = row;
  }

  boolean isInUse(int id) {
    return index.get(id) != null;
  }
}
