package dev.midtick.processor.library;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The JDK types that the runtime has shapes for. Its {@code JdkShapes} is the other half. */
public final class JdkTypes {
  private static final Set<String> VALUES =
      union(
          names(
              "java.lang",
              "String Boolean Byte Short Character Integer Long Float Double Class Enum"),
          names("java.math", "BigInteger BigDecimal MathContext"),
          names(
              "java.util",
              "UUID Locale Currency OptionalInt OptionalLong OptionalDouble regex.Pattern"),
          names(
              "java.time",
              "Duration Period Instant LocalDate LocalTime LocalDateTime ZonedDateTime OffsetDateTime OffsetTime Year YearMonth MonthDay ZoneId ZoneOffset"),
          names("java", "net.URI io.File nio.file.Path nio.charset.Charset awt.Color"));

  private static final Set<String> HOLDERS =
      union(
          names(
              "java.util",
              "Collection List Set Map Queue Deque SortedSet SortedMap NavigableSet NavigableMap SequencedCollection SequencedSet SequencedMap"
                  + " AbstractCollection AbstractList AbstractSet AbstractMap AbstractQueue Dictionary"
                  + " ArrayList LinkedList Vector Stack ArrayDeque PriorityQueue HashSet LinkedHashSet TreeSet EnumSet"
                  + " HashMap LinkedHashMap TreeMap EnumMap IdentityHashMap Hashtable Optional BitSet Date Random random.RandomGenerator"),
          names(
              "java.util.concurrent",
              "ConcurrentMap ConcurrentNavigableMap BlockingQueue BlockingDeque ConcurrentHashMap ConcurrentHashMap.KeySetView"
                  + " CopyOnWriteArrayList CopyOnWriteArraySet ConcurrentLinkedQueue ConcurrentLinkedDeque LinkedBlockingQueue LinkedBlockingDeque"
                  + " ArrayBlockingQueue PriorityBlockingQueue ConcurrentSkipListMap ConcurrentSkipListSet"),
          names(
              "java.util.concurrent.atomic",
              "AtomicInteger AtomicLong AtomicBoolean AtomicReference AtomicIntegerArray AtomicLongArray AtomicReferenceArray LongAdder"),
          names("java.lang", "StringBuilder StringBuffer Iterable"),
          names("dev.midtick", "GameRandom"));

  private static final Set<String> OPEN =
      names(
          "java",
          "lang.Object lang.Record lang.Number lang.CharSequence lang.Comparable lang.Cloneable io.Serializable");

  private static final Set<String> HASH_MAPS =
      names("java.util", "HashMap Hashtable IdentityHashMap concurrent.ConcurrentHashMap");

  private JdkTypes() {}

  /** Returns whether a class belongs to the JDK, whose fields generated code cannot reach. */
  public static boolean isJdk(String name) {
    return Stream.of("java.", "javax.", "jdk.", "sun.", "com.sun.").anyMatch(name::startsWith)
        && !name.startsWith("javax.vecmath.");
  }

  /** Returns whether a type is immutable. */
  public static boolean isValue(String name) {
    return VALUES.contains(name);
  }

  /**
   * Returns whether the runtime saves a type by itself, and with it what its type arguments name.
   */
  public static boolean isHolder(String name) {
    return HOLDERS.contains(name);
  }

  /** Returns whether a type says next to nothing about what a field of it holds. */
  public static boolean isOpen(String name) {
    return OPEN.contains(name);
  }

  /** Returns "Map" or "Set" for a container that iterates in hash order, else null. */
  public static @Nullable String hashOrdered(String name) {
    return HASH_MAPS.contains(name) ? "Map" : name.equals("java.util.HashSet") ? "Set" : null;
  }

  private static Set<String> names(String packageName, String simpleNames) {
    return Stream.of(simpleNames.split(" ", -1))
        .map(name -> packageName + "." + name)
        .collect(Collectors.toUnmodifiableSet());
  }

  @SafeVarargs
  private static Set<String> union(Set<String>... sets) {
    Set<String> all = new HashSet<>();
    for (Set<String> set : sets) {
      all.addAll(set);
    }
    return Set.copyOf(all);
  }
}
