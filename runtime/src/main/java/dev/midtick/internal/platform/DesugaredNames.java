package dev.midtick.internal.platform;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The JDK's names for the copies of its classes that Android's library desugaring puts in a game. A
 * release build obfuscates the copies that no code names, so those are known by a sample.
 */
@SuppressWarnings("JdkObsolete") // A list without random access has another wrapper.
final class DesugaredNames {
  static final String PREFIX = "j$.";

  private static final String UNMODIFIABLE = "java.util.Collections$Unmodifiable";
  private static final String SYNCHRONIZED = "java.util.Collections$Synchronized";
  private static final Map<Class<?>, String> HIDDEN = new HashMap<>();

  static {
    put(Collections.unmodifiableCollection(new ArrayList<>()), UNMODIFIABLE + "Collection");
    put(Collections.unmodifiableList(new LinkedList<>()), UNMODIFIABLE + "List");
    put(Collections.unmodifiableList(new ArrayList<>()), UNMODIFIABLE + "RandomAccessList");
    put(Collections.unmodifiableSet(new TreeSet<>()), UNMODIFIABLE + "Set");
    put(Collections.unmodifiableSortedSet(new TreeSet<>()), UNMODIFIABLE + "SortedSet");
    put(Collections.unmodifiableMap(new TreeMap<>()), UNMODIFIABLE + "Map");
    put(Collections.unmodifiableSortedMap(new TreeMap<>()), UNMODIFIABLE + "SortedMap");
    put(Collections.synchronizedCollection(new ArrayList<>()), SYNCHRONIZED + "Collection");
    put(Collections.synchronizedList(new LinkedList<>()), SYNCHRONIZED + "List");
    put(Collections.synchronizedList(new ArrayList<>()), SYNCHRONIZED + "RandomAccessList");
    put(Collections.synchronizedSet(new TreeSet<>()), SYNCHRONIZED + "Set");
    put(Collections.synchronizedSortedSet(new TreeSet<>()), SYNCHRONIZED + "SortedSet");
    put(Collections.synchronizedMap(new TreeMap<>()), SYNCHRONIZED + "Map");
    put(Collections.synchronizedSortedMap(new TreeMap<>()), SYNCHRONIZED + "SortedMap");
    put(Collections.newSetFromMap(new TreeMap<>()), "java.util.Collections$SetFromMap");
    put(Comparator.<String>naturalOrder(), "java.util.Comparators$NaturalOrderComparator");
  }

  private DesugaredNames() {}

  private static void put(Object sample, String name) {
    HIDDEN.put(sample.getClass(), name);
  }

  /** Returns the copy that the game uses, even on a device that has the JDK's class; or null. */
  static @Nullable Class<?> copyOf(Class<?> neighbour, String name) {
    if (!name.startsWith("java.")) {
      return null;
    }
    try {
      Class<?> copy = Classes.load(neighbour, PREFIX + name.substring("java.".length()));
      // The copy of an interface such as List only holds its default methods.
      return copy.isInterface() ? null : copy;
    } catch (TypeNotPresentException notCopied) {
      return null;
    }
  }

  /** Takes a class whose name starts with {@link #PREFIX}. */
  static String of(Class<?> type) {
    // A sample of a zone would load the rules of all.
    boolean isRegion = type.getSuperclass() == ZoneId.class && type != ZoneOffset.class;
    String name = isRegion ? "java.time.ZoneRegion" : HIDDEN.get(type);
    return name != null ? name : "java." + type.getName().substring(PREFIX.length());
  }
}
