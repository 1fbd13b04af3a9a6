package dev.midtick.processor.emit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Lines of generated code. The accessors are written with this instead of JavaPoet, which took a
 * sixth of the time that Midtick adds to a build, and knows nothing of variables' names.
 *
 * <p>In a format, {@code #} is the next argument, {@code $Lerp} is one of the classes that {@link
 * Imports} knows, and {@code @row} is the method's variable with that job. Arguments are never read
 * as formats.
 */
final class Code {
  /** Plain text, then a mark and the word after it. */
  private record Token(String before, char mark, String word) {}

  private static final Pattern MARK = Pattern.compile("#|[@$][A-Za-z]+");

  /** The formats are a fixed few, and each is used for every class. */
  private static final Map<String, Token[]> FORMATS = new ConcurrentHashMap<>();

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
    for (Token token : FORMATS.computeIfAbsent(format, Code::parse)) {
      out.append(token.before);
      switch (token.mark) {
        case '#' -> out.append(arguments[next++]);
        case '@' -> out.append(variable(token.word));
        case '$' -> out.append(imports.known(token.word));
        default -> {}
      }
    }
    return out;
  }

  private static Token[] parse(String format) {
    List<Token> tokens = new ArrayList<>();
    int start = 0;
    for (Matcher mark = MARK.matcher(format); mark.find(); start = mark.end()) {
      String before = format.substring(start, mark.start());
      tokens.add(new Token(before, mark.group().charAt(0), mark.group().substring(1)));
    }
    tokens.add(new Token(format.substring(start), ' ', ""));
    return tokens.toArray(new Token[0]);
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
