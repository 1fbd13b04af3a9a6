package dev.midtick.weaver.capture;

import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Writes a class for a call such as {@code a.andThen(b)}, whose result keeps its parts in closed
 * fields. The class holds the parts beside that result, and a copy combines their copies again.
 */
final class CombinatorClass {
  static final String COMPARATOR = "java/util/Comparator";
  static final String FUNCTIONS = "java/util/function/";

  private static final Set<String> NAMES =
      Set.of(
          "and",
          "andThen",
          "comparing",
          "comparingByKey",
          "comparingByValue",
          "comparingDouble",
          "comparingInt",
          "comparingLong",
          "compose",
          "isEqual",
          "maxBy",
          "minBy",
          "negate",
          "not",
          "nullsFirst",
          "nullsLast",
          "or",
          "reverseOrder",
          "reversed",
          "thenComparing",
          "thenComparingDouble",
          "thenComparingInt",
          "thenComparingLong");

  private CombinatorClass() {}

  /** Returns whether a call may run one of the JDK's combinators. */
  static boolean isCombinator(MethodInsnNode call, String caller, Build build) {
    if (!NAMES.contains(call.name)) {
      return false;
    }
    String result = Type.getReturnType(call.desc).getInternalName();
    if (!result.equals(COMPARATOR) && !result.startsWith(FUNCTIONS)) {
      return false;
    } else if (call.getOpcode() == Opcodes.INVOKESTATIC) {
      return call.owner.startsWith("java/util/") && !call.desc.startsWith("()");
    }
    return Methods.declared(outline(result, build), call.name, call.desc) != null
        && Methods.isOpenToPackage(call, caller, build);
  }

  static ClosureClass write(MethodInsnNode call, ClassNode host, int number, Build build) {
    Type result = Type.getReturnType(call.desc);
    List<Type> parts = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
    String stableName =
        parts.stream()
            .map(StableNames::simpleName)
            .collect(Collectors.joining(",", result.getClassName() + "." + call.name + "(", ")"));
    if (call.getOpcode() != Opcodes.INVOKESTATIC) {
      parts.add(0, Type.getObjectType(call.owner));
    }
    ClosureClass closure =
        new ClosureClass(
            host, number, Type.getMethodDescriptor(result, parts.toArray(Type[]::new)));
    FieldNode combined = closure.addField("combined", result);
    writeFactory(closure, call, result);

    MethodNode method = abstractMethod(result.getInternalName(), build);
    Code forward = new Code(closure.node, Opcodes.ACC_PUBLIC, method.name, method.desc);
    forward.getOwn(combined);
    forward.loadArgs();
    forward.visitMethodInsn(
        Opcodes.INVOKEINTERFACE, result.getInternalName(), method.name, method.desc, true);
    forward.returnValue();
    if (result.getInternalName().equals(COMPARATOR)) {
      Code replace = closure.writeReplace();
      replace.getOwn(combined);
      replace.returnValue();
    }
    closure.open(stableName, closure.captures);
    return closure;
  }

  /** The result is left as it is if it hides no state, or comes from the user's own override. */
  private static void writeFactory(ClosureClass closure, MethodInsnNode call, Type result) {
    MethodInsnNode constructor = closure.addConstructor();
    int parts = closure.captures.size();
    Code code = closure.factory();
    code.loadArgs();
    call.clone(Map.of()).accept(code);
    int combined = code.newLocal(result);
    code.storeLocal(combined);
    Label wrap = new Label();
    for (int i = 0; i < parts; i++) {
      code.loadLocal(combined);
      code.loadArg(i);
      code.visitMethodInsn(
          Opcodes.INVOKESTATIC,
          "dev/midtick/internal/Combinators",
          "hides",
          "(Ljava/lang/Object;Ljava/lang/Object;)Z",
          false);
      code.visitJumpInsn(Opcodes.IFNE, wrap);
    }
    code.loadLocal(combined);
    code.returnValue();
    code.markTarget(wrap, result.getInternalName());
    code.newInstance(Type.getObjectType(closure.node.name));
    code.dup();
    code.loadArgs();
    code.loadLocal(combined);
    constructor.accept(code);
    code.returnValue();
  }

  private static MethodNode abstractMethod(String functional, Build build) {
    ClassNode type = outline(functional, build);
    return type.methods.stream()
        .filter(method -> (method.access & Opcodes.ACC_ABSTRACT) != 0)
        .filter(method -> !method.name.equals("equals"))
        .findFirst()
        .orElseGet(() -> abstractMethod(type.interfaces.get(0), build));
  }

  private static ClassNode outline(String ofJdk, Build build) {
    ClassFile file = Objects.requireNonNull(build.find(ofJdk), ofJdk);
    return file.outline();
  }
}
