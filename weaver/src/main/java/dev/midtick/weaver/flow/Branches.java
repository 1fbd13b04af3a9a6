package dev.midtick.weaver.flow;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Keeps the {@link Facts} while a method's instructions are visited in order. One pass is enough,
 * since facts only grow on the way round a loop.
 */
final class Branches {
  /** The names of flags that say whether something has been loaded once. */
  private static final Set<String> ONCE = Set.of("loaded", "init", "ready");

  Facts facts = Facts.NONE;

  private final MethodNode method;
  private final Map<LabelNode, Facts> arriving = new HashMap<>();
  private final List<Place> filledInLoops = new ArrayList<>();
  private boolean fallsThrough = true;

  Branches(MethodNode method) {
    this.method = method;
  }

  void enter(LabelNode label) {
    Facts jumped = arriving.get(label);
    if (jumped != null) {
      facts = fallsThrough ? facts.meet(jumped) : jumped;
      fallsThrough = true;
    }
    // A loop that fills an array is taken to run at least once.
    for (Place items : filledInLoops) {
      facts = facts.withFilled(items);
    }
    filledInLoops.clear();
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      if (block.start == label) {
        send(block.handler, facts);
      }
    }
  }

  /** Follows an instruction to where it may go. {@code top} is the operand that it may test. */
  void leave(AbstractInsnNode instruction, Value top) {
    int opcode = instruction.getOpcode();
    fallsThrough = opcode != Opcodes.ATHROW && (opcode < Opcodes.GOTO || opcode > Opcodes.RETURN);
    if (instruction instanceof JumpInsnNode jump) {
      boolean jumpsIfSet = opcode == Opcodes.IFNE || opcode == Opcodes.IFNONNULL;
      boolean tests = jumpsIfSet || opcode == Opcodes.IFEQ || opcode == Opcodes.IFNULL;
      boolean isFlag = opcode == Opcodes.IFEQ || opcode == Opcodes.IFNE;
      if (method.instructions.indexOf(jump.label) < method.instructions.indexOf(jump)) {
        for (Place place : facts.filled()) {
          if (place.path().contains(Place.ITEM)) {
            filledInLoops.add(place);
          }
        }
      }
      send(jump.label, tests ? given(top, jumpsIfSet, isFlag) : facts);
      facts = tests ? given(top, !jumpsIfSet, isFlag) : facts;
    } else if (instruction instanceof TableSwitchInsnNode choice) {
      sendAll(choice.dflt, choice.labels);
    } else if (instruction instanceof LookupSwitchInsnNode choice) {
      sendAll(choice.dflt, choice.labels);
    }
  }

  /** Returns the facts once a value is known to be true or not null, or else the opposite. */
  private Facts given(Value tested, boolean isSet, boolean isFlag) {
    if (tested.isOnly(isSet ? Source.Guard.TRUE_IF_REAL : Source.Guard.FALSE_IF_REAL)) {
      return facts.guarded();
    }
    Facts known = facts;
    for (Place place : tested.places) {
      if (!isSet
          && place.source() instanceof Field field
          && field.role == Field.Role.UNSAVED
          && (!isFlag || !place.path().isEmpty() || saysLoaded(field))) {
        known = known.withMissing(field);
      }
    }
    return known;
  }

  private static boolean saysLoaded(Field flag) {
    return ONCE.stream().anyMatch(flag.name.toLowerCase(Locale.ROOT)::contains);
  }

  private void sendAll(LabelNode otherwise, List<LabelNode> cases) {
    send(otherwise, facts);
    for (LabelNode label : cases) {
      send(label, facts);
    }
  }

  private void send(LabelNode label, Facts sent) {
    Facts earlier = arriving.get(label);
    arriving.put(label, earlier == null ? sent : earlier.meet(sent));
  }
}
