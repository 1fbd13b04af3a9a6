package dev.midtick.processor.emit;

import com.palantir.javapoet.MethodSpec;
import dev.midtick.processor.model.BlendedField;
import dev.midtick.processor.model.Invalidation;
import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.Piece;
import dev.midtick.processor.model.SavedField;
import dev.midtick.processor.model.StateClass;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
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
    List<Member> staticFinals,
    Columns snapshot,
    Columns pose,
    Constants constants,
    Code code,
    Access access) {
  // One primitive costs up to about 45 bytes in a method, and a blended one about twice that.
  private static final int HEAVIEST = 120;

  static List<Slice> cut(StateClass type, PackageClass file, HandleTable handles) {
    List<List<SavedField>> fields = chunks(type.fields(), Slice::weigh);
    List<List<BlendedField>> blends =
        chunks(
            type.blends(),
            blend -> 2 * blend.piece().flatten().count() + weighName(blend.piece().member()));
    List<List<Member>> constants = chunks(type.constants(), constant -> 1);
    int count = Math.max(constants.size(), Math.max(fields.size(), blends.size()));
    Columns snapshot = Columns.ofSnapshot(type);
    Columns pose = Columns.ofPose(type);
    List<Slice> slices = new ArrayList<>();
    for (int i = 0; i < Math.max(1, count); i++) {
      Constants own =
          file.newClass(type.type(), type.has(StateClass.Trait.STATICS) ? "_Statics" : "_Fields");
      Code code = new Code(file.imports(), 2);
      slices.add(
          new Slice(
              type,
              i < fields.size() ? fields.get(i) : List.of(),
              i < blends.size() ? blends.get(i) : List.of(),
              i < constants.size() ? constants.get(i) : List.of(),
              snapshot,
              pose,
              own,
              code,
              new Access(code, own, handles)));
    }
    return slices;
  }

  private static long weigh(SavedField field) {
    long weight = 1L + weighName(field.member());
    for (SavedField inner : field.inner()) {
      weight += weigh(inner);
    }
    return weight;
  }

  /** The slice's description holds the names, and a string constant has 65,535 bytes at most. */
  private static int weighName(Member member) {
    return member.label().length() / 64;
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

  List<SavedField> fields(Predicate<SavedField> test) {
    List<SavedField> chosen = new ArrayList<>();
    for (SavedField field : fields) {
      if (test.test(field)) {
        chosen.add(field);
      }
    }
    return chosen;
  }

  List<SavedField> writableLinks() {
    return fields(field -> field.storage().isLink() && !field.member().isFinal());
  }

  /** Returns whether a field is final, and a copy may set it in a blank object. */
  boolean isSettable(SavedField field) {
    return type.has(StateClass.Trait.BLANK) && constants.file().weaving().unlocks(field.member());
  }

  /** Returns the generation fields, or the blended ones. */
  List<Piece> pieces(boolean generations) {
    List<Piece> pieces = new ArrayList<>();
    for (BlendedField blend : blends) {
      if (blend.isGeneration() == generations) {
        pieces.add(blend.piece());
      }
    }
    return pieces;
  }

  /** Declares a variable with a fixed job, such as {@code from}, for one object of the class. */
  Holder declare(String job, String value) {
    return declare(new Holder(code.variable(job), type.type()), value);
  }

  /** Declares a variable for one object of the class, and names it after the class. */
  Holder declare(String value) {
    List<String> names = type.type().names();
    return declare(new Holder(code.local("", names.get(names.size() - 1), ""), type.type()), value);
  }

  private Holder declare(Holder object, String value) {
    // Static fields need no object.
    if (!type.has(StateClass.Trait.STATICS)) {
      access.declare(object, code.format(value));
    }
    return object;
  }

  /** Opens a method over all objects of the class. {@code parameters} follow the usual two. */
  void openBulkMethod(String name, String parameters) {
    code.openMethod(
        "public void #($Object[] @objects, int @count, ".concat(parameters).concat(")"), name);
  }

  /** Opens the loop of such a method, and returns the variable for the object in each row. */
  Holder openRows() {
    code.open("for (int @row = 0; @row < @count; @row++)");
    Holder object = declare("@objects[@row]");
    code.line(
        "if (# == null) continue;",
        type.has(StateClass.Trait.STATICS) ? code.format("@objects[@row]") : object.variable());
    return object;
  }

  /** Closes a loop and its method. */
  void closeLoop() {
    code.close();
    code.close();
  }

  /** Does the same for a loop that blends {@code object}, which a library class must be told. */
  void closeLoopThatBlends(Holder object) {
    access.invalidate(type.invalidations(), object);
    closeLoop();
  }

  /** Does the same for a loop that writes all saved fields, and so the caches among them. */
  void closeLoopThatWrites(Holder object) {
    List<Invalidation> needed = new ArrayList<>(type.invalidations());
    needed.removeIf(Invalidation::onlyAfterBlend);
    access.invalidate(needed, object);
    closeLoop();
  }

  /** Starts an override of a method of the runtime, for JavaPoet. */
  static MethodSpec.Builder override(String name) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC);
  }
}
