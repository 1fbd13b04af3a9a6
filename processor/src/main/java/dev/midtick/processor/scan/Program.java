package dev.midtick.processor.scan;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** The classes of one compilation, as one round shows them. */
public final class Program {
  final Elements elements;
  final Types types;
  final boolean portable;

  private final Map<String, TypeElement> own = new TreeMap<>();
  private final Map<TypeElement, List<TypeElement>> subtypes = new HashMap<>();
  private final Map<TypeElement, Set<TypeElement>> ancestries = new HashMap<>();

  /** Takes the canonical names of the compilation's top-level classes. */
  public Program(
      ProcessingEnvironment environment, Collection<String> topLevelClasses, boolean portable) {
    elements = environment.getElementUtils();
    types = environment.getTypeUtils();
    this.portable = portable;
    for (String name : topLevelClasses) {
      TypeElement type = find(name);
      if (type != null) {
        addWithNested(type);
      }
    }
  }

  private void addWithNested(TypeElement type) {
    own.put(Mirrors.name(type), type);
    ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::addWithNested);
  }

  /** Returns the classes with {@code @GameState}, sorted by name. */
  public List<TypeElement> roots() {
    return own.values().stream()
        .filter(type -> Annotations.has(type, Annotations.GAME_STATE))
        .toList();
  }

  /** Returns whether Lombok may still change fields and constructors. */
  public boolean usesLombok() {
    return own.values().stream().anyMatch(type -> Annotations.hasAnyFrom(type, "lombok."));
  }

  @Nullable TypeElement find(String canonicalName) {
    return elements.getTypeElement(canonicalName);
  }

  Collection<TypeElement> ownClasses() {
    return own.values();
  }

  boolean isOwn(TypeElement type) {
    return own.containsKey(Mirrors.name(type));
  }

  /** Returns whether the compiler can point at an element. */
  boolean isOwn(Element element) {
    return element instanceof TypeElement type
        ? isOwn(type)
        : element.getEnclosingElement() instanceof TypeElement holder && isOwn(holder);
  }

  Set<TypeElement> ancestry(TypeElement type) {
    return ancestries.computeIfAbsent(type, Mirrors::ancestry);
  }

  /** Returns this compilation's classes below {@code type}, sorted by name. */
  List<TypeElement> ownSubtypes(TypeElement type) {
    if (subtypes.isEmpty()) {
      for (TypeElement candidate : own.values()) {
        for (TypeElement ancestor : ancestry(candidate)) {
          List<TypeElement> below = subtypes.computeIfAbsent(ancestor, unused -> new ArrayList<>());
          if (!ancestor.equals(candidate)) {
            below.add(candidate);
          }
        }
      }
    }
    return subtypes.getOrDefault(type, List.of());
  }

  /** Returns whether a type that cannot be found yet is one that this processor will generate. */
  boolean isFutureOps(TypeMirror type) {
    if (type.getKind() != TypeKind.ERROR) {
      return false;
    }
    String name = types.erasure(type).toString();
    String simpleName = name.substring(name.lastIndexOf('.') + 1);
    return roots().stream()
        .anyMatch(root -> simpleName.equals(Mirrors.ref(root).flatName() + "Ops"));
  }
}
