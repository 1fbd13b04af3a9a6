package dev.midtick.consumer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;

/**
 * Runs Animal Sniffer on what D8 writes. The signatures for the code before D8 take some methods to
 * be desugared that are not, such as {@code Arrays.setAll}.
 */
final class Sniffer {
  private static final String UNPORTABLE = "Ldev/midtick/internal/platform/Unportable;";

  /** Library desugaring adds the last two under their own names. */
  private static final List<String> IN_THE_APP =
      List.of(
          "dev.midtick.*",
          "game.*",
          "launcher.*",
          "exchange.*",
          "com.badlogic.*",
          "com.android.tools.*",
          "j$.*",
          "java.util.function.*",
          "java.io.UncheckedIOException");

  private final Path jar;

  /** The classes, and the methods as {@code class.method}. D8 drops their annotation. */
  private final Set<String> unportable = new HashSet<>();

  Sniffer(Workspace workspace) throws IOException {
    jar = workspace.path("sniffed.jar");
    for (String module : List.of("runtime", "netcode")) {
      for (ClassNode type : parse(Jars.read(Workspace.installed(module, ".jar")))) {
        addIfMarked(type.name, type.invisibleAnnotations);
        type.methods.forEach(
            method -> addIfMarked(type.name + "." + method.name, method.invisibleAnnotations));
      }
    }
  }

  private void addIfMarked(String name, @Nullable List<AnnotationNode> marks) {
    if (marks != null && marks.stream().anyMatch(mark -> mark.desc.equals(UNPORTABLE))) {
      unportable.add(name);
    }
  }

  private static List<ClassNode> parse(Map<String, byte[]> files) {
    return files.entrySet().stream()
        .filter(file -> file.getKey().matches("(?!com/badlogic/).*\\.class"))
        .map(
            file -> {
              ClassNode type = new ClassNode();
              new ClassReader(file.getValue()).accept(type, 0);
              return type;
            })
        .toList();
  }

  /** Returns a line for each use of what a level lacks, outside libGDX and the marked code. */
  List<String> missingFrom(AndroidApi api, Map<String, byte[]> classes) throws IOException {
    Map<String, byte[]> checked = new TreeMap<>();
    for (ClassNode type : parse(classes)) {
      // D8 moves lambdas and the bodies of an interface's methods to classes with these endings.
      if (!unportable.contains(type.name.replaceFirst("\\$(\\d+|-CC)$", ""))) {
        type.methods.removeIf(method -> unportable.contains(type.name + "." + method.name));
        ClassWriter out = new ClassWriter(0);
        type.accept(out);
        checked.put(type.name + ".class", out.toByteArray());
      }
    }
    Jars.write(jar, checked);
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    try (InputStream signature = api.open()) {
      SignatureChecker checker =
          new SignatureChecker(
              signature,
              new HashSet<>(IN_THE_APP),
              new PrintWriterLogger(new PrintStream(log, true, UTF_8)));
      checker.setSourcePath(List.of());
      checker.process(jar.toFile());
    }
    return log.toString(UTF_8).replace("[ERROR] " + jar + ":", "").lines().toList();
  }
}
