package dev.midtick.weaver.capture;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** The class files of some sources, in a folder of their own. */
record Compiled(Path folder) {
  /** Takes a command line such as {@code ecj -8}, and the sources by file name. */
  static Compiled by(String command, Map<String, String> sources, Path parent) throws IOException {
    Path folder = Files.createTempDirectory(parent, "classes");
    List<String> arguments = new ArrayList<>(List.of(command.split(" ", -1)));
    boolean isJavac = arguments.remove(0).equals("javac");
    arguments.addAll(List.of("-proc:none", "-nowarn", "-d", folder.toString()));
    for (Map.Entry<String, String> source : sources.entrySet()) {
      arguments.add(
          Files.writeString(folder.resolve(source.getKey()), source.getValue()).toString());
    }
    String[] all = arguments.toArray(String[]::new);
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    PrintWriter writer = new PrintWriter(errors, true, UTF_8);
    boolean compiled =
        isJavac
            ? ToolProvider.getSystemJavaCompiler().run(null, errors, errors, all) == 0
            : BatchCompiler.compile(all, writer, writer, null);
    assertWithMessage(errors.toString(UTF_8)).that(compiled).isTrue();
    return new Compiled(folder);
  }

  static String source(String name) throws IOException {
    try (InputStream in = Compiled.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  Build read() throws IOException {
    List<ClassFile> files = new ArrayList<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.filter(each -> each.toString().endsWith(".class")).toList()) {
        String name = folder.relativize(path).toString().replace('\\', '/').replace(".class", "");
        files.add(new ClassFile(name, name, Files.readAllBytes(path)));
      }
    }
    return new Build(files, name -> null, List.of(), true);
  }

  /** Runs the step, and returns how many files it changed. */
  int weave() throws IOException {
    Build build = read();
    new CaptureStep().apply(build);
    Map<String, byte[]> written = build.changes().written();
    for (Map.Entry<String, byte[]> file : written.entrySet()) {
      Files.write(folder.resolve(file.getKey() + ".class"), file.getValue());
    }
    return written.size();
  }

  URLClassLoader load() throws IOException {
    return new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader());
  }
}
