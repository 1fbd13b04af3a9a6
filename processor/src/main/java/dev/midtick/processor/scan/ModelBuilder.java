package dev.midtick.processor.scan;

import dev.midtick.processor.library.JdkNames;
import dev.midtick.processor.library.LibraryType;
import dev.midtick.processor.library.LibraryType.Use;
import dev.midtick.processor.model.CollectionClass;
import dev.midtick.processor.model.Creation;
import dev.midtick.processor.model.Member;
import dev.midtick.processor.model.SavedField;
import dev.midtick.processor.model.StateClass;
import dev.midtick.processor.model.Storage;
import dev.midtick.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Turns the vertices of a finished {@link TypeGraph} into model classes. */
final class ModelBuilder {
  // Beyond this many fields, an object's own loop costs no more than inlining them in each holder.
  private static final int LARGEST_PART = 16;

  private final TypeGraph graph;
  private final Set<Vertex> moving;

  ModelBuilder(TypeGraph graph) {
    this.graph = graph;
    List<Vertex> all = graph.vertices();
    List<Vertex> blended =
        all.stream().filter(vertex -> isBlended(vertex) || drawingFillsCaches(vertex)).toList();
    moving =
        Reach.to(
            blended,
            all,
            edge -> edge.slot() == null ? !edge.target().isStatics : !edge.slot().isBlended());
  }

  private static boolean isBlended(Vertex vertex) {
    return vertex.blends.stream().anyMatch(blend -> !blend.isGeneration());
  }

  /** The loop must find such objects as it finds blended ones, to put their caches back. */
  private boolean drawingFillsCaches(Vertex vertex) {
    return !graph.options.interpolateOnly()
        && !vertex.isStatics
        && vertex.needsCode()
        && CacheScanner.fillsOnDemand(graph.program, vertex.type);
  }

  private StateClass.@Nullable Lookup lookupOf(TypeElement type) {
    for (TypeElement step : Mirrors.lineage(type)) {
      LibraryType rule = graph.program.registry().ruleOf(step);
      List<String> methods =
          rule == null || rule.names(Use.LOOKUP).isEmpty()
              ? List.of()
              : ElementFilter.methodsIn(graph.program.elements.getAllMembers(step)).stream()
                  .map(method -> method.getSimpleName().toString())
                  .filter(method -> rule.has(Use.LOOKUP, method))
                  .toList();
      if (!methods.isEmpty()) {
        return new StateClass.Lookup(Mirrors.ref(step), methods.get(0));
      }
    }
    return null;
  }

  /** Returns whether a vertex needs code under the graph's options. */
  boolean needsCode(Vertex vertex) {
    return vertex.needsCode()
        && (!graph.options.interpolateOnly()
            || !vertex.blends.isEmpty()
            || vertex.drafts.stream().anyMatch(this::leadsToBlend));
  }

