package dev.midtick.libraries;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;

/** Compiles with the processor and its plugin, against the libraries. */
final class Javac {
  private Javac() {}

  /** Returns all that javac prints. */
  static String compile(Path out, List<String> arguments) {
    String path = System.getProperty("java.class.path");
    List<String> command =
        new ArrayList<>(List.of("-cp", path, "-processorpath", path, "-d", out.toString()));
    command.addAll(arguments);
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    ToolProvider.getSystemJavaCompiler()
        .run(null, printed, printed, command.toArray(String[]::new));
    return printed.toString(UTF_8);
  }
}
