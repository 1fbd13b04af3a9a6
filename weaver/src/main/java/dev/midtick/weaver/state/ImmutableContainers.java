package dev.midtick.weaver.state;

import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import dev.midtick.weaver.model.Step;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Passes the results of {@code List.of} and its kin to the runtime's {@code ImmutableCalls}, which
 * makes them the same on Android as on a desktop. Any class may put one in the state.
 */
public final class ImmutableContainers implements Step {
  private static final String CALLS = "dev/midtick/internal/ImmutableCalls";

  /** By the JDK's method, the one that takes its result. */
  private static final Map<String, String> FILTERS =
      Map.of(
          "java/util/List.of", "list",
          "java/util/Set.of", "set",
          "java/util/Map.of", "map",
          "java/util/Map.ofEntries", "map",
          "java/util/stream/Stream.toList", "streamed",
          "java/util/stream/Collectors.toUnmodifiableList", "toList",
          "java/util/stream/Collectors.toUnmodifiableSet", "toSet",
          "java/util/stream/Collectors.toUnmodifiableMap", "toMap");

  /** By the JDK's method, the one that takes its place. */
  private static final Map<String, String> REPLACEMENTS =
      Map.of(
          "java/util/List.copyOf", "listCopy",
          "java/util/Set.copyOf", "setCopy",
          "java/util/Map.copyOf", "mapCopy");

  /** A class file has the length of a name before it, which tells "of" from other words. */
  private static final List<String> NAMES =
      List.of("\0\2of", "ofEntries", "copyOf", "toList", "toUnmodifiable");

  /** Creates the step. */
  public ImmutableContainers() {}

  @Override
  public void apply(Build build) {
    for (ClassFile file : build.classes()) {
      if (!file.isGenerated() && NAMES.stream().anyMatch(file::mayMention)) {
        for (MethodNode method : file.node().methods) {
          if (rewrite(method)) {
            file.edit();
          }
        }
      }
    }
  }

  private static boolean rewrite(MethodNode method) {
    boolean changed = false;
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof MethodInsnNode call && call.owner.startsWith("java/util/")) {
        String filter = FILTERS.get(call.owner + "." + call.name);
        String replacement = REPLACEMENTS.get(call.owner + "." + call.name);
        if (filter != null && !isFiltered(call, filter)) {
          Type made = Type.getReturnType(call.desc);
          method.instructions.insert(
              call,
              new MethodInsnNode(
                  Opcodes.INVOKESTATIC, CALLS, filter, Type.getMethodDescriptor(made, made)));
          changed = true;
        } else if (replacement != null) {
          call.owner = CALLS;
          call.name = replacement;
          call.itf = false;
          changed = true;
        }
      }
    }
    return changed;
  }

  private static boolean isFiltered(MethodInsnNode call, String filter) {
    return call.getNext() instanceof MethodInsnNode next
        && next.owner.equals(CALLS)
        && next.name.equals(filter);
  }
}
