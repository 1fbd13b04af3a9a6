package dev.midtick.weaver.flow;

import dev.midtick.weaver.model.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Notes which objects one method puts in the state or in an unsaved field, and what its lambdas
 * capture.
 */
final class StoreRecorder {
  private record Put(Value value, Field field, boolean isAssigned) {}

  private final Program program;
  private final Method method;
  private final Summary summary;
  private final Values values;
  private final List<Put> puts = new ArrayList<>();
  private final List<Put> unsavedPuts = new ArrayList<>();
  private final Map<Creation, List<Value>> captured = new HashMap<>();

  StoreRecorder(Program program, Method method, Summary summary, Values values) {
    this.program = program;
    this.method = method;
    this.summary = summary;
    this.values = values;
  }

  void visit(AbstractInsnNode at, List<Value> operands) {
    int opcode = at.getOpcode();
    Creation made = values.createdBy(at);
    if (made != null) {
      operands.forEach(operand -> addContents(made, operand));
      if (at instanceof InvokeDynamicInsnNode) {
        captured.put(made, operands);
      }
    }
    if (opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC) {
      assign(program.fields.of((FieldInsnNode) at), operands.get(operands.size() - 1));
    } else if (opcode == Opcodes.AASTORE) {
      addTo(operands.get(0), operands.get(2));
    } else if (at instanceof MethodInsnNode call) {
      for (Summary.Kept kept : program.calleeOf(call).summary().kept) {
        put(operands.get(kept.index()), kept.field());
      }
      for (Summary.Added added : program.calleeOf(call).summary().added) {
        addTo(operands.get(added.index()), atCall(added.items(), operands));
      }
      if (opcode != Opcodes.INVOKESTATIC && operands.size() > 1) {
        visitCall(call, operands);
      } else if (call.owner.equals("java/util/Collections") && call.name.equals("addAll")) {
        addTo(operands.get(0), operands.get(1));
      }
    }
  }

  /** Returns a callee's new objects and arguments, as its caller knows them. */
  private static Value atCall(Value items, List<Value> operands) {
    Value known = items.created();
    for (Place place : items.places) {
      if (place.source() instanceof Source.Argument argument && place.path().isEmpty()) {
        known = known.or(operands.get(argument.index));
      }
    }
    return known;
  }

  /** Only the callers know whether a container that is an argument lies in the state. */
  private void addTo(Value container, Value item) {
    putInto(container, item);
    Value items = item.storable();
    for (Place place : items.places.isEmpty() ? List.<Place>of() : container.places) {
      if (place.source() instanceof Source.Argument argument && place.path().isEmpty()) {
        summary.addTo(argument.index, items);
      }
    }
  }

  private void assign(Field field, Value value) {
    if (field.role == Field.Role.SAVED) {
      puts.add(new Put(value, field, true));
    } else if (field.role == Field.Role.UNSAVED) {
      put(value, field);
      for (Place place : value.places) {
        field.aliasesState |=
            place.source() instanceof Field from
                ? from.role == Field.Role.SAVED
                : place.source() instanceof Source.Argument && holdsStateClass(field);
      }
    }
  }

  private boolean holdsStateClass(Field field) {
    return program.build().state().isSaved(Type.getType(field.descriptor).getInternalName());
  }

  private void visitCall(MethodInsnNode call, List<Value> operands) {
    Value receiver = operands.get(0);
    List<Value> arguments = operands.subList(1, operands.size());
    if (call.name.equals("<init>")) {
      if (!program.build().state().isSaved(call.owner) || program.isLibraryCall(call)) {
        arguments.forEach(argument -> putInto(receiver, argument));
      }
    } else if (!program.isLibraryCall(call)) {
      return;
    } else if (LibraryCalls.takesFunction(call.name)) {
      Value function = arguments.get(arguments.size() - 1);
      putInto(receiver, values.createdByCalling(function));
    } else if (LibraryCalls.keepsArguments(call.name)) {
      for (Value argument : arguments) {
        if (LibraryCalls.isContainer(call.owner)) {
          addTo(receiver, argument);
        } else {
          putInto(receiver, argument);
        }
        if (inheritsState(call.owner)) {
          puts.add(new Put(argument, program.fields.inheritedBy(call.owner), false));
        }
      }
    }
  }

