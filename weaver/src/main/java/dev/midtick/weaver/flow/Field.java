package dev.midtick.weaver.flow;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldNode;

/** A field, under the class that declares it. */
public final class Field implements Source {
  /** What a field is to a snapshot. */
  public enum Role {
    /** A static field or an enum's field that no snapshot saves. */
    UNSAVED,
    /** A field that snapshots save. */
    SAVED,
    /** Any other, such as a transient one, a constant, or one of a class that is not state. */
    OTHER
  }

  /** The internal name of the class that declares it. */
  public final String owner;

  /** Its name in the source. */
  public final String name;

  /** Its type, as class files write it. */
  public final String descriptor;

  /** What it is to a snapshot. */
  public final Role role;

  /** The declaration, or null if it is a library's. */
  public final @Nullable FieldNode node;

  /** The new objects that are put in it or in what it holds, if it is unsaved. */
  public final Set<Creation> held = new LinkedHashSet<>();

  boolean isReassigned;
  boolean aliasesState;

  Field(String owner, String name, String descriptor, Role role, @Nullable FieldNode node) {
    this.owner = owner;
    this.name = name;
    this.descriptor = descriptor;
    this.role = role;
    this.node = node;
  }

  /** Returns whether its declaration is known, and has a modifier from {@link Opcodes}. */
  public boolean is(int modifier) {
    return node != null && (node.access & modifier) != 0;
  }

  /** Returns whether code other than an initializer assigns it. */
  public boolean isReassigned() {
    return isReassigned || node == null;
  }

  /** Returns whether it is unsaved, but seems to hold an object that the state holds too. */
  public boolean aliasesState() {
    return aliasesState;
  }
}
