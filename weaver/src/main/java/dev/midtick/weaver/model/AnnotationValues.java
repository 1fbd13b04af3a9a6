package dev.midtick.weaver.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AnnotationNode;

/** The elements of one annotation in a class file, which leaves out those with their default. */
public record AnnotationValues(AnnotationNode node) {
  /** Returns the annotation with a descriptor, or null. ASM gives null for an empty list. */
  public static @Nullable AnnotationValues find(
      @Nullable List<AnnotationNode> annotations, String descriptor) {
    if (annotations != null) {
      for (AnnotationNode annotation : annotations) {
        if (annotation.desc.equals(descriptor)) {
          return new AnnotationValues(annotation);
        }
      }
    }
    return null;
  }

  /** Returns a boolean element whose default is false. */
  public boolean flag(String name) {
    return value(name) instanceof Boolean flag && flag;
  }

  /** Returns an int element whose default is 0. */
  public int number(String name) {
    return value(name) instanceof Integer number ? number : 0;
  }

  /** Returns a string element whose default is empty. */
  public String string(String name) {
    return value(name) instanceof String text ? text : "";
  }

  /** Returns an element that is an array of strings, and whose default is empty. */
  public List<String> strings(String name) {
    return value(name) instanceof List<?> list
        ? list.stream().map(String::valueOf).toList()
        : List.of();
  }

  private @Nullable Object value(String name) {
    for (int i = 0; node.values != null && i < node.values.size(); i += 2) {
      if (node.values.get(i).equals(name)) {
        return node.values.get(i + 1);
      }
    }
    return null;
  }
}
