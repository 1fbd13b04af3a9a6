package dev.midtick.internal.codec.file;

import static java.util.stream.Collectors.toList;

import dev.midtick.internal.platform.BinaryNames;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a library's registry held. A file has it as a table of static fields: a number for each
 * counter, and for each map an array with a key, the numbers and the value of each entry.
 */
public record StoredRegistry(
    SortedMap<String, Long> counters, SortedMap<String, List<Entry>> maps) {
  private static final int NODES_OF_ENTRY = 3;

  /**
   * One entry of a map.
   *
   * @param numbers the whole numbers in the value
   * @param body the value as the body of a file, or else empty
   * @param alias if there is no body, the name of the entry that has the same value
   */
  @SuppressWarnings("ArrayRecordComponent") // Entries are never compared.
  public record Entry(String key, List<Long> numbers, byte[] body, String alias) {}

  /** Creates one with no counters and no maps. */
  public StoredRegistry() {
    this(new TreeMap<>(), new TreeMap<>());
  }

  /** Adds the table to a state, and returns its node. */
  public int addTo(StoredState state, String name) {
    List<Column> columns = new ArrayList<>();
    counters.keySet().forEach(field -> columns.add(Column.ofCells(field, CellType.LONG)));
    maps.keySet().forEach(field -> columns.add(Column.ofCells(field, CellType.NODE)));
    int node = state.add(state.table(Form.STATICS, name, () -> columns));
    int column = 0;
    for (long count : counters.values()) {
      columns.get(column++).set(0, count);
    }
    for (List<Entry> entries : maps.values()) {
      columns.get(column++).set(0, add(entries, state));
    }
    return node;
  }

  private static int add(List<Entry> entries, StoredState state) {
    int[] items = new int[NODES_OF_ENTRY * entries.size()];
    int slot = 0;
    for (Entry entry : entries) {
      long[] numbers = entry.numbers.stream().mapToLong(Long::longValue).toArray();
      items[slot++] = addText(entry.key, state);
      items[slot++] = state.addList(state.numbers(CellType.LONG), numbers);
      items[slot++] =
          entry.body.length == 0
              ? addText(entry.alias, state)
              : state.addList(state.numbers(CellType.BYTE), entry.body);
    }
    return state.addList(state.containers(Form.ARRAY, BinaryNames.ofType(Object[].class)), items);
  }

  private static int addText(String text, StoredState state) {
    return state.addText(Form.TEXT, String.class.getName(), text);
  }

  /** Reads what {@link #addTo} wrote. */
  public static StoredRegistry read(StoredState state, StoredTable table) throws IOException {
    StoredRegistry registry = new StoredRegistry();
    Set<Integer> seen = new HashSet<>();
    int left = Limits.REGISTRY_ENTRIES;
    for (Column column : table.columns()) {
      if (!column.holdsNodes()) {
        registry.counters.put(column.name(), column.cell(0));
        continue;
      }
      int[] items = list(state, (int) column.cell(0), Form.ARRAY, int[].class);
      left -= items.length / NODES_OF_ENTRY;
      if (left < 0 || items.length % NODES_OF_ENTRY != 0) {
        throw damaged();
      }
      // A file could otherwise have one long list read many times.
      if (!Arrays.stream(items).allMatch(seen::add)) {
        throw damaged();
      }
      Map<String, Entry> entries = new TreeMap<>();
      for (int slot = 0; slot < items.length; slot += NODES_OF_ENTRY) {
        Entry entry = readEntry(state, items[slot], items[slot + 1], items[slot + 2]);
        entries.put(entry.key, entry);
      }
      registry.maps.put(column.name(), List.copyOf(entries.values()));
    }
    return registry;
  }

  private static Entry readEntry(StoredState state, int key, int numbers, int value)
      throws IOException {
    boolean isAlias = state.is(value, Form.TEXT);
    return new Entry(
        new String(list(state, key, Form.TEXT, char[].class)),
        Arrays.stream(list(state, numbers, Form.NUMBERS, long[].class)).boxed().collect(toList()),
        isAlias ? new byte[0] : list(state, value, Form.NUMBERS, byte[].class),
        isAlias ? state.text(value) : "");
  }

  private static <A> A list(StoredState state, int node, Form form, Class<A> type)
      throws IOException {
    Object list = state.is(node, form) ? state.list(node) : null;
    if (!type.isInstance(list)) {
      throw damaged();
    }
    return type.cast(list);
  }

  private static IOException damaged() {
    return Envelope.damaged("a registry in it has the wrong form, or too many entries", null);
  }
}
