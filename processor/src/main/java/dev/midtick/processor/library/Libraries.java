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
    /** Adds the classes with these simple names from one package. */
    void add(String packageName, LibraryType type, String... names) {
      for (String name : names) {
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
    return Collections.unmodifiableMap(rows.types());
  }

  /** Returns how to treat a class, or null if it is not known. */
  public static @Nullable LibraryType find(String canonicalName) {
    return TYPES.get(canonicalName);
  }

  /** Returns the known state classes in the same package as a type: those that may extend it. */
  public static List<String> stateNear(String packageName) {
    // A point in java.awt extends one in java.awt.geom, and the reverse holds for shapes.
    String prefix = (packageName.startsWith("java.awt") ? "java.awt" : packageName) + ".";
    return TYPES.entrySet().stream()
        .filter(row -> row.getKey().startsWith(prefix) && row.getValue().isState())
        .map(Map.Entry::getKey)
        .toList();
  }
}
