package dev.midtick.behaviour.docs;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A block's lines, sorted by where Java allows them. */
final class Parts {
  private static final String START = "^(?:@[\\w.]+(?:\\([^)]*\\))?\\s+)*(?:[a-z-]+ )*?";
  private static final Pattern TYPE =
      Pattern.compile(START + "(?:class|enum|interface|record) (\\w+)");
  private static final Pattern MEMBER =
      Pattern.compile(
          "^(?:@|(?:public|protected|private|static) |(?!new |else )[\\w.<>\\[\\]]+ \\w+\\(.*\\{)");

  final StringBuilder imports = new StringBuilder();
  final Map<String, String> types = new LinkedHashMap<>();
  final StringBuilder members = new StringBuilder();
  final StringBuilder statements = new StringBuilder();

  Parts(List<String> lines) {
    StringBuilder text = new StringBuilder();
    StringBuilder bare = new StringBuilder();
    for (String line : lines) {
      text.append(line).append('\n');
      bare.append(line.replaceAll("\"(?:\\\\.|[^\"])*\"|//.*|/\\*.*?\\*/", "")).append('\n');
      String code = bare.toString().strip();
      if (isComplete(code)) {
        add(code, text.toString());
        text.setLength(0);
        bare.setLength(0);
      }
    }
    statements.append(text);
  }

  private static boolean isComplete(String code) {
    return (code.endsWith(";") || code.endsWith("}"))
        && code.chars().map(c -> c == '{' ? 1 : c == '}' ? -1 : 0).sum() == 0;
  }

  private void add(String code, String text) {
    Matcher type = TYPE.matcher(code);
    if (code.startsWith("import ")) {
      imports.append(text);
    } else if (type.find()) {
      types.put(type.group(1), text);
    } else if (MEMBER.matcher(code).find()) {
      members.append(text);
    } else if (!code.startsWith("package ")) {
      statements.append(text);
    }
  }
}
