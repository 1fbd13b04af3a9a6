package dev.midtick.weaver.javac;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.midtick.weaver.model.Finding;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** The syntax of one source file, in which to find what a class file describes. */
final class SourceFile {
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final List<TreePath> paths = new ArrayList<>();

  private SourceFile(CompilationUnitTree unit, SourcePositions positions) {
    this.unit = unit;
    this.positions = positions;
    new TreePathScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if (tree != null) {
          paths.add(new TreePath(getCurrentPath(), tree));
        }
        return super.scan(tree, null);
      }
    }.scan(new TreePath(unit), null);
  }

  static SourceFile parse(JavaFileObject file) throws IOException {
    // The file has compiled, so a complaint could only be about an option that this task lacks.
    JavacTask parser =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, unused -> {}, List.of("-proc:none"), null, List.of(file));
    SourcePositions positions = Trees.instance(parser).getSourcePositions();
    return new SourceFile(parser.parse().iterator().next(), positions);
  }

  /**
   * Returns the expression that best fits a finding, or else something on its line. A class file
   * gives the line of the last statement or call, so the expression may start further down.
   */
  TreePath find(Finding finding) {
    Finding.Site site = finding.site();
    String field = finding.field() == null ? "" : finding.field().name();
    TreePath best = new TreePath(unit);
    int bestRank = 0;
    long lastLine = site.line();
    for (TreePath path : paths) {
      Tree tree = path.getLeaf();
      long first = lineOf(positions.getStartPosition(unit, tree));
      long last = lineOf(positions.getEndPosition(unit, tree));
      int rank = 0;
      if (first == site.line() && !(tree instanceof ClassTree || tree instanceof ModifiersTree)) {
        rank = 1;
        lastLine = Math.max(lastLine, last);
      }
      boolean creates = site.form() == Finding.Form.LAMBDA || site.form() == Finding.Form.NEW;
      if ((creates ? first : last) >= site.line() && first <= lastLine && fits(tree, site)) {
        rank = !creates && tree.toString().contains(field) ? 3 : 2;
      }
      if (rank > bestRank) {
        best = path;
        bestRank = rank;
      }
    }
    return best;
  }

  /** Returns the declarations of a field. Anonymous classes of one file may each have one. */
  List<TreePath> find(Finding.Member field) {
    return paths.stream()
        .filter(
            path ->
                path.getLeaf() instanceof VariableTree variable
                    && variable.getName().contentEquals(field.name())
                    && path.getParentPath().getLeaf() instanceof ClassTree holder
                    && field.className().endsWith(holder.getSimpleName().toString()))
        .toList();
  }

  private long lineOf(long position) {
    return position < 0 ? -1 : unit.getLineMap().getLineNumber(position);
  }

  private static boolean fits(Tree tree, Finding.Site site) {
    String name = site.name();
    return switch (site.form()) {
      case CALL ->
          tree instanceof MethodInvocationTree call
              ? nameOf(call.getMethodSelect()).equals(name)
              : tree instanceof NewClassTree && name.equals("<init>");
      case NEW ->
          tree instanceof NewClassTree made
              && (name.isEmpty()
                  ? made.getClassBody() != null
                  : nameOf(made.getIdentifier()).equals(name));
      case LAMBDA ->
          tree instanceof MemberReferenceTree reference
              ? reference.getName().contentEquals(name)
              : tree instanceof LambdaExpressionTree lambda
                  && name.equals(String.valueOf(lambda.getParameters().size()));
      case ASSIGNMENT -> {
        Tree target = assignedBy(tree);
        yield target != null && nameOf(target).equals(name);
      }
    };
  }

  private static @Nullable Tree assignedBy(Tree tree) {
    if (tree instanceof AssignmentTree assignment) {
      return assignment.getVariable();
    } else if (tree instanceof CompoundAssignmentTree assignment) {
      return assignment.getVariable();
    }
    return tree instanceof UnaryTree step && tree.getKind().name().endsWith("CREMENT")
        ? step.getExpression()
        : null;
  }

  /** Returns the last name in an expression or a type; for an array's element, none. */
  private static String nameOf(Tree tree) {
    if (tree instanceof ParameterizedTypeTree generic) {
      return nameOf(generic.getType());
    } else if (tree instanceof MemberSelectTree select) {
      return select.getIdentifier().toString();
    }
    return tree instanceof IdentifierTree identifier ? identifier.getName().toString() : "";
  }

  /** Returns whether a declaration around a place has {@code @SuppressWarnings} with a tag. */
  static boolean suppresses(TreePath place, String tag) {
    for (Tree tree : place) {
      for (AnnotationTree annotation : annotationsOf(tree)) {
        if (nameOf(annotation.getAnnotationType()).equals("SuppressWarnings")
            && annotation.getArguments().toString().contains('"' + tag + '"')) {
          return true;
        }
      }
    }
    return false;
  }

  private static List<? extends AnnotationTree> annotationsOf(Tree tree) {
    if (tree instanceof ClassTree type) {
      return type.getModifiers().getAnnotations();
    } else if (tree instanceof MethodTree method) {
      return method.getModifiers().getAnnotations();
    }
    return tree instanceof VariableTree variable
        ? variable.getModifiers().getAnnotations()
        : List.of();
  }
}
