package dev.midtick.processor.scan;

import dev.midtick.processor.diagnostic.Message;
import dev.midtick.processor.diagnostic.Problem;
import dev.midtick.processor.library.JdkNames;
import dev.midtick.processor.library.LibraryType;
import dev.midtick.processor.library.LibraryType.Use;
import dev.midtick.processor.model.Invalidation;
import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.TypeRef;
import dev.midtick.processor.model.Visibility;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Lists the fields that are state in a class, inherited ones included, sorted by name. */
final class FieldLister {
  /**
   * The state of one class.
   *
   * @param closedSuperclass a superclass whose fields cannot be saved, if there is one
   */
  record Listing(
      List<Slot> slots,
      List<Invalidation> invalidations,
      List<Problem> problems,
      @Nullable TypeElement closedSuperclass) {}

  private final Program program;
  private final Options options;
  private final Classifier classifier;
  private final ImpliedRules rules;
  private final Map<TypeElement, Listing> listings = new HashMap<>();

  FieldLister(Program program, Options options, Classifier classifier) {
    this.program = program;
    this.options = options;
    this.classifier = classifier;
    rules = new ImpliedRules(program, options, classifier);
  }

  Listing instanceFields(TypeElement type) {
    return listings.computeIfAbsent(
        type,
        unused ->
            // What an immutable object inherits is the same in every run, and its name stands for
            // it.
            KotlinTypes.instanceOf(type) != null && classifier.isImmutable(type)
                ? new Listing(List.of(), List.of(), List.of(), null)
                : new Walk(type).list());
  }

  /** Returns the static fields of a class that are saved. */
  List<Slot> staticFields(TypeElement type) {
    LibraryType library = rules.ruleOf(type, type);
    List<Slot> slots = new ArrayList<>(constantFields(type, library));
    boolean savesAll = KotlinTypes.hasStateObjectsFields(type);
    for (VariableElement field : Mirrors.fields(type)) {
      boolean saved =
          isMarkedAsSaved(field)
              || (savesAll && isChangingProperty(field))
              || (library != null && library.has(Use.STATIC, field.getSimpleName().toString()));
      if (saved && Mirrors.is(field, Modifier.STATIC)) {
        slots.add(
            new Slot(member(field, field.asType(), 0, false), field.asType(), false, library));
      }
    }
    slots.sort(Comparator.comparing(slot -> slot.member().label()));
    return slots;
  }

  /** Returns whether a static field has an annotation that makes it state. */
  static boolean isMarkedAsSaved(VariableElement field) {
    return Stream.of(Annotations.GAME_STATE, Annotations.INTERPOLATE, Annotations.GENERATION)
        .anyMatch(name -> Annotations.has(field, name));
  }

  /**
   * Returns each field of each constant, for an enum that has {@code @GameState} or is included.
   */
  private List<Slot> constantFields(TypeElement type, @Nullable LibraryType library) {
    List<Slot> slots = new ArrayList<>();
    List<VariableElement> fields =
        type.getKind() == ElementKind.ENUM ? Mirrors.fields(type) : List.of();
    boolean isMarked = Annotations.isStateEnum(type);
    for (VariableElement field : fields) {
      boolean isLibrarys =
          library != null
              && library.has(Use.STATIC, field.getSimpleName().toString())
              && !Mirrors.is(field, Modifier.STATIC);
      if (isMarked ? !canChange(field) : !isLibrarys) {
        continue;
      }
      for (VariableElement constant : fields) {
        if (constant.getKind() == ElementKind.ENUM_CONSTANT) {
          Member member =
              member(field, field.asType(), 0, false)
                  .inside(member(constant, constant.asType(), 0, false));
          slots.add(new Slot(member, field.asType(), false, isMarked ? null : library));
        }
      }
    }
    return slots;
  }

  private boolean canChange(VariableElement field) {
    return !Mirrors.is(field, Modifier.STATIC) && isChangingProperty(field);
  }

  private boolean isChangingProperty(VariableElement field) {
    return !Mirrors.is(field, Modifier.TRANSIENT)
        && !program.isFutureOps(field.asType())
        && (!Mirrors.is(field, Modifier.FINAL)
            || classifier.storageOf(field.asType(), field).isLink());
  }

