package dev.midtick.weaver.capture;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/**
 * Writes the runtime's {@code ClosureIndex} for the closures in one top-level class. It is an enum
 * of one constant, which is the one kind of class whose object can be had from its name alone
 * without reflection.
 */
final class IndexClass {
  /** It follows the name of the top-level class. */
  static final String SUFFIX = "$$Closures";

  static final String INTERFACE = "dev/midtick/internal/ClosureIndex";

  private static final String ENUM = "java/lang/Enum";
  private static final String OF_ENUM = "(Ljava/lang/String;I)V";
  private static final String ONLY = "INSTANCE";

  private final ClassNode node = new ClassNode();
  private final List<Listing> closures;

  private IndexClass(ClassNode host, List<Listing> closures) {
    this.closures = closures;
    node.version = (host.version & 0xFFFF) < Opcodes.V1_5 ? Opcodes.V1_5 : host.version;
    node.access = ClosureClass.ACCESS | Opcodes.ACC_PUBLIC | Opcodes.ACC_ENUM;
    node.name = host.name + SUFFIX;
    node.superName = ENUM;
    node.interfaces.add(INTERFACE);
  }

  static ClassNode write(ClassNode host, List<Listing> closures) {
    IndexClass index = new IndexClass(host, closures);
    index.addConstant();
    index.addLookups();
    return index.node;
  }

  /** Pushes the object of the index with this name. */
  static void load(String index, Code code) {
    code.visitFieldInsn(Opcodes.GETSTATIC, index, ONLY, "L" + index + ";");
  }

  private void addConstant() {
    Type self = Type.getObjectType(node.name);
    int access = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;
    node.visitField(
        access | Opcodes.ACC_FINAL | Opcodes.ACC_ENUM, ONLY, self.getDescriptor(), null, null);
    Code constructor = new Code(node, Opcodes.ACC_PRIVATE, "<init>", OF_ENUM);
    constructor.loadThis();
    constructor.loadArgs();
    constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, ENUM, "<init>", OF_ENUM, false);
    constructor.returnValue();

    Code start = new Code(node, Opcodes.ACC_STATIC, "<clinit>", "()V");
    start.newInstance(self);
    start.dup();
    start.push(ONLY);
    start.push(0);
    start.visitMethodInsn(Opcodes.INVOKESPECIAL, node.name, "<init>", OF_ENUM, false);
    start.putStatic(self, ONLY, self);
    start.returnValue();

    Code values = new Code(node, access, "values", "()[" + self.getDescriptor());
    values.pushArray(self, List.of(node.name), name -> load(name, values));
    values.returnValue();
  }

  private void addLookups() {
    lookup("fields", "(I)Ljava/lang/String;", (code, each) -> code.push(each.description()));
    lookup("layout", "(I)Ljava/lang/String;", (code, each) -> code.push(each.layout()));
    lookup("code", "(I)Ljava/lang/String;", (code, each) -> code.push(each.code()));
    lookup(
        "type", "(I)Ljava/lang/Class;", (code, each) -> code.push(Type.getObjectType(each.type())));
    lookup(
        "fieldTypes",
        "(I)[Ljava/lang/Class;",
        (code, each) ->
            code.callStatic(each.type(), OpenMethods.TYPES, OpenMethods.TYPES_DESCRIPTOR));
    lookup(
        "create",
        "(I" + OpenMethods.CREATE_DESCRIPTOR.substring(1),
        (code, each) -> {
          code.loadArgs(1, 2);
          code.callStatic(each.type(), OpenMethods.CREATE, OpenMethods.CREATE_DESCRIPTOR);
        });
    lookup(
        "constant",
        "(I)Ljava/lang/Object;",
        (code, each) -> {
          if (each.hasConstant()) {
            code.callStatic(each.type(), Listing.CONSTANT, Listing.CONSTANT_DESCRIPTOR);
          } else {
            code.visitInsn(Opcodes.ACONST_NULL);
          }
        });
  }

  private void lookup(String name, String descriptor, BiConsumer<Code, Listing> result) {
    Code code = new Code(node, Opcodes.ACC_PUBLIC, name, descriptor);
    code.returnByNumber(
        IntStream.range(0, closures.size()).toArray(),
        number -> result.accept(code, closures.get(number)));
    code.returnNull();
  }
}
