package dev.midtick.weaver.model;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;

/**
 * The class files of one module or jar, which may be rewritten, and those that it depends on. All
 * names are internal ones, such as {@code game/World$Door}.
 */
public final class Build {
  private final SortedMap<String, ClassFile> own = new TreeMap<>();
  private final Map<String, Optional<ClassFile>> libraries = new HashMap<>();
  private final Set<String> removed = new TreeSet<>();
  private final ClassPath classPath;
  private final boolean isWoven;
  private final State state;

  /**
   * Collects a build.
   *
   * @param generatedElsewhere generated classes on the class path, whose state also counts
   */
  public Build(
      Collection<ClassFile> classes,
      ClassPath classPath,
      Collection<String> generatedElsewhere,
      boolean isWoven) {
    classes.forEach(file -> own.put(file.name(), file));
    this.classPath = classPath;
    this.isWoven = isWoven;
    List<String> candidates = new ArrayList<>(own.keySet());
    candidates.addAll(generatedElsewhere);
    state = State.read(candidates, this::find);
  }

  /** Returns whether the steps run on this build. If not, it is only checked. */
  public boolean isWoven() {
    return isWoven;
  }

  /** Returns which classes are state. */
  public State state() {
    return state;
  }

  /** Returns the build's classes by name, without the processor's. The list is a copy. */
  public List<ClassFile> classes() {
    return own.values().stream().filter(file -> !file.isGenerated()).toList();
  }

  /** Returns the classes whose source the processor wrote, by name. */
  public List<ClassFile> generatedClasses() {
    return own.values().stream().filter(ClassFile::isGenerated).toList();
  }

  /** Returns whether a class belongs to this build, and so may be edited. */
  public boolean owns(String name) {
    return own.containsKey(name);
  }

  /** Returns a class of the build, of its class path or of the running JDK; or null. */
  public @Nullable ClassFile find(String name) {
    ClassFile file = own.get(name);
    return file != null ? file : libraries.computeIfAbsent(name, this::readLibrary).orElse(null);
  }

  /** Returns a class and then its superclasses, as far as they can be found. */
  public List<ClassFile> lineage(String name) {
    // A set, since damaged files may extend each other.
    Set<ClassFile> lineage = new LinkedHashSet<>();
    ClassFile file = find(name);
    while (file != null && lineage.add(file)) {
      String parent = file.outline().superName;
      file = parent == null ? null : find(parent);
    }
    return List.copyOf(lineage);
  }

  /** Adds a class to the build, in place of any that an earlier weaving left under its name. */
  public void add(ClassNode added) {
    own.put(added.name, new ClassFile(added));
    removed.remove(added.name);
  }

  /** Deletes a class that an earlier weaving added, and that nothing uses any more. */
  public void remove(String name) {
    own.remove(name);
    removed.add(name);
  }

  /** Returns what the steps have done to the files. */
  public Changes changes() {
    SortedMap<String, byte[]> changes = new TreeMap<>();
    for (ClassFile file : own.values()) {
      byte[] bytes = file.changedBytes();
      if (bytes != null) {
        changes.put(file.name(), bytes);
      }
    }
    return new Changes(changes, removed);
  }

  private Optional<ClassFile> readLibrary(String name) {
    try {
      byte[] bytes = name.startsWith("java/") ? null : classPath.read(name);
      if (bytes == null && name.startsWith("java")) {
        try (InputStream in =
            ClassLoader.getPlatformClassLoader().getResourceAsStream(name + ".class")) {
          bytes = in == null ? null : in.readAllBytes();
        }
      }
      return bytes == null ? Optional.empty() : Optional.of(ClassFile.ofLibrary(name, bytes));
    } catch (IOException e) {
      throw new WeaveException(name + ".class on the class path cannot be read: " + e, e);
    }
  }
}