  Member member(VariableElement field, TypeMirror boundType, int hiddenBy, boolean needsCast) {
    TypeElement owner = (TypeElement) Objects.requireNonNull(field.getEnclosingElement());
    String name = field.getSimpleName().toString();
    boolean isStatic = Mirrors.is(field, Modifier.STATIC);
    // An accessor may be overridden, so it is used only where a handle cannot be.
    Member.Route route =
        Mirrors.isRecord(owner)
                && !isStatic
                && program.portable
                && !program.weaving.covers(Mirrors.ref(owner))
            ? new Member.ByMethods(name, "", List.of())
            : routeTo(field, owner);
    return new Member(
        name,
        "super.".repeat(hiddenBy) + name,
        Mirrors.ref(owner),
        Mirrors.ref(field.asType()),
        Mirrors.ref(boundType),
        Mirrors.visibility(field),
        Mirrors.is(field, Modifier.FINAL),
        isStatic,
        needsCast,
        route,
        field);
  }

  /** A getter of Kotlin's tuples and ranges needs no handle. */
  private Member.Route routeTo(VariableElement field, TypeElement owner) {
    ExecutableElement getter =
        program.registry().creationOf(owner).contains("#") && Mirrors.is(owner, Modifier.PUBLIC)
            ? KotlinTypes.getterOf(field, field.getSimpleName().toString())
            : null;
    return getter == null
        ? new Member.ByName()
        : new Member.ByMethods(getter.getSimpleName().toString(), "", List.of());
  }

  /** One walk from a class up through its superclasses. */
  private final class Walk {
    private final TypeElement type;
    private final List<Slot> slots = new ArrayList<>();
    private final List<Invalidation> invalidations = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private final Map<String, Integer> namesSeen = new HashMap<>();
    private final Set<String> listed = new TreeSet<>();
    private @Nullable TypeElement closed;
    private boolean leftPackage;

    Walk(TypeElement type) {
      this.type = type;
    }

    Listing list() {
      boolean leftAlone = false;
      for (TypeElement step : Mirrors.lineage(type)) {
        listed.addAll(Options.interpolatedNames(step));
        listed.addAll(program.registry().alwaysBlendedIn(step));
        LibraryType library = rules.ruleOf(step, type);
        boolean isJdk = JdkNames.isJdk(Mirrors.name(step));
        if (!program.isOwn(step) && (program.isOwn(type) || !isPlainData(step, library))) {
          listed.addAll(options.interpolate());
        }
        leftAlone |= !step.equals(type) && classifier.isLeftAlone(step);
        leftPackage |= !Mirrors.packageOf(step).equals(Mirrors.packageOf(type));
        boolean isAdapted = !step.equals(type) && program.registry().hasLibraryAdapter(step);
        Map<String, Member.ByMethods> closedFields = program.registry().closedFieldsOf(step);
        if ((isJdk && library == null) || (isAdapted && !leftAlone)) {
          closed = closed == null && !leftAlone && !isEmpty(step) ? step : closed;
          closedFields.forEach((name, route) -> addIfListed(step, name, route));
        } else if (!closedFields.isEmpty()) {
          if (!leftAlone) {
            closedFields.forEach((name, route) -> addByMethods(step, name, route));
          }
        } else {
          addDeclared(step, library, leftAlone);
        }
      }
      slots.sort(Comparator.comparing(slot -> slot.member().label()));
      return new Listing(slots, invalidations, problems, closed);
    }

    private boolean isEmpty(TypeElement superclass) {
      return Mirrors.name(superclass).equals("java.lang.Number")
          || (IncludedPackages.isEmptySuperclass(superclass)
              && classifier.packages.declares(superclass, type));
    }

    private boolean isListed(VariableElement field, int hiddenBy) {
      return (listed.contains(field.getSimpleName().toString()) && hiddenBy == 0)
          || options.interpolate().stream().anyMatch(name -> Options.qualifies(name, field));
    }

    /** A root's {@code interpolate = "x"} is meant for its sprites, and not for every vector. */
    private boolean isPlainData(TypeElement step, @Nullable LibraryType library) {
      return (library != null && library.layout() != null)
          || Mirrors.fields(step).stream()
              .allMatch(
                  field ->
                      Mirrors.is(field, Modifier.STATIC) || field.asType().getKind().isPrimitive());
    }

