package dev.midtick.internal.codec.write;

import dev.midtick.internal.bytes.Sink;
import dev.midtick.internal.codec.file.Limits;
import dev.midtick.internal.codec.file.StoredRegistry;
import dev.midtick.internal.codec.names.Registries;
import dev.midtick.internal.codec.names.Registry;
import dev.midtick.internal.codec.names.RegistryMap;
import dev.midtick.internal.codec.names.RegistryNumbers;
import dev.midtick.internal.codec.names.Vocabulary;
import dev.midtick.internal.platform.BinaryNames;
import dev.midtick.internal.snapshot.SavedState;
import dev.midtick.internal.snapshot.SnapshotTaker;
import dev.midtick.internal.type.UnsavableException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/**
 * Names the objects that libraries' registries hold, and writes the entries that a loader needs:
 * those with a number, and those whose values the state holds.
 */
final class RegistryRows {
  private final Draft draft;
  private final Vocabulary names;
  private final IdentityHashMap<Object, String> valueNames = new IdentityHashMap<>();
  private final Map<String, Live> entries = new TreeMap<>();
  private final Map<String, StoredRegistry> stored = new TreeMap<>();

  private record Live(
      Registry registry, RegistryMap map, String key, Object value, List<Long> numbers) {
    Registries.Written writtenAs(byte[] body, String alias, Set<String> uses) {
      return new Registries.Written(
          value, new StoredRegistry.Entry(key, numbers, body, alias), uses);
    }
  }

  RegistryRows(Draft draft) {
    this.draft = draft;
    names = draft.names;
    for (String owner : names.registries().owners()) {
      try {
        list(names.registries().of(owner));
      } catch (UnsavableException e) {
        refuse(owner, e.getMessage() + " " + Registry.ruleFix(owner));
      }
    }
  }

  private void list(Registry registry) {
    StoredRegistry out = new StoredRegistry();
    stored.put(registry.owner(), out);
    registry.counters().forEach(counter -> out.counters().put(counter, registry.count(counter)));
    registry.constants().forEach((name, constant) -> valueNames.putIfAbsent(constant, name));
    for (RegistryMap map : registry.maps()) {
      out.maps().put(map.field(), new ArrayList<>());
      for (Map.Entry<String, Object> each : map.entries().entrySet()) {
        Object value = each.getValue();
        List<Long> numbers = RegistryNumbers.of(value, names.types());
        entries.put(
            map.nameOf(each.getKey()), new Live(registry, map, each.getKey(), value, numbers));
        if (!BinaryNames.isOfJdk(value.getClass()) && !(value instanceof Enum)) {
          valueNames.putIfAbsent(value, map.nameOf(each.getKey()));
        }
        if (!registry.counters().isEmpty() && numbers.isEmpty()) {
          throw new UnsavableException(
              "It counts in "
                  + registry.counters()
                  + ", and Midtick finds no such number in the values of "
                  + map.field()
                  + ".");
        }
      }
    }
  }

  /** Returns, by the objects that the registries hold, their names. */
  IdentityHashMap<Object, String> valueNames() {
    return valueNames;
  }

  /** Adds the tables, given the names that the state uses. */
  void addTables(Set<String> used) {
    ArrayDeque<String> pending = new ArrayDeque<>(used);
    entries.forEach(
        (name, live) -> {
          if (!live.numbers.isEmpty()) {
            pending.add(name);
          }
        });
    Map<String, StoredRegistry.Entry> written = new TreeMap<>();
    while (!pending.isEmpty()) {
      String name = pending.remove();
      Live live = entries.get(name);
      if (live == null || written.containsKey(name)) {
        continue;
      }
      try {
        Registries.Written entry = writtenFor(name, live);
        pending.addAll(entry.uses());
        written.put(name, entry.entry());
      } catch (IllegalStateException | IOException e) {
        refuse(
            live.registry.owner(),
            "A loader could not add its " + live.key + ". " + e.getMessage());
        return;
      }
    }
    written.forEach(
        (name, entry) -> {
          Live live = Objects.requireNonNull(entries.get(name));
          StoredRegistry registry = Objects.requireNonNull(stored.get(live.registry.owner()));
          Objects.requireNonNull(registry.maps().get(live.map.field())).add(entry);
        });
    stored.forEach(this::addTable);
  }

  @SuppressWarnings("ReferenceEquality") // A value never changes, but a map may get another.
  private Registries.Written writtenFor(String name, Live live) throws IOException {
    String first = valueNames.getOrDefault(live.value, name);
    if (!first.equals(name)) {
      return live.writtenAs(new byte[0], first, Set.of(first));
    }
    Registries.Written entry = names.registries().written().get(name);
    if (entry == null || entry.value() != live.value) {
      Vocabulary ofValues = names.registries().ofValues();
      SavedState saved = new SavedState();
      new SnapshotTaker(ofValues.types()).capture(live.value, saved);
      CapturedState value = new CapturedState(saved, ofValues, this);
      Sink body = value.encode();
      entry = live.writtenAs(Arrays.copyOf(body.array(), body.size()), "", value.registeredNames());
      names.registries().written().put(name, entry);
    }
    return entry;
  }

  private void addTable(String owner, StoredRegistry registry) {
    int size = registry.maps().values().stream().mapToInt(List::size).sum();
    if (size > Limits.REGISTRY_ENTRIES) {
      refuse(
          owner,
          "It has "
              + size
              + " entries, and a file holds "
              + Limits.REGISTRY_ENTRIES
              + ". "
              + Registry.ruleFix(owner));
    } else if (size > 0) {
      registry.addTo(draft.state, owner + Registry.SUFFIX);
    }
  }

  private void refuse(String owner, String reason) {
    stored.replace(owner, new StoredRegistry());
    entries.values().removeIf(live -> live.registry.owner().equals(owner));
    int node = new StoredRegistry().addTo(draft.state, owner + Registry.SUFFIX);
    draft.refusals.put(node, "a file must say what this registry's numbers mean. " + reason);
  }
}
