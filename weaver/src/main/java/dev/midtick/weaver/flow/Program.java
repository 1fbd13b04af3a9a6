package dev.midtick.weaver.flow;

import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The code of a build, whose methods are analyzed as they are asked for. */
public final class Program {
  final Fields fields;
  final EffectActions actions = new EffectActions(this);

  private final Build build;
  private final Map<String, ClassNode> classes = new LinkedHashMap<>();
  private final Callees callees;
  private final List<Method> methods;

  /** The methods and callees whose analysis has begun. */
  private final Set<Object> begun = new HashSet<>();

  private record Visit(Object methodOrCallee, Iterator<?> next) {}

  /** Reads the classes of a build. */
  public Program(Build build) {
    this.build = build;
    for (ClassFile file : build.classes()) {
      classes.put(file.name(), InlinedAccessors.in(file, build));
    }
    fields = new Fields(build);
    callees = new Callees(classes, build.state());
    methods = callees.all();
    for (Method method : methods) {
      if (!method.initializes()) {
        noteAssignments(method);
      }
    }
  }

  private void noteAssignments(Method method) {
    for (AbstractInsnNode instruction : method.node.instructions) {
      if (instruction instanceof FieldInsnNode put
          && (put.getOpcode() == Opcodes.PUTFIELD || put.getOpcode() == Opcodes.PUTSTATIC)
          && put.desc.length() > 1) {
        fields.of(put).isReassigned = true;
      }
    }
  }

  /** Returns the method that a lambda or a method reference runs; for other instructions, null. */
  public static @Nullable Handle targetOf(AbstractInsnNode instruction) {
    return instruction instanceof InvokeDynamicInsnNode site
            && site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
            && site.bsmArgs[1] instanceof Handle target
        ? target
        : null;
  }

  /** Returns whether a class is anonymous, local, or what weaving made of a lambda. */
  public static boolean isLocal(ClassNode type) {
    return (type.outerClass != null || (type.access & Opcodes.ACC_SYNTHETIC) != 0)
        && (type.access & Opcodes.ACC_ENUM) == 0;
  }

  /** Returns the build. */
  public Build build() {
    return build;
  }

  /** Returns all methods, in the order of their classes' names. */
  public List<Method> methods() {
    return methods;
  }

  /** Returns the field that an instruction names. */
  public Field fieldOf(FieldInsnNode access) {
    return fields.of(access);
  }

  /** Returns a class of the build, or null. */
  public @Nullable ClassNode find(String name) {
    return classes.get(name);
  }

  /** Returns a type and its supertypes, up to the first ones outside the build. */
  public Set<String> ancestry(String name) {
    return callees.ancestry(name);
  }

  /** Returns whether the module has a call that passes a test. */
  public boolean hasCall(Predicate<MethodInsnNode> test) {
    return methods().stream()
        .flatMap(method -> method.calls.stream())
        .anyMatch(call -> call.instruction() instanceof MethodInsnNode named && test.test(named));
  }

  /** Returns what a call runs, or what the closure that an instruction creates may run. */
  public Callee calleeOf(AbstractInsnNode instruction) {
    return callees.of(instruction);
  }

  /**
   * Returns whether an instruction creates a closure that only a tick's effects run. All methods
   * must have been analyzed.
   */
  public boolean createsAction(AbstractInsnNode instruction) {
    return !(instruction instanceof MethodInsnNode) && actions.isAction(instruction);
  }

  /** Returns whether a call may run code from outside the build. */
  boolean isLibraryCall(MethodInsnNode call) {
    return !classes.containsKey(call.owner) || callees.of(call).methods().isEmpty();
  }

  /** Returns the call that a reference to a library's instance method makes; else null. */
  @Nullable MethodInsnNode libraryCallOf(AbstractInsnNode instruction) {
    Handle target = targetOf(instruction);
    return target != null
            && (target.getTag() == Opcodes.H_INVOKEVIRTUAL
                || target.getTag() == Opcodes.H_INVOKEINTERFACE)
            && callees.of(instruction).methods().isEmpty()
        ? new MethodInsnNode(
            Opcodes.INVOKEVIRTUAL, target.getOwner(), target.getName(), target.getDesc())
        : null;
  }

  /** Returns whether a lambda or a method reference changes one of the objects that it captures. */
  public boolean changes(Creation lambda, Creation.Capture capture) {
    MethodInsnNode named = libraryCallOf(lambda.instruction);
    return named != null
        ? effectOf(named.owner, named.name) != LibraryCalls.Effect.READS
        : calleeOf(lambda.instruction).changes(capture.index());
  }

  /** Returns what a library's instance method seems to do to its receiver. */
  public LibraryCalls.Effect effectOf(String owner, String name) {
    return LibraryCalls.effectOf(libraryClassAbove(owner), name, build.state());
  }

  /** Returns the nearest of a class and its superclasses that is not of the build. */
  String libraryClassAbove(String name) {
    for (String type : classes.containsKey(name) ? ancestry(name) : Set.<String>of()) {
      if (!classes.containsKey(type)) {
        return type;
      }
    }
    return name;
  }

  /**
   * Analyzes a method after all that it calls, without recursion. In a cycle of calls, the one that
   * closes it counts as doing nothing to its arguments.
   */
  public void analyze(Method start) {
    Deque<Visit> visits = new ArrayDeque<>();
    List<Callee> ended = new ArrayList<>();
    begin(start, visits);
    while (!visits.isEmpty()) {
      Visit visit = visits.peek();
      if (visit.next.hasNext()) {
        begin(visit.next.next(), visits);
      } else if (visits.pop().methodOrCallee instanceof Method method) {
        new MethodScan(this, method).run();
      } else if (visit.methodOrCallee instanceof Callee callee) {
        callee.refresh();
        ended.add(callee);
      }
    }
    // A callee in a cycle ends before the method at which the cycle was entered.
    for (Callee callee : ended) {
      callee.refresh();
    }
  }

  private void begin(Object node, Deque<Visit> visits) {
    if (begun.add(node)) {
      List<?> next = node instanceof Method method ? calleesOf(method) : ((Callee) node).methods();
      visits.push(new Visit(node, next.iterator()));
    }
  }

  private List<Callee> calleesOf(Method method) {
    List<Callee> found = new ArrayList<>();
    for (AbstractInsnNode instruction : method.node.instructions) {
      Callee callee = callees.of(instruction);
      if (!callee.methods().isEmpty()) {
        found.add(callee);
      }
    }
    return found;
  }
}
