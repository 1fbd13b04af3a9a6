package dev.midtick.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.midtick.processor.library.GdxTypes;
import javax.lang.model.element.Modifier;

/**
 * Writes the few calls that the runtime needs to save libGDX's generator. No signature names that
 * class, so it is loaded only if the state holds one.
 */
final class GdxRandomAdapter {
  private static final ClassName RANDOM = ClassName.bestGuess(GdxTypes.RANDOM);

  private GdxRandomAdapter() {}

  static TypeSpec named(String name) {
    MethodSpec word =
        Slice.override("word")
            .returns(long.class)
            .addParameter(Names.OBJECT, "generator")
            .addParameter(int.class, "index")
            .addCode("return (($T) generator).getState(index);\n", RANDOM)
            .build();
    MethodSpec setWords =
        Slice.override("setWords")
            .addParameter(Names.OBJECT, "generator")
            .addParameter(long.class, "first")
            .addParameter(long.class, "second")
            .addCode("(($T) generator).setState(first, second);\n", RANDOM)
            .build();
    MethodSpec create =
        Slice.override("create")
            .returns(Names.OBJECT)
            .addParameter(Names.OBJECT, "source")
            .addCode("return new $T(0);\n", RANDOM)
            .build();
    return TypeSpec.classBuilder(name)
        .addModifiers(Modifier.STATIC, Modifier.FINAL)
        .superclass(ClassName.get("dev.midtick.internal.type", "XorShiftShape"))
        .addMethod(word)
        .addMethod(setWords)
        .addMethod(create)
        .build();
  }
}
