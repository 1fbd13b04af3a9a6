package dev.midtick.internal.codec.read;

import dev.midtick.internal.codec.file.StoredRegistry;
import dev.midtick.internal.codec.names.Registry;
import dev.midtick.internal.codec.names.RegistryMap;
import dev.midtick.internal.codec.names.RegistryNumbers;
import dev.midtick.internal.type.TypeRegistry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Checks that each number of a registry means in this JVM what it does in a file, or is free. */
final class RegistryComparison {
  private final Registry registry;
  private final StoredRegistry stored;
  private final TypeRegistry types;
  private final Map<String, Object> common = new HashMap<>();
  private final List<Missing> missing = new ArrayList<>();
  private final List<StoredRegistry.Entry> onlyInFile = new ArrayList<>();

  /** By each of their numbers, the keys that the file lacks. */
  private final Map<Long, String> onlyLive = new HashMap<>();

  /** An entry to add, with its name in the file and the object of its key. */
  record Missing(String name, RegistryMap map, Object key, StoredRegistry.Entry entry) {}

  /** Throws if the two disagree. It changes nothing. */
  RegistryComparison(Registry registry, StoredRegistry stored, TypeRegistry types)
      throws IOException {
    this.registry = registry;
    this.stored = stored;
    this.types = types;
    for (RegistryMap map : registry.maps()) {
      compare(map, stored.maps().getOrDefault(map.field(), List.of()));
    }
    for (StoredRegistry.Entry entry : onlyInFile) {
      for (long number : entry.numbers()) {
        if (onlyLive.containsKey(number)) {
          throw disagreement(
              number + " to the " + entry.key(), "it to the " + onlyLive.get(number) + " now");
        }
      }
    }
    if (!missing.isEmpty()) {
      requireRoom(missing.get(0).entry.key());
    }
  }

  private void compare(RegistryMap map, List<StoredRegistry.Entry> entries) throws IOException {
    Map<String, Object> live = map.entries();
    for (StoredRegistry.Entry entry : entries) {
      Object value = live.remove(map.present(entry.key()));
      if (value == null) {
        addMissing(map, entry);
        continue;
      }
      List<Long> numbers = RegistryNumbers.of(value, types);
      if (!numbers.equals(entry.numbers())) {
        throw disagreement(
            text(entry.numbers()) + " to the " + entry.key(), text(numbers) + " now");
      }
      common.put(map.nameOf(entry.key()), value);
    }
    live.forEach(
        (key, value) -> RegistryNumbers.of(value, types).forEach(each -> onlyLive.put(each, key)));
  }

  /** A class that the game no longer has gets no entry, but a counter keeps its number unused. */
  private void addMissing(RegistryMap map, StoredRegistry.Entry entry) throws IOException {
    onlyInFile.add(entry);
    Object key = map.keyObject(entry.key());
    if (key != null) {
      missing.add(new Missing(map.nameOf(entry.key()), map, key, entry));
    } else if (!entry.numbers().isEmpty()
        && (registry.counters().isEmpty() || !map.isGone(entry.key()))) {
      throw refusal(lacks(entry.key()) + ", which is no class of this state");
    }
  }

  private void requireRoom(String key) throws IOException {
    if (registry.unexplained() != null) {
      throw refusal(
          lacks(key)
              + ", and Midtick cannot tell what adding it does to "
              + registry.unexplained());
    }
    for (String counter : registry.counters()) {
      if (registry.count(counter) > stored.counters().getOrDefault(counter, Long.MIN_VALUE)) {
        throw refusal(lacks(key) + ", and its " + counter + " is already past the file's");
      }
    }
  }

  private String lacks(String key) {
    return "the registry " + registry.owner() + " does not have the " + key + " yet";
  }

  private static String text(List<Long> numbers) {
    return numbers.size() == 1 ? numbers.get(0).toString() : numbers.toString();
  }

  private IOException disagreement(String then, String now) {
    return refusal(
        registry.owner()
            + " numbers things in the order of their first use. It gave "
            + then
            + " when the file was written, and gives "
            + now);
  }

  static IOException refusal(String cause) {
    return new IOException(
        cause
            + ". Use all that the library registers, such as component types and families, in one"
            + " fixed order when the game starts, with new ones last. Or read the file before the"
            + " game first uses the library.");
  }

  /** Returns, by their names in the file, the values that the registry has already. */
  Map<String, Object> common() {
    return common;
  }

  List<Missing> missing() {
    return missing;
  }

  /** Keeps the registry from handing out a number that the file has given a meaning. */
  void raiseCounters() {
    for (String counter : registry.counters()) {
      long count = stored.counters().getOrDefault(counter, Long.MIN_VALUE);
      if (!onlyInFile.isEmpty() && count > registry.count(counter)) {
        registry.setCount(counter, count);
      }
    }
  }
}
