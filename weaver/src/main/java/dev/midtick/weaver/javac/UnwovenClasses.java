package dev.midtick.weaver.javac;

import dev.midtick.weaver.files.ClassDirectory;
import dev.midtick.weaver.model.Changes;
import dev.midtick.weaver.model.ClassFile;
import dev.midtick.weaver.model.WeaveException;
import dev.midtick.weaver.state.WovenMarks;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Keeps each class that weaving changed as the compiler wrote it. An incremental build weaves those
 * again, not their woven forms, and so ends with the bytes of a clean one: a class that is no
 * longer state gets its {@code HashMap} and its {@code final} back.
 */
final class UnwovenClasses {
  private final Path file;
  private final ClassDirectory output;
  private final SortedMap<String, byte[]> unwoven = new TreeMap<>();
  private final Map<String, byte[]> onDisk = new HashMap<>();

  UnwovenClasses(Path directory, ClassDirectory output) {
    file = directory.resolve("unwoven");
    this.output = output;
  }

  /**
   * Returns the classes that the output would hold after a clean compilation, before its weaving.
   *
   * @param compiled those that the compiler has just written, among them the code of every family
   */
  List<ClassFile> restore(List<ClassFile> classes, Set<String> compiled) throws IOException {
    Map<String, byte[]> kept = read();
    List<ClassFile> restored = new ArrayList<>();
    for (ClassFile found : classes) {
      String name = found.name();
      onDisk.put(name, found.original());
      if (!compiled.contains(name) && (found.isAddedForClosures() || found.isOfAFamily())) {
        continue;
      }
      byte[] bytes = WovenMarks.isMarked(found) ? kept.get(name) : found.original();
      if (bytes == null) {
        throw new WeaveException(
            name.replace('/', '.') + " is woven, but is not in " + file + ". Rebuild from clean.");
      }
      unwoven.put(name, bytes);
      restored.add(new ClassFile(name, output.describe(name + ClassFile.EXTENSION), bytes));
    }
    return restored;
  }

  boolean isInOutput(String name) {
    return onDisk.containsKey(name);
  }

  /** Takes what weaving does to the restored classes, and returns what that does to the files. */
  Changes keep(Changes weaving) throws IOException {
    SortedMap<String, byte[]> changed = new TreeMap<>(unwoven);
    changed.keySet().retainAll(weaving.written().keySet());
    write(changed);
    SortedMap<String, byte[]> wanted = new TreeMap<>(unwoven);
    wanted.putAll(weaving.written());
    Set<String> removed = new TreeSet<>(onDisk.keySet());
    removed.removeAll(wanted.keySet());
    wanted.entrySet().removeIf(each -> Arrays.equals(each.getValue(), onDisk.get(each.getKey())));
    return new Changes(wanted, removed);
  }

  private Map<String, byte[]> read() throws IOException {
    Map<String, byte[]> classes = new HashMap<>();
    if (Files.exists(file)) {
      try (DataInputStream in =
          new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
        for (int left = in.readInt(); left > 0; left--) {
          classes.put(in.readUTF(), in.readNBytes(in.readInt()));
        }
      }
    }
    return classes;
  }

  private void write(Map<String, byte[]> classes) throws IOException {
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      out.writeInt(classes.size());
      for (Map.Entry<String, byte[]> each : classes.entrySet()) {
        out.writeUTF(each.getKey());
        out.writeInt(each.getValue().length);
        out.write(each.getValue());
      }
    }
  }
}
