package dev.midtick.processor;

import com.google.testing.compile.Compilation;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.lang.constant.ClassDesc;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.tools.ToolProvider;

/** Looks at generated code as the compiler and the JVM see it. */
final class GeneratedCode {
  private final Fixture fixture;
  private final Compilation compiled;

  GeneratedCode(Fixture fixture) {
    this.fixture = fixture;
    compiled = fixture.compile();
  }

  String text() throws IOException {
    return String.join("\n", Fixture.generatedSources(compiled).values());
  }

  List<String> linesOf120ColumnsOrMore() throws IOException {
    return text().lines().filter(line -> line.length() >= 120).toList();
  }

  /** Returns {@code Class.field} for each static final handle that generated classes hold. */
  List<String> handles() throws ReflectiveOperationException {
    ClassLoader loader = fixture.load();
    List<String> targets = new ArrayList<>();
    for (String name : Fixture.classes(compiled).keySet()) {
      for (Field constant : loader.loadClass(name).getDeclaredFields()) {
        if (constant.getType() == VarHandle.class && Modifier.isFinal(constant.getModifiers())) {
          constant.setAccessible(true);
          VarHandle handle = (VarHandle) constant.get(null);
          VarHandle.VarHandleDesc field = handle.describeConstable().orElseThrow();
          String owner =
              handle.coordinateTypes().isEmpty() // A static field's.
                  ? ((ClassDesc) field.bootstrapArgs()[0]).displayName()
                  : handle.coordinateTypes().get(0).getSimpleName();
          targets.add(owner + "." + field.constantName());
        }
      }
    }
    return targets;
  }

  private Iterable<? extends CompilationUnitTree> parse() throws IOException {
    return ((JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, null, null, null, compiled.generatedSourceFiles()))
        .parse();
  }

  /** Returns each name that stands by itself or before a dot, where a class could be meant. */
  Set<String> identifiers() throws IOException {
    Set<String> names = new TreeSet<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitIdentifier(IdentifierTree identifier, Void unused) {
        names.add(identifier.getName().toString());
        return null;
      }
    }.scan(parse(), null);
    return names;
  }

  /** Returns the names of all parameters and local variables. */
  Set<String> variables() throws IOException {
    Set<String> names = new TreeSet<>();
    TreeScanner<Void, Boolean> scanner =
        new TreeScanner<>() {
          @Override
          public Void visitMethod(MethodTree method, Boolean isInMethod) {
            return super.visitMethod(method, true);
          }

          @Override
          public Void visitVariable(VariableTree variable, Boolean isInMethod) {
            if (isInMethod) {
              names.add(variable.getName().toString());
            }
            return super.visitVariable(variable, isInMethod);
          }
        };
    scanner.scan(parse(), false);
    return names;
  }
}
