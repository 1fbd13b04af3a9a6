package dev.midtick.processor.scan;

import dev.midtick.processor.diagnostic.Message;
import dev.midtick.processor.diagnostic.Problem;
import dev.midtick.processor.model.Visibility;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Checks one {@code @Adapts}. */
final class AdapterCheck {
  private static final Set<String> INTERFACES =
      Set.of(DeclarationReader.VALUE_ADAPTER, DeclarationReader.CONTAINER_ADAPTER);

  private final Program program;
  private final Declaration.Adapter adapter;
  private final TypeElement site;
  private final List<Problem> problems = new ArrayList<>();

  AdapterCheck(Program program, Declaration.Adapter adapter) {
    this.program = program;
    this.adapter = adapter;
    site = adapter.site();
  }

  /** Returns the abstract methods of a built-in adapter that generated code implements. */
  static List<ExecutableElement> forwardedBy(TypeElement site) {
    return ElementFilter.methodsIn(site.getEnclosedElements()).stream()
        .filter(method -> !Annotations.all(method, DeclarationReader.FORWARDS).isEmpty())
        .toList();
  }

  /** Returns the adapter's no-arg constructor, or null if it has none that can be called. */
  static @Nullable ExecutableElement constructorOf(TypeElement site) {
    return ElementFilter.constructorsIn(site.getEnclosedElements()).stream()
        .filter(each -> each.getParameters().isEmpty() && each.getThrownTypes().isEmpty())
        .filter(each -> Mirrors.visibility(each) != Visibility.PRIVATE)
        .findFirst()
        .orElse(null);
  }

  /** Returns the problems that do not depend on the adapted class. */
  List<Problem> ofAdapter() {
    require(
        program.ancestry(site).stream().map(Mirrors::name).filter(INTERFACES::contains).count()
            == 1,
        "it must implement exactly one of ValueAdapter and ContainerAdapter",
        "Implement ContainerAdapter if the class holds other state, else ValueAdapter.");
    boolean canBeCreated =
        (Mirrors.isConcrete(site) || !forwardedBy(site).isEmpty())
            && Mirrors.outerOf(site) == null
            && Mirrors.ref(site).visibility() != Visibility.PRIVATE;
    require(
        canBeCreated,
        "generated code cannot create it",
        "Make it a top-level or static class that is neither abstract nor private.");
    require(
        !canBeCreated || constructorOf(site) != null,
        "it has no no-arg constructor that generated code can call",
        "Give it one that is not private and has no throws clause.");
    require(
        adapter.oddTypes().isEmpty(),
        "Midtick saves " + String.join(" and ", adapter.oddTypes()) + " itself",
        "Name a class. For an array, adapt the class of its elements.");
    require(
        !adapter.targets().isEmpty() || !adapter.oddTypes().isEmpty() || !adapter.isResolved(),
        "it adapts nothing",
        "Name the class, as in @Adapts(Bag.class).");
    require(
        adapter.isContainer() || (adapter.traits().isEmpty() && adapter.items().isEmpty()),
        "traits and items are for a ContainerAdapter",
        "Remove them.");
    require(
        !(has("MAP") && has("BOX")) && (has("VIEW") || !has("READ_ONLY")),
        "its traits do not go together",
        "A BOX is no MAP, and READ_ONLY needs VIEW.");
    return List.copyOf(problems);
  }

  /** Returns the problems with one adapted class. Call it only if {@link #ofAdapter} had none. */
  List<Problem> against(TypeElement type) {
    String name = Mirrors.name(type);
    TypeMirror argument = typeArgument(site.asType());
    require(
        argument != null
            && program.types.isSubtype(
                program.types.erasure(type.asType()), program.types.erasure(argument)),
        "it adapts " + name + ", but its type argument is " + Objects.toString(argument, "missing"),
        "Make that class the first type argument of the interface that it implements.");
    require(
        type.getKind() != ElementKind.ENUM && !name.equals("java.lang.Object"),
        "it cannot adapt " + name,
        "Enum constants and plain objects are saved by reference. Adapt a class that holds them.");
    require(
        adapter.subclasses() || Mirrors.isConcrete(type) || type.getKind() == ElementKind.ENUM,
        "it adapts nothing, since no object has exactly the class " + name,
        "Name the concrete classes, or set subclasses = true.");
    require(
        Mirrors.lineage(type).stream().noneMatch(Classifier::isAnnotated),
        name + " has @GameState or @Interpolate, which an adapter would hide",
        "Remove the adapter or those annotations.");
    require(
        !has("HASHED") || findsKeys(type),
        "Midtick cannot look up the keys of " + name + ", which is HASHED but no Map or Set",
        "Override finds, so that a restore sees when a changed key is in the wrong place.");
    return List.copyOf(problems);
  }

  private boolean has(String trait) {
    return adapter.traits().contains(trait);
  }

  private boolean findsKeys(TypeElement type) {
    return program.ancestry(type).stream()
            .map(Mirrors::name)
            .anyMatch(Set.of("java.util.Map", "java.util.Set")::contains)
        || program.ancestry(site).stream()
            .filter(above -> !INTERFACES.contains(Mirrors.name(above)))
            .anyMatch(above -> Mirrors.declaresMethod(above, "finds", 2));
  }

  /** Returns what a type passes to an adapter interface as the adapted class, or null if raw. */
  private @Nullable TypeMirror typeArgument(TypeMirror type) {
    TypeElement declared = Mirrors.classOf(type);
    Stream<? extends TypeMirror> candidates =
        declared != null && INTERFACES.contains(Mirrors.name(declared))
            ? ((DeclaredType) type).getTypeArguments().stream()
            : Stream.ofNullable(declared)
                .flatMap(unused -> program.types.directSupertypes(type).stream())
                .map(this::typeArgument);
    return candidates.filter(Objects::nonNull).findFirst().orElse(null);
  }

  private void require(boolean condition, String cause, String fix) {
    if (!condition) {
      problems.add(Problem.at(site, Message.BAD_ADAPTER, Mirrors.name(site), cause, fix));
    }
  }
}