  /** What a class inherits from the JDK, as from a {@code JPanel}, is never saved. */
  private boolean inheritsState(String type) {
    State state = program.build().state();
    String above = program.libraryClassAbove(type);
    return program.find(type) != null
        && state.isSaved(type)
        && !above.startsWith("java")
        && !state.isShared(above);
  }

  private void putInto(Value container, Value item) {
    for (Place place : container.places) {
      if (place.source() instanceof Field field) {
        put(item, field);
      } else if (place.source() instanceof Creation holder && holder.method == method) {
        addContents(holder, item);
      }
    }
  }

  private void put(Value item, Field field) {
    (field.role == Field.Role.SAVED ? puts : unsavedPuts).add(new Put(item, field, false));
  }

  private static void addContents(Creation holder, Value item) {
    holder.contents = holder.contents.or(item.storable());
  }

  /** Comes last, since a container may be filled after it is stored. */
  void finish() {
    for (Put put : puts) {
      store(put.value, put, new HashSet<>(), true);
      for (Place place : put.value.places) {
        if (put.isAssigned && place.source() instanceof Field from && place.path().isEmpty()) {
          from.aliasesState |=
              from.descriptor.equals(put.field.descriptor) && !put.field.isReassigned;
        }
      }
    }
    for (Put put : unsavedPuts) {
      store(put.value, put, new HashSet<>(), true);
    }
    captured.forEach((lambda, operands) -> lambda.captures = capturesOf(lambda, operands));
  }

  /** Returns the arguments that a result holds, as that of {@code twice(job)} holds the job. */
  Value argumentsHeldBy(Value result) {
    Value held = Value.UNKNOWN;
    for (Place place : result.places) {
      if (place.source() instanceof Creation made && made.method == method) {
        for (Place item : made.contents.places) {
          held =
              item.source() instanceof Source.Argument && item.path().isEmpty()
                  ? held.or(item)
                  : held;
        }
      }
    }
    return held;
  }

  private void store(Value value, Put put, Set<Creation> seen, boolean isOwnValue) {
    for (Place place : value.places) {
      if (place.source() instanceof Creation made && seen.add(made)) {
        if (put.field.role == Field.Role.SAVED) {
          method.stores.add(new Store(made, put.field, put.isAssigned));
        } else {
          put.field.held.add(made);
        }
        store(made.contents, put, seen, isOwnValue && made.method == method);
      } else if (isOwnValue
          && place.source() instanceof Source.Argument argument
          && place.path().isEmpty()) {
        summary.keep(argument.index, put.field);
      }
    }
  }

  private List<Creation.Capture> capturesOf(Creation lambda, List<Value> operands) {
    Type[] types = Type.getArgumentTypes(((InvokeDynamicInsnNode) lambda.instruction).desc);
    List<Creation.Capture> captures = new ArrayList<>();
    for (int i = 0; i < types.length; i++) {
      if (types[i].getSort() < Type.ARRAY) {
        continue;
      }
      Value value = operands.get(i);
      List<Field> holders = new ArrayList<>();
      boolean isFromState = false;
      for (Place place : value.places) {
        if (place.source() instanceof Field field && field.role == Field.Role.SAVED) {
          isFromState = true;
          if (place.path().isEmpty()) {
            holders.add(field);
          }
        }
      }
      for (Put put : puts) {
        if (put.isAssigned && !value.places.isEmpty() && put.value.places.equals(value.places)) {
          holders.add(put.field);
        }
      }
      boolean isThis = !method.isStatic() && value.isOnly(Source.Argument.at(0));
      captures.add(
          new Creation.Capture(
              i, types[i].getInternalName(), isThis, holders, isFromState || !holders.isEmpty()));
    }
    return captures;
  }
}
