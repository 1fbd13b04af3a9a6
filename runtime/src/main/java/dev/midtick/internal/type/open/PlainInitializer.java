package dev.midtick.internal.type.open;

import dev.midtick.internal.platform.Unportable;
import java.nio.ByteBuffer;
import java.util.function.IntFunction;
import java.util.regex.Pattern;

/**
 * Recognises a static initialiser that only fills its own fields with constants, arrays and JDK
 * containers. No game can tell when such a one ran, so the doctor may run it early, and then sees
 * the first write to the class too.
 */
@Unportable("Only a class file leads here, and Android has none.")
final class PlainInitializer {
  private static final Pattern PLAIN_CALL =
      Pattern.compile(
          "java/util/[\\w/]*(List|Set|Map|Deque|Queue|Stack|Random|Atomic\\w+)\\.(<init>|of)"
              + "|java/lang/(Object|StringBuilder|Boolean|Integer|Long|Float|Double)"
              + "\\.(<init>|valueOf)");

  private PlainInitializer() {}

  /** Returns true for a class with no initialiser too. The numbers are the JVM's opcodes. */
  static boolean matches(ByteBuffer code, String owner, IntFunction<String> members) {
    while (code.hasRemaining()) {
      int opcode = Byte.toUnsignedInt(code.get());
      int operandBytes = 0;
      switch (opcode) {
        case 16, 18, 188 -> operandBytes = 1; // bipush, ldc, newarray
        case 17, 19, 20, 187, 189 -> operandBytes = 2; // sipush, wide ldc, new, anewarray
        case 197 -> operandBytes = 3; // multianewarray
        case 179 -> { // putstatic
          if (!members.apply(code.getChar()).startsWith(owner + ".")) {
            return false;
          }
        }
        case 183, 184 -> { // invokespecial, invokestatic
          if (!PLAIN_CALL.matcher(members.apply(code.getChar())).matches()) {
            return false;
          }
        }
        default -> { // Small constants, array stores, dup and return.
          if (opcode > 15 && (opcode < 79 || opcode > 89) && opcode != 177) {
            return false;
          }
        }
      }
      code.position(code.position() + operandBytes);
    }
    return true;
  }
}
