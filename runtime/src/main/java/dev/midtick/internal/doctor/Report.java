package dev.midtick.internal.doctor;

import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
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
  private final LibraryFixes libraryFixes;

  /** Takes the class of the state's root. */
  Report(Class<?> root) {
    libraryFixes = new LibraryFixes(root);
  }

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

  /** Returns the highest of the numbers with the fewest digits from {@code low} to {@code high}. */
  static double roundest(double low, double high) {
    for (int digits = 1; digits < 8; digits++) {
      double round =
          new BigDecimal(high, new MathContext(digits, RoundingMode.FLOOR)).doubleValue();
      if (round >= low) {
        return round;
      }
    }
    return high;
  }

  /** Returns a number as it would stand in an annotation. */
  static String literal(double value) {
    return new BigDecimal(value, new MathContext(7)).stripTrailingZeros().toPlainString();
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
    add(fault, path, seen, () -> fault.fix);
  }

  /** Adds a finding at or below the field {@code name} of an object, with a fix to suit that. */
  void add(Fault fault, String path, ObjectReading owner, String name, String seen) {
    add(fault, path, seen, () -> libraryFixes.of(fault, owner, name));
  }

  private void add(Fault fault, String path, String seen, Supplier<String> fix) {
    if (named.add(fault + fieldOf(path))) {
      findings.add(new FaultReport(fault, path, seen, fix.get()));
    }
  }

  /** Adds a finding, unless the field has it, or is unrepeatable and so proves nothing. */
  void add(Fault fault, Quantity quantity, String seen) {
    if (isOpen(fault, quantity)) {
      add(fault, quantity.path(), quantity.owner, quantity.name, seen);
      close(fault, quantity);
    }
  }

  /** Adds a finding that says what was not examined, unless there is one that says the same. */
  void addGap(String text) {
    if (named.add(text)) {
      findings.add(new FaultReport(Fault.NOT_EXAMINED, "", text, Fault.NOT_EXAMINED.fix));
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
    return findings.stream()
        .sorted(Comparator.comparing(FaultReport::isAboutExamination))
        .collect(toList());
  }
}
