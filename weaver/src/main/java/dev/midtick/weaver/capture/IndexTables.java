package dev.midtick.weaver.capture;

import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import dev.midtick.weaver.model.Family;
import dev.midtick.weaver.model.Step;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Gives the generated code a table of the {@link IndexClass indexes} that it can see: those of its
 * module and of its state classes. The runtime looks any other up by name, which a shrinker cannot
 * follow.
 */
public final class IndexTables implements Step {
  private static final String SUFFIX = Family.INDEXES_SUFFIX;

  // Keeps each method below the size limit. The rest are found by name.
  private static final int MOST_INDEXES = 4000;

  /** Creates the step. */
  public IndexTables() {}

  @Override
  public void apply(Build build) {
    for (ClassFile file : build.generatedClasses()) {
      if (file.name().endsWith(SUFFIX) && !build.owns(without(SUFFIX, file.name()))) {
        build.remove(file.name());
      }
    }
    for (Family family : build.state().families()) {
      ClassFile code = build.owns(family.code()) ? build.find(family.code()) : null;
      if (code != null && family.expectsWeaving()) {
        build.add(write(code.outline(), indexesOf(family, build)));
      }
    }
  }

  private static List<String> indexesOf(Family family, Build build) {
    Set<String> indexes = listedIn(family.code() + SUFFIX, build);
    build.classes().forEach(file -> indexes.add(file.name()));
    family
        .classes()
        .forEach(name -> indexes.add(Nesting.topLevel(name, build) + IndexClass.SUFFIX));
    return indexes.stream()
        .filter(name -> name.endsWith(IndexClass.SUFFIX))
        .filter(
            name ->
                build.owns(without(IndexClass.SUFFIX, name))
                    ? build.owns(name)
                    : build.find(name) != null)
        .limit(MOST_INDEXES)
        .toList();
  }

  /** An incremental build holds only some packages, so the earlier table names the others. */
  private static Set<String> listedIn(String table, Build build) {
    Set<String> indexes = new TreeSet<>();
    ClassFile earlier = build.owns(table) ? build.find(table) : null;
    for (MethodNode method : earlier == null ? List.<MethodNode>of() : earlier.node().methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof FieldInsnNode index) {
          indexes.add(index.owner);
        }
      }
    }
    return indexes;
  }

  private static ClassNode write(ClassNode generated, List<String> indexes) {
    ClassNode table = new ClassNode();
    table.version = generated.version;
    table.access = ClosureClass.ACCESS;
    table.name = generated.name + SUFFIX;
    table.superName = Code.OBJECT.getInternalName();
    table.interfaces.add(IndexClass.INTERFACE + "$Table");
    Code constructor = new Code(table, 0, "<init>", "()V");
    constructor.loadThis();
    constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, table.superName, "<init>", "()V", false);
    constructor.returnValue();

    int[] numbers = IntStream.range(0, indexes.size()).toArray();
    Code host = new Code(table, Opcodes.ACC_PUBLIC, "host", "(I)Ljava/lang/String;");
    host.returnByNumber(
        numbers, i -> host.push(without(IndexClass.SUFFIX, indexes.get(i)).replace('/', '.')));
    host.returnNull();
    Code index = new Code(table, Opcodes.ACC_PUBLIC, "index", "(I)L" + IndexClass.INTERFACE + ";");
    index.returnByNumber(numbers, i -> IndexClass.load(indexes.get(i), index));
    index.returnNull();
    return table;
  }

  static String without(String suffix, String name) {
    return name.substring(0, name.length() - suffix.length());
  }
}
