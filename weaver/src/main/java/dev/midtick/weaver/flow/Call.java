package dev.midtick.weaver.flow;

import org.objectweb.asm.tree.AbstractInsnNode;

/** A call, or the creation of a closure, with what is known on every way to it. */
public record Call(AbstractInsnNode instruction, Callee callee, Facts facts) {}
