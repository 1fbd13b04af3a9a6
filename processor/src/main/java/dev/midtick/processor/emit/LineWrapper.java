package dev.midtick.processor.emit;

import java.util.Arrays;

/** Breaks the long lines of generated source, as far outside its brackets as it can. */
final class LineWrapper {
  /** The longest line. Only a single name that is longer than this makes a longer one. */
  static final int WIDTH = 119;

  private static final int CONTINUATION = 4;

  // What it costs to break a line at each kind of place. Each open bracket adds NESTING.
  private static final int AFTER_ASSIGNMENT = 0;
  private static final int AFTER_COMMA = 1;
  private static final int BEFORE_OPERATOR = 2;
  private static final int AFTER_BRACKET = 9;
  private static final int NESTING = 10;
  private static final int AT_SPACE = 1_000;
  private static final int IN_STRING = 2_000;
  private static final int BETWEEN_TOKENS = 3_000;
  private static final int NEVER = Integer.MAX_VALUE;

  private static final String[] OPERATORS = {"? ", ": ", "|| ", "&& ", "== ", "!= ", "+ "};

  private final String line;
  private final boolean isComment;

  /** The cost of starting a new line at each character. */
  private final int[] costs;

  /** How many brackets are open at each character. */
  private final int[] depths;

  private LineWrapper(String line) {
    this.line = line;
    isComment = line.startsWith("*") || line.startsWith("/*");
    costs = new int[line.length()];
    depths = new int[line.length() + 1];
    Arrays.fill(costs, NEVER);
    if (isComment) {
      for (int i = 1; i < line.length(); i++) {
        costs[i] = line.charAt(i - 1) == ' ' ? AT_SPACE : NEVER;
      }
    } else {
      findBreaks();
    }
  }

  /** Wraps source in which no line comment is long, and no comment shares a line with code. */
  static String wrap(String source) {
    StringBuilder out = new StringBuilder(source.length());
    int copied = 0;
    for (int start = 0, end; start < source.length(); start = end + 1) {
      end = source.indexOf('\n', start);
      end = end < 0 ? source.length() : end;
      if (end - start > WIDTH) {
        out.append(source.substring(copied, start));
        copied = Math.min(end + 1, source.length());
        String line = source.substring(start, end).stripLeading();
        new LineWrapper(line).appendTo(out, end - start - line.length());
      }
    }
    return out.append(source.substring(copied)).toString();
  }

  private void findBreaks() {
    int depth = 0;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      costs[i] = i == 0 || c == ' ' ? NEVER : costBefore(i, depth * NESTING);
      depths[i] = depth;
      if (c == '"') {
        i = findBreaksInString(i);
      } else if (c == '(' || c == '[' || c == '{') {
        depth++;
      } else if (c == ')' || c == ']' || c == '}') {
        depth--;
      }
    }
  }

  private int costBefore(int i, int nesting) {
    char before = line.charAt(i - 1);
    if (before == ' ') {
      for (int rank = 0; rank < OPERATORS.length; rank++) {
        if (line.startsWith(OPERATORS[rank], i)) {
          return nesting + BEFORE_OPERATOR + rank;
        }
      }
      if (line.startsWith(", ", i - 2)) {
        return nesting + AFTER_COMMA;
      }
      return nesting + (line.startsWith(" = ", i - 3) ? AFTER_ASSIGNMENT : AT_SPACE);
    } else if (before == '(' && line.charAt(i) != ')' && i > 1 && isInName(i - 2)) {
      return nesting + AFTER_BRACKET;
    } else if (line.charAt(i) == '.' && !Character.isDigit(line.charAt(i + 1))) {
      return nesting + AT_SPACE + 1;
    }
    boolean isAtBracket = "(){}[],;".indexOf(line.charAt(i)) >= 0 || "({[<".indexOf(before) >= 0;
    boolean isAfterDot = before == '.' && !Character.isDigit(line.charAt(i));
    return isAtBracket || isAfterDot ? BETWEEN_TOKENS : NEVER;
  }

  private boolean isInName(int i) {
    return Character.isJavaIdentifierPart(line.charAt(i));
  }

  /** Returns the place of the closing quote. An escape sequence stays whole. */
  private int findBreaksInString(int quote) {
    int i = quote + 1;
    while (line.charAt(i) != '"') {
      costs[i] = i == quote + 1 ? NEVER : IN_STRING;
      if (line.charAt(i) != '\\') {
        i++;
      } else {
        char kind = line.charAt(i + 1);
        i += kind == 'u' ? 6 : Character.isDigit(kind) ? 4 : 2;
      }
    }
    return i;
  }

  private void appendTo(StringBuilder out, int indent) {
    String opening = "";
    int margin = indent;
    for (int start = 0; start < line.length(); ) {
      int end = endOfPiece(start, WIDTH - margin - opening.length());
      boolean splitsString = end < line.length() && costs[end] == IN_STRING;
      String piece = line.substring(start, end);
      piece = opening + (splitsString ? piece + '"' : piece.stripTrailing());
      out.append(" ".repeat(Math.max(0, Math.min(margin, WIDTH - piece.length()))));
      out.append(piece).append('\n');
      opening = splitsString ? "+ \"" : "";
      margin = indent + CONTINUATION * Math.max(1, depths[end]);
      start = end;
    }
  }

  /** Returns the last of the cheapest breaks that fit, or else the first break. */
  private int endOfPiece(int start, int room) {
    if (line.length() - start <= room) {
      return line.length();
    }
    int best = start + 1;
    // One column stays free for the quote that ends a split string.
    for (int i = best; i < line.length() && (i - start < room || costs[best] == NEVER); i++) {
      best = costs[i] <= costs[best] ? i : best;
    }
    return best < line.length() && costs[best] != NEVER ? best : line.length();
  }
}
