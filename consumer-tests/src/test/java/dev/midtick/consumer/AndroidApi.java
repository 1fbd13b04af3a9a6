package dev.midtick.consumer;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.codehaus.mojo.animal_sniffer.Clazz;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;

/** What one level of Android has of the JDK, by its Animal Sniffer signature. */
final class AndroidApi {
  private static final Path JDK =
      FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules/java.base");

  private final Path signature;
  private final Map<String, Clazz> classes;

  AndroidApi(int level) throws IOException {
    signature = Path.of("target/android/gummy-bears-api-" + level + ".signature");
    try (InputStream in = open()) {
      classes = SignatureChecker.loadClasses(in);
    }
  }

  InputStream open() throws IOException {
    return Files.newInputStream(signature);
  }

  /** Writes what stands in for {@code android.jar}: what this level has of the JDK's classes. */
  void writeLibrary(Path jar) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    for (String name : classes.keySet()) {
      addStub(name, files);
    }
    Jars.write(jar, files);
  }

  private void addStub(@Nullable String name, Map<String, byte[]> files) throws IOException {
    if (name == null || !Files.exists(JDK.resolve(name + ".class"))) {
      return;
    }
    ClassNode type = new ClassNode();
    new ClassReader(Files.readAllBytes(JDK.resolve(name + ".class")))
        .accept(type, ClassReader.SKIP_CODE);
    Set<String> members = classes.containsKey(name) ? classes.get(name).getSignatures() : Set.of();
    type.methods.removeIf(method -> !has(name, method.name + method.desc));
    type.fields.removeIf(field -> !members.contains(field.name + "#" + field.desc));
    type.interfaces.retainAll(classes.keySet());
    ClassWriter out = new ClassWriter(0);
    type.accept(out);
    files.put(name + ".class", out.toByteArray());
    if (!classes.containsKey(type.superName)) {
      addStub(type.superName, files);
    }
  }

  /**
   * Returns a class in which each use of what this level lacks has a name that the JVM lacks too.
   * So it fails as it would on a device: when it is run, and with the same error.
   */
  byte[] restrict(byte[] classFile) {
    Remapper remapper =
        new Remapper(Opcodes.ASM9) {
          @Override
          public String map(String type) {
            return isChecked(type) && !classes.containsKey(type) ? "absent/" + type : type;
          }

          @Override
          public String mapMethodName(String owner, String name, String descriptor) {
            boolean isAbsent =
                isChecked(owner)
                    && !name.equals("<init>")
                    && !has(owner, name + descriptor)
                    && !has("java/lang/Object", name + descriptor);
            return isAbsent ? name + "$absent" : name;
          }
        };
    ClassWriter out = new ClassWriter(0);
    new ClassReader(classFile).accept(new ClassRemapper(out, remapper), 0);
    return out.toByteArray();
  }

  /** Library desugaring adds the others under their own names. */
  private static boolean isChecked(String type) {
    return type.startsWith("java/")
        && !type.matches("java/(util/function/.*|io/UncheckedIOException)");
  }

  private boolean has(String owner, String method) {
    Clazz type = classes.get(owner);
    return type != null
        && (type.getSignatures().contains(method)
            || has(type.getSuperClass(), method)
            || (type.getSuperInterfaces() != null
                && Arrays.stream(type.getSuperInterfaces()).anyMatch(above -> has(above, method))));
  }
}
