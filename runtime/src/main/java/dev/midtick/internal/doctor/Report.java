package dev.midtick.internal.doctor;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The findings so far: at most one for each fault and field, however many objects have it. */
final class Report {
  private static final Pattern INDEX = Pattern.compile("\\[[^]]*]");
  private static final Pattern CHAIN = Pattern.compile("(\\.\\w+)(?:\\1(?=\\.))++");
  private static final int MOST_LISTED = 4;

  private final List<FaultReport> findings = new ArrayList<>();
  private final Set<String> named = new HashSet<>();
  private final Set<String> unrepeatable = new HashSet<>();

  /** Returns what the paths of one field have in common, in any element or link of a chain. */
  static String fieldOf(String path) {
    return CHAIN.matcher(INDEX.matcher(path).replaceAll("[]")).replaceAll("$1");
  }

  /** Returns a number to four digits. */
  static String number(double value) {
    return Double.isFinite(value)
        ? new BigDecimal(value, new MathContext(4)).stripTrailingZeros().toPlainString()
        : Double.toString(value);
  }

  /** Returns a sentence that names the fields that share a finding's cause, if there are any. */
  static String alongWith(Collection<String> paths) {
    String listed = paths.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
    int more = paths.size() - MOST_LISTED;
    return paths.isEmpty() ? "" : " Also: " + listed + (more > 0 ? " and " + more + " more." : ".");
  }

  /** Returns an exception and the line that threw it. */
  static String describe(Throwable thrown) {
    StackTraceElement[] trace = thrown.getStackTrace();
    return thrown + (trace.length == 0 ? "." : " at " + trace[0] + ".");
  }

  void add(Fault fault, String path, String seen) {
    if (named.add(fault + fieldOf(path))) {
      findings.add(new FaultReport(fault, path, seen));
    }
  }

  /** Adds a finding that says what was not examined, unless there is one that says the same. */
  void addGap(String text) {
    if (named.add(text)) {
      findings.add(new FaultReport(Fault.NOT_EXAMINED, "", text));
    }
  }

  /** Adds a finding, unless the field has it, or is unrepeatable and so proves nothing. */
  void add(Fault fault, Quantity quantity, String seen) {
    if (isOpen(fault, quantity)) {
      add(fault, quantity.path(), seen);
      close(fault, quantity);
    }
  }

  /** Returns whether {@link #add} would still take this fault in this field. */
  boolean isOpen(Fault fault, Quantity quantity) {
    if (named.contains(fault + quantity.kind())) {
      return false;
    }
    String field = fieldOf(quantity.path());
    return !named.contains(fault + field)
        && unrepeatable.stream()
            .noneMatch(other -> other.equals(field) || other.startsWith(field + "."));
  }

  /** Rules out a finding for this fault in this field. */
  void close(Fault fault, Quantity quantity) {
    named.add(fault + quantity.kind());
  }

  void markUnrepeatable(String path) {
    unrepeatable.add(fieldOf(path));
  }

  boolean isUnrepeatable(String path) {
    return unrepeatable.contains(fieldOf(path));
  }

  /** Returns the findings, with those about the examination itself last. */
  List<FaultReport> findings() {
    return findings.stream().sorted(Comparator.comparing(FaultReport::isAboutExamination)).toList();
  }
}
