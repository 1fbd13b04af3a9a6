package dev.midtick.weaver.capture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * A new immutable class beside a host, with a field for each captured value. Its static method
 * {@code of} takes those values, and stands in for the instruction that took them before.
 */
final class ClosureClass {
  static final String SERIALIZABLE = "java/io/Serializable";

  /** It stands between the name of the class that holds the call site and a number. */
  static final String INFIX = "$$Lambda$";

  static final int ACCESS = Opcodes.ACC_FINAL | Opcodes.ACC_SUPER | Opcodes.ACC_SYNTHETIC;
  static final String SHARED_CLOSURE = "dev/midtick/internal/SharedClosure";

  final ClassNode node = new ClassNode();

  /** In the order of the arguments of {@code of}. */
  final List<FieldNode> captures = new ArrayList<>();

  private final String factory;
  private String description = "";
  private boolean hasTwoOfOneType;

  /** Takes the descriptor of {@code of}, which returns the interface to implement. */
  ClosureClass(ClassNode host, int number, String factory) {
    this.factory = factory;
    node.version = host.version;
    node.access = ACCESS;
    node.name = host.name + INFIX + number;
    node.superName = Code.OBJECT.getInternalName();
    node.sourceFile = host.sourceFile;
    node.interfaces.add(Type.getReturnType(factory).getInternalName());
    for (Type captured : Type.getArgumentTypes(factory)) {
      captures.add(addField("captured" + captures.size(), captured));
    }
  }

  FieldNode addField(String name, Type type) {
    FieldNode field =
        new FieldNode(
            Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC,
            name,
            type.getDescriptor(),
            null,
            null);
    node.fields.add(field);
    return field;
  }

  void implement(String type) {
    if (!node.interfaces.contains(type)) {
      node.interfaces.add(type);
    }
  }

  MethodInsnNode callOfFactory() {
    return new MethodInsnNode(Opcodes.INVOKESTATIC, node.name, "of", factory, false);
  }

  Code factory() {
    return new Code(node, Opcodes.ACC_STATIC, "of", factory);
  }

  /** Starts the method that gives Java serialization another object to write. */
  Code writeReplace() {
    implement(SERIALIZABLE);
    return new Code(node, Opcodes.ACC_PROTECTED, "writeReplace", "()Ljava/lang/Object;");
  }

  /** Adds a constructor that takes all the fields, and returns the call of it. */
  MethodInsnNode addConstructor() {
    String descriptor =
        Type.getMethodDescriptor(
            Type.VOID_TYPE,
            node.fields.stream().map(field -> Type.getType(field.desc)).toArray(Type[]::new));
    Code code = new Code(node, 0, "<init>", descriptor);
    code.loadThis();
    code.visitMethodInsn(Opcodes.INVOKESPECIAL, node.superName, "<init>", "()V", false);
    for (int i = 0; i < node.fields.size(); i++) {
      code.loadThis();
      code.loadArg(i);
      code.put(node.fields.get(i));
    }
    code.returnValue();
    return new MethodInsnNode(Opcodes.INVOKESPECIAL, node.name, "<init>", descriptor, false);
  }

  /**
   * Opens the captures. Each is named after its type, since only debug information has the names of
   * variables.
   *
   * @param order all of {@link #captures}, in the order in which those of one type are numbered
   */
  void open(String stableName, List<FieldNode> order) {
    Set<String> labels = new HashSet<>();
    List<OpenedField> fields = new ArrayList<>();
    for (FieldNode capture : order) {
      String type = StableNames.simpleName(Type.getType(capture.desc));
      String label = type;
      for (int n = 2; !labels.add(label); n++) {
        label = type + n;
        hasTwoOfOneType = true;
      }
      fields.add(new OpenedField(capture, label, OpenedField.Holding.CAPTURED));
    }
    fields.sort(Comparator.comparing(OpenedField::label));
    List<FieldNode> numbered = fields.stream().map(OpenedField::node).toList();
    Code create = new OpenMethods(node, fields, 0).add(stableName, true);
    for (FieldNode capture : captures) {
      int number = numbered.indexOf(capture);
      create.loadField(number, fields.get(number));
    }
    callOfFactory().accept(create);
    create.returnValue();
    description = OpenMethods.describe(stableName, true, fields);
  }

  /** Only the code says which of two captures of one type is which, so it is then in the layout. */
  Listing listing(CodeDigest code) {
    String fields = description.substring(description.indexOf(';'));
    String layout = CodeDigest.of(hasTwoOfOneType ? fields + code.withoutNumbers() : fields);
    return new Listing(node.name, description, layout, code.whole(), captures.isEmpty());
  }
}
