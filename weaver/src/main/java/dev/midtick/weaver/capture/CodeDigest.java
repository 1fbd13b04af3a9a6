package dev.midtick.weaver.capture;

import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Digests all that a closure does, with the closures inside it, so that a save file can tell it
 * from one with the same {@link Fingerprint}. It leaves out lines, and the numbers that a compiler
 * gives to its own classes and methods. Two compilers may give two digests.
 */
final class CodeDigest {
  private static final Pattern NUMBERING = Pattern.compile("\\$\\d+");

  private final Build build;
  private final List<Object> words = new ArrayList<>();
  private final List<Object> numbers = new ArrayList<>();
  private final Set<Object> entered = new HashSet<>();

  CodeDigest(Build build) {
    this.build = build;
  }

  /** Returns twelve hexadecimal digits. */
  static String of(String text) {
    return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).toString().substring(24);
  }

  String whole() {
    return of(words + " " + numbers);
  }

  /** Returns a digest that stays when the game's author tunes a number. */
  String withoutNumbers() {
    return of(words.toString());
  }

  CodeDigest add(ClassNode type) {
    if (entered.add(type)) {
      addType(type.name);
      addType(type.superName);
      type.interfaces.forEach(this::addType);
      type.fields.forEach(field -> words.add(field.name + plain(field.desc)));
      type.methods.stream()
          .filter(method -> !method.name.startsWith("lambda$") && !method.name.contains("$lambda$"))
          .sorted(Comparator.comparing(method -> plain(method.name + method.desc)))
          .forEach(
              method -> {
                words.add(plain(method.name + method.desc));
                add(method);
              });
    }
    return this;
  }

  CodeDigest add(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.DCONST_1) {
      addNumber("constant " + opcode);
    } else if (instruction instanceof IntInsnNode push && opcode != Opcodes.NEWARRAY) {
      addNumber(push.operand);
    } else if (instruction instanceof LdcInsnNode load && load.cst instanceof Number number) {
      addNumber(number);
    } else if (opcode >= 0) {
      words.add(opcode);
      addOperands(instruction);
    }
    return this;
  }

  /**
   * Adds the constant that a static initializer sets next after it creates a closure. Two that do
   * nothing may still be compared by identity.
   */
  CodeDigest addConstantAfter(@Nullable AbstractInsnNode creation) {
    AbstractInsnNode at = creation;
    while (at != null && at.getOpcode() != Opcodes.PUTSTATIC) {
      at = at.getNext();
    }
    return at == null ? this : add(at);
  }

  private void add(MethodNode method) {
    if (entered.add(method)) {
      method.instructions.forEach(this::add);
      method.tryCatchBlocks.forEach(
          block -> {
            words.add(plain(String.valueOf(block.type)));
            addPlaces(List.of(block.start, block.end, block.handler));
          });
    }
  }

  private void addNumber(Object number) {
    words.add("number");
    numbers.add(number);
  }

  private void addOperands(AbstractInsnNode instruction) {
    if (instruction instanceof VarInsnNode variable) {
      words.add(variable.var);
    } else if (instruction instanceof IincInsnNode step) {
      words.add(step.var);
      addNumber(step.incr);
    } else if (instruction instanceof IntInsnNode array) {
      words.add(array.operand);
    } else if (instruction instanceof MultiANewArrayInsnNode array) {
      words.add(plain(array.desc) + array.dims);
    } else if (instruction instanceof LdcInsnNode load) {
      addArgument(load.cst);
    } else if (instruction instanceof TypeInsnNode type) {
      addType(type.desc);
    } else if (instruction instanceof FieldInsnNode field) {
      // The owner may be the class in which javac numbers the cases of a switch over an enum.
      addType(field.owner);
      words.add(field.name + plain(field.desc));
    } else if (instruction instanceof MethodInsnNode call) {
      addCall(call.owner, call.name, call.desc);
    } else if (instruction instanceof InvokeDynamicInsnNode site) {
      words.add(site.name + plain(site.desc));
      List.of(site.bsmArgs).forEach(this::addArgument);
    } else if (instruction instanceof JumpInsnNode jump) {
      addPlaces(List.of(jump.label));
    } else if (instruction instanceof TableSwitchInsnNode table) {
      words.add(table.min);
      addPlaces(table.labels);
      addPlaces(List.of(table.dflt));
    } else if (instruction instanceof LookupSwitchInsnNode lookup) {
      words.add(lookup.keys);
      addPlaces(lookup.labels);
      addPlaces(List.of(lookup.dflt));
    }
  }

  private void addPlaces(List<LabelNode> labels) {
    for (LabelNode label : labels) {
      int place = 0;
      for (AbstractInsnNode at = label; at != null; at = at.getPrevious()) {
        place += at.getOpcode() >= 0 ? 1 : 0;
      }
      words.add(place);
    }
  }

  private void addArgument(Object constant) {
    if (constant instanceof Handle target) {
      words.add(target.getTag());
      addCall(target.getOwner(), target.getName(), target.getDesc());
    } else {
      words.add(constant instanceof Type type ? plain(type.getDescriptor()) : constant);
    }
  }

  /** The name of a method that the compiler made says nothing, so its code stands for it. */
  private void addCall(String owner, String name, String descriptor) {
    ClassFile file = name.contains("$") && build.owns(owner) ? build.find(owner) : null;
    MethodNode method = file == null ? null : Methods.declared(file.node(), name, descriptor);
    words.add(plain(descriptor));
    if (method != null && (method.access & (Opcodes.ACC_SYNTHETIC | Opcodes.ACC_PRIVATE)) != 0) {
      add(method);
    } else {
      addType(owner);
      words.add(name);
    }
  }

  private void addType(String name) {
    words.add(plain(name));
    ClassFile file = NUMBERING.matcher(name).find() && build.owns(name) ? build.find(name) : null;
    if (file != null) {
      add(file.node());
    }
  }

  private static String plain(String names) {
    return NUMBERING.matcher(names).replaceAll("\\$");
  }
}
