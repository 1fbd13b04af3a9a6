package dev.midtick.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.midtick.processor.model.BlendedField;
import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.SavedField;
import dev.midtick.processor.model.StateClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import javax.lang.model.element.Modifier;

/**
 * The fields of a class that one generated class covers. HotSpot never compiles a method of over
 * 8,000 bytes, and a class holds 65,535 constants at most, so a large class is cut into several.
 */
record Slice(
    StateClass type,
    List<SavedField> fields,
    List<BlendedField> blends,
    List<Member> constants,
    Columns snapshot,
    Columns pose,
    Access access) {
  // One primitive costs up to about 45 bytes in a method, and a blended one about twice that.
  private static final int HEAVIEST = 120;

  static List<Slice> cut(StateClass type) {
    List<List<SavedField>> fields = chunks(type.fields(), field -> 1 + field.inner().size());
    List<List<BlendedField>> blends =
        chunks(type.blends(), blend -> 2 * blend.piece().flatten().count());
    List<List<Member>> constants = chunks(type.constants(), constant -> 1);
    int count = Math.max(constants.size(), Math.max(fields.size(), blends.size()));
    Columns snapshot = Columns.ofSnapshot(type);
    Columns pose = Columns.ofPose(type);
    List<Slice> slices = new ArrayList<>();
    for (int i = 0; i < Math.max(1, count); i++) {
      slices.add(
          new Slice(
              type,
              i < fields.size() ? fields.get(i) : List.of(),
              i < blends.size() ? blends.get(i) : List.of(),
              i < constants.size() ? constants.get(i) : List.of(),
              snapshot,
              pose,
              new Access(type.home())));
    }
    return slices;
  }

  private static <T> List<List<T>> chunks(List<T> items, ToLongFunction<T> weigher) {
    List<List<T>> chunks = new ArrayList<>();
    long weight = HEAVIEST;
    for (T item : items) {
      weight += weigher.applyAsLong(item);
      if (weight > HEAVIEST) {
        chunks.add(new ArrayList<>());
        weight = weigher.applyAsLong(item);
      }
      chunks.get(chunks.size() - 1).add(item);
    }
    return chunks;
  }

  Holder holder(String variable) {
    return new Holder(variable, type.type());
  }

  /** Declares a variable for one object of the class. Static fields need none. */
  CodeBlock declare(String variable, String value) {
    return type.has(StateClass.Trait.STATICS)
        ? CodeBlock.of("")
        : access.declare(holder(variable), CodeBlock.of("$L", value), true);
  }

  /** Starts an override of one of the runtime's {@code ClassAccessor} methods. */
  static MethodSpec.Builder override(String name) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC);
  }

  /**
   * Returns a method that runs {@code body} on each object, {@code o}; or none if the body is
   * empty.
   */
  Optional<MethodSpec> eachRow(
      String name, CodeBlock body, Consumer<MethodSpec.Builder> moreParameters) {
    if (body.isEmpty()) {
      return Optional.empty();
    }
    MethodSpec.Builder method =
        override(name).addParameter(Names.OBJECTS, "objects").addParameter(int.class, "count");
    moreParameters.accept(method);
    return Optional.of(
        method
            .beginControlFlow("for (int row = 0; row < count; row++)")
            .addCode(declare("o", "objects[row]"))
            .addCode(
                "if ($L == null) continue;\n",
                type.has(StateClass.Trait.STATICS) ? "objects[row]" : "o")
            .addCode(body)
            .endControlFlow()
            .build());
  }

  /** Returns {@code body} followed by what tells a library class of a write, unless it is empty. */
  CodeBlock thenInvalidate(CodeBlock.Builder body, String variable) {
    return body.isEmpty()
        ? body.build()
        : body.add(access.invalidate(type.invalidations(), holder(variable))).build();
  }
}
