package dev.midtick.weaver.files;

import dev.midtick.weaver.model.Changes;
import dev.midtick.weaver.model.ClassFile;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/** The files to write and to leave out of an {@link Archive}, by path. */
public final class Edits {
  final SortedMap<String, byte[]> written = new TreeMap<>();
  final SortedSet<String> removed = new TreeSet<>();

  /** Starts with none. */
  public Edits() {}

  /** Adds the changes to some classes, whose paths start with {@code prefix}. */
  public Edits add(String prefix, Changes changes, Predicate<String> classes) {
    changes
        .written()
        .forEach(
            (name, bytes) -> {
              if (classes.test(name)) {
                written.put(prefix + name + ClassFile.EXTENSION, bytes);
              }
            });
    changes.removed().stream()
        .filter(classes)
        .forEach(name -> remove(prefix + name + ClassFile.EXTENSION));
    return this;
  }

  /** Leaves a file out. */
  public void remove(String path) {
    removed.add(path);
  }

  /** Returns whether the archive stays as it is. */
  public boolean isEmpty() {
    return written.isEmpty() && removed.isEmpty();
  }
}
