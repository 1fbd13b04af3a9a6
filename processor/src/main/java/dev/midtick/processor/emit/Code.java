package dev.midtick.processor.emit;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/**
 * Lines of generated code. The accessors are written with this instead of JavaPoet, which took a
 * sixth of the time that Midtick adds to a build, and knows nothing of variables' names.
 *
 * <p>In a format, {@code #} is the next argument, {@code $Lerp} is one of the classes that {@link
 * Imports} knows, and {@code @row} is the method's variable with that job. Arguments are never read
 * as formats.
 */
final class Code {
  private final Imports imports;
  private final StringBuilder text = new StringBuilder();
  private final Map<String, String> variables = new HashMap<>();
  private UniqueNames locals;
  private int depth;

  /** Starts {@code depth} blocks deep in the file of {@code imports}. */
  Code(Imports imports, int depth) {
    this.imports = imports;
    this.depth = depth;
    locals = new UniqueNames(imports.typeNames());
  }

  Imports imports() {
    return imports;
  }

  String format(String format, Object... arguments) {
    return append(new StringBuilder(), format, arguments).toString();
  }

  private StringBuilder append(StringBuilder out, String format, Object[] arguments) {
    int next = 0;
    int copied = 0;
    for (int i = 0; i < format.length(); i++) {
      char mark = format.charAt(i);
      if (mark == '#') {
        out.append(format, copied, i).append(arguments[next++]);
        copied = i + 1;
      } else if (mark == '@' || mark == '$') {
        out.append(format, copied, i);
        copied = i + 1;
        while (copied < format.length() && Character.isLetter(format.charAt(copied))) {
          copied++;
        }
        String word = format.substring(i + 1, copied);
        out.append(mark == '@' ? variable(word) : imports.known(word));
        i = copied - 1;
      }
    }
    return out.append(format, copied, format.length());
  }

  /** Returns the name of the method's variable with a fixed job, such as {@code row}. */
  String variable(String job) {
    String name = variables.get(job);
    if (name == null) {
      name = locals.next(job);
      variables.put(job, name);
    }
    return name;
  }

  /** Returns a new variable's name, made from that of a user's class or field. */
  String local(String prefix, String userName, String suffix) {
    return locals.next(Identifiers.variable(prefix, userName, suffix));
  }

  void line(String format, Object... arguments) {
    append(indent(), format, arguments).append('\n');
  }

  void blankLine() {
    text.append('\n');
  }

  /** Adds lines that already have their indentation. */
  void add(Code lines) {
    text.append(lines.text);
  }

  /** Writes an {@code if} on one line, where it fits. */
  void when(String condition, String statement) {
    if (2 * depth + "if () ".length() + condition.length() + statement.length()
        <= LineWrapper.WIDTH) {
      line("if (#) #", condition, statement);
    } else {
      open("if (#)", condition);
      line("#", statement);
      close();
    }
  }

  /** Opens a method or a constructor, with variables of its own. */
  void openMethod(String signature, Object... arguments) {
    variables.clear();
    locals = new UniqueNames(imports.typeNames());
    blankLine();
    open(signature, arguments);
  }

  void open(String format, Object... arguments) {
    append(indent(), format, arguments).append(" {\n");
    depth++;
  }

  void close() {
    depth--;
    indent().append("}\n");
  }

  private StringBuilder indent() {
    for (int i = 0; i < depth; i++) {
      text.append("  ");
    }
    return text;
  }

  /** Returns a string literal. */
  static String quote(String value) {
    StringBuilder literal = new StringBuilder().append('"');
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      if (c < ' ') {
        literal.append(String.format(Locale.ROOT, "\\%03o", (int) c));
      } else {
        literal.append(c == '"' || c == '\\' ? "\\" : "").append(c);
      }
    }
    return literal.append('"').toString();
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
