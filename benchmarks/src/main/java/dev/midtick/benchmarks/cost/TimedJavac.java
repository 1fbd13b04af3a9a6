package dev.midtick.benchmarks.cost;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Runs javac, and times what follows the last class file. That is when Midtick reads them. */
final class TimedJavac implements TaskListener {
  private long lastClassWritten;

  private TimedJavac() {}

  /**
   * Takes a file that lists the sources, and then javac's options. Prints the nanoseconds, and then
   * the messages.
   */
  public static void main(String[] arguments) throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
    TimedJavac timer = new TimedJavac();
    boolean compiled;
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null)) {
      List<String> options = List.of(arguments).subList(1, arguments.length);
      Iterable<? extends JavaFileObject> sources =
          files.getJavaFileObjectsFromStrings(Files.readAllLines(Path.of(arguments[0])));
      JavacTask task = (JavacTask) compiler.getTask(null, files, messages, options, null, sources);
      task.addTaskListener(timer);
      compiled = task.call();
      System.out.println(System.nanoTime() - timer.lastClassWritten);
    }
    messages.getDiagnostics().forEach(System.out::println);
    System.exit(compiled ? 0 : 1);
  }

  @Override
  public void finished(TaskEvent event) {
    if (event.getKind() == TaskEvent.Kind.GENERATE) {
      lastClassWritten = System.nanoTime();
    }
  }
}
