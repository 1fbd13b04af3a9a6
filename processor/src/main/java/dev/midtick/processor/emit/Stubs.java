package dev.midtick.processor.emit;

import dev.midtick.processor.model.Creation;
import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Declares the methods that the weaver fills in, which take the place of handles in a woven build.
 * Each passes its job to {@code Weaving.stub}, and has {@code Object} for every class in its
 * signature. The weaver's {@code Stub} lists the jobs.
 */
record Stubs(Constants home) {
  /** Returns the name of the method that reads a field. */
  String getter(Member member) {
    return declare("get", member, typeOf(member.type()), List.of());
  }

  /** Returns the name of the method that writes a field, even a final one. */
  String setter(Member member) {
    return declare("set", member, "void", List.of(typeOf(member.type()) + " value"));
  }

  private String declare(String job, Member member, String result, List<String> values) {
    List<String> parameters = new ArrayList<>(values);
    if (!member.isStatic()) {
      parameters.add(0, object() + " object");
    }
    boolean isOuter = member.route() instanceof Member.Outer;
    return declare(
        Identifiers.variable(job, isOuter ? "outer" : member.name(), ""),
        result,
        parameters,
        body(job, member.owner().binaryName(), isOuter ? "" : member.name()));
  }

  /**
   * Returns the name of the method that creates an object.
   *
   * @param job {@code new} to call the constructor, or {@code record} to set a record's components
   * @param outer the class of the enclosing instance, which is then the first argument; or null
   */
  String creator(String job, TypeRef type, Creation creation, @Nullable TypeRef outer) {
    List<TypeRef> types = new ArrayList<>(creation.parameters());
    if (outer != null) {
      types.add(0, outer);
    }
    List<String> parameters = new ArrayList<>();
    StringBuilder descriptor = new StringBuilder("(");
    for (TypeRef parameter : types) {
      parameters.add(typeOf(parameter) + " argument" + parameters.size());
      descriptor.append(parameter.descriptor());
    }
    return declare(
        Identifiers.variable("new", type.flatName(), ""),
        object(),
        parameters,
        body(job, type.binaryName(), descriptor.append(")V").toString()));
  }

  private String body(String job, String owner, String detail) {
    return body(new Code(home.file().imports(), 0), job, owner, detail);
  }

  /** Returns the one statement of a stub. */
  static String body(Code code, String job, String owner, String detail) {
    return code.format(
        "throw $Weaving.stub(#, #, #);", Code.quote(job), Code.quote(owner), Code.quote(detail));
  }

  private String declare(String wish, String result, List<String> parameters, String body) {
    return home.declareMethod(wish, result, String.join(", ", parameters), body);
  }

  private String typeOf(TypeRef type) {
    return type.isPrimitive() ? Imports.primitive(type.element()) : object();
  }

  private String object() {
    return home.file().imports().known("Object");
  }
}
