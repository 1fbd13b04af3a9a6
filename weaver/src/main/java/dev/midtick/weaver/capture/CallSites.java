package dev.midtick.weaver.capture;

import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Replaces the lambdas and the combinators of one class. Each new call takes and leaves the same
 * stack as the old instruction, so no frame changes.
 */
final class CallSites {
  private final ClassFile host;
  private final Build build;
  private final Map<AbstractInsnNode, String> lambdaNames;
  private final String hostName;
  private final Map<AbstractInsnNode, CodeDigest> digests = new HashMap<>();
  private final Map<Object, ClosureClass> written = new HashMap<>();
  private final List<Listing> listings = new ArrayList<>();

  CallSites(ClassFile host, Build build, StableNames names) {
    this.host = host;
    this.build = build;
    lambdaNames = names.ofLambdasIn(host.node());
    hostName = names.ofClass(host.name());
    MethodNode start = Methods.declared(host.node(), "<clinit>", "()V");
    for (AbstractInsnNode site : lambdaNames.keySet()) {
      boolean isConstant = start != null && start.instructions.contains(site);
      digests.put(site, new CodeDigest(build).add(site).addConstantAfter(isConstant ? site : null));
    }
  }

  static boolean mayHaveAny(ClassFile file) {
    return !file.isAddedForClosures()
        && (file.mayMention(Lambda.METAFACTORY)
            || file.mayMention(")L" + CombinatorClass.COMPARATOR)
            || file.mayMention(")L" + CombinatorClass.FUNCTIONS));
  }

  /** Returns the methods that the compiler wrote. */
  static List<MethodNode> compiledMethods(ClassNode type) {
    return type.methods.stream()
        .filter(method -> !method.name.startsWith(LambdaClass.PREFIX))
        .toList();
  }

  /** Shows {@code out} the name of the host with each class that it adds. */
  void replaceAll(BiConsumer<String, Listing> out) {
    for (MethodNode method : compiledMethods(host.node())) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        Lambda lambda = Lambda.at(instruction);
        if (lambda != null) {
          redirectCombinator(lambda);
          method.instructions.set(instruction, classOf(lambda).callOfFactory());
        } else if (instruction instanceof MethodInsnNode call && isCombinator(call)) {
          method.instructions.set(instruction, classOf(call).callOfFactory());
        }
      }
    }
    listings.forEach(listing -> out.accept(host.name(), listing));
  }

  private boolean isCombinator(MethodInsnNode call) {
    return CombinatorClass.isCombinator(call, host.name(), build);
  }

  /** Covers {@code reduce(Function::andThen)}. A serialized reference must keep its target. */
  private void redirectCombinator(Lambda lambda) {
    if (!lambda.isSerializable() && isCombinator(lambda.callOfTarget())) {
      MethodInsnNode factory = classOf(lambda.callOfTarget()).callOfFactory();
      lambda.site().bsmArgs = lambda.site().bsmArgs.clone();
      lambda.site().bsmArgs[1] =
          new Handle(Opcodes.H_INVOKESTATIC, factory.owner, factory.name, factory.desc, false);
    }
  }

  private ClosureClass classOf(Lambda lambda) {
    String name = Objects.requireNonNull(lambdaNames.get(lambda.site()));
    ClosureClass known = written.get(name);
    if (known != null) {
      return known;
    }
    ClosureClass closure = new LambdaClass(lambda, host.edit(), written.size()).write(name, build);
    return add(name, closure, Objects.requireNonNull(digests.get(lambda.site())));
  }

  private ClosureClass classOf(MethodInsnNode call) {
    Object key = List.of(call.owner, call.name, call.desc);
    ClosureClass known = written.get(key);
    if (known != null) {
      return known;
    }
    ClosureClass closure =
        CombinatorClass.write(call, host.edit(), hostName, written.size(), build);
    return add(key, closure, new CodeDigest(build).add(call));
  }

  private ClosureClass add(Object key, ClosureClass closure, CodeDigest code) {
    written.put(key, closure);
    listings.add(closure.listing(code));
    build.add(closure.node);
    return closure;
  }
}
