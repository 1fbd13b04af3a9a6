package dev.midtick.processor.emit;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** The static constants and stubs of one generated nested class. */
final class Constants {
  /** Who may use a constant. */
  enum Scope {
    CLASS("private "),
    PACKAGE(""),
    FAMILY("public ");

    private final String modifier;

    Scope(String modifier) {
      this.modifier = modifier;
    }
  }

  private record Constant(String name, String type, String value) {}

  private record Method(String name, String result, String parameters, String body) {}

  private final PackageClass file;
  private final String className;
  private final UniqueNames names;
  private final Map<Object, Constant> constants = new LinkedHashMap<>();
  private final Map<String, Method> methods = new LinkedHashMap<>();
  private final Map<String, Scope> scopes = new HashMap<>();

  Constants(PackageClass file, String className) {
    this.file = file;
    this.className = className;
    names = new UniqueNames(file.imports().typeNames());
  }

  PackageClass file() {
    return file;
  }

  String className() {
    return className;
  }

  int size() {
    return constants.size() + methods.size();
  }

  /**
   * Returns the name of a static method, which is declared the first time that its body is seen.
   */
  String declareMethod(String wish, String result, String parameters, String body) {
    return methods.computeIfAbsent(
            body, unused -> new Method(names.next(wish), result, parameters, body))
        .name;
  }

  /** Returns the name of a constant, which is declared the first time that its key is seen. */
  String declare(Object key, String wish, String type, Supplier<String> value) {
    Constant constant = constants.get(key);
    if (constant == null) {
      constant = new Constant(names.next(wish), type, value.get());
      constants.put(key, constant);
    }
    return constant.name;
  }

  /** Returns what the class of {@code user} calls one of these constants, and lets it use that. */
  String nameFor(Constants user, String name) {
    if (user.equals(this)) {
      return name;
    } else if (user.file.equals(file)) {
      scopes.putIfAbsent(name, Scope.PACKAGE);
    } else {
      scopes.put(name, Scope.FAMILY);
      user.file.imports().add(String.join(".", file.name().canonicalName(), className));
    }
    return String.join(".", className, name);
  }

  /** Opens the class and declares the constants. {@code rest} is a format that ends its header. */
  void openClass(Code code, String rest) {
    boolean isPublic = scopes.containsValue(Scope.FAMILY);
    code.blankLine();
    if (isPublic) {
      code.line("/** Public for the generated code of other packages. Not API. */");
    }
    code.open("#static final class ##", isPublic ? "public " : "", className, code.format(rest));
    for (Constant constant : constants.values()) {
      code.line(
          "#static final # # = #;",
          modifier(code, constant.name),
          constant.type,
          constant.name,
          constant.value);
    }
    for (Method method : methods.values()) {
      code.blankLine();
      code.open(
          "#static # #(#)",
          modifier(code, method.name),
          method.result,
          method.name,
          method.parameters);
      code.line("#", method.body);
      code.close();
    }
  }

  /** Returns a member's access modifier, after writing the comment that a public one needs. */
  private String modifier(Code code, String name) {
    Scope scope = scopes.getOrDefault(name, Scope.CLASS);
    if (scope == Scope.FAMILY) {
      code.line("/** Not API. */");
    }
    return scope.modifier;
  }
}
