package dev.midtick.teavm;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.BasicBlock;
import org.teavm.model.CallLocation;
import org.teavm.model.Instruction;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.instructions.ClassConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.JumpInstruction;
import org.teavm.model.instructions.StringConstantInstruction;
import org.teavm.model.instructions.SwitchInstruction;
import org.teavm.model.instructions.SwitchTableEntry;
import org.teavm.model.util.ProgramUtils;

/**
 * The code of one method of a woven closure index: a switch over the closure's number, each case of
 * which returns a constant or the result of a static method.
 */
record IndexMethod(Program program) {
  /** Returns the class that each case names, by number. Only the method {@code type} has any. */
  Map<Integer, String> classes() {
    Map<Integer, String> classes = new TreeMap<>();
    for (SwitchTableEntry entry : casesOf(program)) {
      for (Instruction instruction : instructionsOf(entry)) {
        if (instruction instanceof ClassConstantInstruction constant
            && constant.getConstant() instanceof ValueType.Object type) {
          classes.put(entry.getCondition(), type.getClassName());
        }
      }
    }
    return classes;
  }

  /** Tells TeaVM's analysis what one case uses and returns. */
  void link(int number, MethodDependency method, DependencyAgent agent) {
    for (Instruction instruction : instructionsOf(casesOf(program).get(number))) {
      if (instruction instanceof StringConstantInstruction) {
        method.getResult().propagate(agent.getType(ValueType.parse(String.class)));
      } else if (instruction instanceof ClassConstantInstruction constant) {
        method.getResult().propagate(agent.getType(ValueType.parse(Class.class)));
        method.getResult().getClassValueNode().propagate(agent.getType(constant.getConstant()));
      } else if (instruction instanceof InvokeInstruction call) {
        linkCall(call, method, agent);
      }
    }
  }

  private static void linkCall(
      InvokeInstruction call, MethodDependency caller, DependencyAgent agent) {
    CallLocation location = new CallLocation(caller.getReference());
    agent.linkClass(call.getMethod().getClassName()).initClass(location);
    MethodDependency callee = agent.linkMethod(call.getMethod()).addLocation(location);
    // It takes the caller's parameters that follow the number.
    for (int i = 1; i <= call.getArguments().size(); i++) {
      caller.getVariable(i + 1).connect(callee.getVariable(i));
    }
    callee.getResult().connect(caller.getResult());
    callee.getThrown().connect(caller.getThrown());
    callee.use();
  }

  /** Returns the code with only some cases, numbered anew from 0. */
  Program keeping(IntPredicate isKept) {
    Program copy = ProgramUtils.copy(program);
    List<SwitchTableEntry> cases = casesOf(copy);
    int kept = 0;
    for (SwitchTableEntry entry : List.copyOf(cases)) {
      if (isKept.test(entry.getCondition())) {
        entry.setCondition(kept++);
      } else {
        cases.remove(entry);
      }
    }
    return copy;
  }

  private static List<SwitchTableEntry> casesOf(Program program) {
    for (BasicBlock block : program.getBasicBlocks()) {
      if (block.getLastInstruction() instanceof SwitchInstruction choice) {
        return choice.getEntries();
      }
    }
    return new ArrayList<>();
  }

  private static List<Instruction> instructionsOf(SwitchTableEntry entry) {
    List<Instruction> instructions = new ArrayList<>();
    BasicBlock block = entry.getTarget();
    while (true) {
      block.forEach(instructions::add);
      if (!(block.getLastInstruction() instanceof JumpInstruction jump)) {
        return instructions;
      }
      block = jump.getTarget();
    }
  }
}
