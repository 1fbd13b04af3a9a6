package dev.midtick.weaver.library;

import dev.midtick.weaver.model.ClassPath;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** Finds the tables whose order no code can see, since they are only used to look keys up. */
public final class LookupFields {
  private LookupFields() {}

  /**
   * Returns the private fields of a class that hold an object of their own and are used for nothing
   * but lookups. Returns none if its code cannot be read.
   */
  public static Set<String> of(String internalName, ClassPath classPath) {
    try {
      ClassNode owner = read(internalName, classPath);
      Set<String> fields = new HashSet<>();
      owner.fields.stream()
          .filter(field -> (field.access & Opcodes.ACC_PRIVATE) != 0)
          .forEach(field -> fields.add(field.name));
      for (ClassNode user : nestOf(owner, classPath)) {
        for (MethodNode method : user.methods) {
          if (mentionsFieldOf(owner, method)) {
            TableUses uses = new TableUses();
            new Analyzer<>(uses).analyze(user.name, method);
            uses.exposedFields().stream()
                .filter(field -> field.owner.equals(owner.name))
                .forEach(field -> fields.remove(field.name));
          }
        }
      }
      return fields;
    } catch (IOException | AnalyzerException | RuntimeException unreadable) {
      // ASM checks nothing, so a damaged or too new file shows as any unchecked exception.
      return Set.of();
    }
  }

  /** Returns the classes that can name the private fields of {@code owner}. */
  private static List<ClassNode> nestOf(ClassNode owner, ClassPath classPath) throws IOException {
    ClassNode host = owner.nestHostClass == null ? owner : read(owner.nestHostClass, classPath);
    List<ClassNode> nest = new ArrayList<>(List.of(host));
    for (String member : host.nestMembers == null ? List.<String>of() : host.nestMembers) {
      nest.add(read(member, classPath));
    }
    return nest;
  }

  private static boolean mentionsFieldOf(ClassNode owner, MethodNode method) {
    for (var instruction : method.instructions) {
      if (instruction instanceof FieldInsnNode field && field.owner.equals(owner.name)) {
        return true;
      }
    }
    return false;
  }

  private static ClassNode read(String name, ClassPath classPath) throws IOException {
    byte[] bytes = classPath.read(name);
    if (bytes == null) {
      throw new IOException("No class file for " + name);
    }
    ClassNode node = new ClassNode();
    new ClassReader(bytes).accept(node, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    return node;
  }
}
