package dev.midtick.weaver.flow;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Interpreter;

/** Tells ASM's analyzer where the result of each instruction of one method comes from. */
final class Values extends Interpreter<Value> {
  private static final BasicInterpreter TYPES = new BasicInterpreter();
  private static final BasicValue ANY = BasicValue.UNINITIALIZED_VALUE;

  private final Program program;
  private final Method method;
  private final Map<AbstractInsnNode, Creation> creations = new HashMap<>();
  private int arguments;

  Values(Program program, Method method) {
    super(Opcodes.ASM9);
    this.program = program;
    this.method = method;
  }

  @Nullable Creation createdBy(AbstractInsnNode instruction) {
    return creations.get(instruction);
  }

  private Value create(AbstractInsnNode instruction, String type) {
    Creation creation = creations.get(instruction);
    if (creation == null) {
      creation = new Creation(method, instruction, type);
      creations.put(instruction, creation);
    }
    return Value.of(creation);
  }

  /** A root is saved however it was reached, so what lies behind it is never a static's. */
  private boolean isFollowed(Type type) {
    return type.getSort() == Type.ARRAY
        || (type.getSort() == Type.OBJECT
            && !type.getInternalName().equals("java/lang/String")
            && !program.build().state().isRoot(type.getInternalName()));
  }

  @Override
  public @Nullable Value newValue(@Nullable Type type) {
    if (type == null) {
      return Value.UNKNOWN;
    }
    return type.getSort() == Type.VOID ? null : Value.ofSize(type.getSize());
  }

  @Override
  public Value newParameterValue(boolean isInstanceMethod, int local, Type type) {
    Source argument = Source.Argument.at(arguments++);
    return isFollowed(type) ? Value.of(argument) : Value.ofSize(type.getSize());
  }

  @Override
  public Value newOperation(AbstractInsnNode instruction) throws AnalyzerException {
    if (instruction instanceof FieldInsnNode read) {
      return valueOf(read, Value.UNKNOWN);
    } else if (instruction.getOpcode() == Opcodes.ICONST_1 && followsGuard(instruction)) {
      return Value.of(Source.Guard.TRUE_IF_REAL);
    }
    return instruction instanceof TypeInsnNode made
        ? create(made, made.desc)
        : sized(TYPES.newOperation(instruction));
  }

  /** Recognizes the branch that a boolean such as {@code !tick.isPredicted()} is compiled to. */
  private static boolean followsGuard(AbstractInsnNode constant) {
    return constant.getPrevious() instanceof JumpInsnNode away
        && away.getPrevious() instanceof MethodInsnNode call
        && guardOf(call)
            .isOnly(
                away.getOpcode() == Opcodes.IFEQ
                    ? Source.Guard.TRUE_IF_REAL
                    : Source.Guard.FALSE_IF_REAL);
  }

  private static Value guardOf(MethodInsnNode call) {
    return switch (call.owner.equals("dev/midtick/Tick") ? call.name : "") {
      case "effectsAllowed" -> Value.of(Source.Guard.TRUE_IF_REAL);
      case "isPredicted" -> Value.of(Source.Guard.FALSE_IF_REAL);
      default -> Value.UNKNOWN;
    };
  }

  @Override
  public Value copyOperation(AbstractInsnNode instruction, Value value) {
    return value;
  }

  @Override
  public Value unaryOperation(AbstractInsnNode instruction, Value value) throws AnalyzerException {
    return switch (instruction.getOpcode()) {
      case Opcodes.GETFIELD -> valueOf((FieldInsnNode) instruction, value);
      case Opcodes.ANEWARRAY -> create(instruction, "[");
      case Opcodes.CHECKCAST ->
          isFollowed(Type.getObjectType(((TypeInsnNode) instruction).desc)) ? value : Value.UNKNOWN;
      default -> sized(TYPES.unaryOperation(instruction, ANY));
    };
  }

  private Value valueOf(FieldInsnNode read, Value holder) {
    Type type = Type.getType(read.desc);
    boolean isFlag = type.getSort() == Type.BOOLEAN;
    if (!isFlag && !isFollowed(type)) {
      return Value.ofSize(type.getSize());
    }
    Field field = program.fields.of(read);
    if (field.role == Field.Role.UNSAVED || isFlag) {
      return field.role == Field.Role.UNSAVED ? Value.of(field) : Value.UNKNOWN;
    }
    Value value = field.role == Field.Role.SAVED ? Value.of(field) : Value.UNKNOWN;
    for (Place place : holder.then(Place.step(read.name)).places) {
      if (!(place.source() instanceof Field above && above.role == Field.Role.SAVED)) {
        value = value.or(place);
      }
    }
    return value;
  }

