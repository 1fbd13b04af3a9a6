package dev.midtick.weaver.state;

import dev.midtick.weaver.model.Build;
import dev.midtick.weaver.model.ClassFile;
import dev.midtick.weaver.model.WeaveException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Adds the constructors by which a copy creates objects. One sets only what no copy takes from its
 * source: the constants, and the unsaved fields that have an {@link Initializer}.
 */
public final class BlankConstructors {
  /** The descriptor of a blank constructor, which is protected and is passed null. */
  public static final String DESCRIPTOR = "(L" + Members.WEAVING + ";)V";

  private static final String FACTORY = "midtick$blank";
  private static final int MOST_PARAMETER_SLOTS = 255;

  /** The base of Kotlin's {@code Delegates.observable}, whose constructor only stores a value. */
  private static final String OBSERVABLE = "kotlin/properties/ObservableProperty";

  private final Build build;
  private final UnsavedFields unsaved;
  private final ConstructorNeed needs;
  private final Map<String, Boolean> added = new HashMap<>();

  /** Serves one step. */
  public BlankConstructors(Build build) {
    this.build = build;
    unsaved = new UnsavedFields(build);
    needs = new ConstructorNeed(build, unsaved);
  }

  /**
   * Gives a class of the build and its superclasses a blank constructor. Returns false if one of
   * them cannot do without its own, or if a library superclass has none without arguments.
   */
  public boolean addTo(String name) {
    Boolean known = added.get(name);
    if (known == null) {
      added.put(name, false);
      known = add(require(name));
      added.put(name, known);
    }
    return known;
  }

  private boolean add(ClassFile file) {
    if (!build.owns(file.name())) {
      return Members.method(file.outline(), Members.CONSTRUCTOR, DESCRIPTOR) != null;
    }
    String inherited = inheritedConstructor(file);
    if (inherited == null || needs.of(file) == ConstructorNeed.Level.CERTAIN) {
      // An earlier weaving may have added one, when the rest of the game was different.
      if (Members.method(file.outline(), Members.CONSTRUCTOR, DESCRIPTOR) != null) {
        file.edit().methods.remove(Members.method(file.node(), Members.CONSTRUCTOR, DESCRIPTOR));
      }
      return false;
    }
    ClassNode type = file.edit();
    MethodNode blank = start(type, DESCRIPTOR, inherited);
    for (FieldNode field : type.fields) {
      if (field.value != null && !Members.has(field.access, Opcodes.ACC_STATIC)) {
        blank.visitVarInsn(Opcodes.ALOAD, 0);
        blank.visitLdcInsn(field.value);
        blank.visitFieldInsn(Opcodes.PUTFIELD, type.name, field.name, field.desc);
      }
    }
    unsaved.initializersOf(file).values().forEach(initializer -> initializer.appendTo(blank));
    blank.visitInsn(Opcodes.RETURN);
    return true;
  }

  /** Returns the descriptor of the superclass's constructor to call, or null if none will do. */
  private @Nullable String inheritedConstructor(ClassFile file) {
    String parent = file.outline().superName;
    if (parent.equals(Members.OBJECT.getInternalName())) {
      return "()V";
    } else if (parent.equals(OBSERVABLE)) {
      return "(Ljava/lang/Object;)V";
    } else if (addTo(parent)) {
      return DESCRIPTOR;
    }
    MethodNode plain = Members.method(require(parent).outline(), Members.CONSTRUCTOR, "()V");
    return !build.owns(parent)
            && plain != null
            && Members.has(plain.access, Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)
        ? "()V"
        : null;
  }

  /** Fills a {@code blank} of a generated class. It returns null where there is to be none. */
  void fill(Stub stub, ClassFile generated) {
    ClassFile type = require(stub.owner());
    boolean hasAlternative = !stub.detail().isEmpty();
    if (build.owns(type.name())) {
      boolean isWanted =
          addTo(type.name())
              && !Members.has(type.outline().access, Opcodes.ACC_ABSTRACT)
              && (!hasAlternative || needs.of(type) == ConstructorNeed.Level.NONE);
      // Other modules call it too, so it is there even if it has nothing to return.
      MethodNode factory = Members.put(type.edit(), FACTORY, stub.method().desc);
      if (isWanted) {
        factory.visitTypeInsn(Opcodes.NEW, type.name());
        factory.visitInsn(Opcodes.DUP);
        factory.visitInsn(Opcodes.ACONST_NULL);
        factory.visitMethodInsn(
            Opcodes.INVOKESPECIAL, type.name(), Members.CONSTRUCTOR, DESCRIPTOR, false);
        Members.returnResult(factory);
      } else {
        Members.doNothing(factory);
      }
    }
    MethodNode factory = Members.method(type.outline(), FACTORY, stub.method().desc);
    MethodNode body = stub.emptied();
    if (factory != null && ClassLiterals.canName(generated, type)) {
      Members.forward(body, type.outline(), factory);
    } else {
      Members.doNothing(body);
    }
  }

  /**
   * Gives a record a constructor that only stores the components, and returns its descriptor. For a
   * record with no room for another parameter, returns that of the canonical one.
   */
  static String addToRecord(Stub stub, ClassNode record) {
    String canonical = stub.detail();
    List<FieldNode> fields =
        record.fields.stream()
            .filter(field -> !Members.has(field.access, Opcodes.ACC_STATIC))
            .toList();
    if (!canonical.equals(
        "(" + String.join("", fields.stream().map(field -> field.desc).toList()) + ")V")) {
      throw stub.stale("the components " + canonical);
    } else if (Type.getArgumentsAndReturnSizes(canonical) >> 2 >= MOST_PARAMETER_SLOTS) {
      return canonical;
    }
    String descriptor = canonical.substring(0, canonical.length() - 2) + DESCRIPTOR.substring(1);
    MethodNode constructor = start(record, descriptor, "()V");
    int slot = 1;
    for (FieldNode field : fields) {
      Type type = Type.getType(field.desc);
      constructor.visitVarInsn(Opcodes.ALOAD, 0);
      constructor.visitVarInsn(type.getOpcode(Opcodes.ILOAD), slot);
      constructor.visitFieldInsn(Opcodes.PUTFIELD, record.name, field.name, field.desc);
      slot += type.getSize();
    }
    constructor.visitInsn(Opcodes.RETURN);
    return descriptor;
  }

  private static MethodNode start(ClassNode type, String descriptor, String inherited) {
    MethodNode constructor = Members.put(type, Members.CONSTRUCTOR, descriptor);
    constructor.visitVarInsn(Opcodes.ALOAD, 0);
    if (!inherited.equals("()V")) {
      constructor.visitInsn(Opcodes.ACONST_NULL);
    }
    constructor.visitMethodInsn(
        Opcodes.INVOKESPECIAL, type.superName, Members.CONSTRUCTOR, inherited, false);
    return constructor;
  }

  private ClassFile require(String name) {
    ClassFile file = build.find(name);
    if (file == null) {
      throw new WeaveException(
          "the state has the class "
              + name.replace('/', '.')
              + ", which is not on the class path. Put its jar or directory there.");
    }
    return file;
  }
}
