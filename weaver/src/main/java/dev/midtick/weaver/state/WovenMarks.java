package dev.midtick.weaver.state;

import dev.midtick.weaver.model.AnnotationValues;
import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import dev.midtick.weaver.model.Family;
import dev.midtick.weaver.model.Step;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/**
 * The last step. It marks the woven classes and lists them in the generated code, so that the
 * runtime can tell when one has been replaced by a class that is not woven.
 */
public final class WovenMarks implements Step {
  static final String MARK = "Ldev/midtick/internal/Woven;";
  static final String JOB = "expect";

  // Keeps each string far below the size limit of a constant.
  private static final int NAMES_PER_CALL = 50;

  /** Creates the step. */
  public WovenMarks() {}

  /** Returns a class and its superclasses, for as long as they are of this build or are woven. */
  static List<ClassFile> gameLineage(Build build, String name) {
    if (name.startsWith("java/") || name.startsWith("[")) {
      return List.of();
    }
    return build.lineage(name).stream()
        .takeWhile(step -> build.owns(step.name()) || isMarked(step))
        .toList();
  }

  /** Returns whether a class has been woven. */
  public static boolean isMarked(ClassFile file) {
    return AnnotationValues.find(file.outline().invisibleAnnotations, MARK) != null;
  }

  @Override
  public void apply(Build build) {
    Set<String> woven = new TreeSet<>();
    for (ClassFile file : build.classes()) {
      if (file.isEdited() || build.state().isSaved(file.name()) || file.mayMention(MARK)) {
        mark(file);
        if (!file.isAddedForClosures()) {
          woven.add(file.name());
        }
      }
    }
    build.generatedClasses().stream().filter(ClassFile::isEdited).forEach(WovenMarks::mark);
    for (Family family : build.state().families()) {
      ClassFile code = build.owns(family.code()) ? build.find(family.code()) : null;
      if (code == null) {
        continue;
      }
      Set<String> expected = new TreeSet<>(woven);
      for (String name : family.classes()) {
        gameLineage(build, name).stream()
            .filter(WovenMarks::isMarked)
            .forEach(step -> expected.add(step.name()));
      }
      for (Stub stub : StubFiller.stubsIn(code)) {
        mark(code);
        MethodNode body = stub.emptied();
        if (build.owns(code.name() + Family.INDEXES_SUFFIX)) {
          addIndexes(code.name() + Family.INDEXES_SUFFIX, body);
        }
        list(List.copyOf(expected), body, code);
      }
    }
  }

  private static void mark(ClassFile file) {
    if (!isMarked(file)) {
      file.edit().invisibleAnnotations = Members.with(file.node().invisibleAnnotations, MARK);
    }
  }

  private static void addIndexes(String table, MethodNode body) {
    body.visitVarInsn(Opcodes.ALOAD, 0);
    body.visitTypeInsn(Opcodes.NEW, table);
    body.visitInsn(Opcodes.DUP);
    body.visitMethodInsn(Opcodes.INVOKESPECIAL, table, Members.CONSTRUCTOR, "()V", false);
    body.visitMethodInsn(
        Opcodes.INVOKEVIRTUAL,
        "dev/midtick/internal/Catalog",
        "addClosures",
        "(Ldev/midtick/internal/ClosureIndex$Table;)V",
        false);
  }

  private static void list(List<String> names, MethodNode body, ClassFile code) {
    for (int first = 0; first < names.size(); first += NAMES_PER_CALL) {
      body.visitVarInsn(Opcodes.ALOAD, 0);
      body.visitLdcInsn(Type.getObjectType(code.name()));
      body.visitLdcInsn(
          String.join(";", names.subList(first, Math.min(names.size(), first + NAMES_PER_CALL))));
      body.visitMethodInsn(
          Opcodes.INVOKEVIRTUAL,
          "dev/midtick/internal/Catalog",
          "expectWoven",
          "(Ljava/lang/Class;Ljava/lang/String;)V",
          false);
    }
    Members.returnResult(body);
  }
}
