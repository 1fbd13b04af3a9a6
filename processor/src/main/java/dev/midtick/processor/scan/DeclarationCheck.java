package dev.midtick.processor.scan;

import dev.midtick.processor.diagnostic.Message;
import dev.midtick.processor.diagnostic.Problem;
import dev.midtick.processor.library.JdkNames;
import dev.midtick.processor.library.LibraryType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.element.TypeElement;

/**
 * Finds what is wrong with adapters and rules. One in source is always checked. One from a jar is
 * checked when the state reaches its class, so that it cannot break a game that does not use it.
 */
final class DeclarationCheck {
  private final Program program;
  private final Registry registry;
  private final Map<String, List<Problem>> checked = new HashMap<>();

  DeclarationCheck(Program program, Registry registry) {
    this.program = program;
    this.registry = registry;
  }

  /** Returns the problems of the declarations on these classes. */
  List<Problem> ofSites(List<TypeElement> sites) {
    List<Problem> problems = new ArrayList<>();
    for (Declaration declaration : registry.ofUsers()) {
      if (sites.contains(declaration.site())) {
        if (declaration instanceof Declaration.Adapter adapter) {
          problems.addAll(new AdapterCheck(program, adapter).ofAdapter());
        } else if (declaration.targets().isEmpty()) {
          problems.add(badName(declaration, "it names no class"));
        }
        declaration.targets().forEach(target -> checkTarget(declaration, target, problems));
      }
    }
    return problems;
  }

  private void checkTarget(
      Declaration declaration, LibraryType.Name target, List<Problem> problems) {
    List<TypeElement> found =
        target.spellings().stream()
            .map(name -> program.find(registry.canonical(name)))
            .filter(Objects::nonNull)
            .toList();
    found.forEach(type -> problems.addAll(of(Objects.requireNonNull(registry.entryOf(type)))));
    // A compiler may hide the JDK's private classes.
    if (found.isEmpty() && !target.isOptional() && !JdkNames.isJdk(target.toString())) {
      problems.add(badName(declaration, "there is no class " + target));
    }
  }

  private static Problem badName(Declaration declaration, String cause) {
    return Problem.at(
        declaration.site(),
        declaration instanceof Declaration.Adapter ? Message.BAD_ADAPTER : Message.BAD_RULE,
        Mirrors.name(declaration.site()),
        cause,
        "Give a class's qualified name, and end it with ? if the class may be missing.");
  }

  /** Returns the problems of the declaration in force for one class. */
  List<Problem> of(Registry.Entry entry) {
    return checked.computeIfAbsent(entry.name(), unused -> check(entry));
  }

  private List<Problem> check(Registry.Entry entry) {
    List<Problem> problems = new ArrayList<>(registry.conflictsOver(entry.name()));
    TypeElement type = program.find(entry.name());
    if (entry.declaration() instanceof Declaration.Adapter adapter) {
      AdapterCheck check = new AdapterCheck(program, adapter);
      problems.addAll(check.ofAdapter());
      if (type != null && problems.isEmpty()) {
        problems.addAll(check.against(type));
      }
    } else if (type != null) {
      problems.addAll(new RuleCheck(program, entry, type).problems());
    }
    return problems;
  }
}
