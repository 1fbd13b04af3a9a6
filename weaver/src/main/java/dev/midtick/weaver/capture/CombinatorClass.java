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

  /** It ends the name of the subclass for results that have no state in their parts. */
  static final String SHARED = "$Shared";

  private static final String COMBINATORS = "dev/midtick/internal/Combinators";
  private static final String TEST = "(Ljava/lang/Object;)Z";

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

  static ClosureClass write(
      MethodInsnNode call, ClassNode host, String hostName, int number, Build build) {
    Type result = Type.getReturnType(call.desc);
    List<Type> parts = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
    String start = hostName + "$" + StableNames.simpleName(Type.getObjectType(call.owner));
    String stableName =
        parts.stream()
            .map(StableNames::simpleName)
            .collect(Collectors.joining(",", start + "." + call.name + "(", ")"));
    if (call.getOpcode() != Opcodes.INVOKESTATIC) {
      parts.add(0, Type.getObjectType(call.owner));
    }
    ClosureClass closure =
        new ClosureClass(
            host, number, Type.getMethodDescriptor(result, parts.toArray(Type[]::new)));
    FieldNode combined = closure.addField("combined", result);
    writeFactory(closure, call, build);

    MethodNode method = abstractMethod(result.getInternalName(), build);
    forward(closure, combined, method.name, method.desc);
    if (result.getInternalName().equals(COMPARATOR)) {
      // The result of nullsFirst overrides these, and keeps nulls from the next comparator.
      forward(closure, combined, "reversed", "()" + combined.desc);
      forward(closure, combined, "thenComparing", "(" + combined.desc + ")" + combined.desc);
      Code replace = closure.writeReplace();
      replace.getOwn(combined);
      replace.returnValue();
    }
    closure.open(stableName, closure.captures);
    return closure;
  }

  private static void forward(ClosureClass closure, FieldNode combined, String name, String type) {
    Code code = new Code(closure.node, Opcodes.ACC_PUBLIC, name, type);
    code.getOwn(combined);
    code.loadArgs();
    String owner = Type.getType(combined.desc).getInternalName();
    code.visitMethodInsn(Opcodes.INVOKEINTERFACE, owner, name, type, true);
    code.returnValue();
  }

  /** Snapshots share the objects of this subclass, whose parts only a save file needs. */
  private static ClassNode sharedForm(ClassNode parent, MethodInsnNode constructor) {
    parent.access &= ~Opcodes.ACC_FINAL;
    ClassNode shared = new ClassNode();
    shared.version = parent.version;
    shared.access = ClosureClass.ACCESS;
    shared.name = parent.name + SHARED;
    shared.superName = parent.name;
    shared.interfaces.add(ClosureClass.SHARED_CLOSURE);
    Code code = new Code(shared, 0, "<init>", constructor.desc);
    code.loadThis();
    code.loadArgs();
    constructor.accept(code);
    code.returnValue();
    return shared;
  }

  /** The result is left as it is if it is a constant, or comes from the user's own override. */
  private static void writeFactory(ClosureClass closure, MethodInsnNode call, Build build) {
    MethodInsnNode constructor = closure.addConstructor();
    build.add(sharedForm(closure.node, constructor));
    Type result = Type.getReturnType(call.desc);
    Code code = closure.factory();
    code.loadArgs();
    call.clone(Map.of()).accept(code);
    int combined = code.newLocal(result);
    code.storeLocal(combined);
    Label wrap = new Label();
    code.loadLocal(combined);
    code.callStatic(COMBINATORS, "hidesParts", TEST);
    code.visitJumpInsn(Opcodes.IFNE, wrap);
    code.loadLocal(combined);
    code.returnValue();
    code.markTarget(wrap, result.getInternalName());
    Label asState = new Label();
    for (int i = 0; i < closure.captures.size(); i++) {
      code.loadArg(i);
      code.callStatic(COMBINATORS, "mayBeState", TEST);
      code.visitJumpInsn(Opcodes.IFNE, asState);
    }
    returnNew(code, closure.node.name + SHARED, constructor.desc, combined);
    code.markTarget(asState);
    returnNew(code, closure.node.name, constructor.desc, combined);
  }

  private static void returnNew(Code code, String type, String constructor, int combined) {
    code.newInstance(Type.getObjectType(type));
    code.dup();
    code.loadArgs();
    code.loadLocal(combined);
    code.visitMethodInsn(Opcodes.INVOKESPECIAL, type, "<init>", constructor, false);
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
