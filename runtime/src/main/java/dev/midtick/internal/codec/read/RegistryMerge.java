package dev.midtick.internal.codec.read;

import dev.midtick.internal.codec.file.BodyReader;
import dev.midtick.internal.codec.file.Form;
import dev.midtick.internal.codec.file.StoredRegistry;
import dev.midtick.internal.codec.file.StoredState;
import dev.midtick.internal.codec.file.StoredTable;
import dev.midtick.internal.codec.names.Registry;
import dev.midtick.internal.codec.names.RegistryMap;
import dev.midtick.internal.codec.names.RegistryNumbers;
import dev.midtick.internal.codec.names.Vocabulary;
import dev.midtick.internal.type.UnsavableException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives libraries' registries the entries that a file has and they lack, as a first use would. It
 * comes before all else, since any constructor or class initializer may take the next number. For
 * the same reason it is never undone.
 */
final class RegistryMerge {
  private final Vocabulary names;
  private final WorkBudget budget;

  /** By their names in the file, the registries' objects. */
  private final Map<String, Object> objects = new HashMap<>();

  private final Map<String, RegistryComparison.Missing> missing = new LinkedHashMap<>();
  private final Set<String> begun = new HashSet<>();

  RegistryMerge(Vocabulary names, WorkBudget budget) {
    this.names = names;
    this.budget = budget;
  }

  /** Adds all of the entries, or throws and adds none. */
  void run(StoredState state) throws IOException {
    List<RegistryComparison> comparisons = new ArrayList<>();
    for (StoredTable table : state.tablesOf(Form.STATICS)) {
      String owner = ownerOf(table);
      if (owner != null && names.registries().owners().contains(owner)) {
        try {
          comparisons.add(compare(names.registries().of(owner), StoredRegistry.read(state, table)));
        } catch (UnsavableException e) {
          throw new IOException("the registry " + owner + " cannot be read. " + e.getMessage(), e);
        }
      }
    }
    for (String name : missing.keySet()) {
      find(name);
    }
    comparisons.forEach(RegistryComparison::raiseCounters);
    missing.forEach(
        (name, each) -> each.map().put(each.key(), Objects.requireNonNull(objects.get(name))));
  }

  /** Returns the class of the registry that a table is for, or null for any other table. */
  static @Nullable String ownerOf(StoredTable table) {
    String name = table.name();
    return name.endsWith(Registry.SUFFIX)
        ? name.substring(0, name.length() - Registry.SUFFIX.length())
        : null;
  }

  private RegistryComparison compare(Registry registry, StoredRegistry stored) throws IOException {
    RegistryComparison comparison = new RegistryComparison(registry, stored, names.types());
    objects.putAll(registry.constants());
    objects.putAll(comparison.common());
    comparison.missing().forEach(each -> missing.put(each.name(), each));
    return comparison;
  }

  /** Returns the object that has a name in the file, or null. One value may hold another. */
  @Nullable Object find(String name) throws IOException {
    RegistryComparison.Missing wanted = missing.get(name);
    if (wanted != null && !objects.containsKey(name)) {
      if (!begun.add(name)) {
        throw RegistryComparison.refusal(name + " and another entry hold each other");
      }
      objects.put(name, create(wanted.entry(), wanted.map()));
    }
    return objects.get(name);
  }

  private Object create(StoredRegistry.Entry entry, RegistryMap map) throws IOException {
    Object value =
        entry.body().length == 0
            ? find(entry.alias())
            : new Loader(BodyReader.read(entry.body()), names.registries().ofValues(), this, budget)
                .readValue(map.valueType());
    if (value == null
        || !map.canTake(value)
        || !RegistryNumbers.of(value, names.types()).equals(entry.numbers())) {
      throw RegistryComparison.refusal(
          map.nameOf(entry.key()) + " cannot be made as the file has it");
    }
    return value;
  }
}
