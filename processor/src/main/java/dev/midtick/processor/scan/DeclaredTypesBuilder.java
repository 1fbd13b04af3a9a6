package dev.midtick.processor.scan;

import dev.midtick.processor.diagnostic.Message;
import dev.midtick.processor.diagnostic.Problem;
import dev.midtick.processor.library.JdkNames;
import dev.midtick.processor.model.DeclaredTypes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.element.TypeElement;

/** Picks the adapters and immutable types that one family's code tells the runtime about. */
final class DeclaredTypesBuilder {
  private final TypeGraph graph;
  private final Program program;

  DeclaredTypesBuilder(TypeGraph graph) {
    this.graph = graph;
    program = graph.program;
  }

  /** Returns those that every root has. */
  DeclaredTypes jdkTypes() {
    return build(program.registry().entries().stream().filter(Registry::isJdkDefault).toList());
  }

  /**
   * Returns the others that the state may hold, for code in the package of {@code lead}. Adds a
   * problem for each that the state surely needs and that cannot be used.
   */
  DeclaredTypes libraryTypes(
      List<Vertex> reached, List<Vertex> surely, TypeElement lead, List<Problem> problems) {
    List<Registry.Entry> used = new ArrayList<>();
    for (Registry.Entry entry : program.registry().entries()) {
      if (Registry.isJdkDefault(entry) || (entry.rule() != null && !entry.isValue())) {
        continue;
      }
      TypeElement type = program.find(entry.name());
      // No field names a hidden class of the JDK, yet the entry may replace a built-in one.
      boolean isJdk = JdkNames.isJdk(entry.name());
      if (type == null
          ? isJdk
          : !graph.classifier.isShared(type) && (isJdk || serves(entry, reached))) {
        List<Problem> faults = faultsOf(entry, lead);
        if (faults.isEmpty()) {
          used.add(entry);
        } else if (isJdk || serves(entry, surely)) {
          faults.forEach(fault -> problems.add(shownAt(fault, lead)));
        }
      }
    }
    return build(used);
  }

  private boolean serves(Registry.Entry entry, List<Vertex> vertices) {
    return vertices.stream()
        .filter(
            vertex ->
                vertex.nature == Classifier.Nature.HOLDER
                    || vertex.nature == Classifier.Nature.VALUE)
        .anyMatch(vertex -> entry.equals(program.registry().covering(vertex.type)));
  }

  private List<Problem> faultsOf(Registry.Entry entry, TypeElement lead) {
    List<Problem> faults = program.declarationCheck().of(entry);
    TypeElement site = entry.declaration().site();
    String home = Mirrors.packageOf(lead);
    if (!faults.isEmpty() || entry.isValue() || entry.isBuiltIn() || canCreate(site, home)) {
      return faults;
    }
    return List.of(
        Problem.at(
            site,
            Message.BAD_ADAPTER,
            Mirrors.name(site),
            "the code for " + Mirrors.name(lead) + " is in another package, and cannot create it",
            "Make the adapter and its no-arg constructor public, in a named package."));
  }

  private static boolean canCreate(TypeElement site, String from) {
    return Mirrors.ref(site).isVisibleFrom(from)
        && Mirrors.visibility(Objects.requireNonNull(AdapterCheck.constructorOf(site)))
            .reaches(Mirrors.packageOf(site), from);
  }

  private Problem shownAt(Problem problem, TypeElement lead) {
    return program.hasSource(problem.site()) ? problem : problem.reachedBy("", "", lead);
  }

  private DeclaredTypes build(List<Registry.Entry> entries) {
    List<DeclaredTypes.Target> immutables = new ArrayList<>();
    Map<TypeElement, List<Registry.Entry>> adapted = new LinkedHashMap<>();
    for (Registry.Entry entry : entries) {
      if (entry.rule() == null) {
        adapted.computeIfAbsent(entry.declaration().site(), unused -> new ArrayList<>()).add(entry);
      } else if (entry.isValue()) {
        immutables.add(target(entry));
      }
    }
    return new DeclaredTypes(immutables, adapted.values().stream().map(this::adapter).toList());
  }

  private DeclaredTypes.Adapter adapter(List<Registry.Entry> entries) {
    Declaration.Adapter adapter = (Declaration.Adapter) entries.get(0).declaration();
    return new DeclaredTypes.Adapter(
        Mirrors.ref(adapter.site()),
        adapter.isContainer(),
        adapter.name(),
        adapter.traits(),
        entries.stream().map(this::target).toList(),
        AdapterCheck.forwardedBy(adapter.site()));
  }

  private DeclaredTypes.Target target(Registry.Entry entry) {
    // Most of the JDK's adapted classes need only their names, and so are not loaded.
    boolean nameWillDo =
        entry.isBuiltIn()
            && JdkNames.isJdk(entry.name())
            && entry.declaration() instanceof Declaration.Adapter adapter
            && !adapter.subclasses();
    TypeElement type = nameWillDo ? null : program.find(entry.name());
    return type == null
        ? new DeclaredTypes.Target(entry.written(), null, false)
        : new DeclaredTypes.Target(
            Mirrors.ref(type).binaryName(),
            Mirrors.ref(type),
            Registry.coversSubclasses(entry, type));
  }
}
