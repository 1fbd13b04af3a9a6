package dev.midtick.processor.scan;

import dev.midtick.processor.library.LibraryType;
import dev.midtick.processor.library.LibraryType.Name;
import dev.midtick.processor.library.LibraryType.Part;
import dev.midtick.processor.library.LibraryType.Use;
import dev.midtick.processor.model.Member;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads the annotations that declare adapters and rules, Midtick's own and users' alike. */
final class DeclarationReader {
  static final String ADAPTS = "dev.midtick.adapter.Adapts";
  static final String CONTAINER_ADAPTER = "dev.midtick.adapter.ContainerAdapter";
  static final String VALUE_ADAPTER = "dev.midtick.adapter.ValueAdapter";
  static final String FORWARDS = "dev.midtick.internal.type.Forwards";

  private static final String RULES = "dev.midtick.adapter.LibraryRules";
  static final String PROVISIONAL = "dev.midtick.internal.type.ProvisionalRules";

  private DeclarationReader() {}

  /** Returns whether a class itself has an {@code @Adapts} or a {@code @LibraryRules}. */
  static boolean declares(TypeElement type) {
    return Stream.of(ADAPTS, RULES).anyMatch(name -> !Annotations.all(type, name).isEmpty());
  }

  static List<Declaration> read(TypeElement site) {
    List<Declaration> found = new ArrayList<>();
    Annotations.all(site, ADAPTS).forEach(values -> found.add(adapter(site, values)));
    Annotations.all(site, RULES).forEach(values -> found.add(rule(site, values)));
    return found;
  }

  private static Declaration adapter(TypeElement site, Annotations.Values values) {
    List<Name> targets = new ArrayList<>();
    List<String> oddTypes = new ArrayList<>();
    boolean resolved = true;
    for (Object literal : values.list("value")) {
      TypeElement type = Mirrors.classOf(literal);
      if (type != null) {
        targets.add(Name.parse(Mirrors.ref(type).binaryName()));
      } else if (literal instanceof TypeMirror odd && odd.getKind() != TypeKind.ERROR) {
        oddTypes.add(odd.toString());
      } else {
        resolved = false;
      }
    }
    targets.addAll(names(values, "byName"));
    String first = targets.isEmpty() ? "" : targets.get(0).spellings().get(0);
    String name = values.text("name");
    return new Declaration.Adapter(
        site,
        targets,
        resolved,
        oddTypes,
        Mirrors.ancestry(site).stream().map(Mirrors::name).anyMatch(CONTAINER_ADAPTER::equals),
        values.flag("subclasses"),
        name.isEmpty() ? first.replaceFirst(".*[.$]", "") : name,
        values.list("traits").stream()
            .filter(VariableElement.class::isInstance)
            .map(trait -> ((VariableElement) trait).getSimpleName().toString())
            .distinct()
            .toList(),
        values.list("items").stream().map(Mirrors::classOf).filter(Objects::nonNull).toList());
  }

  private static Declaration rule(TypeElement site, Annotations.Values values) {
    Annotations.Values layout = values.nested("layout");
    List<Name> targets = names(values, "type");
    List<Annotations.Values> sources = new ArrayList<>(List.of(values));
    sources.addAll(Stream.ofNullable(layout).toList());
    for (Annotations.Values more : Annotations.all(site, PROVISIONAL)) {
      if (targets.equals(names(more, "type"))) {
        sources.add(more);
      }
    }
    Map<Use, List<Name>> members = new EnumMap<>(Use.class);
    for (Use use : Use.values()) {
      List<Name> names =
          sources.stream().flatMap(source -> names(source, use.element()).stream()).toList();
      if (!names.isEmpty()) {
        members.put(use, names);
      }
    }
    LibraryType.Role role = LibraryType.Role.valueOf(values.constant("as", "STATE"));
    return new Declaration.Rule(site, targets, new LibraryType(role, members, layout(layout)));
  }

  private static LibraryType.@Nullable Layout layout(Annotations.@Nullable Values values) {
    if (values == null) {
      return null;
    }
    Map<Part, Name> fields = new EnumMap<>(Part.class);
    for (Part part : Part.values()) {
      if (!values.text(part.element()).isEmpty()) {
        fields.put(part, Name.parse(values.text(part.element())));
      }
    }
    return new LibraryType.Layout(values.constant("style", "ARRAY"), fields);
  }

  /** Adds, for each class that has closed fields, the methods that reach each of them. */
  static void readClosedFields(TypeElement site, Map<String, Map<String, Member.ByMethods>> into) {
    for (Annotations.Values values : Annotations.all(site, PROVISIONAL)) {
      List<String> fields = values.texts("closedFields");
      List<String> getters = values.texts("getters");
      for (int i = 0; i < fields.size(); i++) {
        into.computeIfAbsent(values.text("type"), unused -> new TreeMap<>())
            .put(
                fields.get(i),
                new Member.ByMethods(getters.get(i), values.text("setter"), getters));
      }
    }
  }

  private static List<Name> names(Annotations.Values values, String element) {
    return values.texts(element).stream().map(Name::parse).toList();
  }
}
