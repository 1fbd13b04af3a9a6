package dev.midtick.weaver.check;

import dev.midtick.weaver.flow.Call;
import dev.midtick.weaver.flow.Callee;
import dev.midtick.weaver.flow.LibraryCalls;
import dev.midtick.weaver.flow.Method;
import dev.midtick.weaver.flow.Program;
import dev.midtick.weaver.flow.Store;
import dev.midtick.weaver.model.ClassFile;
import dev.midtick.weaver.model.Family;
import dev.midtick.weaver.model.State;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Finds the methods at which ticks enter a build: simulations, closures in the state, and what a
 * library that is state calls back. If a root has no simulation here, any method of its state may
 * be the tick, unless its name or its parameter says otherwise.
 */
final class TickEntries {
  private static final String SIMULATION = "dev/midtick/Simulation";
  private static final Set<String> OUTSIDE_TICKS =
      Set.of("draw", "render", "paint", "load", "init", "dispose");

  /** Only as whole names, since a tick may well call {@code createBullet}. */
  private static final Set<String> SETTING_UP = Set.of("create", "setup", "setUp", "resize");

  private static final Pattern INPUT_EVENT =
      Pattern.compile("\\(L(java/awt/event|javafx/scene/input)/(?!ActionEvent)\\w+Event;\\)V");
  private static final Pattern GDX_INPUT =
      Pattern.compile("key(Down|Up|Typed)|touch(Down|Up|Dragged|Cancelled)|mouseMoved|scrolled");

  private final Program program;
  private final State state;
  private final Set<Method> entries = new LinkedHashSet<>();
  private final Set<String> simulated = new HashSet<>();

  private TickEntries(Program program) {
    this.program = program;
    state = program.build().state();
  }

  static Set<Method> of(Program program, List<Store> stores) {
    TickEntries found = new TickEntries(program);
    program.methods().forEach(found::addSimulations);
    found.addStateMethods();
    for (Store store : stores) {
      if (store.creation().instruction instanceof MethodInsnNode
          || program.createsAction(store.creation().instruction)) {
        continue;
      }
      if (found.isUndone(store.field().owner) || store.field().is(Opcodes.ACC_STATIC)) {
        for (Method method : program.calleeOf(store.creation().instruction).methods()) {
          if (mayBeInTick(method)) {
            found.entries.add(method);
          }
        }
      }
    }
    return found.entries;
  }

  private void addSimulations(Method method) {
    MethodNode node = method.node;
    if (node.name.equals("tick")
        && node.desc.endsWith(";Ldev/midtick/Tick;)V")
        && program.ancestry(method.owner.name).contains(SIMULATION)) {
      addSimulation(rootOf(node), List.of(method));
    }
    for (Call call : method.calls) {
      if (call.instruction() instanceof InvokeDynamicInsnNode site
          && site.desc.endsWith(")L" + SIMULATION + ";")
          && site.bsmArgs[2] instanceof Type signature) {
        addSimulation(signature.getArgumentTypes()[0].getInternalName(), call.callee().methods());
      }
    }
  }

  /** A bridge, like the method of a woven lambda, takes any object and casts it first. */
  private static String rootOf(MethodNode tick) {
    String declared = Type.getArgumentTypes(tick.desc)[0].getInternalName();
    for (AbstractInsnNode instruction : tick.instructions) {
      if (declared.equals("java/lang/Object")
          && instruction instanceof TypeInsnNode cast
          && cast.getOpcode() == Opcodes.CHECKCAST
          && cast.getPrevious() instanceof VarInsnNode load
          && load.var == 1) {
        return cast.desc;
      }
    }
    return declared;
  }

  private void addSimulation(String root, List<Method> methods) {
    List<Family> families =
        state.familiesOf(root).stream().filter(family -> family.surelyHolds(root)).toList();
    families.forEach(family -> simulated.add(family.code()));
    if (families.isEmpty() || families.stream().anyMatch(family -> undoes(family, root))) {
      entries.addAll(methods);
    }
  }

  private static boolean undoes(Family family, String type) {
    return family.undoesTicks() && !family.unpredictable().contains(type);
  }

  private boolean isUndone(String type) {
    return state.familiesOf(type).stream().anyMatch(family -> undoes(family, type));
  }

  private void addStateMethods() {
    Set<Method> called = calledByState();
    for (Method method : program.methods()) {
      if ((method.node.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) != 0
          || method.initializes()
          || !mayBeInTick(method)) {
        continue;
      }
      for (Family family : state.familiesOf(method.owner.name)) {
        if (undoes(family, method.owner.name)
            && family.surelyHolds(method.owner.name)
            && ((!simulated.contains(family.code()) && !called.contains(method))
                || overridesLibrary(method))) {
          entries.add(method);
        }
      }
    }
  }

  /** These are judged by their callers, which may guard them, or fill scratch space for them. */
  private Set<Method> calledByState() {
    Set<Callee> callees = new HashSet<>();
    for (Method method : program.methods()) {
      if (!method.initializes() && state.isSaved(method.owner.name)) {
        for (Call call : method.calls) {
          if (!(call.instruction() instanceof MethodInsnNode named
              && named.name.equals(method.node.name))) {
            callees.add(call.callee());
          }
        }
      }
    }
    Set<Method> called = new HashSet<>();
    callees.forEach(callee -> called.addAll(callee.methods()));
    return called;
  }

  private static boolean mayBeInTick(Method method) {
    return !OUTSIDE_TICKS.contains(LibraryCalls.verbOf(method.node.name))
        && !SETTING_UP.contains(method.node.name)
        && !handlesInput(method.node);
  }

  /** An {@code ActionEvent} is no sign of input, since a Swing timer ticks with one. */
  private static boolean handlesInput(MethodNode method) {
    return INPUT_EVENT.matcher(method.desc).matches()
        || (method.desc.endsWith(")Z") && GDX_INPUT.matcher(method.name).matches());
  }

  private boolean overridesLibrary(Method method) {
    for (String type : program.ancestry(method.owner.name)) {
      if (program.find(type) != null
          || type.startsWith("java")
          || !(type.startsWith("com/badlogic/gdx/scenes/") || LibraryCalls.isData(type, state))) {
        continue;
      }
      for (ClassFile above : program.build().lineage(type)) {
        for (MethodNode declared : above.outline().methods) {
          if (declared.name.equals(method.node.name) && declared.desc.equals(method.node.desc)) {
            return true;
          }
        }
      }
    }
    return false;
  }
}
