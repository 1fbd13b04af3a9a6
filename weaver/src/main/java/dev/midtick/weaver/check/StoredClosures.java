package dev.midtick.weaver.check;

import dev.midtick.weaver.flow.Callee;
import dev.midtick.weaver.flow.Creation;
import dev.midtick.weaver.flow.Field;
import dev.midtick.weaver.flow.LibraryCalls;
import dev.midtick.weaver.flow.Program;
import dev.midtick.weaver.flow.Store;
import dev.midtick.weaver.model.Finding;
import dev.midtick.weaver.model.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/** Finds the closures in the state that hold something which is not saved or not copied. */
final class StoredClosures {
  private static final Set<String> COPYING = Set.of("copy", "copyInto", "lerp");

  private final Program program;
  private final State state;
  private final PermanentClasses permanent;
  private final LocalObjects locals;
  private final boolean isWoven;
  private final boolean makesCopies;

  StoredClosures(Program program) {
    this.program = program;
    permanent = new PermanentClasses(program);
    state = program.build().state();
    locals = new LocalObjects(program);
    isWoven = program.build().isWoven();
    makesCopies = !isWoven && makesCopies(program);
  }

  private static boolean makesCopies(Program program) {
    return program.hasCall(
        call ->
            call.owner.endsWith("Ops")
                && program.find(call.owner) == null
                && COPYING.contains(call.name));
  }

  List<Finding> find(List<Store> stores) {
    List<Finding> findings = new ArrayList<>();
    for (Store store : stores) {
      Creation made = store.creation();
      Handle target = Program.targetOf(made.instruction);
      ClassNode type = made.instruction.getOpcode() == Opcodes.NEW ? program.find(made.type) : null;
      Finding finding = null;
      if (target != null && !state.isShared(made.type)) {
        finding = checkLambda(store, target);
      } else if (type != null && Program.isLocal(type) && !locals.isHandledByType(type)) {
        finding = checkLocal(store, type);
      }
      if (finding != null) {
        findings.add(finding);
      }
    }
    return findings;
  }

  private @Nullable Finding checkLambda(Store store, Handle target) {
    String kind = target.getName().contains("lambda$") ? "lambda" : "method reference";
    Creation.Capture copied = null;
    for (Creation.Capture capture : store.creation().captures()) {
      boolean isState = state.isSaved(capture.type());
      boolean isData = isData(capture.type());
      boolean isChanged = program.changes(store.creation(), capture);
      if (!isWoven && LibraryCalls.isIterator(capture.type()) && !isAction(store)) {
        return warn(Warning.CAPTURED_ITERATOR, store, kind, "iterator");
      } else if (isChanged && isLeftOut(capture.type()) && !isAction(store)) {
        return warn(Warning.SHARED_CAPTURE, store, kind, Warning.nameOf(capture.type()));
      } else if (isData
          && isChanged
          && !isWoven
          && !isAction(store)
          && !staysInState(capture, store.field())) {
        return warn(Warning.CHANGED_CAPTURE, store, kind, Warning.nameOf(capture.type()));
      } else if (isData && copied == null && (isState || isChanged || capture.isFromState())) {
        copied = capture;
      }
    }
    return copied != null && isSharedByCopies(store)
        ? warn(Warning.COPIED_CAPTURE, store, kind, Warning.nameOf(copied.type()))
        : null;
  }

  private @Nullable Finding checkLocal(Store store, ClassNode type) {
    String kind = type.name.matches(".*\\$\\d+") ? "anonymous class" : "local class";
    if (LocalObjects.extendsJdkContainer(type)) {
      return warn(Warning.CONTAINER_SUBCLASS, store, kind, Warning.nameOf(type.superName));
    }
    String unsaved = isWoven ? null : locals.unsavedPartOf(type);
    if (unsaved != null) {
      return warn(Warning.LOCAL_CLASS, store, kind, unsaved);
    }
    Callee methods = program.calleeOf(store.creation().instruction);
    for (FieldNode capture : LocalObjects.usedCaptures(type)) {
      String held = Type.getType(capture.desc).getInternalName();
      boolean isChanged = methods.changesObjectIn(capture.name) && !isAction(store);
      if (isChanged && isLeftOut(held)) {
        return warn(Warning.SHARED_CAPTURE, store, kind, Warning.nameOf(held));
      } else if (isChanged
          && !isWoven
          && isData(held)
          && !permanent.contains(held)
          && !program.ancestry(held).contains(store.field().owner)) {
        return warn(Warning.CHANGED_CAPTURE, store, kind, Warning.nameOf(held));
      } else if (LibraryCalls.isData(held, state)
          && type.superName.equals("java/lang/Object")
          && isSharedByCopies(store)) {
        return warn(Warning.COPIED_CAPTURE, store, kind, Warning.nameOf(held));
      }
    }
    return null;
  }

  private boolean isData(String type) {
    return type.startsWith("[") || LibraryCalls.isData(type, state);
  }

  /** What an effect changes is meant to stay changed. */
  private boolean isAction(Store store) {
    return program.createsAction(store.creation().instruction);
  }

  /** Returns whether a class of the game is neither state nor declared to be shared. */
  private boolean isLeftOut(String name) {
    ClassNode type = program.find(name);
    return type != null
        && (type.access & (Opcodes.ACC_ENUM | Opcodes.ACC_INTERFACE)) == 0
        && !Program.isLocal(type)
        && !state.isSaved(name)
        && !locals.isHandledByType(type);
  }

  private boolean staysInState(Creation.Capture capture, Field keeper) {
    return permanent.contains(capture.type())
        || (capture.isThis() && program.ancestry(capture.type()).contains(keeper.owner))
        || capture.holders().stream().anyMatch(holder -> !holder.isReassigned());
  }

  private boolean isSharedByCopies(Store store) {
    return makesCopies && !store.field().is(Opcodes.ACC_STATIC) && !isMadeForEachCopy(store);
  }

  /** A copy keeps what its own constructor has put in a final field, but refills a list there. */
  private static boolean isMadeForEachCopy(Store store) {
    Field field = store.field();
    return store.isAssigned()
        && store.creation().method.initializes()
        && field.is(Opcodes.ACC_FINAL)
        && !field.descriptor.startsWith("[")
        && !field.descriptor.endsWith("List;");
  }

  private Finding warn(Warning warning, Store store, String kind, String held) {
    Creation made = store.creation();
    return warning.at(
        made.method,
        made.instruction,
        store.field(),
        kind,
        Warning.nameOf(store.field()),
        held,
        isWoven ? "" : " and compile with -Amidtick.weave");
  }
}