  @Override
  public Value binaryOperation(AbstractInsnNode instruction, Value first, Value second)
      throws AnalyzerException {
    return instruction.getOpcode() == Opcodes.AALOAD
        ? first.then(Place.ITEM)
        : sized(TYPES.binaryOperation(instruction, ANY, ANY));
  }

  @Override
  public Value ternaryOperation(AbstractInsnNode instruction, Value a, Value b, Value c) {
    return Value.UNKNOWN;
  }

  @Override
  public Value naryOperation(AbstractInsnNode instruction, List<? extends Value> operands) {
    if (instruction instanceof MethodInsnNode call) {
      return resultOf(call, operands);
    } else if (instruction instanceof InvokeDynamicInsnNode site) {
      Type type = Type.getReturnType(site.desc);
      return Program.targetOf(site) != null
          ? create(site, type.getInternalName())
          : Value.ofSize(type.getSize());
    }
    return Value.UNKNOWN;
  }

  private Value resultOf(MethodInsnNode call, List<? extends Value> operands) {
    Type type = Type.getReturnType(call.desc);
    Value guard = guardOf(call);
    if (!guard.places.isEmpty()) {
      return guard;
    } else if (type.getSort() != Type.BOOLEAN && !isFollowed(type)) {
      return Value.ofSize(type.getSize());
    }
    Callee callee = program.calleeOf(call);
    Value result = Value.UNKNOWN;
    for (Place place : callee.summary().returned.places) {
      result =
          place.source() instanceof Source.Argument argument
              ? result.or(operands.get(argument.index).then(place.path()))
              : result.or(place);
    }
    for (Place held : callee.summary().wrapped.places) {
      result = result.or(operands.get(((Source.Argument) held.source()).index).created());
    }
    if (type.getSort() == Type.BOOLEAN) {
      return call.name.equals("containsKey") ? operands.get(0).then(Place.ITEM) : result;
    }
    return program.isLibraryCall(call) ? result.or(fromLibrary(call, operands)) : result;
  }

  private Value fromLibrary(MethodInsnNode call, List<? extends Value> operands) {
    int destination = LibraryCalls.destinationOf(call);
    if (destination >= 0) {
      return operands.get(destination);
    } else if (LibraryCalls.mapsItems(call)) {
      return createdByCalling(operands.get(operands.size() - 1));
    } else if (LibraryCalls.wrapsArguments(call)) {
      boolean standsForFirst =
          call.name.equals("requireNonNull")
              || (call.owner.equals("java/util/Arrays") && call.name.equals("stream"));
      return standsForFirst ? operands.get(0) : create(call, call.owner);
    }
    Value receiver = operands.get(0);
    if (call.name.equals("toList")) {
      return receiver.created();
    } else if (receiver.places.isEmpty() || LibraryCalls.returnsCopy(call)) {
      return Value.UNKNOWN;
    } else if (LibraryCalls.returnsReceiver(call)) {
      return receiver;
    }
    // Another class may look the result up in an argument, as a mapper of components does.
    boolean isHeld = operands.size() == 1 || LibraryCalls.isContainer(call.owner);
    return (isHeld ? receiver.then(Place.ITEM) : Value.UNKNOWN).or(createdByCalling(receiver));
  }

  /** Returns the new objects that a lambda returns. */
  Value createdByCalling(Value function) {
    Value made = Value.UNKNOWN;
    for (Place place : function.places) {
      if (place.source() instanceof Creation lambda
          && Program.targetOf(lambda.instruction) != null) {
        made = made.or(program.calleeOf(lambda.instruction).summary().returned.created());
      }
    }
    return made;
  }

  @Override
  public void returnOperation(AbstractInsnNode instruction, Value value, Value expected) {}

  @Override
  public Value merge(Value old, Value added) {
    return old.getSize() == added.getSize() ? old.or(added) : old.getSize() == 1 ? old : added;
  }

  private static Value sized(@Nullable BasicValue value) {
    return value == null ? Value.UNKNOWN : Value.ofSize(value.getSize());
  }
}