  /** Returns the model of a vertex. A library's code goes in the package {@code guestHome}. */
  StateClass build(Vertex vertex, String guestHome) {
    TypeElement type = vertex.type;
    TypeRef ref = Mirrors.ref(type);
    String home = graph.program.isLocal(type) ? ref.packageName() : guestHome;
    boolean blendOnly = graph.options.interpolateOnly();
    List<SavedField> fields =
        vertex.drafts.stream()
            .filter(draft -> !blendOnly || leadsToBlend(draft))
            .map(draft -> field(draft, type, home))
            .toList();
    Set<StateClass.Trait> traits = EnumSet.noneOf(StateClass.Trait.class);
    if (blendOnly) {
      traits.add(StateClass.Trait.MOTION_ONLY);
    }
    if (vertex.isStatics) {
      traits.add(StateClass.Trait.STATICS);
      return new StateClass(
          ref,
          home,
          traits,
          fields,
          vertex.blends,
          List.of(),
          null,
          null,
          null,
          null,
          List.of(),
          List.of());
    }
    VariableElement instance = KotlinTypes.instanceOf(type);
    Creation byRule = Constructors.byRule(type, graph.program.registry());
    if (Mirrors.isRecord(type)
        || graph.classifier.isImmutable(type)
        || (byRule != null && !byRule.components().isEmpty())) {
      traits.add(StateClass.Trait.RECORD);
    }
    if (vertex.isFactory()) {
      traits.add(StateClass.Trait.FACTORY);
    }
    if (graph.classifier.isImmutable(type)) {
      traits.add(StateClass.Trait.VALUE);
    } else if (Mirrors.isRecord(type) || hasOwnHashCode(type)) {
      traits.add(StateClass.Trait.HASHED);
    }
    FieldLister.Listing listing = graph.lister.instanceFields(type);
    // A second object of a Kotlin object's class would fail each comparison with the first.
    boolean isCreated =
        !blendOnly
            && instance == null
            && !KotlinTypes.hasMadeUpConstructor(type, graph.program.elements)
            && !vertex.isFactory()
            && !vertex.isBase;
    Creation creation =
        isCreated && !traits.contains(StateClass.Trait.VALUE)
            ? usable(
                Constructors.choose(type, listing.slots(), graph.program.registry()), ref, home)
            : null;
    Creation loading =
        isCreated && (Mirrors.isRecord(type) || !graph.registries.handsOut(type))
            ? usable(Constructors.forLoading(type), ref, home)
            : null;
    if (isCreated && byRule != null) {
      creation = byRule;
      loading = byRule;
    } else if (!blendOnly && instance != null) {
      Creation only =
          Constructors.ofConstant(graph.lister.member(instance, instance.asType(), 0, false));
      // Save files name a mutable one as they name any constant, and its code refuses a copy.
      loading = traits.contains(StateClass.Trait.VALUE) ? only : null;
      creation = loading == null ? only : null;
    } else if (loading != null
        && ElementFilter.constructorsIn(type.getEnclosedElements()).size() == 1) {
      traits.add(StateClass.Trait.ONE_CONSTRUCTOR);
    }
    if (!blendOnly
        && instance == null
        && !traits.contains(StateClass.Trait.VALUE)
        && canBeBlank(type, listing)) {
      traits.add(StateClass.Trait.BLANK);
    }
    return new StateClass(
        ref,
        home,
        traits,
        fields,
        vertex.blends,
        listing.invalidations(),
        isBlended(vertex) || drawingFillsCaches(vertex)
            ? new CacheScanner(graph.program, graph.lister, home).scan(type)
            : null,
        lookupOf(type),
        creation,
        loading,
        blendOnly ? List.of() : constants(type, home),
        fieldCounts(type));
  }

  private @Nullable Creation usable(@Nullable Creation creation, TypeRef type, String home) {
    return creation == null
            || !graph.program.portable
            || graph.program.weaving.covers(type)
            || creation.isDirectFrom(home, type)
        ? creation
        : null;
  }

  /** Only its constructor can give an object the fields that are not saved, or stay final. */
  private boolean canBeBlank(TypeElement type, FieldLister.Listing listing) {
    Program program = graph.program;
    if (!program.weaving.isOn() || !program.isOwn(type) || Mirrors.isRecord(type)) {
      return false;
    }
    for (TypeElement step : Mirrors.lineage(type)) {
      if (JdkNames.isJdk(Mirrors.name(step))
          || (!step.equals(type) && graph.classifier.isLeftAlone(step))
          || (program.isOwn(step) && program.registry().ruleOf(step) != null)) {
        return false;
      }
    }
    return listing.slots().stream()
        .map(Slot::member)
        .noneMatch(
            member -> member.route() instanceof Member.Outer && !program.weaving.opens(member));
  }

  /** A library's hidden constants are its scratch objects, which no game holds. */
  private List<Member> constants(TypeElement type, String home) {
    boolean reachesHidden = !graph.program.portable || graph.program.weaving.isOn();
    List<Member> constants = new ArrayList<>();
    for (TypeElement owner : graph.program.ancestry(type)) {
      for (VariableElement field : Mirrors.fields(owner)) {
        if (Mirrors.is(field, Modifier.STATIC)
            && Mirrors.is(field, Modifier.FINAL)
            && !JdkNames.isJdk(Mirrors.name(owner))
            && mayHoldState(field.asType())) {
          Member member = graph.lister.member(field, field.asType(), 0, false);
          if (member.isDirectFrom(home, member.owner())
              || (reachesHidden && graph.program.isLocal(owner))) {
            constants.add(member);
          }
        }
      }
    }
    constants.sort(
        Comparator.comparing((Member member) -> member.owner().binaryName())
            .thenComparing(Member::name));
    return constants;
  }

  private boolean mayHoldState(TypeMirror type) {
    if (type instanceof ArrayType array) {
      return array.getComponentType().getKind().isPrimitive()
          || mayHoldState(array.getComponentType());
    }
    TypeElement element = type.getKind() == TypeKind.DECLARED ? Mirrors.classOf(type) : null;
    Vertex vertex = element == null ? null : graph.find(element);
    return vertex != null
        ? vertex.nature != Classifier.Nature.VALUE && vertex.nature != Classifier.Nature.SHARED
        : element != null && graph.program.isContainer(element);
  }

