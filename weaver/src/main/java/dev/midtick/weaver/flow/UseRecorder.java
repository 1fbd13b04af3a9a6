package dev.midtick.weaver.flow;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Notes what the instructions of one method read and write. */
final class UseRecorder {
  private final Program program;
  private final Method method;
  private final Summary summary;
  private final Branches branches;

  UseRecorder(Program program, Method method, Summary summary, Branches branches) {
    this.program = program;
    this.method = method;
    this.summary = summary;
    this.branches = branches;
  }

  void visit(AbstractInsnNode at, List<Value> operands) {
    int opcode = at.getOpcode();
    if (at instanceof FieldInsnNode access) {
      visitField(access, operands);
    } else if (at instanceof MethodInsnNode call) {
      apply(program.calleeOf(call).summary(), operands, call);
      if (program.isLibraryCall(call) && !operands.isEmpty() && !LibraryCalls.onlyChecks(call)) {
        visitLibraryCall(call, operands);
        if (LibraryCalls.visitsItems(call)) {
          applyToItems(operands.get(operands.size() - 1), operands.get(0), call);
        }
      }
      if (opcode == Opcodes.INVOKEINTERFACE) {
        noteCall(operands.get(0), call);
      }
    } else if (at instanceof InvokeDynamicInsnNode site && site.name.startsWith("makeConcat")) {
      operands.forEach(printed -> note(Use.Kind.ITERATE, printed, "", at));
    } else if (at instanceof InvokeDynamicInsnNode && !program.actions.isOnlyGiven(at)) {
      // What a lambda does with what it captures is put down to the place that creates it.
      apply(program.calleeOf(at).summary(), operands, at);
      MethodInsnNode named = program.libraryCallOf(at);
      if (named != null && !operands.isEmpty()) {
        update(named, operands.get(0), at);
      }
    } else if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
      note(Use.Kind.READ, operands.get(0), Place.ITEM, at);
    } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
      overwrite(operands.get(0), Place.ITEM, at);
    }
  }

  private void visitField(FieldInsnNode access, List<Value> operands) {
    Field field = program.fields.of(access);
    boolean isUnsaved = field.role == Field.Role.UNSAVED;
    if (!isUnsaved && (operands.isEmpty() || access.getOpcode() == Opcodes.PUTSTATIC)) {
      return;
    }
    Value holder = isUnsaved ? Value.of(field) : operands.get(0);
    String path = isUnsaved ? "" : Place.step(access.name);
    if (access.getOpcode() == Opcodes.GETSTATIC || access.getOpcode() == Opcodes.GETFIELD) {
      note(Use.Kind.READ, holder, path, access);
    } else {
      overwrite(holder, path, access);
    }
  }

  private void apply(Summary callee, List<Value> operands, AbstractInsnNode at) {
    for (Summary.ArgumentUse use : callee.uses) {
      if (use.index() < operands.size()) {
        note(use.kind(), operands.get(use.index()), use.path(), at);
      }
    }
    for (Place place : at instanceof MethodInsnNode ? callee.filled : List.<Place>of()) {
      if (place.source() instanceof Source.Argument argument) {
        markFilled(operands.get(argument.index), place.path());
      } else {
        branches.facts = branches.facts.withFilled(place);
      }
    }
  }

  /** Notes what a function does to the items that a container or a stream passes to it. */
  private void applyToItems(Value function, Value container, MethodInsnNode at) {
    Value item = container.then(Place.ITEM);
    for (Place place : item.places.isEmpty() ? List.<Place>of() : function.places) {
      if (!(place.source() instanceof Creation closure)) {
        continue;
      }
      int first = closure.firstParameter();
      for (Summary.ArgumentUse use : program.calleeOf(closure.instruction).summary().uses) {
        if (use.index() >= first) {
          note(use.kind(), item, use.path(), at);
        }
      }
      MethodInsnNode named = first == 0 ? program.libraryCallOf(closure.instruction) : null;
      if (named != null) {
        update(named, item, at);
      }
    }
  }

  /** A method reference may never run, so it counts as filling nothing. */
  private void update(MethodInsnNode named, Value receiver, AbstractInsnNode at) {
    note(Use.Kind.READ, receiver, Place.CONTENTS, at);
    if (program.effectOf(named.owner, named.name) != LibraryCalls.Effect.READS) {
      note(Use.Kind.WRITE, receiver, Place.CONTENTS, at);
    }
    noteOrder(named, receiver, at);
  }

  private void noteCall(Value receiver, MethodInsnNode call) {
    for (Place place : receiver.places) {
      if (place.source() instanceof Field field) {
        note(Use.Kind.CALL, Value.of(field), place.path(), call);
        // A call of iterator() stands for its container, so only the field's type shows one.
        if (call.name.startsWith("next")
            && LibraryCalls.isIterator(field.descriptor.substring(1))) {
          note(Use.Kind.WRITE, Value.of(field), Place.CONTENTS, call);
        }
      }
    }
  }

  private void visitLibraryCall(MethodInsnNode call, List<Value> operands) {
    boolean isStatic = call.getOpcode() == Opcodes.INVOKESTATIC;
    int destination = LibraryCalls.destinationOf(call);
    boolean mayFill = LibraryCalls.mayFillArguments(call);
    Type[] parameters = Type.getArgumentTypes(call.desc);
    for (int i = isStatic ? 0 : 1; i < operands.size(); i++) {
      if (LibraryCalls.iteratesArgument(call, parameters[isStatic ? i : i - 1])) {
        note(Use.Kind.ITERATE, operands.get(i), "", call);
      }
      if (i == destination) {
        overwrite(operands.get(i), Place.CONTENTS, call);
      } else if (mayFill) {
        markFilled(operands.get(i), Place.CONTENTS);
      } else {
        note(Use.Kind.READ, operands.get(i), Place.CONTENTS, call);
      }
      if (LibraryCalls.drawsFrom(parameters[isStatic ? i : i - 1])) {
        note(Use.Kind.WRITE, operands.get(i), Place.CONTENTS, call);
      }
    }
    Value first = operands.get(0);
    if (first.places.isEmpty() || (isStatic && !LibraryCalls.updatesFirstArgument(call))) {
      return;
    }
    LibraryCalls.Effect effect =
        isStatic
            ? LibraryCalls.Effect.UPDATES
            : destination >= 0
                ? LibraryCalls.Effect.READS
                : program.effectOf(call.owner, call.name);
    if (effect == LibraryCalls.Effect.FILLS) {
      overwrite(first, Place.CONTENTS, call);
      return;
    }
    note(Use.Kind.READ, first, Place.CONTENTS, call);
    if (effect == LibraryCalls.Effect.UPDATES) {
      note(Use.Kind.WRITE, first, Place.CONTENTS, call);
    }
    noteOrder(call, first, call);
  }

  private void noteOrder(MethodInsnNode call, Value container, AbstractInsnNode at) {
    if (call.owner.startsWith("java/") && LibraryCalls.adds(call.name)) {
      note(Use.Kind.GROW, container, "", at);
    } else if (LibraryCalls.iterates(call.name)) {
      note(Use.Kind.ITERATE, container, "", at);
    }
  }

  private void overwrite(Value holder, String path, AbstractInsnNode at) {
    note(Use.Kind.WRITE, holder, path, at);
    markFilled(holder, path);
  }

  private void markFilled(Value holder, String path) {
    for (Place place : holder.places) {
      if (place.source() instanceof Source.Argument
          || (place.source() instanceof Field field && field.role == Field.Role.UNSAVED)) {
        branches.facts = branches.facts.withFilled(place.then(path));
      }
    }
  }

  private void note(Use.Kind kind, Value holder, String path, AbstractInsnNode at) {
    Facts facts = branches.facts;
    if (facts.isGuarded()) {
      return;
    }
    boolean concernsOrder = kind == Use.Kind.GROW || kind == Use.Kind.ITERATE;
    for (Place start : holder.places) {
      if (start.source() instanceof Field field
          && (field.role == Field.Role.SAVED) != concernsOrder) {
        continue;
      }
      Place place = start.then(path);
      Use.Kind exact = kind == Use.Kind.READ && facts.covers(place) ? Use.Kind.REREAD : kind;
      if (place.source() instanceof Source.Argument argument) {
        summary.add(exact, argument.index, place.path());
      } else if (place.source() instanceof Field field) {
        method.uses.add(new Use(exact, field, place.path(), at, facts));
      }
    }
  }
}
