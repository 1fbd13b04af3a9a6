package dev.midtick.weaver.flow;

import org.objectweb.asm.tree.AbstractInsnNode;

/** Something that an instruction does to a field, or to what the field leads to. */
public record Use(Kind kind, Field field, String path, AbstractInsnNode instruction, Facts facts) {
  /** What is done. */
  public enum Kind {
    /** It reads what may have been there before the method began. */
    READ,
    /** It reads what the method has surely written. */
    REREAD,
    /** It assigns the place, or changes what the place holds. */
    WRITE,
    /** It calls a method of an interface on what the field holds. */
    CALL,
    /** It adds to a container. */
    GROW,
    /** It goes through a container in its order. */
    ITERATE
  }

  /** Returns the place that is used. */
  public Place place() {
    return new Place(field, path);
  }
}
