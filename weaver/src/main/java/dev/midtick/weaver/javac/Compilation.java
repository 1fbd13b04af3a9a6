package dev.midtick.weaver.javac;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import dev.midtick.weaver.Weaver;
import dev.midtick.weaver.files.ClassDirectory;
import dev.midtick.weaver.files.Edits;
import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.Changes;
import dev.midtick.weaver.model.ClassFile;
import dev.midtick.weaver.model.ClassPath;
import dev.midtick.weaver.model.WeaveException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Follows one compilation, and checks and weaves its output when it ends. */
final class Compilation implements TaskListener {
  private final JavacTask task;
  private final SourceWarnings warnings;

  // The internal names of top-level classes.
  private final Set<String> analyzed = new HashSet<>();
  private final Set<String> written = new HashSet<>();

  // And those of all classes, nested ones too.
  private final Set<String> classFiles = new HashSet<>();

  private ProcessorRun.@Nullable Receiver receiver;

  Compilation(JavacTask task) {
    this.task = task;
    warnings = new SourceWarnings(task);
  }

  @Override
  public void started(TaskEvent event) {
    if (event.getKind() == TaskEvent.Kind.ANNOTATION_PROCESSING && receiver == null) {
      receiver = new ProcessorRun.Receiver(task.getElements());
    } else if (event.getKind() == TaskEvent.Kind.ANALYZE && isTopLevelClass(event)) {
      analyzed.add(internalName(event.getTypeElement().getQualifiedName()));
    }
  }

  @Override
  public void finished(TaskEvent event) {
    if (receiver == null) {
      return;
    }
    TaskEvent.Kind kind = event.getKind();
    if (kind == TaskEvent.Kind.ANNOTATION_PROCESSING || kind == TaskEvent.Kind.COMPILATION) {
      receiver.close();
    }
    ProcessorRun run = receiver.received();
    if (run == null) {
      return;
    }
    if (kind == TaskEvent.Kind.ANALYZE && isTopLevelClass(event)) {
      warnings.analyzed(event.getTypeElement(), event.getCompilationUnit());
    } else if (kind == TaskEvent.Kind.GENERATE && event.getTypeElement() != null) {
      String name = internalName(task.getElements().getBinaryName(event.getTypeElement()));
      classFiles.add(name);
      if (isTopLevelClass(event)) {
        written.add(name);
      }
    } else if (kind == TaskEvent.Kind.COMPILATION && hasSucceeded()) {
      finish(run);
    }
  }

  /** javac's API has no count of errors, but javac writes no class after the first. */
  private boolean hasSucceeded() {
    return !written.isEmpty() && written.containsAll(analyzed);
  }

  private void finish(ProcessorRun run) {
    String failure;
    try {
      checkAndWeave(run);
      return;
    } catch (WeaveException e) {
      failure = e.getMessage();
    } catch (IOException | RuntimeException e) {
      failure = e.toString();
    }
    // A build that asked for no weaving is right without us, so it must not fail.
    run.environment()
        .getMessager()
        .printMessage(
            run.weaves() ? Diagnostic.Kind.ERROR : Diagnostic.Kind.NOTE,
            (run.weaves()
                    ? "[CannotWeave] Midtick cannot weave: "
                    : "Midtick did not check the class files: ")
                + failure);
  }

  private void checkAndWeave(ProcessorRun run) throws IOException {
    FilerFiles files = new FilerFiles(run.environment());
    ClassDirectory output = files.output();
    if (output == null) {
      // Whoever compiles into memory may weave there. If not, the generated code says so.
      return;
    } else if (!written.stream().allMatch(output::contains)) {
      if (run.weaves()) {
        throw new WeaveException(
            "javac did not write the class files to "
                + output.root()
                + ". Pass it -d, or have the IDE build with Maven or Gradle.");
      }
      return;
    }
    Set<String> packages = new TreeSet<>();
    Path memory = run.isIncremental() ? files.memory() : null;
    if (memory != null) {
      SourcePaths earlier = new SourcePaths(memory);
      // A package whose last class is gone may still hold what weaving added for it.
      earlier.classes().forEach(name -> packages.add(ClassFile.packageOf(name)));
      warnings.addSourcesFrom(earlier, output);
    }
    if (!run.weaves() && written.stream().noneMatch(name -> name.endsWith("_Midtick"))) {
      return;
    }
    // Only these packages are listed, since the output directory may hold anything else.
    written.forEach(name -> packages.add(ClassFile.packageOf(name)));
    run.classes().forEach(name -> packages.add(ClassFile.packageOf(internalName(name))));
    List<ClassFile> classes = output.classesIn(packages);
    Changes changes;
    if (memory != null && run.weaves()) {
      changes = weaveAfresh(classes, files, new UnwovenClasses(memory, output));
    } else {
      Build build = check(new Build(classes, files, List.of(), run.weaves()));
      if (!run.weaves()) {
        return;
      }
      changes = Weaver.weave(build);
    }
    output.writeTo(output.root(), new Edits().add("", changes, name -> true));
  }

  private Changes weaveAfresh(List<ClassFile> classes, ClassPath files, UnwovenClasses unwoven)
      throws IOException {
    // The output is on the class path too, with all that the last weaving added.
    ClassPath libraries = name -> unwoven.isInOutput(name) ? null : files.read(name);
    Build build = new Build(unwoven.restore(classes, classFiles), libraries, List.of(), true);
    if (build.classes().stream().anyMatch(file -> !classFiles.contains(file.name()))) {
      build.classes().stream()
          .filter(file -> classFiles.contains(file.name()))
          .forEach(file -> FinalWrites.refuseIn(file, build));
    }
    return unwoven.keep(Weaver.weave(check(build)));
  }

  private Build check(Build build) throws IOException {
    warnings.report(Weaver.check(build));
    return build;
  }

  /**
   * javac also reports {@code package-info} and {@code module-info} as classes. In JDK 17 it gives
   * the analysis of a module a class with no name.
   */
  private static boolean isTopLevelClass(TaskEvent event) {
    TypeElement type = event.getTypeElement();
    return type != null
        && type.getNestingKind() == NestingKind.TOP_LEVEL
        && !type.getSimpleName().isEmpty()
        && !type.getSimpleName().toString().endsWith("-info");
  }

  private static String internalName(Object binaryName) {
    return binaryName.toString().replace('.', '/');
  }
}
