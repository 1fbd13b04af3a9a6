package dev.midtick.processor;

import com.google.auto.service.AutoService;
import dev.midtick.processor.diagnostic.Message;
import dev.midtick.processor.diagnostic.Problem;
import dev.midtick.processor.diagnostic.Reporter;
import dev.midtick.processor.emit.SourceWriter;
import dev.midtick.processor.emit.TypeFileWriter;
import dev.midtick.processor.scan.Outcome;
import dev.midtick.processor.scan.Planner;
import dev.midtick.processor.scan.Program;
import dev.midtick.weaver.javac.ProcessorRun;
import java.io.IOException;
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
  private static final String WEAVE = "midtick.weave";

  private final Set<String> ownClasses = new TreeSet<>();
  private final Set<String> withoutSource = new HashSet<>();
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
    return Set.of(PORTABLE, WEAVE);
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
    round++;
    ClassIndex index = new ClassIndex(processingEnv.getFiler());
    if (round == 1) {
      withoutSource.addAll(index.read());
      ownClasses.addAll(withoutSource);
    }
    // Elements do not outlive their round, so only names are kept.
    List<TypeElement> sources =
        ElementFilter.typesIn(environment.getRootElements()).stream()
            .filter(type -> !Program.isGenerated(type))
            .toList();
    for (TypeElement type : sources) {
      ownClasses.add(type.getQualifiedName().toString());
      withoutSource.remove(type.getQualifiedName().toString());
    }
    Program program =
        new Program(processingEnv, ownClasses, withoutSource, isOn(PORTABLE), isOn(WEAVE));
    Reporter reporter = new Reporter(processingEnv.getMessager());
    program.checkDeclarationsIn(sources).forEach(reporter::report);
    program.checkFormerNamesIn(sources).forEach(reporter::report);
    TypeFileWriter types = new TypeFileWriter(processingEnv.getFiler(), reporter);
    program.indexOf(sources).forEach(types::writeIndex);
    generate(program, reporter, types, environment.processingOver());
    if (environment.processingOver()) {
      save(index);
      // Woven closures need the runtime, and a parent project may give every module the option.
      new ProcessorRun(processingEnv, ownClasses, isOn(WEAVE) && program.hasRuntime()).announce();
    }
    return false;
  }

  private void generate(
      Program program, Reporter reporter, TypeFileWriter types, boolean isLastRound) {
    List<TypeElement> roots =
        program.roots().stream()
            .filter(root -> !finishedRoots.contains(root.getQualifiedName().toString()))
            .toList();
    if (roots.isEmpty()) {
      return;
    }
    Problem noRuntime = program.runtimeProblem(roots.get(0));
    if (noRuntime != null) {
      roots.forEach(root -> finishedRoots.add(root.getQualifiedName().toString()));
      reporter.report(noRuntime);
      return;
    }
    Outcome outcome = new Planner(program).plan(roots);
    SourceWriter writer =
        new SourceWriter(processingEnv.getFiler(), reporter, processingEnv.getSourceVersion());
    if (round == 1 && program.usesLombok()) {
      outcome.roots().limit(1).forEach(writer::writeRoundMarker);
    } else if (isLastRound || !outcome.hasUnresolvedTypes()) {
      roots.forEach(root -> finishedRoots.add(root.getQualifiedName().toString()));
      outcome.problems().forEach(reporter::report);
      outcome.families().forEach(writer::write);
      outcome.families().forEach(types::writeJdkTypes);
      outcome.failedRoots().forEach(writer::writePlaceholder);
    }
  }

  private void save(ClassIndex index) {
    try {
      index.write(ownClasses);
    } catch (IOException e) {
      new Reporter(processingEnv.getMessager())
          .report(Message.CANNOT_WRITE, ClassIndex.PATH, String.valueOf(e.getMessage()));
    }
  }

  private boolean isOn(String option) {
    Map<String, String> options = processingEnv.getOptions();
    return options.containsKey(option) && !"false".equals(options.get(option));
  }
}