    private void addDeclared(TypeElement step, @Nullable LibraryType library, boolean leftAlone) {
      step.getInterfaces().stream()
          .map(Mirrors::classOf)
          .filter(Objects::nonNull)
          .flatMap(direct -> program.ancestry(direct).stream())
          .flatMap(above -> Mirrors.fields(above).stream())
          .forEach(constant -> namesSeen.putIfAbsent(constant.getSimpleName().toString(), 0));
      for (VariableElement field : Mirrors.fields(step)) {
        String name = field.getSimpleName().toString();
        boolean needsCast =
            namesSeen.containsKey(name) || (leftPackage && !Mirrors.is(field, Modifier.PUBLIC));
        int hiddenBy = namesSeen.getOrDefault(name, 0);
        namesSeen.put(name, hiddenBy + (Mirrors.is(field, Modifier.STATIC) ? 0 : 1));
        if (Mirrors.is(field, Modifier.STATIC) || program.isFutureOps(field.asType())) {
          continue;
        }
        TypeMirror bound =
            step.equals(type)
                ? field.asType()
                : program.types.asMemberOf((DeclaredType) type.asType(), field);
        Slot slot =
            new Slot(
                member(field, bound, hiddenBy, needsCast),
                bound,
                isListed(field, hiddenBy),
                library);
        addLibraryUses(slot, leftAlone);
        if (Mirrors.is(field, Modifier.TRANSIENT)
            && !slot.listed()
            && !slot.has(Use.ONLY)
            && !slot.has(Use.CACHE)) {
          rejectIfAnnotated(slot);
        } else if (slot.isBlended()
            || slot.has(Use.WATCHED)
            || (!leftAlone
                && (field.getConstantValue() == null || program.isKotlin(step))
                && (library == null || library.saves(name)))) {
          slots.add(slot);
        }
      }
      if (library != null) {
        library.names(Use.INVALIDATOR).stream()
            .flatMap(method -> method.spellings().stream())
            .filter(method -> Mirrors.declaresMethod(step, method, 0))
            .sorted()
            .map(Invalidation.Call::new)
            .forEach(invalidations::add);
      }
      TypeElement outer = Mirrors.outerOf(step);
      if (outer != null && !leftAlone) {
        addOuter(step, outer);
      }
    }

    private void addLibraryUses(Slot slot, boolean leftAlone) {
      Member member = slot.member();
      if (slot.has(Use.DIRTY_FLAG)) {
        invalidations.add(new Invalidation.Flag(member, slot.has(Use.CACHE) && !leftAlone));
      } else if (slot.has(Use.VIA_SETTER) && slot.isBlended()) {
        invalidations.add(
            new Invalidation.Setter(member, LibraryType.setterOf(member.name()), !leftAlone));
      } else if (slot.has(Use.OWNED) && !leftAlone) {
        Mirrors.lineage(Objects.requireNonNull(Mirrors.classOf(slot.type()))).stream()
            .flatMap(owner -> Mirrors.fields(owner).stream())
            .filter(field -> field.asType().getKind().isPrimitive())
            .filter(
                field -> !Mirrors.is(field, Modifier.STATIC) && !Mirrors.is(field, Modifier.FINAL))
            .forEach(field -> addInside(member, field));
      }
    }

    private void addInside(Member holder, VariableElement field) {
      Member inner = member(field, field.asType(), 0, true);
      Member member = inner.inside(holder);
      slots.add(new Slot(member, field.asType(), false, null));
    }

    private void rejectIfAnnotated(Slot slot) {
      if (slot.isBlended() || slot.isGeneration()) {
        problems.add(
            Problem.at(
                slot.site(),
                Message.NOT_STATE,
                slot.isBlended() ? "@Interpolate" : "@Generation",
                "transient, and so not state"));
      }
    }

    private void addOuter(TypeElement inner, TypeElement outer) {
      int hiddenBy = namesSeen.merge("this$0", 1, Integer::sum) - 1;
      TypeRef ref = Mirrors.ref(outer);
      Member member =
          new Member(
              "this$0",
              "super.".repeat(hiddenBy) + "this$0",
              Mirrors.ref(inner),
              ref,
              ref,
              Visibility.PRIVATE,
              true,
              false,
              true,
              new Member.Outer(),
              inner);
      slots.add(new Slot(member, outer.asType(), false, null));
    }

    private void addIfListed(TypeElement step, String name, Member.ByMethods route) {
      if (listed.contains(name)
          && slots.stream().noneMatch(slot -> slot.member().name().equals(name))) {
        addByMethods(step, name, route);
      }
    }

    private void addByMethods(TypeElement step, String name, Member.ByMethods route) {
      TypeMirror number =
          ElementFilter.methodsIn(step.getEnclosedElements()).stream()
              .filter(method -> method.getSimpleName().contentEquals(route.getter()))
              .findFirst()
              .orElseThrow()
              .getReturnType();
      TypeRef ref = Mirrors.ref(number);
      Member member =
          new Member(
              name,
              name,
              Mirrors.ref(step),
              ref,
              ref,
              Visibility.PUBLIC,
              false,
              false,
              false,
              route,
              type);
      slots.add(new Slot(member, number, listed.contains(name), null));
    }
  }
}
