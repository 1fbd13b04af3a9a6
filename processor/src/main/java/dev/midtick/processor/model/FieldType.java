package dev.midtick.processor.model;

import java.util.List;

/**
 * The declared type of a field, as far as a save file is checked against it.
 *
 * @param arguments the type arguments, or the elements' type of an array; empty if they say nothing
 * @param variable which type parameter of the field's holder this stands for, or -1
 */
public record FieldType(TypeRef erasure, List<FieldType> arguments, int variable) {
  /** Returns whether any object will do. */
  public boolean isObject() {
    return variable < 0
        && erasure.dimensions() == 0
        && erasure.binaryName().equals("java.lang.Object");
  }
}
