package dev.midtick.internal.codec.read;

import dev.midtick.internal.FieldType;
import dev.midtick.internal.array.ArrayFill;
import dev.midtick.internal.array.PrimitiveArrays;
import dev.midtick.internal.codec.file.CellType;
import dev.midtick.internal.codec.file.Column;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.codec.names.ClassNames;
import dev.midtick.internal.platform.BinaryNames;
import dev.midtick.internal.type.ContainerShape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Turns a number or a collection of a file into a node of the type that its field now has. */
final class Conversions {
  private static final Map<Class<?>, Class<?>> IMPLEMENTATIONS =
      Map.of(
          Iterable.class, ArrayList.class,
          Collection.class, ArrayList.class,
          List.class, ArrayList.class,
          Set.class, LinkedHashSet.class,
          SortedSet.class, TreeSet.class,
          NavigableSet.class, TreeSet.class,
          Queue.class, ArrayDeque.class,
          Deque.class, ArrayDeque.class,
          java.util.SortedMap.class, TreeMap.class,
          java.util.NavigableMap.class, TreeMap.class);

  private final Load load;
  private final StoredState state;

  /** By the node of a collection, the one that takes its place. */
  private final Map<Integer, Integer> replaced = new LinkedHashMap<>();

  Conversions(Load load) {
    this.load = load;
    state = load.state;
  }

  /** Returns the collections that were converted. */
  Set<Integer> replaced() {
    return replaced.keySet();
  }

  /** Returns a cell as another type. Either may be a node, which is then a box. */
  long cell(CellType from, long cell, CellType to) throws Misfit {
    if (to == CellType.NODE) {
      return state.addBox(from, cell);
    } else if (from == CellType.NODE && state.is((int) cell, Form.BOX)) {
      Column box = state.table((int) cell).first();
      return cell(box.type(), box.cell(state.row((int) cell)), to);
    }
    OptionalLong converted = to.convert(from, cell);
    if (converted.isEmpty()) {
      String found =
          from == CellType.NODE ? describe((int) cell) : "the " + from + " " + from.box(cell);
      throw misfit(found, to);
    }
    return converted.getAsLong();
  }

  String describe(int node) {
    if (node == 0) {
      return "null";
    }
    StoredTable table = state.table(node);
    return switch (table.form()) {
      case NUMBERS -> "an array of " + table.name();
      case BOX ->
          "the "
              + table.name()
              + " "
              + table.first().type().box(table.first().cell(state.row(node)));
      case SHARED, KNOWN -> "the shared object \"" + state.text(node) + "\"";
      default -> table.name().isEmpty() ? "an object" : "a " + table.name();
    };
  }

  static Misfit misfit(String found, Object type) {
    return new Misfit(
        "the file has " + found + ", which does not fit in " + type + "." + Misfit.MIGRATE);
  }

  /** Returns a node of {@code type} with the contents of another, or 0 if there is no such way. */
  int node(int node, FieldType type) throws Misfit {
    CellType box = CellType.of(type.erasure());
    if (state.is(node, Form.BOX)) {
      return box == null ? 0 : state.addBox(box, cell(CellType.NODE, node, box));
    } else if (load.converted.get(node) || !isCollection(load.bindings.of(node))) {
      return 0;
    }
    int result = replaced.containsKey(node) ? replaced.get(node) : collection(node, type);
    if (result != 0) {
      replaced.put(node, result);
      load.converted.set(result);
    }
    return result;
  }

  private static boolean isCollection(Binding binding) {
    return binding.type.isArray()
        || (!binding.isView()
            && binding.shape instanceof ContainerShape
            && (Collection.class.isAssignableFrom(binding.type)
                || Map.class.isAssignableFrom(binding.type)));
  }

  private int collection(int node, FieldType type) throws Misfit {
    Class<?> target = IMPLEMENTATIONS.getOrDefault(type.erasure(), type.erasure());
    boolean isMap = state.is(node, Form.MAP);
    if (target.isArray() && !isMap) {
      return PrimitiveArrays.isOne(target)
          ? numbers(node, target)
          : state.addList(state.containers(Form.ARRAY, ClassNames.nameOf(target)), itemsOf(node));
    } else if (!(isMap ? Map.class : Collection.class).isAssignableFrom(target)
        || !BinaryNames.isOfJdk(target)
        || load.types.adapterNamed(BinaryNames.of(target)) == null) {
      return 0;
    }
    int result =
        state.addList(
            state.containers(isMap ? Form.MAP : Form.COLLECTION, BinaryNames.of(target)),
            itemsOf(node));
    if ((target == EnumSet.class || target == EnumMap.class) && !type.arguments().isEmpty()) {
      String keys = BinaryNames.of(type.arguments().get(0).erasure());
      int settings = state.addText(Form.TEXT, Class.class.getName(), keys);
      state.table(result).columns()[1].set(state.row(result), settings);
    }
    return result;
  }

  private int[] itemsOf(int node) {
    Column column = state.table(node).first();
    Object list = state.list(node);
    if (column.holdsNodes()) {
      return ((int[]) list).clone();
    }
    int[] boxes = new int[PrimitiveArrays.length(list)];
    ArrayFill.setAll(boxes, i -> state.addBox(column.type(), PrimitiveArrays.bits(list, i)));
    return boxes;
  }

  private int numbers(int node, Class<?> target) throws Misfit {
    CellType type = Objects.requireNonNull(CellType.of(target.getComponentType()));
    Column column = state.table(node).first();
    Object list = state.list(node);
    Object array = PrimitiveArrays.ofClass(target, PrimitiveArrays.length(list));
    for (int i = 0; i < PrimitiveArrays.length(list); i++) {
      PrimitiveArrays.setBits(array, i, cell(column.type(), PrimitiveArrays.bits(list, i), type));
    }
    return state.addList(state.numbers(type), array);
  }
}
