package dev.midtick.processor.scan;

import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.SavedNames;
import dev.midtick.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Reads {@code @Formerly}, and lists the enums that a save file may name. */
final class FormerNames {
  private FormerNames() {}

  static List<String> of(Element element) {
    Annotations.Values written = Annotations.find(element, Annotations.FORMERLY);
    return written == null ? List.of() : written.texts("value");
  }

  /** A field of an enum constant is saved as {@code BOW.shots}, and either half may be renamed. */
  static List<String> of(Member member) {
    if (!(member.route() instanceof Member.Inside inside)) {
      return member.site().getKind().isField() ? of(member.site()) : List.of();
    }
    List<String> names = new ArrayList<>();
    for (String holder : withFormer(inside.holder())) {
      withFormer(inside.field()).forEach(field -> names.add(holder + "." + field));
    }
    names.remove(member.label());
    return names;
  }

  private static List<String> withFormer(Member member) {
    return Stream.concat(Stream.of(member.label()), of(member).stream()).toList();
  }

  static SavedNames in(Program program, List<Vertex> reached, String home) {
    List<TypeRef> enums = new ArrayList<>();
    SortedMap<String, List<String>> former = new TreeMap<>();
    for (Vertex vertex : reached) {
      // A class's name starts with those of the classes around it.
      for (Element step = vertex.type;
          step instanceof TypeElement type;
          step = step.getEnclosingElement()) {
        former.put(Mirrors.name(type), ofClass(type));
      }
      TypeRef ref = Mirrors.ref(vertex.type);
      if (vertex.type.getKind() == ElementKind.ENUM
          && !vertex.isStatics
          && program.canLookUp(ref, home)) {
        enums.add(ref);
        Mirrors.fields(vertex.type)
            .forEach(
                each -> former.put(ref.canonicalName() + "#" + each.getSimpleName(), of(each)));
      }
    }
    former.values().removeIf(List::isEmpty);
    return new SavedNames(enums, former);
  }

  /** Returns each name in every way that it can be meant: in full, in the package or beside it. */
  private static List<String> ofClass(TypeElement type) {
    List<String> names = new ArrayList<>();
    for (String name : of(type)) {
      names.add(name);
      if (!Mirrors.packageOf(type).isEmpty()) {
        names.add(Mirrors.packageOf(type) + "." + name);
      }
      if (type.getEnclosingElement() instanceof TypeElement outer) {
        names.add(Mirrors.name(outer) + "." + name);
      }
    }
    return names;
  }
}
