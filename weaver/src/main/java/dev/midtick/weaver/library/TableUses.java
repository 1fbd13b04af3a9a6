package dev.midtick.weaver.library;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Notes the values of one method that are used for anything but a lookup in a map or a set. */
final class TableUses extends SourceInterpreter {
  private static final Set<String> LOOKUPS =
      Set.of(
          "<init>",
          "add",
          "addAll",
          "clear",
          "compute",
          "computeIfAbsent",
          "computeIfPresent",
          "contains",
          "containsKey",
          "containsValue",
          "get",
          "getOrDefault",
          "isEmpty",
          "merge",
          "put",
          "putAll",
          "putIfAbsent",
          "remove",
          "replace",
          "size");
  private static final Set<Integer> TESTS =
      Set.of(Opcodes.IFNULL, Opcodes.IFNONNULL, Opcodes.MONITORENTER, Opcodes.MONITOREXIT);

  /** The instructions that made those values. */
  private final Set<AbstractInsnNode> exposed = new HashSet<>();

  /** For each instruction whose value is stored, the instructions that store it. */
  private final Map<AbstractInsnNode, Set<FieldInsnNode>> stores = new HashMap<>();

  TableUses() {
    super(Opcodes.ASM9);
  }

  /** Returns an instruction for each field whose object other code may see or walk through. */
  List<FieldInsnNode> exposedFields() {
    List<FieldInsnNode> fields = new ArrayList<>();
    stores.forEach(
        (source, targets) -> {
          boolean isNew =
              source.getOpcode() == Opcodes.NEW || source.getOpcode() == Opcodes.ACONST_NULL;
          if (!isNew || targets.size() > 1 || exposed.contains(source)) {
            fields.addAll(targets);
            exposed.add(source);
          }
        });
    for (AbstractInsnNode source : exposed) {
      if (source instanceof FieldInsnNode field) {
        fields.add(field);
      }
    }
    return fields;
  }

  /** A parameter has no instruction, so its load stands for one. */
  @Override
  public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
    return value.insns.isEmpty() ? super.copyOperation(instruction, value) : value;
  }

  @Override
  public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
    if (instruction.getOpcode() == Opcodes.PUTSTATIC) {
      store(value, instruction);
    } else if (!TESTS.contains(instruction.getOpcode())) {
      exposed.addAll(value.insns);
    }
    return super.unaryOperation(instruction, value);
  }

  @Override
  public SourceValue binaryOperation(
      AbstractInsnNode instruction, SourceValue first, SourceValue second) {
    if (instruction.getOpcode() == Opcodes.PUTFIELD) {
      store(second, instruction);
    }
    return super.binaryOperation(instruction, first, second);
  }

  @Override
  public SourceValue ternaryOperation(
      AbstractInsnNode instruction, SourceValue array, SourceValue index, SourceValue value) {
    exposed.addAll(value.insns);
    return super.ternaryOperation(instruction, array, index, value);
  }

  @Override
  public SourceValue naryOperation(
      AbstractInsnNode instruction, List<? extends SourceValue> values) {
    boolean isLookup =
        instruction instanceof MethodInsnNode call
            && call.getOpcode() != Opcodes.INVOKESTATIC
            && LOOKUPS.contains(call.name);
    values.stream().skip(isLookup ? 1 : 0).forEach(value -> exposed.addAll(value.insns));
    return super.naryOperation(instruction, values);
  }

  private void store(SourceValue value, AbstractInsnNode target) {
    for (AbstractInsnNode source : value.insns) {
      stores.computeIfAbsent(source, unused -> new HashSet<>()).add((FieldInsnNode) target);
    }
  }
}
