package dev.midtick.behaviour.library.releases;

import com.sun.source.util.JavacTask;
import dev.midtick.adapter.LibraryRules;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.ToolProvider;

/** Midtick's rules for a library, beside the classes of one release as javac reads them. */
final class Rules {
  /** A rule for one of its classes, which is null if the release lacks it. */
  record Rule(String name, LibraryRules rule, TypeElement type) {
    boolean isState() {
      return List.of(LibraryRules.As.STATE, LibraryRules.As.QUATERNION, LibraryRules.As.FACTORY)
          .contains(rule.as());
    }

    List<VariableElement> fields() {
      return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
          .filter(field -> !field.getModifiers().contains(Modifier.STATIC))
          .toList();
    }

    /** Returns each spelling of each instance field that the rule names. */
    List<String> named() {
      return spellings(
          rule.only(),
          rule.ignore(),
          rule.derived(),
          rule.caches(),
          rule.share(),
          rule.dirtyFlags());
    }
  }

  private Rules() {}

  static List<String> spellings(String[]... names) {
    return Arrays.stream(names)
        .flatMap(Arrays::stream)
        .flatMap(name -> Stream.of(name.split("[|?]")))
        .toList();
  }

  /** Reads the rules in a package below {@code dev.midtick.internal.type}. */
  static List<Rule> of(String library, List<Path> classPath) {
    String path =
        classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    JavacTask javac =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, null, List.of("-proc:none", "-cp", path), null, null);
    Elements elements = javac.getElements();
    return elements
        .getPackageElement("dev.midtick.internal.type." + library)
        .getEnclosedElements()
        .stream()
        .flatMap(holder -> Stream.of(holder.getAnnotationsByType(LibraryRules.class)))
        .flatMap(
            rule ->
                spellings(rule.type()).stream()
                    .map(
                        name ->
                            new Rule(name, rule, elements.getTypeElement(name.replace('$', '.')))))
        .toList();
  }

  static List<Rule> of(Release release) {
    return of(release.isGdx() ? "gdx" : "jme", release.classPath());
  }
}
