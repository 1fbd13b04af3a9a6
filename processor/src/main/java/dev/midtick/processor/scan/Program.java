package dev.midtick.processor.scan;

import dev.midtick.processor.diagnostic.Message;
import dev.midtick.processor.diagnostic.Problem;
import dev.midtick.processor.diagnostic.Suppressions;
import dev.midtick.processor.model.IndexEntry;
import dev.midtick.processor.model.TypeRef;
import dev.midtick.processor.model.Weaving;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/**
 * The game's own classes, as one round shows them: those of this module, and those that are state
 * in the modules that it reaches into.
 */
public final class Program {
  final Elements elements;
  final Types types;
  final boolean portable;
  final Weaving weaving;
  final Upstream upstream;
  final ClassPath classPath;
  final SourceNotes notes;

  private final Map<String, TypeElement> own = new TreeMap<>();
  private final Map<String, Optional<TypeElement>> found = new HashMap<>();
  private final Set<String> local = new HashSet<>();
  private final Set<String> withoutSource;

  /** Whether kapt was told to strip the metadata, by which alone Kotlin's classes are known. */
  private final boolean hasBareStubs;

  private final Map<TypeElement, List<TypeElement>> subtypes = new HashMap<>();
  private final Map<TypeElement, Set<TypeElement>> ancestries = new HashMap<>();
  private final Map<String, List<TypeElement>> packages = new HashMap<>();

  // Read on first use: a module without roots, adapters or rules needs neither.
  private @Nullable Registry registry;
  private @Nullable DeclarationCheck declarationCheck;

  /**
   * Takes the canonical names of this module's top-level classes.
   *
   * @param withoutSource those of them that an incremental build reads from their class files, each
   *     with its {@link SourceNotes notes}
   */
  public Program(
      ProcessingEnvironment environment,
      Collection<String> topLevelClasses,
      Map<String, List<String>> withoutSource,
      boolean portable,
      boolean weaves) {
    elements = environment.getElementUtils();
    types = environment.getTypeUtils();
    this.portable = portable;
    weaving = new Weaving(weaves, local);
    this.withoutSource = withoutSource.keySet();
    notes = new SourceNotes(withoutSource.values());
    upstream = new Upstream(this);
    classPath = new ClassPath(environment.getFiler());
    for (String name : topLevelClasses) {
      TypeElement type = find(name);
      if (type != null && !isGenerated(type) && !name.equals(KotlinTypes.UNRESOLVED)) {
        addWithNested(type);
      }
    }
    hasBareStubs =
        environment.getOptions().containsKey("kapt.kotlin.generated")
            && own.values().stream().noneMatch(KotlinTypes::isKotlin);
  }

