package dev.midtick.processor.scan;

import dev.midtick.processor.diagnostic.Message;
import dev.midtick.processor.diagnostic.Suppressions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/**
 * What the processor reads in a source and a class file may lack: suppressed warnings, and the
 * names of a constructor's parameters. With these an incremental build decides as a clean one does.
 * A note is the name of an element and then its words, with spaces between.
 */
public final class SourceNotes {
  private static final List<String> TAGS =
      Stream.concat(
              Stream.of(Message.values()).filter(Message::isWarning).map(Message::tag),
              Stream.of(NativeFields.SILENCER))
          .distinct()
          .toList();

  private final Map<String, List<String>> words = new HashMap<>();

  /** Reads the notes that earlier compilations took. */
  SourceNotes(Collection<List<String>> notesOfClasses) {
    notesOfClasses.stream()
        .flatMap(List::stream)
        .map(note -> List.of(note.split(" ", -1)))
        .forEach(parts -> words.put(parts.get(0), parts.subList(1, parts.size())));
  }

  /** Returns the notes to keep on a top-level class that has a source. */
  public static List<String> take(TypeElement topLevel) {
    Suppressions suppressions = new Suppressions(element -> List.of());
    List<String> notes = new ArrayList<>();
    for (TypeElement type : DeclaringClasses.withNested(topLevel).toList()) {
      Stream.<Element>concat(Stream.of(type), Mirrors.fields(type).stream())
          .filter(element -> !element.getAnnotationMirrors().isEmpty())
          .forEach(
              element ->
                  add(
                      notes,
                      element,
                      TAGS.stream().filter(tag -> suppressions.isOn(element, tag))));
      if (mayBeBuiltFromItsFields(type)) {
        for (ExecutableElement made : ElementFilter.constructorsIn(type.getEnclosedElements())) {
          add(notes, made, made.getParameters().stream().map(Element::getSimpleName));
        }
      }
    }
    return notes;
  }

  private static boolean mayBeBuiltFromItsFields(TypeElement type) {
    return type.getKind() == ElementKind.CLASS
        && Mirrors.fields(type).stream()
            .allMatch(
                field -> Mirrors.is(field, Modifier.STATIC) || Mirrors.is(field, Modifier.FINAL));
  }

  private static void add(
      List<String> notes, Element element, Stream<? extends CharSequence> words) {
    String text = words.collect(Collectors.joining(" "));
    if (!text.isEmpty()) {
      notes.add(nameOf(element) + " " + text);
    }
  }

  /** Returns the tags that a class or a field suppresses, or a constructor's parameters. */
  List<String> on(Element element) {
    return words.isEmpty() ? List.of() : words.getOrDefault(nameOf(element), List.of());
  }

  private static String nameOf(Element element) {
    if (element instanceof TypeElement type) {
      return Mirrors.name(type);
    } else if (element instanceof ExecutableElement method) {
      return method.getParameters().stream()
          .map(parameter -> Mirrors.ref(parameter.asType()).descriptor())
          .collect(Collectors.joining("", memberName(method) + "(", ")"));
    }
    return element instanceof VariableElement ? memberName(element) : "";
  }

  private static String memberName(Element member) {
    return nameOf(Objects.requireNonNull(member.getEnclosingElement()))
        + "#"
        + member.getSimpleName();
  }
}
