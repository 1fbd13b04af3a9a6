package dev.midtick.weaver.capture;

import dev.midtick.weaver.model.AnnotationValues;
import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import dev.midtick.weaver.model.Kotlin;
import dev.midtick.weaver.state.BlankConstructors;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** Opens anonymous and local classes, and the classes nested in them. */
final class LocalClasses {
  private static final int NOT_A_CLASS_OF_STATE = Opcodes.ACC_INTERFACE | Opcodes.ACC_ENUM;
  private static final String FROM_FIELDS =
      "([J[Ljava/lang/Object;" + BlankConstructors.DESCRIPTOR.substring(1);

  private final Build build;
  private final List<ClassFile> locals;
  private final Set<String> localNames;
  private final Set<String> fieldsRead = new HashSet<>();

  LocalClasses(Build build, List<ClassFile> locals) {
    this.build = build;
    this.locals = locals;
    localNames = locals.stream().map(ClassFile::name).collect(Collectors.toSet());
    locals.forEach(file -> noteReads(file.node()));
  }

  static boolean needsOpening(ClassFile file, Build build) {
    return file.name().contains("$")
        && (file.outline().access & NOT_A_CLASS_OF_STATE) == 0
        && !file.outline().interfaces.contains(OpenMethods.OPEN_FIELDS)
        && ((file.outline().access & Opcodes.ACC_SYNTHETIC) == 0 || isKotlinClosure(file.outline()))
        && !Kotlin.isTemplate(file.outline())
        && Nesting.isLocal(file.outline(), build);
  }

  /**
   * Kotlin's references are synthetic, as are the classes that turn a function into an interface.
   */
  private static boolean isKotlinClosure(ClassNode type) {
    return (Kotlin.wrote(type) && !type.interfaces.isEmpty()) || KotlinFunctions.includes(type);
  }

  /** A constructor's own reads do not count, since some compilers use its parameters instead. */
  private void noteReads(ClassNode type) {
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof FieldInsnNode read
            && read.getOpcode() == Opcodes.GETFIELD
            && !(method.name.equals("<init>") && read.owner.equals(type.name))) {
          fieldsRead.add(read.owner + "." + read.name);
        }
      }
    }
  }

  /** Shows {@code out} the name of each class with its listing. */
  void openAll(StableNames names, BiConsumer<String, Listing> out) {
    Map<String, String> digests = new HashMap<>();
    for (ClassFile file : locals) {
      CodeDigest code = new CodeDigest(build).add(file.node());
      digests.put(
          file.name(),
          code.addConstantAfter(StaticInstance.creationOf(file.node(), build)).whole());
    }
    for (ClassFile file : locals) {
      ClassNode type = file.edit();
      List<OpenedField> fields = new ArrayList<>();
      for (ClassFile step : build.lineage(type.superName)) {
        if (localNames.contains(step.name())) {
          fields.addAll(0, ownFields(step.node()));
        }
      }
      int firstOwn = fields.size();
      List<OpenedField> own = ownFields(type);
      fields.addAll(own);
      boolean isImmutable = isImmutable(type);
      String name = names.ofClass(type.name);
      Code create = new OpenMethods(type, fields, firstOwn).add(name, isImmutable);
      if (KotlinFunctions.includes(type)) {
        KotlinFunctions.create(type, own, create);
      } else if (isImmutable) {
        createImmutable(type, own, create);
      } else {
        own.forEach(field -> field.node().access &= ~Opcodes.ACC_FINAL);
        createBlank(type, create);
      }
      create.returnValue();
      out.accept(
          type.name,
          new Listing(
              type.name,
              OpenMethods.describe(name, isImmutable, fields),
              layoutOf(fields),
              Objects.requireNonNull(digests.get(type.name)),
              fields.isEmpty()
                  && (KotlinFunctions.exposeInstance(type) || StaticInstance.expose(type, build))));
    }
  }

  /** A field that the class declares may come and go, but nothing can stand in for a capture. */
  private static String layoutOf(List<OpenedField> fields) {
    return CodeDigest.of(
        fields.stream()
            .filter(field -> isCapture(field.node()))
            .map(OpenedField::entry)
            .collect(Collectors.joining()));
  }

  /** What is captured but never read is left out, as some compilers and releases leave it out. */
  private List<OpenedField> ownFields(ClassNode type) {
    List<OpenedField> fields = new ArrayList<>();
    for (FieldNode field : type.fields) {
      if ((field.access & (Opcodes.ACC_STATIC | Opcodes.ACC_TRANSIENT)) != 0) {
        continue;
      }
      if (!isCapture(field)) {
        boolean isShared =
            AnnotationValues.find(field.invisibleAnnotations, "Ldev/midtick/annotation/Shared;")
                != null;
        fields.add(
            new OpenedField(
                field,
                field.name,
                isShared ? OpenedField.Holding.SHARED : OpenedField.Holding.LINK));
      } else if (fieldsRead.contains(type.name + "." + field.name)) {
        String label =
            field.name.matches("this\\$\\d+\\$*") ? "outer" : field.name.replace("val$", "");
        fields.add(new OpenedField(field, label, OpenedField.Holding.CAPTURED));
      }
    }
    Stream.ofNullable(KotlinFunctions.receiverOf(type)).forEach(fields::add);
    fields.sort(Comparator.comparing(OpenedField::label).thenComparing(OpenedField::holding));
    return fields;
  }

  private static boolean isCapture(FieldNode field) {
    return (field.access & Opcodes.ACC_SYNTHETIC) != 0;
  }

  /** Such an object is never written, so a constant may hold it too. It cannot hold itself. */
  private static boolean isImmutable(ClassNode type) {
    int finalCapture = Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC;
    return type.superName.equals("java/lang/Record")
        || KotlinFunctions.includes(type)
        || (type.superName.equals(Code.OBJECT.getInternalName())
            && Nesting.simpleName(type) == null
            && type.fields.stream()
                .filter(field -> (field.access & Opcodes.ACC_STATIC) == 0)
                .allMatch(field -> (field.access & finalCapture) == finalCapture));
  }

  private static void createImmutable(ClassNode type, List<OpenedField> fields, Code create) {
    Type self = Type.getObjectType(type.name);
    Code constructor = new Code(type, Opcodes.ACC_PRIVATE, "<init>", FROM_FIELDS);
    constructor.loadThis();
    constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, type.superName, "<init>", "()V", false);
    for (int number = 0; number < fields.size(); number++) {
      OpenedField field = fields.get(number);
      constructor.loadThis();
      constructor.loadField(number, field);
      constructor.put(field.node());
    }
    constructor.returnValue();
    create.newInstance(self);
    create.dup();
    create.loadArgs();
    create.visitInsn(Opcodes.ACONST_NULL);
    create.visitMethodInsn(Opcodes.INVOKESPECIAL, type.name, "<init>", FROM_FIELDS, false);
  }

  private void createBlank(ClassNode type, Code create) {
    if ((type.access & Opcodes.ACC_ABSTRACT) != 0
        || !new BlankConstructors(build).addTo(type.name)) {
      create.visitInsn(Opcodes.ACONST_NULL);
      return;
    }
    create.newInstance(Type.getObjectType(type.name));
    create.dup();
    create.visitInsn(Opcodes.ACONST_NULL);
    create.visitMethodInsn(
        Opcodes.INVOKESPECIAL, type.name, "<init>", BlankConstructors.DESCRIPTOR, false);
  }
}
