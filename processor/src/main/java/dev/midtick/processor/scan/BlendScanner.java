package dev.midtick.processor.scan;

import dev.midtick.processor.diagnostic.Message;
import dev.midtick.processor.diagnostic.Problem;
import dev.midtick.processor.library.JdkNames;
import dev.midtick.processor.library.LibraryType;
import dev.midtick.processor.library.LibraryType.Use;
import dev.midtick.processor.model.BlendedField;
import dev.midtick.processor.model.Creation;
import dev.midtick.processor.model.Curve;
import dev.midtick.processor.model.Piece;
import dev.midtick.processor.model.Storage;
import dev.midtick.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Takes a blended field apart into the numbers that it is made of. */
final class BlendScanner {
  private static final Set<String> QUATERNION_FIELDS = Set.of("w", "x", "y", "z");

  private final Program program;
  private final Classifier classifier;
  private final FieldLister lister;

  /** Ends the scan of one field with a problem. */
  private static final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    final transient Problem problem;

    Refusal(Problem problem) {
      super(null, null, false, false);
      this.problem = problem;
    }
  }

  /** The field being scanned, and the classes that the scan is inside of. */
  private record Place(Slot top, String home, Set<TypeElement> inside) {
    Refusal refuse(Message message, Object... details) {
      return new Refusal(Problem.at(top.site(), message, details));
    }
  }

  BlendScanner(Program program, Classifier classifier, FieldLister lister) {
    this.program = program;
    this.classifier = classifier;
    this.lister = lister;
  }

  /**
   * Returns the blend of an annotated field of {@code holder}, or adds a problem and returns none.
   */
  Optional<BlendedField> scan(Slot slot, TypeElement holder, List<Problem> problems) {
    Place place = new Place(slot, Mirrors.packageOf(holder), new HashSet<>());
    try {
      return Optional.of(slot.isGeneration() ? generation(slot, place) : blend(slot, place));
    } catch (Refusal refusal) {
      problems.add(refusal.problem);
      return Optional.empty();
    }
  }

  private BlendedField generation(Slot slot, Place place) throws Refusal {
    Storage storage = classifier.storageOf(slot.type(), slot.site());
    if (slot.isBlended()) {
      throw place.refuse(Message.BAD_GENERATION, "it is also blended");
    } else if (slot.member().isFinal()) {
      throw place.refuse(Message.BAD_GENERATION, "it is final, so it never changes");
    } else if (!storage.isPrimitive() && storage != Storage.VALUE) {
      throw place.refuse(Message.BAD_GENERATION, slot.type() + " is not an immutable value");
    }
    Piece piece =
        Piece.leaf(
            storage.isPrimitive() ? Piece.Role.NUMBER : Piece.Role.VALUE,
            slot.member(),
            Curve.LINEAR);
    return new BlendedField(piece, Double.POSITIVE_INFINITY, true);
  }

  private BlendedField blend(Slot slot, Place place) throws Refusal {
    if (Annotations.has(slot.site(), Annotations.SHARED)) {
      throw place.refuse(Message.NOT_STATE, "@Interpolate", "@Shared, and so never entered");
    }
    BlendOptions options = BlendOptions.of(slot);
    Piece piece = piece(slot, options, place);
    if (piece.role() == Piece.Role.VALUE && Double.isFinite(options.snapAbove())) {
      throw place.refuse(
          Message.BAD_BLEND_OPTION,
          "snapAbove cannot measure a " + slot.type(),
          "Remove it, and let the function decide.");
    }
    requireWritable(piece, place);
    double snapAbove = options.stride() > 0 ? Double.POSITIVE_INFINITY : options.snapAbove();
    return new BlendedField(piece, snapAbove, false);
  }

  private static void requireWritable(Piece piece, Place place) throws Refusal {
    if (piece.member().isFinal() && isReplaced(piece)) {
      throw place.refuse(
          Message.FINAL_BLEND,
          piece.member().owner().flatName().replace('_', '.') + "." + piece.member().name());
    }
  }

  private static boolean isReplaced(Piece piece) {
    return piece.role() != Piece.Role.VECTOR && piece.role() != Piece.Role.ARRAY;
  }

  private Piece piece(Slot slot, BlendOptions options, Place place) throws Refusal {
    Optional<Problem> invalid = options.check(slot.site());
    if (invalid.isPresent()) {
      throw new Refusal(invalid.get());
    }
    TypeRef type = slot.member().boundType();
    boolean isArray = type.element().isPrimitive() && !type.isPrimitive();
    if (options.stride() > 0 && !isArray) {
      throw place.refuse(
          Message.BAD_BLEND_OPTION,
          "stride needs an array of numbers",
          "Remove it: snapAbove then snaps the whole object.");
    } else if (type.element().isPrimitive()) {
      Curve curve = curve(slot, options, place);
      return Piece.leaf(
          isArray ? Piece.Role.ARRAY : Piece.Role.NUMBER,
          slot.member(),
          options.stride() > 0 ? curve.inRuns(options.stride(), options.snapAbove()) : curve);
    }
    TypeElement declared =
        Mirrors.classOf(
            slot.type().getKind() == TypeKind.TYPEVAR
                ? program.types.erasure(slot.type())
                : slot.type());
    Curve.UserFunction whole = function(options, type, place);
    if (declared != null && whole != null) {
      if (!isUnchangeable(declared)) {
        throw place.refuse(
            Message.BAD_BLEND_OPTION,
            "a tick may change a "
                + declared.getSimpleName()
                + " in place, so there is no earlier one to pass to the function",
            "Give a function on the numbers inside it, or make it a record.");
      }
      return Piece.leaf(Piece.Role.VALUE, slot.member(), Curve.of(whole));
    }
    if (declared == null || !isOpenToUs(declared) || !place.inside.add(declared)) {
      throw options.using() != null
          ? noFunction(options, slot.type(), place)
          : notNumeric(slot, place);
    }
    Piece vector = vector(slot, declared, options, place);
    place.inside.remove(declared);
    return vector;
  }

  private boolean isOpenToUs(TypeElement type) {
    String name = Mirrors.name(type);
    return (type.getKind() == ElementKind.CLASS || Mirrors.isRecord(type))
        && (!JdkNames.isJdk(name) || program.registry().ruleOf(type) != null);
  }

  private boolean isUnchangeable(TypeElement type) {
    return classifier.isImmutable(type)
        || (isOpenToUs(type)
            && lister.instanceFields(type).slots().stream()
                .allMatch(
                    slot ->
                        slot.member().isFinal()
                            && !classifier.storageOf(slot.type(), slot.site()).isLink()));
  }

  private static Refusal notNumeric(Slot slot, Place place) {
    String subject =
        slot.equals(place.top) ? "its type is " : "its field " + slot.member().name() + " is a ";
    return place.refuse(Message.NOT_BLENDABLE, subject + slot.type());
  }

  private Piece vector(Slot slot, TypeElement type, BlendOptions options, Place place)
      throws Refusal {
    FieldLister.Listing listing = lister.instanceFields(type);
    if (listing.slots().isEmpty()
        || listing.slots().stream().anyMatch(Slot::isBacking)
        || listing.closedSuperclass() != null) {
      throw notNumeric(slot, place);
    } else if (!listing.invalidations().isEmpty()) {
      throw place.refuse(
          Message.NOT_BLENDABLE,
          type.getSimpleName()
              + " caches its geometry; name its fields in @GameState(interpolate = ...)");
    }
    LibraryType library = program.registry().ruleOf(type);
    boolean isRotation =
        options.isRotation()
            || (options.isLinear()
                && library != null
                && library.role() == LibraryType.Role.QUATERNION);
    Creation constructor = rebuilder(type, listing.slots());
    List<Slot> slots = new ArrayList<>(listing.slots());
    if (constructor != null) {
      slots.sort(
          Comparator.comparing(inner -> constructor.components().indexOf(inner.member().name())));
    }
    if (isRotation && !isQuaternion(slots)) {
      throw notQuaternion(place);
    }
    List<Piece> pieces = new ArrayList<>();
    for (Slot inner : slots) {
      boolean ownOptions =
          Annotations.has(inner.site(), Annotations.INTERPOLATE)
              || inner.has(Use.RADIANS)
              || (inner.has(Use.SCALE) && options.isLinear());
      pieces.add(
          isRotation
              ? Piece.leaf(Piece.Role.NUMBER, inner.member(), Curve.LINEAR)
              : piece(inner, ownOptions ? BlendOptions.of(inner) : options, place));
    }
    if (constructor != null && pieces.stream().allMatch(BlendScanner::isReplaced)) {
      return new Piece(
          Piece.Role.RECORD, slot.member(), Curve.LINEAR, pieces, isRotation, constructor);
    }
    for (Piece inner : pieces) {
      if (inner.member().isFinal() && isReplaced(inner)) {
        throw place.refuse(
            Message.NOT_BLENDABLE,
            type.getSimpleName()
                + "."
                + inner.member().name()
                + " is final, and only a record of numbers can be rebuilt, or a class without subclasses whose constructor takes its final fields by name and in order");
      }
    }
    Creation standIn =
        slot.member().isFinal() ? null : Constructors.forStandIn(type, slots, place.home);
    return new Piece(Piece.Role.VECTOR, slot.member(), Curve.LINEAR, pieces, isRotation, standIn);
  }

  /** Returns the constructor that makes a blended object of a type whose fields cannot be set. */
  private @Nullable Creation rebuilder(TypeElement type, List<Slot> slots) {
    if (Mirrors.isRecord(type)) {
      return Constructors.choose(type, slots, program.registry());
    }
    return classifier.subtypesOf(type).isEmpty()
        ? Constructors.ofAllFields(type, slots, program.notes)
        : null;
  }

  private static boolean isQuaternion(List<Slot> slots) {
    Set<TypeKind> kinds =
        slots.stream().map(slot -> slot.type().getKind()).collect(Collectors.toSet());
    return slots.stream()
            .map(slot -> slot.member().label())
            .collect(Collectors.toSet())
            .equals(QUATERNION_FIELDS)
        && (kinds.equals(Set.of(TypeKind.FLOAT)) || kinds.equals(Set.of(TypeKind.DOUBLE)));
  }

  private static Refusal notQuaternion(Place place) {
    return place.refuse(
        Message.BAD_BLEND_OPTION,
        "QUATERNION needs a class or record of exactly x, y, z and w",
        "Make all four float, or all four double.");
  }

  private Curve curve(Slot slot, BlendOptions options, Place place) throws Refusal {
    TypeKind number = slot.member().boundType().element();
    if (number == TypeKind.BOOLEAN || number == TypeKind.CHAR) {
      throw notNumeric(slot, place);
    } else if (slot.has(Use.PROMISES)) {
      return Curve.of(Curve.Style.PROMISES);
    } else if (options.isRotation()) {
      throw notQuaternion(place);
    } else if (options.isColour() && number != TypeKind.INT) {
      throw place.refuse(
          Message.BAD_BLEND_OPTION,
          "ARGB needs an int",
          "For a colour with a field per channel, use plain @Interpolate.");
    } else if (options.using() == null) {
      return options.curve();
    }
    TypeMirror primitive = program.types.getPrimitiveType(number);
    Curve.UserFunction function = function(options, Mirrors.ref(primitive), place);
    if (function == null) {
      throw noFunction(options, primitive, place);
    }
    return Curve.of(function);
  }

  private static Refusal noFunction(BlendOptions options, TypeMirror type, Place place) {
    return place.refuse(
        Message.BAD_BLEND_FUNCTION, Objects.requireNonNull(options.using()).getSimpleName(), type);
  }

  /** Returns the one method of the {@code using} class that blends {@code type}, else null. */
  private static Curve.@Nullable UserFunction function(
      BlendOptions options, TypeRef type, Place place) {
    TypeElement owner = options.using();
    if (owner == null || !Mirrors.ref(owner).isVisibleFrom(place.home)) {
      return null;
    }
    List<ExecutableElement> found =
        ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
            .filter(
                method ->
                    Mirrors.is(method, Modifier.STATIC)
                        && method.getThrownTypes().isEmpty()
                        && method.getParameters().size() == 3)
            .filter(
                method -> Mirrors.visibility(method).reaches(Mirrors.packageOf(owner), place.home))
            .filter(method -> method.getParameters().get(2).asType().getKind() == TypeKind.FLOAT)
            .filter(
                method ->
                    Stream.of(
                            method.getReturnType(),
                            method.getParameters().get(0).asType(),
                            method.getParameters().get(1).asType())
                        .allMatch(part -> Mirrors.ref(part).equals(type)))
            .toList();
    return found.size() == 1
        ? new Curve.UserFunction(
            Mirrors.ref(owner),
            found.get(0).getSimpleName().toString(),
            type,
            Mirrors.visibility(found.get(0)))
        : null;
  }
}
