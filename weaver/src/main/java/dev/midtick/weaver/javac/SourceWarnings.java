package dev.midtick.weaver.javac;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import dev.midtick.weaver.model.Finding;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;

/** Reports findings at their place in the sources of a compilation. */
final class SourceWarnings {
  private final JavacTask task;
  private final Map<String, CompilationUnitTree> units = new HashMap<>();

  SourceWarnings(JavacTask task) {
    this.task = task;
  }

  /** Takes note of a top-level class. javac empties its tree once it has written the class. */
  void analyzed(TypeElement type, CompilationUnitTree unit) {
    units.put(type.getQualifiedName().toString().replace('.', '/'), unit);
  }

  /** Reports the findings in the classes that this compilation had the sources of. */
  void report(List<Finding> findings) {
    for (Finding finding : findings) {
      CompilationUnitTree unit = units.get(finding.className());
      if (unit != null) {
        Trees.instance(task).printMessage(Diagnostic.Kind.WARNING, finding.message(), unit, unit);
      }
    }
  }
}