  private void addWithNested(TypeElement type) {
    own.put(Mirrors.name(type), type);
    local.add(Mirrors.name(type));
    ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::addWithNested);
  }

  /** Returns whether this processor wrote a class. */
  public static boolean isGenerated(TypeElement type) {
    TypeElement superclass = Mirrors.classOf(type.getSuperclass());
    return !Annotations.covered(type).isEmpty()
        || (superclass != null && Mirrors.name(superclass).startsWith("dev.midtick.internal."));
  }

  /** Takes in the classes found upstream so far, and returns whether any was new. */
  boolean adoptUpstream() {
    int before = own.size();
    upstream.families().stream()
        .flatMap(List::stream)
        .forEach(type -> own.putIfAbsent(Mirrors.name(type), type));
    if (own.size() == before) {
      return false;
    }
    subtypes.clear();
    return true;
  }

  /** Returns this module's classes with {@code @GameState}, sorted by name. */
  public List<TypeElement> roots() {
    return own.values().stream()
        .filter(type -> isLocal(type) && Annotations.has(type, Annotations.GAME_STATE))
        .filter(type -> !Annotations.isStateEnum(type) && !KotlinTypes.isStateObject(type))
        .toList();
  }

  /** Returns whether the runtime on the class path has the rules that this processor reads. */
  public boolean hasRuntime() {
    return find(DeclaringClasses.BUILT_IN_INDEX) != null;
  }

  /** Returns the reason if the processor cannot read the runtime's rules, and else null. */
  public @Nullable Problem runtimeProblem(TypeElement root) {
    // A compiler looks a name up as code in the unnamed package would.
    for (String name : List.of("dev", "java")) {
      TypeElement hiding = own.get(name);
      if (hiding != null) {
        return Problem.at(hiding, Message.HIDDEN_PACKAGE, name);
      }
    }
    return hasRuntime() ? null : Problem.at(root, Message.NO_RUNTIME);
  }

  /** Returns what later compilations must be told about these top-level classes. */
  public List<IndexEntry> indexOf(List<TypeElement> sources) {
    return sources.stream()
        .map(new DeclaringClasses(this)::indexOf)
        .filter(Objects::nonNull)
        .toList();
  }

  /** Returns what is wrong with the adapters and rules in these top-level classes. */
  public List<Problem> checkDeclarationsIn(List<TypeElement> sources) {
    List<TypeElement> sites =
        sources.stream()
            .flatMap(DeclaringClasses::withNested)
            .filter(DeclarationReader::declares)
            .toList();
    return sites.isEmpty() ? List.of() : declarationCheck().ofSites(sites);
  }

  /** Returns what is wrong with each {@code @Formerly} in these classes. */
  public List<Problem> checkFormerNamesIn(List<TypeElement> sources) {
    return sources.stream()
        .flatMap(DeclaringClasses::withNested)
        .flatMap(FormerNameCheck::of)
        .toList();
  }

  /**
   * Returns the reader of suppressed warnings, which also knows those of classes with no source.
   */
  public Suppressions suppressions() {
    return new Suppressions(notes::on);
  }

  Registry registry() {
    if (registry == null) {
      registry = new Registry(this);
    }
    return registry;
  }

  DeclarationCheck declarationCheck() {
    if (declarationCheck == null) {
      declarationCheck = new DeclarationCheck(this, registry());
    }
    return declarationCheck;
  }

  /** Returns whether code in a package can get a class, by its name or else through a handle. */
  boolean canLookUp(TypeRef type, String from) {
    return !portable || type.isVisibleFrom(from) || weaving.covers(type);
  }

  /**
   * Returns whether a class may be Kotlin's. kapt gives each of its {@code val}s a made-up
   * constant.
   */
  boolean isKotlin(TypeElement type) {
    return KotlinTypes.isKotlin(type) || (hasBareStubs && isLocal(type));
  }

  /** Returns whether Lombok may still change fields and constructors. */
  public boolean usesLombok() {
    return find("lombok.Lombok") != null;
  }

  @Nullable TypeElement find(String canonicalName) {
    return found.computeIfAbsent(canonicalName, this::lookUp).orElse(null);
  }

  private Optional<TypeElement> lookUp(String name) {
    // Without a module, a compiler asks each of the JDK's in turn, which is slow.
    ModuleElement base = name.startsWith("java.") ? elements.getModuleElement("java.base") : null;
    TypeElement type = base == null ? null : elements.getTypeElement(base, name);
    return Optional.ofNullable(type != null ? type : elements.getTypeElement(name));
  }

  /** Returns the named classes in a package and below it. */
  List<TypeElement> classesIn(String packageName) {
    return packages.computeIfAbsent(packageName, name -> PackageSearch.classesIn(this, name));
  }

  Collection<TypeElement> ownClasses() {
    return own.values();
  }

  /** Returns the classes of this module, nested ones too. */
  Stream<TypeElement> localClasses() {
    return own.values().stream().filter(this::isLocal);
  }

  boolean isOwn(TypeElement type) {
    return own.containsKey(Mirrors.name(type));
  }

  /** Returns whether a class is in this module, so that code can be generated in its package. */
  boolean isLocal(TypeElement type) {
    return local.contains(Mirrors.name(type));
  }

  /** Returns whether an element is declared in this module, where the user can change it. */
  boolean isEditable(Element element) {
    return local.contains(topLevelNameOf(element));
  }

  /** Returns whether the compiler can point at an element. */
  boolean hasSource(Element element) {
    return isEditable(element) && !withoutSource.contains(topLevelNameOf(element));
  }

  private static String topLevelNameOf(Element element) {
    Element top = element;
    while (top.getEnclosingElement() instanceof TypeElement holder) {
      top = holder;
    }
    return top instanceof TypeElement type ? Mirrors.name(type) : "";
  }

  Set<TypeElement> ancestry(TypeElement type) {
    return ancestries.computeIfAbsent(type, Mirrors::ancestry);
  }

  /** Returns the game's classes below {@code type}, sorted by name. */
  List<TypeElement> ownSubtypes(TypeElement type) {
    if (subtypes.isEmpty()) {
      for (TypeElement candidate : own.values()) {
        for (TypeElement ancestor : ancestry(candidate)) {
          List<TypeElement> below = subtypes.computeIfAbsent(ancestor, unused -> new ArrayList<>());
          if (!ancestor.equals(candidate)) {
            below.add(candidate);
          }
        }
      }
    }
    return subtypes.getOrDefault(type, List.of());
  }

  /**
   * Returns whether this processor will generate a type. A clean build cannot find it yet, and an
   * incremental one may find the last build's.
   */
  boolean isFutureOps(TypeMirror type) {
    TypeElement earlier = Mirrors.classOf(type);
    if (earlier != null) {
      String name = Mirrors.name(earlier);
      return name.endsWith("Ops") && roots().stream().anyMatch(root -> name.equals(opsOf(root)));
    } else if (type.getKind() != TypeKind.ERROR) {
      return false;
    }
    String name = types.erasure(type).toString();
    String simpleName = name.substring(name.lastIndexOf('.') + 1);
    return roots().stream()
        .anyMatch(root -> simpleName.equals(Mirrors.ref(root).flatName() + "Ops"));
  }

  private static String opsOf(TypeElement root) {
    TypeRef type = Mirrors.ref(root);
    return (type.packageName().isEmpty() ? "" : type.packageName() + ".") + type.flatName() + "Ops";
  }

  /** Returns whether a class is a collection or a map of the JDK's kind. */
  boolean isContainer(TypeElement type) {
    return ancestry(type).stream()
        .map(Mirrors::name)
        .anyMatch(name -> name.equals("java.util.Collection") || name.equals("java.util.Map"));
  }
}
