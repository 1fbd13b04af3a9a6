package dev.midtick.processor.library;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** All known library classes, by canonical name. */
public final class Libraries {
  private static final Map<String, LibraryType> TYPES = table();

  private Libraries() {}

  /** Adds rows to the table. */
  record Rows(Map<String, LibraryType> types) {
    /**
     * Adds the classes with these simple names from one package. A string may hold several, between
     * spaces.
     */
    void add(String packageName, LibraryType type, String... names) {
      for (String name : String.join(" ", names).split(" ", -1)) {
        types.put(packageName + "." + name, type);
      }
    }
  }

  private static Map<String, LibraryType> table() {
    Rows rows = new Rows(new TreeMap<>());
    rows.add(
        "dev.midtick",
        LibraryType.SHARED,
        "GameLoop",
        "TickInput",
        "Tick",
        "Simulation",
        "LerpOps",
        "Snapshot",
        "SnapshotBuffer",
        "Recording",
        "Playback",
        "Replay");
    AwtTypes.addTo(rows);
    GdxTypes.addTo(rows);
    JmeTypes.addTo(rows);
    JomlTypes.addTo(rows);
    MediaTypes.addTo(rows);
    return Collections.unmodifiableMap(rows.types());
  }

  /** Returns how to treat a class, or null if it is not known. */
  public static @Nullable LibraryType find(String canonicalName) {
    return TYPES.get(canonicalName);
  }

  /** Returns whether a class is known, and is saved. */
  public static boolean isState(String canonicalName) {
    LibraryType type = find(canonicalName);
    return type != null && type.isState();
  }

  /** Returns whether a class is known, and has this role. */
  public static boolean is(String canonicalName, LibraryType.Role role) {
    LibraryType type = find(canonicalName);
    return type != null && type.role() == role;
  }

  /** Returns whether a package is that of a known class. */
  public static boolean hasClassIn(String packageName) {
    return TYPES.keySet().stream()
        .anyMatch(
            name ->
                name.startsWith(packageName + ".")
                    && Character.isUpperCase(name.charAt(packageName.length() + 1)));
  }

  /** Returns the known classes in or below a package: those that may extend a type in it. */
  public static List<String> near(String packageName, boolean stateOnly) {
    // A point in java.awt extends one in java.awt.geom, and the reverse holds for shapes.
    String prefix = (packageName.startsWith("java.awt") ? "java.awt" : packageName) + ".";
    return TYPES.entrySet().stream()
        .filter(row -> row.getKey().startsWith(prefix) && (!stateOnly || row.getValue().isState()))
        .map(Map.Entry::getKey)
        .toList();
  }
}
