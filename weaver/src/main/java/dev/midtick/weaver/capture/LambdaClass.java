package dev.midtick.weaver.capture;

import dev.midtick.weaver.model.Build;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Writes the class that the JDK would make for a lambda. The body stays where it is, with its lines
 * and its breakpoints.
 */
final class LambdaClass {
  /** How the names of the methods that are added to a host start. */
  static final String PREFIX = "midtick$";

  private final Lambda lambda;
  private final ClassNode host;
  private final int number;
  private final ClosureClass closure;

  /** What the target takes, its receiver included. */
  private final List<Type> parameters = new ArrayList<>();

  private final Type result;

  LambdaClass(Lambda lambda, ClassNode host, int number) {
    this.lambda = lambda;
    this.host = host;
    this.number = number;
    closure = new ClosureClass(host, number, lambda.site().desc);
    if (lambda.hasReceiver()) {
      parameters.add(
          lambda.captures()
              ? Type.getType(closure.captures.get(0).desc)
              : Type.getObjectType(lambda.target().getOwner()));
    }
    parameters.addAll(List.of(Type.getArgumentTypes(lambda.target().getDesc())));
    result =
        lambda.constructs()
            ? Type.getObjectType(lambda.target().getOwner())
            : Type.getReturnType(lambda.target().getDesc());
  }

  ClosureClass write(String stableName, Build build) {
    lambda.markers().forEach(marker -> closure.implement(marker.getInternalName()));
    MethodInsnNode constructor = closure.addConstructor();
    if (lambda.captures()) {
      Code factory = closure.factory();
      construct(factory, constructor);
      factory.returnValue();
    } else {
      addOnlyInstance(constructor);
    }

    MethodInsnNode call = lambda.callOfTarget();
    if (!Methods.isOpenToPackage(call, host.name, build)) {
      String descriptor = Type.getMethodDescriptor(result, parameters.toArray(Type[]::new));
      call =
          addToHost("call", descriptor, code -> call(code, lambda.callOfTarget(), code::loadArgs));
    }
    for (Type method : lambda.methods()) {
      implement(method, call);
    }
    if (lambda.isSerializable()) {
      keepSerialForm();
    }
    closure.open(stableName, capturesByFirstUse());
    return closure;
  }

  private void construct(Code code, MethodInsnNode constructor) {
    code.newInstance(Type.getObjectType(closure.node.name));
    code.dup();
    code.loadArgs();
    constructor.accept(code);
  }

  /** As in the JDK, a lambda that captures nothing is one object. */
  private void addOnlyInstance(MethodInsnNode constructor) {
    Type self = Type.getObjectType(closure.node.name);
    closure.implement(ClosureClass.SHARED_CLOSURE);
    closure.addField("only", self).access |= Opcodes.ACC_STATIC;
    Code start = new Code(closure.node, Opcodes.ACC_STATIC, "<clinit>", "()V");
    construct(start, constructor);
    start.putStatic(self, "only", self);
    start.returnValue();
    Code constant =
        new Code(closure.node, Opcodes.ACC_STATIC, Listing.CONSTANT, Listing.CONSTANT_DESCRIPTOR);
    for (Code getter : List.of(closure.factory(), constant)) {
      getter.getStatic(self, "only", self);
      getter.returnValue();
    }
  }

  /** Java 8 has no nestmates, so what only the host may do goes through a method of the host. */
  private MethodInsnNode addToHost(String job, String descriptor, Consumer<Code> body) {
    boolean isInterface = (host.access & Opcodes.ACC_INTERFACE) != 0;
    String name = PREFIX + job + number;
    Code code =
        new Code(
            host, Opcodes.ACC_STATIC | (isInterface ? Opcodes.ACC_PUBLIC : 0), name, descriptor);
    body.accept(code);
    code.returnValue();
    return new MethodInsnNode(Opcodes.INVOKESTATIC, host.name, name, descriptor, isInterface);
  }

  private void call(Code code, MethodInsnNode call, Runnable loadArguments) {
    if (call.name.equals("<init>")) {
      code.newInstance(result);
      code.dup();
    }
    loadArguments.run();
    call.accept(code);
  }

  private void implement(Type method, MethodInsnNode call) {
    Code code =
        new Code(closure.node, Opcodes.ACC_PUBLIC, lambda.site().name, method.getDescriptor());
    call(code, call, () -> loadArguments(code));
    if (method.getReturnType().getSort() != Type.VOID) {
      code.convert(result, method.getReturnType());
    } else if (result.getSize() > 0) {
      code.visitInsn(result.getSize() == 1 ? Opcodes.POP : Opcodes.POP2);
    }
    code.returnValue();
  }

  private void loadArguments(Code code) {
    closure.captures.forEach(code::getOwn);
    Type[] instantiated = lambda.instantiated().getArgumentTypes();
    for (int i = 0; i < instantiated.length; i++) {
      code.loadArg(i);
      code.convert(code.getArgumentTypes()[i], instantiated[i]);
      code.convert(instantiated[i], parameters.get(closure.captures.size() + i));
    }
  }

  /** Serialization gets the JDK's own lambda, so streams are the same woven and unwoven. */
  private void keepSerialForm() {
    MethodInsnNode original =
        addToHost(
            "unwoven",
            lambda.site().desc,
            code -> {
              code.loadArgs();
              lambda.site().clone(Map.of()).accept(code);
            });
    Code replace = closure.writeReplace();
    closure.captures.forEach(replace::getOwn);
    original.accept(replace);
    replace.returnValue();
  }

  /** Compilers pass captures in different orders, but the body uses them in one. */
  private List<FieldNode> capturesByFirstUse() {
    List<FieldNode> bySlot = new ArrayList<>();
    for (FieldNode capture : closure.captures) {
      for (int half = Type.getType(capture.desc).getSize(); half > 0; half--) {
        bySlot.add(capture);
      }
    }
    Set<FieldNode> order = new LinkedHashSet<>();
    MethodNode body = lambda.bodyIn(host);
    if (body != null) {
      for (AbstractInsnNode instruction : body.instructions) {
        if (instruction instanceof VarInsnNode load && load.var < bySlot.size()) {
          order.add(bySlot.get(load.var));
        }
      }
    }
    order.addAll(closure.captures);
    return List.copyOf(order);
  }
}