  private List<Integer> fieldCounts(TypeElement type) {
    List<Integer> counts = new ArrayList<>();
    for (TypeElement step : Mirrors.lineage(type)) {
      if (JdkNames.isJdk(Mirrors.name(step))
          || (!step.equals(type) && graph.classifier.isLeftAlone(step))) {
        return counts;
      }
      counts.add(
          (int)
              Mirrors.fields(step).stream()
                  .filter(
                      field ->
                          !Mirrors.is(field, Modifier.STATIC)
                              && !Mirrors.is(field, Modifier.TRANSIENT))
                  .count());
    }
    // This stands for Object, in case the class gains a superclass.
    counts.add(0);
    return counts;
  }

  static boolean hasOwnHashCode(TypeElement type) {
    return Mirrors.lineage(type).stream()
        .anyMatch(step -> Mirrors.declaresMethod(step, "hashCode", 0));
  }

  /**
   * Returns where a vertex keeps its contents, or null unless it is a collection that saves them.
   */
  @Nullable CollectionClass collectionOf(Vertex vertex) {
    LibraryType.Layout layout =
        Mirrors.lineage(vertex.type).stream()
            .map(graph.program.registry()::ruleOf)
            .filter(Objects::nonNull)
            .map(LibraryType::layout)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    if (layout == null || vertex.isStatics || graph.options.interpolateOnly()) {
      return null;
    }
    Map<String, String> labels = new LinkedHashMap<>();
    layout
        .fields()
        .forEach(
            (part, name) ->
                vertex.drafts.stream()
                    .map(Vertex.Draft::slot)
                    .filter(
                        slot -> slot.isBacking() && name.spellings().contains(slot.member().name()))
                    .forEach(slot -> labels.putIfAbsent(part.name(), slot.member().label())));
    return labels.size() == layout.fields().size()
        ? new CollectionClass(Mirrors.ref(vertex.type), layout.style(), labels)
        : null;
  }

  /** The link to a blended vector is not followed, since its holder blends it. */
  private boolean leadsToBlend(Vertex.Draft draft) {
    return draft.storage().isLink()
        && !draft.slot().has(Use.AT_REST)
        && !draft.slot().isBlended()
        && (draft.generic() || draft.targets().stream().anyMatch(moving::contains));
  }

  private SavedField field(Vertex.Draft draft, TypeElement holder, String home) {
    List<SavedField> inner =
        draft.storage() == Storage.LINK && !graph.options.interpolateOnly()
            ? partFields(draft.slot(), home)
            : List.of();
    return new SavedField(
        draft.slot().member(),
        new FieldTypes(graph, holder, home).of(draft.slot()),
        FormerNames.of(draft.slot().member()),
        inner.isEmpty() ? draft.storage() : Storage.PART,
        inner,
        leadsToBlend(draft),
        draft.slot().has(Use.DERIVED),
        draft.slot().isUncounted(),
        draft.slot().isBacking(),
        draft.slot().has(Use.ANY_ORDER));
  }

  /**
   * Returns the fields to save in the holder's row, if a field can only hold one small class of
   * primitives. Such an object then needs no place in the object table.
   */
  private List<SavedField> partFields(Slot slot, String home) {
    TypeElement type = Mirrors.classOf(slot.type());
    Vertex vertex = type == null ? null : graph.find(type);
    if (vertex == null || !vertex.needsCode() || slot.member().route() instanceof Member.Outer) {
      return List.of();
    }
    TypeRef ref = Mirrors.ref(vertex.type);
    boolean isPart =
        vertex.drafts.size() <= LARGEST_PART
            && !vertex.isFactory()
            && graph.classifier.subtypesOf(vertex.type).isEmpty()
            && graph.lister.instanceFields(vertex.type).invalidations().isEmpty()
            && !mayHoldAddress(vertex)
            && vertex.drafts.stream().allMatch(draft -> isInlinable(draft, ref, home));
    return isPart
        ? vertex.drafts.stream().map(draft -> field(draft, vertex.type, home)).toList()
        : List.of();
  }

  /** The runtime refuses a library's handle on native memory, but never looks at a part's class. */
  private boolean mayHoldAddress(Vertex vertex) {
    return graph.classifier.packages.contains(vertex.type)
        && vertex.drafts.stream().anyMatch(draft -> draft.storage() == Storage.LONG);
  }

  /** Inlining must not need a handle where the class's own code needs none. */
  private static boolean isInlinable(Vertex.Draft draft, TypeRef holder, String home) {
    Member member = draft.slot().member();
    return draft.storage().isPrimitive()
        && !member.isFinal()
        && (member.isDirectFrom(home, holder)
            || !member.isDirectFrom(holder.packageName(), holder));
  }
}
