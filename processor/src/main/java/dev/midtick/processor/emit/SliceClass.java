package dev.midtick.processor.emit;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.midtick.processor.model.StateClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Puts the generated methods of one {@link Slice} together as a class. */
final class SliceClass {
  private SliceClass() {}

  static TypeSpec of(Slice slice, String name, boolean isFirst) {
    StateClass type = slice.type();
    SnapshotMethods snapshot = new SnapshotMethods(slice);
    PoseMethods pose = new PoseMethods(slice);
    CopyMethods copy = new CopyMethods(slice);
    LerpMethods lerp = new LerpMethods(slice);
    boolean isSaved = !type.has(StateClass.Trait.MOTION_ONLY);
    boolean isCopied =
        isSaved && !type.has(StateClass.Trait.STATICS) && !type.has(StateClass.Trait.VALUE);

    List<Optional<MethodSpec>> methods = new ArrayList<>();
    if (isCopied) {
      methods.addAll(List.of(copy.copy(), lerp.lerp(), lerp.renewed(), lerp.jumped()));
    }
    if (isSaved) {
      methods.addAll(List.of(snapshot.save(), snapshot.saveRefs(), snapshot.restore()));
    }
    methods.addAll(
        List.of(
            pose.blends(), pose.readPose(), pose.writePose(), snapshot.track(), snapshot.link()));
    if (isCopied) {
      methods.addAll(
          List.of(
              copy.setLink(),
              copy.constants(),
              copy.differingFinal(),
              isFirst ? copy.create() : Optional.empty()));
    }
    return TypeSpec.classBuilder(name)
        .addModifiers(Modifier.STATIC, Modifier.FINAL)
        .superclass(Names.CLASS_ACCESSOR)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addCode("super($>$>$L$<$<);\n", snapshot.descriptions())
                .build())
        .addMethods(methods.stream().flatMap(Optional::stream).toList())
        .addFields(slice.access().constants())
        .build();
  }
}
