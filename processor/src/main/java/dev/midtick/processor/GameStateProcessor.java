package dev.midtick.processor;

import com.google.auto.service.AutoService;
import dev.midtick.processor.diagnostic.Reporter;
import dev.midtick.processor.emit.SourceWriter;
import dev.midtick.processor.scan.Outcome;
import dev.midtick.processor.scan.Planner;
import dev.midtick.processor.scan.Program;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Generates the code for every {@code @GameState} class. It listens to all annotations and claims
 * none, because only then does an incremental build show it subclasses that carry no annotation.
 */
@AutoService(Processor.class)
public final class GameStateProcessor extends AbstractProcessor {
  private static final String PORTABLE = "midtick.portable";

  private final Set<String> ownClasses = new TreeSet<>();
  private final Set<String> finishedRoots = new HashSet<>();
  private int round;

  /** For the compiler. */
  public GameStateProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of("*");
  }

  @Override
  public Set<String> getSupportedOptions() {
    return Set.of(PORTABLE);
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
    round++;
    // Elements do not outlive their round, so only names are kept.
    for (TypeElement type : ElementFilter.typesIn(environment.getRootElements())) {
      ownClasses.add(type.getQualifiedName().toString());
    }
    Program program = new Program(processingEnv, ownClasses, isPortable());
    List<TypeElement> roots =
        program.roots().stream()
            .filter(root -> !finishedRoots.contains(root.getQualifiedName().toString()))
            .toList();
    if (roots.isEmpty()) {
      return false;
    }
    Outcome outcome = new Planner(program).plan(roots);
    boolean waitsForLombok = round == 1 && program.usesLombok();
    if ((outcome.hasUnresolvedTypes() || waitsForLombok) && !environment.processingOver()) {
      return false;
    }
    roots.forEach(root -> finishedRoots.add(root.getQualifiedName().toString()));
    Reporter reporter = new Reporter(processingEnv.getMessager());
    outcome.problems().forEach(reporter::report);
    SourceWriter writer = new SourceWriter(processingEnv.getFiler(), reporter);
    outcome.families().forEach(writer::write);
    outcome.failedRoots().forEach(writer::writePlaceholder);
    return false;
  }

  private boolean isPortable() {
    Map<String, String> options = processingEnv.getOptions();
    return options.containsKey(PORTABLE) && !"false".equals(options.get(PORTABLE));
  }
}
