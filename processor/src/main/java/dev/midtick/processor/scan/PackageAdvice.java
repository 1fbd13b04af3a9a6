package dev.midtick.processor.scan;

import dev.midtick.processor.diagnostic.Message;
import dev.midtick.processor.diagnostic.Problem;
import dev.midtick.processor.library.JdkNames;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Checks what {@code includePackages} names, and suggests what it should name. */
final class PackageAdvice {
  private PackageAdvice() {}

  /** Returns a problem for each of a root's packages that cannot be included. */
  static List<Problem> check(Program program, TypeElement root) {
    return Options.packagesNamedOn(root).stream()
        .flatMap(name -> Stream.ofNullable(check(program, root, name)))
        .toList();
  }

  private static @Nullable Problem check(Program program, TypeElement root, String name) {
    String cause;
    String fix;
    if (!SourceVersion.isName(name)) {
      cause = "which is not the name of a package";
      fix = "Write it as in an import, without .* at the end. The packages below it are included.";
    } else if (!isIncludable(name)) {
      cause = "which belongs to the JDK or to Midtick, whose classes cannot be opened";
      fix = "Remove it. For a JDK class that Midtick does not support, write an adapter.";
    } else if (!program.classesIn(name).isEmpty()) {
      return null;
    } else if (program.find(name) != null) {
      cause = "which is a class";
      fix = "Name its package, or move the class to include = ...";
    } else {
      cause = "but there is no class in or below that package";
      fix = "Check the spelling, and that the library is on the class path when you compile.";
    }
    return Problem.at(root, Message.BAD_PACKAGE, name, cause, fix);
  }

  /** Returns whether a name may be given to the search. {@link #check} reports any other. */
  static boolean isIncludable(String name) {
    return SourceVersion.isName(name)
        && !JdkNames.isJdk(name + ".")
        && !PackageSearch.isWithin("com.sun", name)
        && !PackageSearch.isWithin("dev.midtick.internal", name)
        && !PackageSearch.isWithin(name, "dev.midtick.internal");
  }

  /** Returns the package that covers the library of a class: the one that its jar lies within. */
  static String libraryOf(Program program, TypeElement type) {
    String top = Mirrors.packageOf(type);
    for (String other : program.classPath.packagesBeside(type)) {
      String common = top;
      while (!PackageSearch.isWithin(other, common) && common.contains(".")) {
        common = common.substring(0, common.lastIndexOf('.'));
      }
      // A jar may bundle other libraries, which share at most a name such as org.
      if (common.contains(".") && PackageSearch.isWithin(other, common)) {
        top = common;
      }
    }
    // Midtick knows which parts of an engine are state, and the rest of it is not.
    return program.registry().near(top, false).stream().anyMatch(program.registry()::isBuiltIn)
        ? Mirrors.packageOf(type)
        : top;
  }
}
