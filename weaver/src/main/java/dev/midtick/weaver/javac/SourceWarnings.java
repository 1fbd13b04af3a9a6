package dev.midtick.weaver.javac;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.midtick.weaver.files.ClassDirectory;
import dev.midtick.weaver.model.Finding;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/**
 * Reports findings at their place in the sources of a compilation. javac has rewritten and emptied
 * its trees by then, so the few files that have a finding are parsed again.
 */
final class SourceWarnings {
  private final JavacTask task;
  private final Map<String, JavaFileObject> files = new HashMap<>();
  private final Map<JavaFileObject, SourceFile> parsed = new HashMap<>();

  SourceWarnings(JavacTask task) {
    this.task = task;
  }

  /** Takes note of a top-level class. */
  void analyzed(TypeElement type, CompilationUnitTree unit) {
    files.put(type.getQualifiedName().toString().replace('.', '/'), unit.getSourceFile());
  }

  /** Takes note of the classes that an incremental build did not compile again. */
  void addSourcesFrom(SourcePaths earlier, ClassDirectory output) throws IOException {
    files.putAll(earlier.update(files, output));
  }

  /** Reports the findings in the classes whose sources are known. */
  void report(List<Finding> findings) throws IOException {
    for (Finding finding : findings) {
      SourceFile source = sourceOf(finding.site().className());
      if (source == null) {
        continue;
      }
      TreePath place = source.find(finding);
      if (!SourceFile.suppresses(place, finding.tag()) && !isSuppressedAtField(finding)) {
        Trees.instance(task)
            .printMessage(
                Diagnostic.Kind.WARNING,
                finding.message(),
                place.getLeaf(),
                place.getCompilationUnit());
      }
    }
  }

  private boolean isSuppressedAtField(Finding finding) throws IOException {
    Finding.Member field = finding.field();
    SourceFile source = field == null ? null : sourceOf(field.className());
    return field != null
        && source != null
        && source.find(field).stream().anyMatch(path -> SourceFile.suppresses(path, finding.tag()));
  }

  private @Nullable SourceFile sourceOf(String className) throws IOException {
    JavaFileObject file = files.get(className);
    if (file == null) {
      int nested = className.lastIndexOf('$');
      return nested < 0 ? null : sourceOf(className.substring(0, nested));
    } else if (!parsed.containsKey(file)) {
      parsed.put(file, SourceFile.parse(file));
    }
    return parsed.get(file);
  }
}
