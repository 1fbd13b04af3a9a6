package dev.midtick.processor.diagnostic;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;

/**
 * One use of a {@link Message}.
 *
 * @param site where the compiler should point
 * @param path the field's name until the problem is {@linkplain #reachedBy placed}, then its path
 */
public record Problem(
    Message message, Element site, String root, String path, List<String> details) {
  private static final Pattern HOLE = Pattern.compile("\\{(path|root|\\d)}");

  /** A problem at a field or a class, whose path is not known yet. */
  public static Problem at(Element site, Message message, Object... details) {
    String step = site.getKind().isField() ? site.getSimpleName().toString() : "";
    return new Problem(message, site, "", step, Stream.of(details).map(String::valueOf).toList());
  }

  /** Returns this problem as seen from a root, shown at {@code visibleSite}. */
  public Problem reachedBy(String rootName, String holderPath, Element visibleSite) {
    return new Problem(
        message,
        visibleSite,
        rootName,
        path.isEmpty() ? holderPath : holderPath + "." + path,
        details);
  }

  /** Returns the text. Details are inserted once, so braces in them stay text. */
  public String text() {
    return text(message, root, path, details);
  }

  static String text(Message message, String root, String path, List<String> details) {
    return HOLE.matcher(message.text())
        .replaceAll(hole -> Matcher.quoteReplacement(fill(hole.group(1), root, path, details)));
  }

  private static String fill(String hole, String root, String path, List<String> details) {
    return switch (hole) {
      case "path" -> path;
      case "root" -> root;
      default -> details.get(Integer.parseInt(hole));
    };
  }
}
